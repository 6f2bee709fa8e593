import { kind, type State } from "../engine/state.ts";

export const CONTROLS = {
  suggest: "The autopilot suggests, and you decide",
  auto: "The autopilot plays it when you advance",
  hand: "You play it, with no suggestions",
  player: "A player holds it, and the autopilot never does",
} as const;

export const TEMPERAMENTS = {
  steady: "A little of everything",
  cautious: "Guards what it has, and takes only safe bets",
  builder: "Grows, and finishes what it starts",
  warlike: "Looks for a fight, and accepts losses",
  scheming: "Spies, undermines, and lets others bleed",
} as const;

export type Temperament = keyof typeof TEMPERAMENTS;

/** How a faction is played, under every ruleset. Its id is its faction's. */
export interface Mind {
  id: string;
  control: keyof typeof CONTROLS;
  temperament: Temperament;
  rivals: string[];
  allies: string[];
}

/** A faction that is as the default has no record. */
export const MINDS = kind<Mind>("mind");

export const usualMind = (id: string): Mind => ({
  id,
  control: "suggest",
  temperament: "steady",
  rivals: [],
  allies: [],
});

export const mindOf = (state: State, faction: string): Readonly<Mind> =>
  state.get(MINDS, faction) ?? usualMind(faction);

/** Whether Advance plays the faction's turns. `auto` is an advance that goes the whole way. */
export function autoplays(state: State, faction: string, auto: boolean): boolean {
  const control = state.get(MINDS, faction)?.control;
  return control === "auto" || (auto && control !== "player");
}

export const takesSuggestions = (state: State, faction: string): boolean =>
  ["suggest", "auto"].includes(mindOf(state, faction).control);
