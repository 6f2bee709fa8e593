import { expose } from "comlink";
import { type Records, State } from "../../../engine/state.ts";
import { intentOf } from "../../../rulesets/regions/autopilot/advice.ts";
import { incomeAhead } from "../../../rulesets/regions/autopilot/simulation.ts";

const adviser = {
  intent: (records: Records) => intentOf(State.of(records)),
  income: (records: Records) => incomeAhead(State.of(records)),
};

export type Adviser = typeof adviser;

expose(adviser);
