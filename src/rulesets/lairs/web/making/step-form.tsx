/** One step of making a faction: its choices, and a place for the GM's own dice. */
import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { State } from "../../../../engine/records/state.ts";
import { attempt, refuse } from "../../../../engine/refusal.ts";
import { count } from "../../../../engine/text/words.ts";
import { useDraft } from "../../../../kit/forms/draft.tsx";
import { Select, Switch, TextField } from "../../../../kit/forms/fields.tsx";
import { Form, Problem } from "../../../../kit/forms/form.tsx";
import { diceLacking } from "../../../../kit/play/my-dice.tsx";
import { useWorld } from "../../../../kit/session/session.ts";
import { Button } from "../../../../kit/ui/button.tsx";
import { Dialog, useFinish } from "../../../../kit/ui/dialog.tsx";
import { type Step, storedTemplate } from "../../rules/records.ts";
import type { Lair } from "../../rules/schema.ts";
import { type Offer, offerOf, themeNamed } from "../../rules/template/reading.ts";
import { useCommands } from "../commands.ts";
import { questionsOf } from "./step-questions.ts";

/** Undefined where the template has since lost the sheet's theme or rating. */
export function offerFor(state: State, lair: Lair): Offer | undefined {
  const template = storedTemplate(state, lair.template);
  return template && attempt(() => offerOf(template, themeNamed(template, lair.theme), lair.rating)).value;
}

function facesOf(typed: string): number[] {
  const faces = typed.split(/[\s,;]+/).filter(Boolean);
  return faces.map((face) =>
    /^\d{1,3}$/.test(face) ? Number(face) : refuse(`“${face}” is not a face of a die. Type them like 6, 4, 2.`),
  );
}

interface Props {
  lair: Lair;
  step: Step;
  onDone?(): void;
  children?: ReactNode;
}

export function StepForm({ lair, step, onDone, children }: Props) {
  const commands = useCommands(lair);
  const offer = offerFor(useWorld(), lair);
  const [values, setValues] = useDraft<Record<string, string>>("values", {});
  const [short, setShort] = useState(false);
  const [rollRest, setRollRest] = useState(false);
  if (!offer) return <Problem>The template no longer has this theme and rating.</Problem>;
  const { about, field, single, picks = [], dice = [] } = questionsOf(step, lair, offer);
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
    const input = { step, ...(field && chosen.length > 0 && { [field]: single ? chosen[0] : chosen }) };
    const own = { dice: faces.flat() };
    if (own.dice.length > 0 && !rollRest) {
      const lacking = diceLacking((await commands.preview("roll", input, own)).outcome);
      setShort(lacking.length > 0);
      if (lacking.length > 0)
        refuse(
          `This takes more dice than you have typed, and the next is a d${lacking[0]}. Add them, or let the app roll the rest.`,
        );
    }
    await commands.send("roll", input, own);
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
      {short && <Switch label="Roll the rest for me" on={rollRest} onChange={setRollRest} />}
    </Form>
  );
}

export function StepDialog({ lair, step }: Props) {
  return (
    <Dialog title={`Choose the ${step}`} light={false}>
      <StepForm lair={lair} step={step} onDone={useFinish()} />
    </Dialog>
  );
}
