import type { State } from "../../engine/state.ts";
import { count } from "../../engine/words.ts";
import { today } from "../../world/calendar.ts";
import type { Due } from "../../world/ruleset.ts";
import { houseOf } from "./house.ts";
import { SIDES, TURN, takesTurns } from "./records.ts";

/** A round may be played before this day, and the next is then counted from the day it really began. */
export function roundDay(state: State): number {
  const { began, order } = state.one(TURN);
  return began === null || order.length > 0 ? today(state) : Math.max(today(state), began + houseOf(state).roundDays);
}

export function due(state: State): Due[] {
  const { round, order, at } = state.one(TURN);
  const seats = order.length > 0 ? order.slice(at).map((id) => state.get(SIDES, id)) : state.all(SIDES);
  const waiting = seats.filter(takesTurns).length;
  if (waiting === 0) return [];
  const title = `Round ${round}, ${count(waiting, "faction")} to play`;
  return [{ day: roundDay(state), title, byHand: true, unattended: { command: "regions.pass", input: {} } }];
}
