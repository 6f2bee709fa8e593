import type { Ruleset } from "../../world/ruleset.ts";
import { LAIRS } from "./records.ts";

export const lairs = {
  id: "lairs" as const,
  title: "Lairs",
  house: {},
  inPlay: (state): boolean => state.size(LAIRS) > 0,
  due: (_state) => [],
  rules: async () => (await import("./rules.ts")).rules,
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
