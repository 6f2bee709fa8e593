/** Reading a record sheet: numbering, totals and where things are. */

import { sum } from "../../../engine/arithmetic.ts";
import { capital, count, figure, sentence } from "../../../engine/text/words.ts";
import type { Area, Feature, Hoard, Item, Lair, Passage, Row } from "./schema.ts";

const UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
export const numeral = ({ number }: Pick<Hoard, "number">): string => "X".repeat(number / 10) + UNITS[number % 10];

export const numbering = ({ prefix, count }: Row): string =>
  count > 1 ? `${prefix}1–${count}` : `${prefix}${count || ""}`;
export const xpOf = (row: Row): number => sum(row.members, ({ count, xp }) => count * xp);

export const composition = ({ members }: Pick<Row, "members">): string =>
  members.map((each) => count(each.count, each.name, each.plural || undefined)).join(", ");

/** A fixed word such as `very-rare`, as a heading. */
export const titled = (slug: string): string => capital(spelt(slug));

export const spelt = (slug: string): string => slug.replaceAll("-", " ");

/** One formation of a row, such as KIF3. */
export interface Unit {
  tag: string;
  number: number;
  row: Row;
  area: Area | undefined;
  standing: "home" | "away" | "fallen";
  /** How many of each of its row's members have fallen. */
  down: number[];
}

/** Those of it who still stand, or with none, those who did. */
export function unitText({ row, down, standing }: Unit): string {
  const left = row.members.map((each, at) => ({ ...each, count: each.count - (down[at] ?? 0) }));
  return composition(standing === "fallen" ? row : { members: left.filter(({ count }) => count > 0) });
}

/** Sets how many of each member have fallen. The formation has fallen once they all have. */
export function setDown({ row, number }: Unit, down: readonly number[]): void {
  const all = row.members.every(({ count }, at) => (down[at] ?? 0) >= count);
  const own = row.members.map(({ name }, at) => ({ number, creature: name, count: all ? 0 : (down[at] ?? 0) }));
  const losses = [...(row.losses ?? []).filter((each) => each.number !== number), ...own.filter(({ count }) => count)];
  row.losses = losses.length > 0 ? losses.sort((a, b) => a.number - b.number) : undefined;
  row.fallen = listing(row.fallen, number, all);
}

/** With no area named, it is away. */
export function moveUnit(lair: Lair, { tag }: Unit, to = ""): void {
  for (const area of lair.areas) area.formations = area.formations.filter((each) => each !== tag);
  lair.areas.find(({ name }) => name === to)?.formations.push(tag);
}

/** The numbers in order, with or without this one. */
export const listing = (numbers: number[], number: number, listed: boolean): number[] =>
  [...numbers.filter((each) => each !== number), ...(listed ? [number] : [])].sort((a, b) => a - b);

export function unitsOf(lair: Lair): Unit[] {
  const homes = new Map(lair.areas.flatMap((area) => area.formations.map((tag) => [tag, area] as const)));
  return lair.formations.flatMap((row) =>
    Array.from({ length: row.count }, (_, at): Unit => {
      const tag = `${row.prefix}${at + 1}`;
      const area = homes.get(tag);
      const lost = (name: string) => row.losses?.find((each) => each.number === at + 1 && each.creature === name);
      const fallen = row.fallen.includes(at + 1);
      const down = row.members.map(({ name, count }) => (fallen ? count : Math.min(count, lost(name)?.count ?? 0)));
      return { tag, number: at + 1, row, area, standing: fallen ? "fallen" : area ? "home" : "away", down };
    }),
  );
}

type Strength = ReturnType<typeof strength>;

function strength(units: Unit[], heads = (count: number, down: number) => count - down) {
  const all = units.flatMap(({ row, down }) =>
    row.members.map(({ count, xp }, at) => ({ count: heads(count, down[at] ?? 0), xp })),
  );
  return {
    formations: units.length,
    creatures: sum(all, ({ count }) => count),
    xp: sum(all, ({ count, xp }) => count * xp),
  };
}

/** Creatures in formations. Guardians are counted only in their areas. */
export function totals(lair: Lair, units = unitsOf(lair)): Record<Unit["standing"] | "all", Strength> {
  const those = (standing: Unit["standing"]) => units.filter((unit) => unit.standing === standing);
  return {
    all: strength(units, (count) => count),
    home: strength(those("home")),
    away: strength(those("away")),
    fallen: { ...strength(units, (_, down) => down), formations: those("fallen").length },
  };
}

export const strengthText = ({ creatures, xp }: Pick<Strength, "creatures" | "xp">): string =>
  `${count(creatures, "creature")}, ${figure(xp)} XP`;

