/** One step of making a faction: its choices, and a place for the GM's own dice. */
import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { attempt, refuse } from "../../engine/refusal.ts";
import type { State } from "../../engine/state.ts";
import { capital, count, list } from "../../engine/words.ts";
import { wavesOf } from "../../rulesets/lairs/map/drop.ts";
import { keptTemplate, type Step } from "../../rulesets/lairs/records.ts";
import type { Lair } from "../../rulesets/lairs/schema.ts";
import { spelt } from "../../rulesets/lairs/sheet.ts";
import { type Offer, offerOf, themeNamed } from "../../rulesets/lairs/template/reading.ts";
import { useWorld } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { type Choices, Select, TextField } from "../ui/fields.tsx";
import { Form, Problem } from "../ui/form.tsx";
import { useOrders } from "./orders.ts";

/** Undefined where the template has since lost the sheet's theme or rating. */
export function offerFor(state: State, lair: Lair): Offer | undefined {
  const template = keptTemplate(state, lair.template);
  return template && attempt(() => offerOf(template, themeNamed(template, lair.theme), lair.rating)).value;
}

interface Questions {
  about: string;
  /** The input that the picks fill, and whether it takes a list. */
  field?: "theme" | "support" | "areas" | "features" | "history" | "goal";
  picks?: { label: string; none?: string; choices: Choices<string> }[];
  /** `exactly` is how many faces it must have when later ones are given. */
  dice?: { label: string; hint: string; exactly?: number }[];
}

const own = (hint: string) => [{ label: "Use my dice", hint }];
const numbered = (lines: string[]) => lines.map((line, at) => [line, `${at + 1}. ${line}`] as const);

function questionsOf(step: Step, lair: Lair, offer: Offer): Questions {
  const { template, row } = offer;
  const formation = (prefix: string) =>
    [prefix, `${prefix} ${template.formations.find((each) => each.prefix === prefix)?.name}`] as const;
  const features = (kinds: Offer["features"]) =>
    kinds.map(({ letter, name }) => [letter, `${letter} ${name}`] as const);
  if (step === "formations") {
    return {
      about: `FR ${row.rating} has ${row.core} core formations (${template.core}) and ${count(offer.picks.length, "support pick")}.`,
      field: "support",
      picks: offer.picks.map((options, at) => ({ label: `Support pick ${at + 1}`, choices: options.map(formation) })),
      dice: own(`The core dice of ${row.core}, then one for each pick that is left to roll.`),
    };
  }
  if (step === "areas") {
    const addable = offer.areas
      .filter(({ starred, optional }) => starred || optional)
      .map(({ name }) => [name, name] as const);
    const picks = addable
      .slice(0, 4)
      .map((_, at) => ({ label: `Extra area ${at + 1}`, none: "None", choices: addable }));
    return {
      about: `It has ${list(offer.areas.filter(({ optional }) => !optional).map(({ name }) => name))}.`,
      field: "areas",
      picks,
    };
  }
  if (step === "features") {
    const kept = lair.features.filter(({ locked }) => locked);
    const open = Math.max(0, row.features - kept.filter(({ bond }) => bond !== "held").length);
    const holders = lair.areas.filter(
      ({ name, holds }) => holds.length > 1 && !kept.some(({ bond, area }) => bond === "held" && area === name),
    );
    return {
      about: `Make ${count(open, "pick")}. The same feature may be picked again.`,
      field: "features",
      picks: [
        ...Array.from({ length: open }, (_, at) => ({ label: `Pick ${at + 1}`, choices: features(offer.pickable) })),
        ...holders.map(({ name, holds }) => ({
          label: `In ${name}`,
          choices: features(offer.features.filter(({ letter }) => holds.includes(letter))),
        })),
      ],
      dice: own(`A d${offer.pickable.length} for each pick that is left to roll.`),
    };
  }
  if (step === "map") {
    const dice = wavesOf(
      lair.areas.filter(({ locked, w }) => !locked || w === 0),
      template.map,
    ).map((wave, at) => ({
      label: `Wave ${at + 1}: ${wave.length}d${template.map.die}`,
      hint: `From the highest die down: ${wave.map(({ name }) => name).join(", ")}.`,
      exactly: wave.length,
    }));
    return {
      about: "Drop a die for each area. Its face gives the depth. Type what you rolled, or leave it to the app.",
      dice,
    };
  }
  if (step === "treasure" || step === "identity") {
    const hoards = row.hoards.map((each) => `${count(each.count, "hoard")} of CR ${each.cr}`);
    const all = [...hoards, ...row.items.map((each) => count(each.count, `${spelt(each.rarity)} item`)), ...row.gear];
    return {
      about: `It has ${list(all) || "no treasure"}. Once it is rolled, you can type over any of it with a result from your own book.`,
    };
  }
  const lines = { theme: template.themes.map(({ name }) => name), history: offer.histories, goal: offer.goals }[step];
  const about =
    step === "theme"
      ? "A new theme also rolls the formations, areas and features that are not locked."
      : `Choose its ${step}, or roll.`;
  return {
    about,
    field: step,
    picks: [{ label: capital(step), choices: numbered(lines) }],
    dice: own(`One d${lines.length}.`),
  };
}

