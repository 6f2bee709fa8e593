/** What the library offers of this ruleset, as `regions`. */
export { type Board, copyBoard, held } from "./board.ts";
export { control } from "./control.ts";
export { houseOf } from "./house.ts";
export { incomeOf } from "./income.ts";
export { INF, INT, MAP_LIMITS, MGT, tokensOf } from "./numbers.ts";
export { attackOdds, clashOdds, fightOdds, plunderRisk } from "./odds.ts";
export { REGIONS, ROUNDS, SHAPES, SIDES, SIGHTINGS, TURN } from "./records.ts";
export type { Region, Round, Shape, Side, Sighting } from "./schema.ts";
export { unpack as boardOf } from "./unpack.ts";
