import { FACTIONS, type Faction, goalOf, signed } from "../../../authoring/records.ts";
import { choicesOf, lacking, wordChoices } from "../../../kit/forms/choices.tsx";
import { Editable } from "../../../kit/forms/editable.tsx";
import { NumberField, Select, Switch, TextField } from "../../../kit/forms/fields.tsx";
import { useFields } from "../../../kit/forms/form.tsx";
import { VisibilityField } from "../../../kit/forms/visibility.tsx";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { FormDialog, showDialog } from "../../../kit/ui/dialog.tsx";
import { type Clock, type Resource, SHEETS, systemOf } from "../rules/records.ts";
import { rangeOf, spelt, statsOf } from "../rules/system/stats.ts";
import { isResources, MOST_ADVANTAGE, MOST_SEGMENTS, type Stat, usualSegments } from "../rules/system/system.ts";

export const CLOCK_REVEALS = ["its name", "its name and progress"] as const;

const range = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, at) => least + at);

const ADVANTAGES = wordChoices(range(-MOST_ADVANTAGE, MOST_ADVANTAGE), (by) => (by ? signed(by) : "None"));

/** A stat with more values than this is typed. */
const MOST_LISTED = 25;

interface StatProps {
  stat: Stat;
  value: string;
  /** Whose sheet it stands on, outside a form. */
  faction?: Faction;
  onChange(value: string): void;
}

export function StatField({ stat, value, faction, onChange }: StatProps) {
  const { least, most } = rangeOf(stat);
  const { name } = stat;
  if (most - least < MOST_LISTED) {
    const choices = wordChoices(range(least, most).map((level) => spelt(stat, level)));
    return <Select label={name} {...{ value, choices, onChange }} />;
  }
  if (!faction) return <NumberField label={name} {...{ value, onChange }} />;
  const input = (typed: string) => ({ faction: faction.id, stats: [{ name, value: typed }] });
  return (
    <div className="field">
      <span className="label">{name}</span>
      <Editable label={`${name} of ${faction.name}`} command="tracks.edit" {...{ value, input }} />
    </div>
  );
}

function NewSheet() {
  const session = useSession();
  const state = useWorld();
  const system = systemOf(state);
  const { values, set, bind } = useFields({
    name: "",
    stats: [] as [string, string][],
    resources: "",
    clock: "",
    segments: usualSegments(system),
  });
  const typed = new Map(values.stats);
  const stats = statsOf(system, []).map(({ name, value }) => ({ name, value: typed.get(name) ?? value }));
  const save = () =>
    session.dispatch("tracks.add", {
      name: values.name,
      stats,
      resources: values.resources.split("\n").filter((line) => line.trim()),
      clocks: values.clock.trim() ? [{ name: values.clock, segments: values.segments }] : [],
    });
  return (
    <FormDialog title="New sheet" submit="Add the sheet" onSubmit={save}>
      <TextField
        label="Faction"
        autoFocus
        placeholder="The Tallymen"
        among={lacking(state, FACTIONS, SHEETS)}
        {...bind("name")}
      />
      <div className="pair">
        {system.stats?.map((stat, at) => (
          <StatField
            key={stat.name}
            stat={stat}
            value={stats[at]?.value ?? ""}
            onChange={(value) => set({ stats: [...typed.set(stat.name, value)] })}
          />
        ))}
      </div>
      {system.resources && <TextField label="Resources, one to a line" lines={3} {...bind("resources")} />}
      <TextField label="What are they working toward?" placeholder="Buy the harbour master" {...bind("clock")} />
      <Select label="Segments" choices={wordChoices(range(1, MOST_SEGMENTS))} {...bind("segments")} />
    </FormDialog>
  );
}

