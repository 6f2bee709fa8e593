import type { Ruleset } from "../../world/ruleset.ts";

export const warbands = {
  id: "warbands" as const,
  title: "Warbands",
  house: {},
  inPlay: (_state): boolean => false,
  due: (_state) => [],
  rules: async () => (await import("./rules.ts")).rules,
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
