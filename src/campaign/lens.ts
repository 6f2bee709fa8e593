import type { State } from "../engine/state.ts";
import type { Ruleset } from "../world/ruleset.ts";
import { Lens } from "../world/visibility.ts";
import { RULESETS } from "./rulesets.ts";

/** What all the players (`faction` is null) or one faction's player may know, common knowledge included. */
export const lensFor = (state: State, faction: string | null, rulesets: readonly Ruleset[] = RULESETS): Lens =>
  new Lens(state, faction, (id) => rulesets.some((ruleset) => ruleset.common?.(state, id)));