export function contentsOf(lair: Lair, area: Area) {
  const units = unitsOf(lair).filter((unit) => unit.area?.name === area.name);
  const features = lair.features.filter((feature) => feature.area === area.name);
  const guardians = features.filter(({ xp, sprung }) => xp !== undefined && !sprung);
  const living = strength(units.filter(({ standing }) => standing === "home"));
  living.creatures += sum(guardians, ({ quantity }) => quantity);
  living.xp += sum(guardians, ({ quantity, xp = 0 }) => quantity * xp);
  const passages = lair.passages.filter(({ from, to }) => from === area.name || to === area.name);
  const hoards = lair.hoards.filter((hoard) => hoard.area === area.name);
  const owners = [...area.formations, ...hoards.map(numeral)];
  return { units, features, hoards, items: lair.items.filter(({ owner }) => owners.includes(owner)), passages, living };
}

export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** Its depth, and the strength of those who are in it. */
export function areaSummary(lair: Lair, area: Area): string {
  const { living } = contentsOf(lair, area);
  return dotted(area.w > 0 && capital(area.depth), living.creatures > 0 && strengthText(living));
}

/** `Guard Post 3` is a `Guard Post`. */
export const unnumbered = (name: string): string => name.replace(/ \d+$/, "");

export const otherEnd = ({ from, to }: Passage, area: Area): string => (from === area.name ? to : from);

export function exitText(passage: Passage, area: Area): string {
  const secret = passage.secret && (passage.found ? "secret, found" : "secret");
  const notes = [secret, passage.shaft && "shaft"].filter(Boolean).join(", ");
  return otherEnd(passage, area) + (notes && ` (${notes})`);
}

/** The lines of a feature that follow its effect. */
export function notesOf({
  detect = "",
  find = "",
  save = "",
  attack = "",
  reference = "",
}: Partial<Omit<Feature, "area">>) {
  return { detect, find, save, attack, reference };
}

export function featureText(feature: Feature): string {
  const lines = Object.entries(notesOf(feature)).filter(([, words]) => words);
  const hidden = feature.hidden && !feature.spotted ? "Hidden: it must be spotted before it can be acted against." : "";
  return [feature.effect, hidden, ...lines.map(([label, words]) => `${capital(label)}: ${words.replace(/\.$/, "")}.`)]
    .filter(Boolean)
    .join(" ");
}

export const featureName = ({ name, quantity }: Feature): string => (quantity > 1 ? `${name} ×${quantity}` : name);

/** `A` for the first feature with that letter, `A2` for the second. */
export function featureTag({ features }: Lair, feature: Feature): string {
  const at = features.filter(({ letter }) => letter === feature.letter).indexOf(feature);
  return feature.letter + (at > 0 ? at + 1 : "");
}

export function ownerText(lair: Lair, { owner, taken }: Item): string {
  if (taken) return "Taken";
  const unit = unitsOf(lair).find(({ tag }) => tag === owner);
  const hoard = lair.hoards.find((each) => numeral(each) === owner);
  if (hoard) return `Hoard ${owner}${hoard.taken ? ", taken" : ""}`;
  return unit && unit.standing !== "home" ? `${owner}, ${unit.standing}` : owner;
}

/** Where it is, how rare, and what it does. */
export function itemText(lair: Lair, item: Item): string {
  const { owner, taken, rarity, text } = item;
  const isHoarded = lair.hoards.some((each) => numeral(each) === owner);
  const where =
    !owner && !taken ? "No owner" : taken ? "Taken" : isHoarded ? `In hoard ${owner}` : `With ${ownerText(lair, item)}`;
  return [where, rarity && titled(rarity), text].flatMap((part) => (part ? sentence(part) : [])).join(" ");
}

export const awaitsFeature = ({ features }: Pick<Lair, "features">, { name, holds }: Area): boolean =>
  holds.length > 0 && !features.some(({ bond, area }) => bond === "held" && area === name);

export const joins = ({ from, to }: Passage, a: string, b: string): boolean =>
  (from === a && to === b) || (from === b && to === a);
export const isEntrance = ({ role }: Pick<Area, "role">): boolean => role === "entrance" || role === "hidden-entrance";
/** All that names the area which it is in. */
export const placedIn = ({ features, hoards, clues, news }: Lair): { area: string }[] => [
  ...features,
  ...hoards,
  ...clues,
  ...news,
];

/** Its faction's formations, or the squatters' while it is given up. */
export const dwellersOf = (lair: Lair): Unit[] =>
  unitsOf(lair).filter(({ row }) => Boolean(row.squatters) === lair.lost);

export const isMapped = ({ areas }: Lair): boolean => areas.some(({ w }) => w > 0);

/** What players call a lair, from what they know of it. */
export const viewTitle = ({ name, faction }: { name?: string | undefined; faction?: string | undefined }): string =>
  name ?? (faction ? `The lair of ${faction}` : "An unknown lair");
