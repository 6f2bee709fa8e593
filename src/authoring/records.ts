/** For writing a ruleset: its definition, its records, and reading the world. None of this loads zod. */
export { clamp, sum } from "../engine/arithmetic.ts";
export type { Call, Play } from "../engine/command.ts";
export type { Odds } from "../engine/dice/odds.ts";
export type { Question, Table } from "../engine/dice/table.ts";
export { type Event, type Facts, ref } from "../engine/event.ts";
export { LIMITS } from "../engine/limits.ts";
export type { Draft } from "../engine/records/draft.ts";
export type { State } from "../engine/records/state.ts";
export { attempt, Refusal, refuse } from "../engine/refusal.ts";
export { called, firstFree, lookUp, nameAmong, named, sameName } from "../engine/text/names.ts";
export { clip, count, list, midSentence, percent, signed } from "../engine/text/words.ts";
export { autopilotOf, autoplays } from "../world/autopilot.ts";
export type { QuickSteps, Simulation, Suggestion, WhatIf } from "../world/autopilot-parts.ts";
export { longDate, today } from "../world/calendar/calendar.ts";
export { type Profile, SIZES, sizeReached } from "../world/crossovers.ts";
export { AIMS, type Aim, GOALS, type Goal, goalOf, goalsOf, targetOf } from "../world/goals/records.ts";
export { type HouseRules, houseValues } from "../world/house.ts";
export { defineKind, defineSheet, defineSingle, type Given, type RecordOf } from "../world/kinds/define.ts";
export { field, type Pair } from "../world/kinds/fields.ts";
export type { Faction, Place, Reminder } from "../world/records.ts";
export { CAMPAIGN, DECISIONS, FACTIONS, factionNamed, PLACES, placeNamed, REMINDERS } from "../world/records.ts";
export {
  type Due,
  defineRuleset,
  type Rulebook,
  type Rules,
  type Ruleset,
  rule,
  type Words,
} from "../world/ruleset.ts";
export {
  bondBetween,
  debtsOf,
  liegeOf,
  PACTS,
  type Pact,
  pactsOf,
  STANCES,
  type Stance,
  stanceOf,
  TIES,
  type Tie,
  tiesFrom,
  tiesTo,
  truceBetween,
} from "../world/ties/records.ts";