function ClockDialog({ faction, clock }: { faction: Faction; clock?: Clock | undefined }) {
  const session = useSession();
  const state = useWorld();
  const system = systemOf(state);
  const { values, changed, bind, set } = useFields({
    name: clock?.name ?? "",
    segments: clock?.segments ?? usualSegments(system),
    filled: clock?.filled ?? 0,
    against: clock?.against ?? "",
    advantage: clock?.advantage ?? 0,
    reward: clock?.reward ?? "",
    gain: clock?.gain ?? "",
    goal: clock?.goal ?? false,
    visibility: clock?.visibility ?? "secret",
    first: false,
  });
  const { first, ...terms } = values;
  const target = { faction: faction.id, clock: clock?.id ?? "" };
  const save = () =>
    clock
      ? session.dispatch("tracks.clock.edit", { ...target, ...changed })
      : session.dispatch("tracks.clock.add", { faction: faction.id, ...terms });
  const goal = goalOf(state, faction.id);
  const rivals = choicesOf(state.all(FACTIONS).filter(({ id }) => id !== faction.id));
  return (
    <FormDialog
      title={clock ? "Edit the clock" : `A clock for ${faction.name}`}
      submit={clock ? "Save" : "Start the clock"}
      onSubmit={save}
      remove={clock && session.removal("Delete", "tracks.clock.delete", target)}
    >
      <TextField label="Name" autoFocus={!clock} placeholder="Buy the harbour master" {...bind("name")} />
      <div className="pair">
        <Select
          label="Segments"
          choices={wordChoices(range(1, MOST_SEGMENTS))}
          value={values.segments}
          onChange={(segments) => set({ segments, filled: Math.min(values.filled, segments) })}
        />
        <Select label="Filled" choices={wordChoices(range(0, values.segments))} {...bind("filled")} />
        <Select label="Against" choices={[["", "Nobody"], ...rivals]} {...bind("against")} />
        <Select label="Lasting advantage" choices={ADVANTAGES} {...bind("advantage")} />
      </div>
      {clock && !clock.paid && values.filled === values.segments && (
        <p className="caption">Saving it full finishes it.</p>
      )}
      <TextField label="What changes when it is finished?" {...bind("reward")} />
      {isResources(system.finished?.gains) && (
        <TextField
          label="The resource that it brings"
          placeholder="Named after the clock, if left empty"
          {...bind("gain")}
        />
      )}
      {goal && (
        <Switch label={`It reaches their goal: ${goal.text}`} on={values.goal} onChange={(on) => set({ goal: on })} />
      )}
      {clock && (
        <Switch label="Move it to the top, to be worked on first" on={first} onChange={(first) => set({ first })} />
      )}
      <VisibilityField
        reveals={CLOCK_REVEALS}
        masked={faction.visibility === "secret" && faction.name}
        {...bind("visibility")}
      />
    </FormDialog>
  );
}

function ResourceDialog({ faction, resource }: { faction: Faction; resource?: Resource | undefined }) {
  const session = useSession();
  const { values, changed, bind } = useFields({
    name: resource?.name ?? "",
    visibility: resource?.visibility ?? "secret",
  });
  const target = { faction: faction.id, resource: resource?.id ?? "" };
  const save = () =>
    resource
      ? session.dispatch("tracks.resource.edit", { ...target, ...changed })
      : session.dispatch("tracks.resource.add", { faction: faction.id, ...values });
  return (
    <FormDialog
      title={`A resource of ${faction.name}`}
      onSubmit={save}
      remove={resource && session.removal("Delete", "tracks.resource.delete", target)}
    >
      <TextField label="Name" autoFocus placeholder="Barges" {...bind("name")} />
      <VisibilityField
        reveals={["its name", "its name"]}
        masked={faction.visibility === "secret" && faction.name}
        {...bind("visibility")}
      />
    </FormDialog>
  );
}

function FortuneDialog() {
  const session = useSession();
  const state = useWorld();
  const { values, bind } = useFields({ roll: "2d6", what: "", faction: "" });
  const save = async () =>
    session.announce(await session.dispatch("tracks.fortune", { ...values, faction: values.faction || undefined }));
  return (
    <FormDialog title="Roll any dice" submit="Roll" onSubmit={save}>
      <TextField label="What is it to settle?" autoFocus placeholder="Does the ferry run tonight?" {...bind("what")} />
      <div className="pair">
        <TextField label="Dice" {...bind("roll")} />
        <Select label="Concerning" choices={[["", "Nobody"], ...choicesOf(state.all(FACTIONS))]} {...bind("faction")} />
      </div>
      <p className="caption">Such as 2d6+1, d100, or 3d6kh to keep the highest. The result goes in the chronicle.</p>
    </FormDialog>
  );
}

export const trackDialogs = {
  sheet: () => showDialog(<NewSheet />),
  clock: (faction: Faction, clock?: Clock) => showDialog(<ClockDialog {...{ faction, clock }} />),
  resource: (faction: Faction, resource?: Resource) => showDialog(<ResourceDialog {...{ faction, resource }} />),
  fortune: () => showDialog(<FortuneDialog />),
};
