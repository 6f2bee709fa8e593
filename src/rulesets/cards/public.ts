/** What the library offers of this ruleset, as `cards`. */
export { houseOf } from "./house.ts";
export { odds } from "./odds.ts";
export type { Order } from "./plan.ts";
export { ASSETS, assetsOf, CARDS, CLOCKS, clocksOf, TURN } from "./records.ts";
export type { Asset, Card, Clock } from "./schema.ts";
export { turnOrder, yetToAct } from "./turn.ts";
