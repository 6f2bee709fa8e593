import type { Ruleset } from "../../world/ruleset.ts";
import { HOUSE_RULES, houseOf } from "./house.ts";
import { LEAGUE, PLAYERS, SHEETS } from "./records.ts";

export const warbands = {
  id: "warbands" as const,
  title: "Warbands",
  house: HOUSE_RULES,
  common: (state, id) => state.get(SHEETS, id) !== undefined && state.one(LEAGUE).started && houseOf(state).factions,
  inPlay: (state) => state.size(PLAYERS) + state.size(SHEETS) > 0,
  // A league runs on its own rounds.
  due: (_state) => [],
  rules: async () => (await import("./rules.ts")).rules,
  rulebook: async () => (await import("./rulebook.ts")).rulebook,
} satisfies Ruleset;
