/** Each kind of order on screen: its tile, and its form for the GM and for a seat. A field's key is that of its command. */
import { Coins, Hammer, type LucideIcon, Network, PenLine, Signpost, Sprout, VenetianMask } from "lucide-react";
import { capital, list } from "../../../../engine/text/words.ts";
import { Several } from "../../../../kit/forms/choices.tsx";
import { type Choices, NumberField, Select, Switch, TextField } from "../../../../kit/forms/fields.tsx";
import { GROW, MONTH, type OrderKind, SABOTAGE, SWITCHING, TERRAINS } from "../../rules/numbers.ts";

const months = Object.values(GROW.days).map((days) => String(days / MONTH));

export const KIND_TILES: Record<OrderKind, { icon: LucideIcon; hint: string }> = {
  make: { icon: Hammer, hint: "By value" },
  grow: { icon: Sprout, hint: `${list(months, "or")} months` },
  sabotage: { icon: VenetianMask, hint: `${SABOTAGE.days} days` },
  plunder: { icon: Coins, hint: "By army size" },
  relocate: { icon: Signpost, hint: "Twice the journey" },
  subfaction: { icon: Network, hint: "By Followers" },
  activity: { icon: PenLine, hint: "You set the days" },
};

export const ORDER_REVEALS = ["what kind of order it is", "its words and when it is due"] as const;

export interface FormField {
  key: string;
  label: string;
  type: "text" | "number" | "one" | "some" | "switch";
  choices?: Choices<string>;
  /** For a choice that may be left out: what to call that. */
  none?: string;
  /** For a choice that may have nothing in it: how to get something. */
  remedy?: string;
  /** A seat is not offered it. */
  gmOnly?: boolean;
}

/** What there is to choose from. `neighbours` are the factions seated with it. */
type Options = Record<"targets" | "neighbours" | "holdings" | "armies" | "destinations" | "capitals", Choices<string>>;

const text = (key: string, label: string): FormField => ({ key, label, type: "text" });
const number = (key: string, label: string): FormField => ({ key, label, type: "number" });
const one = (key: string, label: string, choices: Choices<string>): FormField => ({ key, label, type: "one", choices });
const some = (key: string, label: string, choices: Choices<string>): FormField => ({
  key,
  label,
  type: "some",
  choices,
});
const words = (all: readonly string[]) => all.map((word) => [word, capital(word)] as const);
const forGm = (...fields: FormField[]) => fields.map((field) => ({ ...field, gmOnly: true }));

export function fieldsOf(kind: OrderKind, options: Options): FormField[] {
  const { targets, holdings, armies } = options;
  const fields: Record<OrderKind, FormField[]> = {
    make: [text("what", "What is built"), number("value", "Value in $"), number("cash", "Cash up front")],
    grow: [
      text("how", "How they are won over"),
      one("switching", "Switching costs", words(SWITCHING)),
      ...forGm({ ...one("for", "For", options.neighbours), none: "Itself" }),
    ],
    sabotage: [
      { ...one("target", "Target", targets), remedy: "Add another domain, under Realms." },
      text("means", "By what means"),
    ],
    plunder: [
      { ...one("settlement", "Settlement", holdings), remedy: "Make it the Controller of one, under Settlements." },
      { ...one("army", "Army", armies), remedy: "Tap its name on the timeline to raise one." },
      ...forGm(some("also", "Others nearby", holdings)),
      { key: "obliterate", label: "Obliterate", type: "switch" },
    ],
    relocate: [
      { ...one("place", "New Capital", options.destinations), remedy: "Add one, under Settlements." },
      number("travelDays", "Days of travel"),
      ...forGm(number("miles", "Miles"), { ...one("terrain", "Or by terrain", words(TERRAINS)), none: "Not given" }),
      ...forGm(number("rivers", "Rivers"), some("hostile", "Hostile on the way", targets)),
    ],
    subfaction: [
      text("name", "Name"),
      text("role", "Role"),
      text("leader", "Leader"),
      { ...one("capital", "Capital", options.capitals), remedy: "Make it the Controller of one, under Settlements." },
      number("families", "Families, if a district"),
      ...forGm(number("cash", "Cash handed over"), some("armies", "Armies handed over", armies)),
      ...forGm(some("settlements", "Settlements handed over", holdings)),
    ],
    activity: [text("what", "What it does"), number("days", "Days"), ...forGm(some("aids", "It aids", targets))],
  };
  return kind === "sabotage" ? fields[kind] : [...fields[kind], ...forGm(some("harms", "It harms", targets))];
}

export type Value = string | string[] | boolean | undefined;

interface Props {
  field: FormField;
  value: Value;
  onChange(value: Value): void;
}

export function Control({ field: { label, type, choices = [], none }, value, onChange }: Props) {
  const shared = { label, value: String(value ?? ""), onChange };
  if (type === "switch") return <Switch className="across" label={label} on={value === true} onChange={onChange} />;
  if (type === "one") return <Select {...shared} choices={none ? [["", none], ...choices] : choices} />;
  if (type === "some") return <Several {...shared} choices={choices} value={Array.isArray(value) ? value : []} />;
  return type === "text" ? <TextField {...shared} className="across" /> : <NumberField {...shared} />;
}
