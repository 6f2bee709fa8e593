import { isLeagueOnly } from "../../campaign/league-only.ts";
import { today } from "../../world/calendar/calendar.ts";
import { heard } from "../../world/chronicle.ts";
import { FACTIONS } from "../../world/records.ts";
import type { Story } from "../../world/schema.ts";
import { Lens } from "../../world/visibility.ts";
import { choicesOf, Several } from "../forms/choices.tsx";
import { DateField, dateFields, dateInput } from "../forms/date-field.tsx";
import { Segmented, TextField } from "../forms/fields.tsx";
import { useFields } from "../forms/form.tsx";
import { STORY_REVEALS, VisibilityField } from "../forms/visibility.tsx";
import { useSession, useWorld } from "../session/session.ts";
import { FormDialog } from "../ui/dialog.tsx";

const WEIGHTS = ["Footnote", "Minor", "News", "Major", "Lead"].map((title, at) => [at + 1, title] as const);

export default function StoryDialog({ story }: { story: Story | undefined }) {
  const session = useSession();
  const state = useWorld();
  const { values, changed, bind } = useFields(() => {
    const {
      headline = "",
      text = "",
      detail = "",
      harm = "",
      weight = 4,
      visibility = "secret",
      factions = [],
    } = story ?? {};
    const told = story?.rumour ? heard(new Lens(state, null), story) : { headline: "", text: "" };
    return {
      headline,
      text,
      detail,
      harm,
      weight,
      visibility,
      publicHeadline: told.headline,
      publicText: told.text,
      factions: factions.filter((id) => state.get(FACTIONS, id)),
      date: dateFields(state, story?.day ?? today(state)),
    };
  });
  const { date, ...words } = changed;
  const input = { ...words, date: date && dateInput(date) };
  const save = () =>
    story
      ? session.dispatch("story.edit", { story: story.id, ...input })
      : session.dispatch("story.add", { ...input, headline: values.headline });
  const remove = story && session.removal("Delete", "story.delete", { story: story.id });
  const unlessReworded = story?.rumour ? undefined : "The same as yours, unless you write another";
  return (
    <FormDialog title={story ? "Story" : "Write a story"} className="wide" onSubmit={save} remove={remove}>
      <TextField label="Headline" autoFocus={!story} {...bind("headline")} />
      <TextField label="What happened" lines={3} {...bind("text")} />
      {story?.detail && <TextField label="Small print" {...bind("detail")} />}
      {story?.harm && <TextField label="Losses" {...bind("harm")} />}
      {!isLeagueOnly(state) && <DateField {...bind("date")} />}
      <Several label="Factions in it" choices={choicesOf(state.all(FACTIONS))} {...bind("factions")} />
      <Segmented label="Place in the gazette" choices={WEIGHTS} {...bind("weight")} />
      <VisibilityField reveals={STORY_REVEALS} {...bind("visibility")} />
      {values.visibility !== "secret" && (
        <TextField label="The headline players hear" placeholder={unlessReworded} {...bind("publicHeadline")} />
      )}
      {values.visibility === "open" && (
        <TextField
          label="The text players hear"
          lines={2}
          placeholder={values.publicHeadline ? undefined : unlessReworded}
          {...bind("publicText")}
        />
      )}
    </FormDialog>
  );
}
