import type { Ruleset } from "../../world/ruleset.ts";
import { due } from "./due.ts";
import { HOUSE_RULES } from "./house.ts";
import { DOMAINS, SETTLEMENTS } from "./records.ts";

export const domains = {
  id: "domains" as const,
  title: "Domains",
  house: HOUSE_RULES,
  inPlay: (state) => state.size(DOMAINS) + state.size(SETTLEMENTS) > 0,
  due,
  rules: async () => (await import("./rules.ts")).rules,
  living: { openings: () => import("./autopilot/openings.ts"), adviser: () => import("./autopilot/suggest.ts") },
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
