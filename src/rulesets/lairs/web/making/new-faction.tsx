import { useEffect } from "react";

import { namesOf } from "../../../../engine/text/names.ts";
import { lacking, wordChoices } from "../../../../kit/forms/choices.tsx";
import { Segmented, Select, TextField } from "../../../../kit/forms/fields.tsx";
import { offered, useFields } from "../../../../kit/forms/form.tsx";
import { go } from "../../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../../kit/session/session.ts";
import { FormDialog, useFinish } from "../../../../kit/ui/dialog.tsx";
import { FACTIONS } from "../../../../world/records.ts";
import { LAIRS } from "../../rules/records.ts";
import { templateNamed, templateSlugs } from "../../rules/template/available.ts";

const ROLLED = ["", "Roll it"] as const;
const WAYS = [
  ["whole", "All at once"],
  ["steps", "Step by step"],
  ["bare", "With no lair"],
] as const;

let rehearsed = false;

export default function NewFaction() {
  const session = useSession();
  // A process's first lair takes several times as long as the rest, so one is made and dropped while the GM chooses.
  useEffect(() => {
    if (rehearsed) return;
    rehearsed = true;
    session.preview({ kind: "command", command: "lairs.create", input: { template: "kobold" } }).catch(() => {});
  }, [session]);
  const state = useWorld();
  const finish = useFinish();
  const { values, set, bind } = useFields({
    name: "",
    template: "kobold",
    theme: "",
    rating: "",
    alignment: "",
    way: "whole",
  });
  const templates = templateSlugs(state).map((id) => [id, templateNamed(state, id).name] as const);
  const templateId = offered(templates, values.template) as string;
  const template = templateNamed(state, templateId);
  const theme = template.themes.find(({ name }) => name === values.theme);
  const ratings = template.ratings.map(({ rating }) => String(rating));
  const create = async () => {
    const { way, rating, ...words } = values;
    const given = Object.fromEntries(Object.entries(words).filter(([, value]) => value.trim() !== ""));
    const { result } = await session.dispatch("lairs.create", {
      ...given,
      template: templateId,
      theme: theme?.name,
      rating: Number(rating) || undefined,
      steps: way === "steps",
      lair: way !== "bare",
    });
    // In one drawing, and with no focus to lose in the middle of it, or the browser would style a whole map twice.
    (document.activeElement as HTMLElement | null)?.blur();
    go("lairs", { faction: result?.id });
    finish();
  };
  return (
    <FormDialog title="A new faction" submit={values.way === "steps" ? "Begin" : "Make it"} onSubmit={create}>
      <div className="pair">
        <Select
          label="Template"
          value={templateId}
          onChange={(id) => set({ template: id, theme: "", rating: "" })}
          choices={templates}
        />
        <Select label="Theme" {...bind("theme")} choices={[ROLLED, ...wordChoices(namesOf(template.themes))]} />
      </div>
      <p className="prose">{[template.about, theme?.about].filter(Boolean).join(" ")}</p>
      <div className="pair">
        <Select
          label="Party level (Faction Rating)"
          {...bind("rating")}
          choices={[ROLLED, ...wordChoices(ratings, (rating) => `Level ${rating} (FR ${rating})`)]}
        />
        <TextField label="Alignment" {...bind("alignment")} placeholder="Rolled, if left empty" />
      </div>
      <TextField
        label="Name"
        {...bind("name")}
        among={lacking(state, FACTIONS, LAIRS)}
        placeholder="New, existing, or rolled if left empty"
      />
      <Segmented label="How" {...bind("way")} choices={WAYS} />
    </FormDialog>
  );
}
