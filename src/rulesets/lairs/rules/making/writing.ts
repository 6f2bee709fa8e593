/** The words of a lair's key. Of each of a template's lists it takes the lines that the campaign has used least. */

import { called } from "../../../../engine/text/names.ts";
import { clip } from "../../../../engine/text/words.ts";
import { WANDERERS } from "../key/running.ts";
import { type Random, ranked } from "../random.ts";
import { goalText } from "../records.ts";
import type { Area, Lair } from "../schema.ts";
import { isEntrance, unnumbered } from "../sheet.ts";
import { everyAreaKind } from "../template/reading.ts";
import type { AreaKind } from "../template/schema.ts";
import { slug } from "../template/terms.ts";
import type { LairBuilder } from "./builder.ts";

export const TOUCHES = 2;

export const timesIn = (used: readonly string[], line: string): number => used.filter((each) => each === line).length;

/** The least used first, and those alike in any order. */
export const freshest = (lines: readonly string[] | undefined, used: readonly string[], random: Random): string[] =>
  ranked(lines ?? [], (line) => timesIn(used, line) + random());

type Texts = Partial<Pick<AreaKind, "text" | "or">>;

export const textsOf = ({ text = "", or = [] }: Texts): string[] => [...(text || or.length === 0 ? [text] : []), ...or];

const textsIn = ({ areas }: Lair) => areas.map(({ text }) => text);

/** It shuns the lair's own texts most, so that a repeated area differs and a reroll always changes it. */
export function freshText({ lair, others }: LairBuilder, kind: Texts, random: Random): string {
  const [own, used] = [textsIn(lair), others.flatMap(textsIn)];
  const cost = (text: string) => timesIn(own, text) * (used.length + 1) + timesIn(used, text) + random();
  return ranked(textsOf(kind), cost)[0] as string;
}

/** The template's area that this one was made from. */
export function kindOfArea({ template }: Pick<LairBuilder, "template">, area: Area): Texts | undefined {
  const name = area.formerly ?? area.name;
  const alike = everyAreaKind(template).filter((kind) => unnumbered(kind.name) === unnumbered(name));
  return alike.find((kind) => textsOf(kind).includes(area.text)) ?? called(alike, name) ?? alike[0];
}

type Clue = Lair["clues"][number];

/** The lines that would tell of it now. */
function cluesTo({ draft, lair, template }: LairBuilder, to: Exclude<Clue["to"], "own">): string[] {
  if (to === "theme") return template.themes.find(({ name }) => slug(name) === lair.theme)?.touches ?? [];
  const words = to === "goal" ? goalText(draft, lair) : lair.history;
  const written = template.clues?.filter((clue) => clue.to === words).map(({ text }) => text) ?? [];
  const other = template.otherClues?.[to];
  const quoted = clip(words.replace(/\.$/, ""), 300);
  return written.length > 0 || !other || !words ? written : [other.replace(`{${to}}`, () => quoted)];
}

/** Brings the clues into line with the theme, history and goal. One that still fits, or that the GM wrote, stays. */
export function writeClues(builder: LairBuilder, random: Random): void {
  const { lair } = builder;
  const used = builder.others.flatMap(({ clues }) => clues.map(({ text }) => text));
  for (const to of ["history", "goal", "theme"] as const) {
    const lines = cluesTo(builder, to);
    const own = () => lair.clues.filter((clue) => clue.to === to);
    const stale = own().filter(({ text, edited }) => !edited && !lines.includes(text));
    lair.clues = lair.clues.filter((clue) => !stale.includes(clue));
    const unused = lines.filter((line) => !own().some(({ text }) => text === line));
    const wanted = Math.max(0, (to === "theme" ? TOUCHES : 1) - own().length);
    for (const text of freshest(unused, used, random).slice(0, wanted)) {
      const free = lair.areas.filter(({ name }) => !lair.clues.some(({ area }) => area === name));
      const unfit = (area: Area) =>
        (isEntrance(area) ? 4 : area.role === "guard" ? 2 : 0) + (area.holds.length > 0 ? 1 : 0) + random();
      const area = stale.shift()?.area ?? ranked(free, unfit)[0]?.name;
      if (area) lair.clues.push({ to, area, text });
    }
  }
}

/** The errands, alarm and lures. A lair that has any of the GM's own keeps that list. */
export function writePlay(builder: LairBuilder, random: Random): void {
  const { lair, template, others } = builder;
  const isUsual = (own: string[], lines: string[] = []) => own.every((line) => !line || lines.includes(line));
  for (const [key, most] of [
    ["errands", WANDERERS],
    ["lures", 1],
  ] as const) {
    const used = others.flatMap((other) => other[key]);
    if (isUsual(lair[key], template[key])) lair[key] = freshest(template[key], used, random).slice(0, most);
  }
  const alarms = others.map(({ alarm }) => alarm);
  if (isUsual([lair.alarm], template.alarms)) lair.alarm = freshest(template.alarms, alarms, random)[0] ?? "";
}
