import type { Ruleset } from "../../world/ruleset.ts";
import { HOUSE_RULES } from "./house.ts";
import { CARDS } from "./records.ts";
import { due } from "./turn.ts";

export const cards = {
  id: "cards" as const,
  title: "Cards",
  house: HOUSE_RULES,
  inPlay: (state) => state.size(CARDS) > 0,
  due,
  rules: async () => (await import("./rules.ts")).rules,
  living: { openings: () => import("./autopilot/openings.ts"), adviser: () => import("./autopilot/suggest.ts") },
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
