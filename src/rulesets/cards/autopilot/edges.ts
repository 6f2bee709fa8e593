/** When the autopilot claims a card's strength, and when it suffers its weakness. */
import type { State } from "../../../engine/records/state.ts";
import { FACTIONS } from "../../../world/records.ts";
import { type Asset, CARDS, type Card } from "../rules/records.ts";

const applies = (words: string, setting: Asset["strength"], usually: boolean): boolean =>
  words !== "" && (setting === "usually" ? usually : setting === "always");

export const claimsStrength = (card: Card, asset: Asset, forGoal: boolean): boolean =>
  applies(card.strength, asset.strength, forGoal);

/** `unlucky` is true on one action in three that is not for the goal. A rival knows the weakness of an open faction. */
export function suffersWeakness(state: State, asset: Asset, unlucky: boolean, opposed: boolean): boolean {
  const known = opposed && state.must(FACTIONS, asset.faction).visibility === "open";
  return applies(state.must(CARDS, asset.faction).weakness, asset.weakness, unlucky || known);
}
