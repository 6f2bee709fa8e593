/** The names of the tables that CSV can hold. */
export const TABLES = ["factions", "clocks", "regions", "domains", "settlements", "players", "chronicle"] as const;
