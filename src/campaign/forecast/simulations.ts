/**
 * The rulesets that can be forecast. They are listed apart from `RULESETS` so that a worker's bundle reaches each one's
 * rules only through its simulation: functions that no other chunk shares run a fifth faster.
 */
import type { State } from "../../engine/state.ts";
import { CARDS } from "../../rulesets/cards/records.ts";
import { DOMAINS } from "../../rulesets/domains/records.ts";
import { SIDES } from "../../rulesets/regions/records.ts";
import type { Simulation } from "../../world/living.ts";
import type { RulesetId } from "../rulesets.ts";

interface Simulator {
  ruleset: RulesetId;
  plays(state: State): boolean;
  /** `marks` are day numbers, from today to the forecast's last day. */
  load(): Promise<{ simulation(state: State, marks: readonly number[]): Simulation }>;
}

export const SIMULATORS: Simulator[] = [
  {
    ruleset: "cards",
    plays: (state) => state.size(CARDS) > 0,
    load: () => import("../../rulesets/cards/autopilot/simulation.ts"),
  },
  {
    ruleset: "regions",
    plays: (state) => state.size(SIDES) > 0,
    load: () => import("../../rulesets/regions/autopilot/simulation.ts"),
  },
  {
    ruleset: "domains",
    plays: (state) => state.size(DOMAINS) > 0,
    load: () => import("../../rulesets/domains/autopilot/simulation.ts"),
  },
];
