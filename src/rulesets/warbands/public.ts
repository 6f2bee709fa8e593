/** What the library offers of this ruleset, as `warbands`. */
export { houseOf } from "./house.ts";
export { AGENTS, GAMES, LEAGUE, PLAYERS, SHEETS } from "./records.ts";
export type { Agent, Game, Player } from "./schema.ts";
export { leagueOf } from "./summary.ts";
export { type Support, support } from "./support.ts";
export type { LeagueView } from "./view.ts";
