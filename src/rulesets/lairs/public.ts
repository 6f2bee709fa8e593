/** What the library offers of this ruleset, as `lairs`. */
export { type Plan, planOf } from "./map/plan.ts";
export { type Walls, wallsOf } from "./map/walls.ts";
export { GROUNDS, LAIRS, lairNamed, STEPS } from "./records.ts";
export type { Area, Feature, Hoard, Item, Lair, Passage, Row } from "./schema.ts";
export { contentsOf, totals, unitsOf } from "./sheet.ts";
export type { Template } from "./template/schema.ts";
