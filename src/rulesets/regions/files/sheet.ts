/** A list of regions, with their values, neighbours and tokens; and the tokens that a list of factions gives. */
import { problemText } from "../../../engine/fields.ts";
import { groupBy } from "../../../engine/group-by.ts";
import { nameKey, sameName, suggestion } from "../../../engine/text/names.ts";
import type { FactionColumns, ListImporter } from "../../../formats/import/importer.ts";
import { itemsIn, plainNumber, unlinked } from "../../../formats/import/lists/cells.ts";
import { PLACE_HEADINGS } from "../../../formats/import/lists/places.ts";
import type { Entry, ListPlan } from "../../../formats/import/lists/plan.ts";
import type { Row } from "../../../formats/import/lists/row.ts";
import { requireRoom } from "../../../formats/import/reading.ts";
import { FACTIONS, PLACES } from "../../../world/records.ts";
import { position, value } from "../rules/inputs.ts";
import { MAP_LIMITS, TYPES } from "../rules/numbers.ts";
import { placesOnMap, REGIONS, SIDES } from "../rules/records.ts";
import { hasTokens, layoutOf, takeTokens } from "./sheet-layout.ts";

/** A space, or the first of two different marks, can only part thousands: `1 200`, `1,200.5`, `1.200,5`. */
const decimal = (words?: string) =>
  words
    ?.replace(/^−/, "-")
    .replace(/^(-?\d{1,3})(?:\s|,(?=\d{3}\.)|\.(?=\d{3},))(?=\d{3}\b)/, "$1")
    .replace(/^(-?\d+),(\d+)$/, "$1.$2");

function spotIn(row: Row) {
  const [x, y] = [row.fit("x", plainNumber), row.fit("y", plainNumber)];
  if (x === undefined && y === undefined) return undefined;
  // A spreadsheet that parts cells with commas writes decimals with points. Under any other, either mark may be either.
  const grouped = (row.sheet.table.delimiter ?? ",") === "," ? /^-?[1-9]\d{0,2},\d{3}$/ : /^-?[1-9]\d{0,2}[.,]\d{3}$/;
  const unclear = [x, y].find((words) => grouped.test(words ?? ""));
  if (unclear) row.fault(`“${unclear}” could be thousands or a fraction. Write it with no thousands mark.`);
  const parsed = position.safeParse({ x: decimal(x), y: decimal(y) });
  for (const issue of parsed.error?.issues ?? []) row.fault(problemText(issue));
  return parsed.data;
}

/** `known` has each region's name in the campaign, by its name in the list. */
function neighboursIn(row: Row, column: string, name: string, known: ReadonlyMap<string, string>): string[] {
  const isOne = (words: string) => known.has(nameKey(words));
  return itemsIn(row.fit(column, unlinked), isOne).flatMap((other) => {
    if (sameName(other, name)) row.fault(`${name} cannot border itself.`);
    else if (!isOne(other)) row.fault(`There is no region called “${other}”.${suggestion(other, [...known.values()])}`);
    return known.get(nameKey(other)) ?? [];
  });
}

function readForces(plan: ListPlan, place: Entry, rows: Row[]): void {
  const layout = layoutOf(plan);
  for (const row of rows) {
    const [home] = plan.mentioned(row, "homeOf", FACTIONS, { any: true });
    if (home) layout.setHome(home, place, row);
    // Who holds a region follows from the tokens in it.
    if (!hasTokens(row) && row.peek("holder") === undefined) continue;
    const [holder = home] = plan.mentioned(row, "holder", FACTIONS, { one: true });
    if (holder && hasTokens(row)) layout.setTokens(holder, place, takeTokens(row), row);
    else if (holder && plan.maySet(place, "holder")) place.given.holder = holder.name;
  }
}

function readRegions(plan: ListPlan, all: Row[]): void {
  const { state } = plan;
  const named = all.flatMap((row) => [plan.nameIn(row, "region") ?? []].flat().map((name) => ({ name, row })));
  const groups = [...groupBy(named, ({ name }) => nameKey(name)).values()];
  requireRoom(plan.label, groups.length + (plan.update ? 0 : state.size(REGIONS)), MAP_LIMITS.regions, "regions");
  const known = new Map(placesOnMap(state).map(({ name }) => [nameKey(name), name]));
  const layout = layoutOf(plan);
  for (const group of groups) {
    const [name, rows] = [group[0]?.name ?? "", group.map(({ row }) => row)];
    // A region has a row to each faction with tokens in it.
    for (const row of rows.slice(1))
      if (!hasTokens(row)) row.fault(`${name} is listed twice, so a border could mean either.`);
    const place = plan.enter(PLACES, name, rows, { joins: (id) => !state.get(REGIONS, id) });
    known.set(nameKey(name), place.name);
    layout.addRegion(place);
    plan.later(() => {
      const row = place.row as Row;
      plan.fill(place, "marks", "visibility", "notes");
      const [borders, blocked] = ["borders", "blocked"].map((column) => neighboursIn(row, column, name, known));
      layout.describe(place, { value: row.must("value", value), at: spotIn(row) }, borders ?? [], blocked ?? []);
      readForces(plan, place, rows);
    });
  }
}

const TOKEN_HEADINGS = { int: "intelligence", inf: "influence", mgt: "might" };

export const regionList: ListImporter = {
  kind: "regions",
  own: "region regions regionname province provinces",
  headings: {
    value: "resourcevalue",
    borders: "border neighbours neighbors neighbour neighbor adjacent",
    blocked: "blockedborders",
    homeOf: "home",
    x: "",
    y: "",
    ...TOKEN_HEADINGS,
    ...PLACE_HEADINGS,
    holder: `${PLACE_HEADINGS.holder} pays`,
  },
  lists: ["borders", "blocked", "marks", "notes"],
  read: readRegions,
};

/** An `Influence` alone is most likely some other game's. */
const wants = (row: Row) =>
  row.peek("home") !== undefined &&
  hasTokens(row) &&
  TYPES.filter((type) => row.sheet.columns.includes(type)).length > 1;

export const sideColumns: FactionColumns = {
  sheet: SIDES,
  headings: TOKEN_HEADINGS,
  wants,
  read(plan, faction) {
    const row = faction.row as Row;
    const [home] = wants(row) ? plan.mentioned(row, "home", PLACES, { one: true }) : [];
    if (!home) return;
    const layout = layoutOf(plan);
    layout.addRegion(home);
    layout.setHome(faction, home, row);
    layout.setTokens(faction, home, takeTokens(row), row);
  },
};
