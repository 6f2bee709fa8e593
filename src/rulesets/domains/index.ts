import type { Ruleset } from "../../world/ruleset.ts";

export const domains = {
  id: "domains" as const,
  title: "Domains",
  house: {},
  inPlay: (_state): boolean => false,
  due: (_state) => [],
  rules: async () => (await import("./rules.ts")).rules,
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
