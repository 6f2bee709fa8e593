import { sameName } from "../engine/names.ts";
import type { State } from "../engine/state.ts";
import { factionNamed } from "../world/records.ts";
import type { Ruleset } from "../world/ruleset.ts";
import { Lens } from "../world/visibility.ts";
import { RULESETS } from "./rulesets.ts";

/** What all the players (`faction` is null) or one faction's player may know, common knowledge included. */
export const lensFor = (state: State, faction: string | null, rulesets: readonly Ruleset[] = RULESETS): Lens =>
  new Lens(state, faction, (id) => rulesets.some((ruleset) => ruleset.common?.(state, id)));

/** `viewer` is `players`, or a faction's name or id. */
export const lensOfViewer = (state: State, viewer: string): Lens =>
  lensFor(state, sameName(viewer, "players") ? null : factionNamed(state, viewer).id);
