import type { Stakes } from "../campaign/prep/outlook.ts";
import { workOutStakes } from "../campaign/prep/stakes.ts";
import type { State } from "../engine/records/state.ts";
import { inThreads } from "./forecast.ts";

/** All its forecasts share one set of threads, whose code is warm after the first. */
export const jobStakes = (state: State): Promise<Stakes> =>
  inThreads(state, {}, (forecast) => workOutStakes(state, forecast));
