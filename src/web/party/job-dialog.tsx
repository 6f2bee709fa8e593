import { choicesOf } from "../../kit/forms/choices.tsx";
import { DateField, dateFields, dateInput, typedNumber } from "../../kit/forms/date-field.tsx";
import { NumberField, Select, Switch, TextField } from "../../kit/forms/fields.tsx";
import { useFields } from "../../kit/forms/form.tsx";
import { useSession, useWorld } from "../../kit/session/session.ts";
import { FormDialog } from "../../kit/ui/dialog.tsx";
import { today } from "../../world/calendar/calendar.ts";
import { JOB_DAYS, JOBS } from "../../world/jobs/records.ts";
import { describeJob } from "../../world/jobs/words.ts";
import { PEOPLE, peopleOf } from "../../world/people/records.ts";
import { FACTIONS, PLACES } from "../../world/records.ts";

const COUNTS = [
  ["helped", "Helping its patron"],
  ["harmed", "Harming the other side"],
  ["brokered", "Brokering terms"],
  ["freed", "Freeing a person"],
  ["captured", "Capturing a person"],
  ["killed", "Killing a person"],
] as const;

const orNone = (things: readonly { id: string; name: string }[]) => [["", "None"] as const, ...choicesOf(things)];

/** With no `id` it writes a new job. */
export default function JobDialog({ id }: { id: string | undefined }) {
  const session = useSession();
  const state = useWorld();
  const job = state.get(JOBS, id ?? "");
  const { title = "", task = "", ignored = "" } = job ? describeJob(state, job) : {};
  const factions = state.all(FACTIONS);
  const { values, changed, bind, set } = useFields({
    title,
    task,
    ignored,
    faction: job?.employer ?? factions[0]?.id ?? "",
    patron: job?.patron ?? "",
    place: job?.place ?? "",
    against: job?.against ?? "",
    opponent: job?.opponent ?? "",
    person: job?.person ?? "",
    pay: job?.pay ? String(job.pay) : "",
    favour: job?.favour ?? "",
    counts: job?.counts ?? "helped",
    greatly: job?.greatly ?? true,
    deadline: dateFields(state, job?.deadline ?? today(state) + JOB_DAYS.soonest),
  });
  const typed = ({ pay, deadline }: Partial<typeof values>) => ({
    pay: pay === undefined ? pay : typedNumber(pay || "0"),
    deadline: deadline && dateInput(deadline),
  });
  const save = () =>
    id
      ? session.dispatch("job.edit", { job: id, ...changed, ...typed(changed) })
      : session.dispatch("job.add", { ...values, ...typed(values) });
  const aboutPerson = ["freed", "captured", "killed"].includes(values.counts);
  return (
    <FormDialog title={id ? "Edit the job" : "Write a job"} onSubmit={save}>
      <TextField label="Title" placeholder="Open the barley road" autoFocus {...bind("title")} />
      <TextField label="Task" lines={2} {...bind("task")} />
      <div className="pair">
        <Select
          label="Offered by"
          choices={choicesOf(factions)}
          value={values.faction}
          onChange={(faction) => set({ faction, patron: "" })}
        />
        <Select label="Patron" choices={orNone(peopleOf(state, values.faction))} {...bind("patron")} />
        <Select
          label="Against"
          choices={orNone(factions)}
          value={values.against}
          onChange={(against) => set({ against, opponent: "" })}
        />
        <Select label="Opponent" choices={orNone(peopleOf(state, values.against))} {...bind("opponent")} />
        <Select label="Place" choices={orNone(state.all(PLACES))} {...bind("place")} />
        <Select label="Counts as" choices={COUNTS} {...bind("counts")} />
        {aboutPerson && <Select label="Which person" choices={orNone(state.all(PEOPLE))} {...bind("person")} />}
        <NumberField label="Pay in $" {...bind("pay")} />
        <TextField label="Or a favour" {...bind("favour")} />
      </div>
      {(values.counts === "helped" || values.counts === "harmed") && (
        <Switch label="Greatly" on={values.greatly} onChange={(greatly) => set({ greatly })} />
      )}
      <fieldset className="stack tight">
        <legend className="caption">The deadline</legend>
        <DateField {...bind("deadline")} />
      </fieldset>
      <TextField label="If nobody takes it" {...bind("ignored")} />
    </FormDialog>
  );
}
