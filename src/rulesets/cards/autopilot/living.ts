import type { Living } from "../../../world/living.ts";
import { hooks, whatIfs } from "./openings.ts";
import { simulation } from "./simulation.ts";
import { suggest } from "./suggest.ts";

export const living: Living = { suggest, hooks, whatIfs, simulation };
