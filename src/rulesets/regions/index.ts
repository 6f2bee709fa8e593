import type { Ruleset } from "../../world/ruleset.ts";
import { due } from "./due.ts";
import { HOUSE_RULES, PRESETS } from "./house.ts";
import { REGIONS, SIDES } from "./records.ts";

export const regions = {
  id: "regions" as const,
  title: "Regions",
  house: HOUSE_RULES,
  presets: PRESETS,
  common: (state, id): boolean => Boolean(state.get(REGIONS, id) ?? state.get(SIDES, id)),
  inPlay: (state): boolean => state.size(REGIONS) + state.size(SIDES) > 0,
  due,
  rules: async () => (await import("./rules.ts")).rules,
  living: async () => (await import("./autopilot/living.ts")).living,
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
