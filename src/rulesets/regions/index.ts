import type { Ruleset } from "../../world/ruleset.ts";

export const regions = {
  id: "regions" as const,
  title: "Regions",
  house: {},
  inPlay: (_state): boolean => false,
  due: (_state) => [],
  rules: async () => (await import("./rules.ts")).rules,
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