function facesOf(typed: string): number[] {
  const faces = typed.split(/[\s,;]+/).filter(Boolean);
  return faces.map((face) =>
    /^\d{1,3}$/.test(face) ? Number(face) : refuse(`“${face}” is not a face of a die. Type them like 6, 4, 2.`),
  );
}

export function StepForm({
  lair,
  step,
  onDone,
  children,
}: {
  lair: Lair;
  step: Step;
  onDone?(): void;
  children?: ReactNode;
}) {
  const orders = useOrders(lair);
  const offer = offerFor(useWorld(), lair);
  const [values, setValues] = useState<Record<string, string>>({});
  if (!offer) return <Problem>The template no longer has this theme and rating.</Problem>;
  const { about, field, picks = [], dice = [] } = questionsOf(step, lair, offer);
  const bind = (label: string) => ({
    label,
    value: values[label] ?? "",
    onChange: (value: string) => setValues({ ...values, [label]: value }),
  });
  const roll = async () => {
    const chosen = picks.flatMap(({ label }) => values[label] || []);
    const faces = dice.map(({ label }) => facesOf(values[label] ?? ""));
    for (const [at, { label, exactly }] of dice.entries()) {
      if (exactly && faces.slice(at).flat().length > 0 && faces[at]?.length !== exactly)
        refuse(`${label} needs ${count(exactly, "face")}.`);
    }
    await orders.send(
      "roll",
      {
        step,
        ...(field && chosen.length > 0 && { [field]: field === step && !field.endsWith("s") ? chosen[0] : chosen }),
      },
      { dice: faces.flat() },
    );
    onDone?.();
  };
  const footer = (
    <div className="row wrap lair-step-foot">
      <Button look="primary" size="large" type="submit" icon={Dices}>
        {step === "areas" ? "List the areas" : step === "map" ? "Drop the dice" : `Roll the ${step}`}
      </Button>
      {children}
    </div>
  );
  return (
    <Form onSubmit={roll} footer={footer}>
      <p className="prose">{about}</p>
      {picks.length > 0 && (
        <div className="pair">
          {picks.map(({ label, none = "Roll it", choices }) => (
            <Select key={label} {...bind(label)} choices={[["", none], ...choices]} />
          ))}
        </div>
      )}
      {dice.map(({ label, hint }) => (
        <div key={label} className="stack tight">
          <TextField {...bind(label)} placeholder="What you rolled, if you like" />
          <p className="caption">{hint}</p>
        </div>
      ))}
    </Form>
  );
}

export function StepDialog({ lair, step }: { lair: Lair; step: Step }) {
  return (
    <Dialog title={`Choose the ${step}`} light={false}>
      <StepForm lair={lair} step={step} onDone={closeDialog} />
    </Dialog>
  );
}
