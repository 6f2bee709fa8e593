/** How big a faction is, on one scale for every ruleset. It is free of zod, so that a dialog can load it. */
import { sum } from "../../engine/arithmetic.ts";
import type { State } from "../../engine/state.ts";
import { assetsOf, CARDS } from "../../rulesets/cards/records.ts";
import { DOMAINS } from "../../rulesets/domains/records.ts";
import { LAIRS } from "../../rulesets/lairs/records.ts";
import { EACH_TYPE, inStack } from "../../rulesets/regions/numbers.ts";
import { SIDES } from "../../rulesets/regions/records.ts";
import { houseOf } from "../../rulesets/warbands/house.ts";
import { SIDES as LEAGUE_SIDES } from "../../rulesets/warbands/numbers.ts";
import { SHEETS, sheetOf } from "../../rulesets/warbands/records.ts";

/** The rulesets whose sheets have a size. A side of a league has none. */
export const SIZED = ["cards", "regions", "domains", "lairs"] as const;
export type Sized = (typeof SIZED)[number];
export const STARTERS = [...SIZED, "warbands"] as const;
export type Starter = (typeof STARTERS)[number];

/** What each size from 1 to 5 comes to: a card's dice, tokens on the map, Families, and a lair's Faction Rating. */
// biome-ignore format: a table reads better than a column
export const SIZES = [
  { dice: [6, 6], tokens: 4, families: 30, rating: 1 },
  { dice: [8, 6, 6], tokens: 5, families: 100, rating: 3 },
  { dice: [10, 8, 6], tokens: 6, families: 300, rating: 5 },
  { dice: [10, 10, 8], tokens: 8, families: 1_000, rating: 7 },
  { dice: [12, 10, 10], tokens: 9, families: 3_000, rating: 10 },
] as const;
export type Size = (typeof SIZES)[number];
const USUAL = 2;

/** The faction's measure under each ruleset in which it has a sheet. */
export function measuresOf(state: State, faction: string): Record<Sized, number | undefined> {
  const stacks = state.get(SIDES, faction)?.assets;
  return {
    cards: state.get(CARDS, faction) && sum(assetsOf(state, faction), ({ die }) => die),
    regions: stacks && sum(Object.values(stacks), (stack) => sum(EACH_TYPE, (type) => inStack(stack, type))),
    domains: state.get(DOMAINS, faction)?.families,
    lairs: state.get(LAIRS, faction)?.rating,
  };
}

export const hasSheet = (state: State, faction: string, ruleset: Starter): boolean =>
  (ruleset === "warbands" ? state.get(SHEETS, faction) : measuresOf(state, faction)[ruleset]) !== undefined;

/** The first side of the league that no faction holds. */
export const vacantSide = (state: State) => LEAGUE_SIDES.find((side) => !sheetOf(state, side));

/** The rulesets in which it has no sheet and could have one. */
export const startersFor = (state: State, faction: string): Starter[] =>
  STARTERS.filter(
    (ruleset) =>
      !hasSheet(state, faction, ruleset) && (ruleset !== "warbands" || (houseOf(state).factions && vacantSide(state))),
  );

const LEAST: Record<Sized, (size: Size) => number> = {
  cards: ({ dice }) => sum(dice, (die) => die),
  regions: ({ tokens }) => tokens,
  domains: ({ families }) => families,
  lairs: ({ rating }) => rating,
};

/** The mean of the sizes that its sheets reach. */
export function sizeOf(state: State, faction: string): number {
  const measures = measuresOf(state, faction);
  const sizes = SIZED.flatMap((ruleset) => {
    const measure = measures[ruleset];
    return measure === undefined ? [] : Math.max(1, SIZES.filter((size) => measure >= LEAST[ruleset](size)).length);
  });
  return sizes.length > 0 ? Math.round(sum(sizes, (each) => each) / sizes.length) : USUAL;
}
