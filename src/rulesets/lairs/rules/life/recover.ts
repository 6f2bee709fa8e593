/** How a faction puts its lair right. No die of the table is rolled, and nothing outside the sheet changes. */

import type { State } from "../../../../engine/records/state.ts";
import { fortuneOf } from "../../../../world/fate/fortunes.ts";
import { claimantsOf, leaderOf, SUCCESSIONS } from "../../../../world/people/records.ts";
import { rulesetsOf } from "../../../../world/ruleset.ts";
import { FALLEN, officeIn, tagOf } from "../leader.ts";
import type { LairBuilder } from "../making/builder.ts";
import { addFeature } from "../making/features.ts";
import { hoardContents, newHoard } from "../making/treasure.ts";
import { wayIn } from "../map/graph.ts";
import { placeFormations, placeHoards } from "../map/stocking.ts";
import { ranked } from "../random.ts";
import type { Lair } from "../schema.ts";
import { dwellersOf, moveUnit, numeral, setDown, totals, type Unit, xpOf } from "../sheet.ts";
import { MOST } from "../template/terms.ts";
import { RECRUITS } from "./due.ts";
import { note, tell } from "./news.ts";

export const otherSheets = (state: State, faction: string) =>
  rulesetsOf(state).flatMap(({ id, profile }) => (id === "lairs" ? [] : (profile?.(state, faction) ?? [])));

const hasLosses = ({ down }: Unit) => down.some(Boolean);

/** How many formations it can make good now. One that is underground or worn down stops at half of its strength. */
export function recruitsFor(state: State, lair: Lair): number {
  const [fortune, sheets] = [fortuneOf(state, lair.id), otherSheets(state, lair.id)];
  const { all, fallen } = totals(lair);
  if (fortune === "underground" || (sheets.length > 0 && sheets.every(({ spent }) => spent)))
    return 2 * fallen.xp > all.xp ? RECRUITS.usual : 0;
  return fortune === "active" && sheets.some(({ size = 0 }) => size >= RECRUITS.size)
    ? RECRUITS.thriving
    : RECRUITS.usual;
}

export const toRestock = (lair: Lair): Unit[] => dwellersOf(lair).filter(hasLosses);

/** The dead are carried out, and those who were away take their places. Any that the GM sent away stay away. */
export function comeHome(builder: LairBuilder): void {
  const { lair } = builder;
  const before = dwellersOf(lair);
  for (const unit of before.filter(({ standing }) => standing === "fallen")) moveUnit(lair, unit);
  placeFormations(lair, builder.random("map"));
  const come = dwellersOf(lair).filter(({ standing }, at) => standing === "home" && before[at]?.standing === "away");
  const told = come.filter(({ tag }) => !lair.news.some(({ what, who }) => what === "restocked" && who === tag));
  for (const { tag, area } of come) note(lair, "arrived", area?.name, tag);
  if (told.length > 0) tell(builder, { type: "lairs.cameHome", values: { who: told.map(unitName) }, weight: 1 });
}

const unitName = ({ tag, row }: Unit) => `${tag} (${row.name})`;

/** The way that the party came in gets a formation, and an alarm, trap or defence unless it has two already. */
export function guardWayIn(builder: LairBuilder): void {
  const { lair, template } = builder;
  const way = wayIn(lair);
  if (!way) return;
  const living = dwellersOf(lair).filter(({ standing }) => standing !== "fallen");
  const spare = living.filter(({ tag, row, number }) => tag !== tagOf(lair, "leader") && !row.moved?.includes(number));
  const unfit = (unit: Unit) => (unit.area ? 2 : 0) + (officeIn(lair, unit) ? 4 : 0) + Number(hasLosses(unit));
  const [guard] = living.some(({ area }) => area === way) ? [] : ranked(spare, unfit);
  if (guard) {
    moveUnit(lair, guard, way.name);
    note(lair, "posted", way.name, guard.tag);
  }
  const there = lair.features.filter(({ area }) => area === way.name);
  const kinds = template.features.filter(
    ({ letter, type, from, area, tunnel }) =>
      ["alarm", "trap", "defence"].includes(type) &&
      from <= lair.rating &&
      !(
        area ||
        tunnel ||
        [...there.map((each) => each.letter), ...template.areas.flatMap(({ holds }) => holds)].includes(letter)
      ),
  );
  const random = builder.random("features");
  const [kind] = there.length < 2 && lair.features.length < MOST.features ? ranked(kinds, random) : [];
  if (kind) {
    addFeature(builder, kind).area = way.name;
    note(lair, "built", way.name, kind.name);
  }
  const values = { way: way.name, who: guard ? unitName(guard) : null, feature: kind?.name ?? null };
  if (guard || kind) tell(builder, { type: "lairs.guarded", values, weight: 2 });
}

/** A guardian that is slain stays slain, and a secret that is found stays found. */
export function resetFeatures(builder: LairBuilder): void {
  const sprung = builder.lair.features.filter(
    ({ sprung, type, xp }) => sprung && xp === undefined && type !== "secret" && type !== "guardian",
  );
  for (const feature of sprung) {
    Object.assign(feature, { sprung: false, spotted: true });
    note(builder.lair, "reset", feature.area, feature.name);
  }
  const features = [...new Set(sprung.map(({ name }) => name))];
  if (sprung.length > 0) tell(builder, { type: "lairs.reset", values: { features }, weight: 1 });
}

/** The weakest formations are made good first, and the leader's waits for a successor. */
export function restock(builder: LairBuilder): void {
  const { draft, lair } = builder;
  const ready = toRestock(lair).filter((unit) => officeIn(lair, unit) !== "leader" || !draft.get(SUCCESSIONS, lair.id));
  const cost = (unit: Unit) => (officeIn(lair, unit) === "leader" ? 0 : xpOf(unit.row));
  const units = ranked(ready, cost).slice(0, recruitsFor(draft, lair));
  for (const unit of units) {
    const office = officeIn(lair, unit);
    setDown(unit, []);
    // What the fallen carried does not come back with their replacements.
    for (const item of lair.items) if (item.owner === unit.tag && item.taken) item.owner = "";
    if (office) lair[FALLEN[office]] = null;
    if (office && [null, leaderOf(draft, lair.id)?.id].includes(lair.lieutenant))
      lair.lieutenant = claimantsOf(draft, lair.id)[0]?.id ?? null;
    note(lair, "restocked", unit.area?.name, unit.tag);
  }
  if (units.length > 0) tell(builder, { type: "lairs.restocked", values: { who: units.map(unitName) }, weight: 1 });
}

export const lacksHoard = (state: State, { id, hoards }: Lair): boolean =>
  hoards.length > 0 &&
  hoards.length < MOST.hoards &&
  hoards.every(({ taken }) => taken) &&
  fortuneOf(state, id) === "active";

/** A new one, so that what the party took stays on record. */
export function startHoard(builder: LairBuilder): void {
  const { lair } = builder;
  const hoard = newHoard(lair, lair.hoards.at(-1)?.cr ?? "0-4");
  hoard.contents = hoardContents(lair, hoard.cr, builder.random("treasure"));
  lair.hoards.push(hoard);
  placeHoards(lair);
  note(lair, "hoarded", hoard.area, numeral(hoard));
  tell(builder, { type: "lairs.hoarded", values: { area: hoard.area }, weight: 1 });
}
