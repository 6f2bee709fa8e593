/** How the party stands with each faction, and how a change spreads. */

import { clamp } from "../../engine/arithmetic.ts";
import { newId, SIDE_IDS } from "../../engine/dice/streams.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { isPlural } from "../../engine/text/grammar.ts";
import { midSentence, signed } from "../../engine/text/words.ts";
import { today } from "../calendar/calendar.ts";
import { FACTIONS } from "../records.ts";
import { isHostile, type Stance, TIES, tieId } from "../ties/records.ts";
import { Lens } from "../visibility.ts";
import { REASONS, type Reason, STANDING, STANDINGS, type Standing } from "./records.ts";

/** A change as great as this moves a faction's allies, rivals and enemies by 1. */
export const RIPPLES_FROM = 2;
const REASONS_KEPT = 8;

export const withinBounds = (standing: number): number => clamp(standing, -STANDING.most, STANDING.most);

export const editStanding = (draft: Draft, id: string): Standing =>
  draft.get(STANDINGS, id)
    ? draft.edit(STANDINGS, id)
    : draft.put(STANDINGS, { id, value: 0, known: 0, scenes: 0, next: null });

export type Why = Omit<Reason, "id" | "rank" | "with" | "change" | "day">;

/** `known` is false when the players could not have foreseen it. */
export function changeStanding(draft: Draft, faction: string, change: number, why: Why, known = true): void {
  const standing = editStanding(draft, faction);
  standing.value = withinBounds(standing.value + change);
  if (known) standing.known = withinBounds(standing.known + change);
  draft.append(REASONS, { id: newId(draft, SIDE_IDS), with: faction, change, day: today(draft), ...why });
  for (const { id } of draft.where(REASONS, "with", faction).slice(0, -REASONS_KEPT)) draft.remove(REASONS, id);
}

export interface Ripple {
  faction: string;
  change: number;
  stance: Stance;
  /** The players know of the tie that it goes by. */
  known: boolean;
}

/** A faction's own stance toward the one that was touched counts before the stance that it is held in. */
export function ripplesOf(state: State, touched: string, change: number): Ripple[] {
  if (Math.abs(change) < RIPPLES_FROM) return [];
  const players = new Lens(state, null);
  return state.all(FACTIONS).flatMap(({ id, fortune }) => {
    const tie = [tieId(id, touched), tieId(touched, id)]
      .map((each) => state.get(TIES, each))
      .find((each) => each && (each.stance === "ally" || isHostile(each.stance)));
    if (!tie || fortune === "gone") return [];
    const way = Math.sign(change) * (tie.stance === "ally" ? 1 : -1);
    return { faction: id, change: way, stance: tie.stance, known: players.sightOf(TIES, tie) !== "secret" };
  });
}

export const whereTheyStand = (party: string): string =>
  `Where ${midSentence(party)} ${isPlural(party) ? "stand" : "stands"}`;

export const standingText = (standing: number): string => (standing === 0 ? "0" : signed(standing));
