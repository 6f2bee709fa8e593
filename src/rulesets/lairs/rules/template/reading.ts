/** Looking things up in a template that has been checked. */

import { refuse } from "../../../../engine/refusal.ts";
import { sameName, suggestion } from "../../../../engine/text/names.ts";
import { list } from "../../../../engine/text/words.ts";
import type { Lair } from "../schema.ts";
import type { AreaKind, Creature, RatingRow, Template, Theme } from "./schema.ts";
import { DEPTHS, type Depth, slug } from "./terms.ts";

export const pluralOf = ({ name, plural }: Creature): string => plural ?? `${name}s`;

export const creatureNamed = (template: Template, typed: string): Creature | undefined =>
  template.creatures.find((each) => [each.name, pluralOf(each)].some((name) => sameName(name, typed)));

export const statLines = ({ creatures }: Template): Lair["creatures"] =>
  creatures.flatMap(({ name, stats }) => (stats ? { name, stats } : []));

export function themeNamed(template: Template, typed: string): Theme {
  const names = template.themes.map(({ name }) => slug(name));
  const theme = template.themes[names.indexOf(slug(typed))];
  return theme ?? refuse(`The ${template.name} template has no theme “${typed}”.${suggestion(typed, names)}`);
}

export function ratingRow(template: Template, rating: number): RatingRow {
  const all = template.ratings.map((row) => String(row.rating));
  const row = template.ratings.find((each) => each.rating === rating);
  return row ?? refuse(`The ${template.name} template has no FR ${rating}. It has FR ${list(all)}.`);
}

export type Offer = ReturnType<typeof offerOf>;

/** All that a template and theme offer at one Faction Rating. */
export function offerOf(template: Template, theme: Theme, rating: number) {
  const row = ratingRow(template, rating);
  const reached = <T extends { from: number }>(all: T[]) => all.filter(({ from }) => from <= rating);
  const added = reached(theme.ratings)
    .sort((a, b) => a.from - b.from)
    .at(-1);
  const either = [...new Set([...template.options, ...theme.options])];
  const picks = (count: number, options: string[]) => Array.from({ length: count }, () => options);
  const areas = [...template.areas, ...theme.areas];
  const features = reached([...template.features, ...theme.features]);
  return {
    template,
    theme,
    row,
    support: [...row.support, ...(added?.support ?? [])],
    /** For each support pick, the prefixes that it may take. */
    picks: [...picks(row.picks, either), ...picks(added?.picks ?? 0, theme.options.length ? theme.options : either)],
    areas: reached(areas),
    features,
    /** The features that a pick may take: those that an area holds come only with that area. */
    pickable: features.filter(({ letter }) => !areas.some(({ holds }) => holds.includes(letter))),
    histories: [...template.histories, ...theme.histories],
    goals: [...template.goals, ...theme.goals],
  };
}

/** Of every theme and rating, with those that features add. */
export const everyAreaKind = (template: Template) =>
  [template, ...template.themes].flatMap(({ areas, features }) => [
    ...areas,
    ...features.flatMap((each) => each.area ?? []),
  ]);

export function depthOf({ die, depths }: Template["map"], face: number): Depth {
  const stated = depths?.find(({ upTo }) => face <= upTo)?.depth;
  return stated ?? (DEPTHS[2 - Math.floor(((face - 0.5) * 3) / die)] as Depth);
}

export const canAdd = ({ starred, optional }: AreaKind): boolean => starred || optional;

/** How many features are left to pick beside these. One that comes with an area uses no pick. */
export const picksLeft = (row: RatingRow, kept: Lair["features"]): number =>
  Math.max(0, row.features - kept.filter(({ bond }) => bond !== "held").length);
