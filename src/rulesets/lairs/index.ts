import type { Ruleset } from "../../world/ruleset.ts";

export const lairs = {
  id: "lairs" as const,
  title: "Lairs",
  house: {},
  inPlay: (_state): boolean => false,
  due: (_state) => [],
  rules: async () => (await import("./rules.ts")).rules,
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
