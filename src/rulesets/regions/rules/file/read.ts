import type { Point } from "../../../../engine/geometry.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { named, nameKey } from "../../../../engine/text/names.ts";
import type { Blocks, Path, Reader, Sheet } from "../../../../world/file-part.ts";
import { PLACES } from "../../../../world/records.ts";
import { addRegion, addSide, setBorder, survey } from "../commands/realm.ts";
import { mapAround, pointOf } from "../geography/seams.ts";
import { noteHolder, unheldRegions } from "../holders.ts";
import { HOME_INF, MARKS, type Tokens } from "../numbers.ts";
import { REGIONS, SHAPES, SIDES, saveSighting, sideNamed, TURN, takesTurns } from "../records.ts";
import type { FactionSheet, PlaceSheet, Sightings, StateBlock } from "./schema.ts";

function readRegion(reader: Reader, id: string, value: number): void {
  addRegion(reader.draft, id, value);
  reader.announce(id);
}

/** A reader that can also find a region's id. A place that is named as a region is put on the map. */
type MapReader = Reader & { region(name: string): string };

function withRegions(reader: Reader): MapReader {
  const places = reader.draft.all(PLACES);
  const byKey = new Map(places.map((place) => [nameKey(place.name), place]));
  const region = (name: string) => {
    const { id } =
      reader.draft.get(PLACES, name) ?? byKey.get(nameKey(name)) ?? named(places, name, "There is no place");
    if (!reader.draft.get(REGIONS, id)) readRegion(reader, id, 0);
    return id;
  };
  return { ...reader, region };
}

function readMap(reader: MapReader, places: Sheet<PlaceSheet>[]): Map<string, Point> {
  const { draft } = reader;
  const spots = new Map<string, Point>();
  for (const { id, sheet, path } of places) {
    reader.at(path, () => readRegion(reader, id, sheet.value));
    if (sheet.at) spots.set(id, [sheet.at.x, sheet.at.y]);
    if (sheet.outline[0] === undefined) continue;
    const [left, top, width, height] = mapAround(sheet.outline[0].split(" ").map(pointOf));
    const middle = [left + width / 2, top + height / 2].map((each) => Number(each.toFixed(3)) || 0) as Point;
    draft.put(SHAPES, { id, at: middle, outline: sheet.outline, given: true, wilds: sheet.wilds ?? [] });
  }
  // Blocked borders come second, so that one wins over the same border listed as open.
  for (const key of ["borders", "blocked"] as const) {
    for (const { id, sheet, path } of places.filter((place) => draft.get(REGIONS, place.id))) {
      for (const [at, other] of sheet[key].entries()) {
        reader.at([...path, key, at], () =>
          setBorder(draft, id, reader.region(other), key === "borders" ? "open" : "blocked"),
        );
      }
    }
  }
  return spots;
}

const isEmpty = ({ int, inf, mgt }: Tokens) => int + inf + mgt === 0;

function readSide(reader: MapReader, { id, name, sheet, path }: Sheet<FactionSheet>): void {
  const side = reader.draft.patch(SIDES, id, { resources: sheet.resources, defeated: sheet.defeated });
  reader.at([...path, "home"], () => {
    side.home = sheet.home === undefined ? null : reader.region(sheet.home);
    if (side.home !== null && !side.defeated) side.assets[side.home] = { int: 0, inf: HOME_INF, mgt: 0 };
  });
  reader.at([...path, "paid"], () => {
    side.paid = [...new Set(sheet.paid.map(reader.region))];
  });
  const given = new Set<string>();
  for (const [place, { int = 0, inf, mgt = 0 }] of sheet.assets ?? []) {
    reader.at([...path, "assets", place], () => {
      const region = reader.region(place);
      if (given.has(region)) refuse(`The assets of ${name} in “${place}” are given twice.`);
      given.add(region);
      const tokens = { int, inf: inf ?? (region === side.home ? HOME_INF : 0), mgt };
      if (isEmpty(tokens)) delete side.assets[region];
      else if (side.defeated) refuse(`${name} is defeated, so it can have no assets.`);
      else side.assets[region] = tokens;
    });
  }
}

function readSightings(reader: MapReader, faction: string | null, sightings: Sightings, path: Path): void {
  for (const [at, { region: place, date, round, exact, assets }] of sightings.entries()) {
    reader.at([...path, "sightings", at], () => {
      const region = reader.region(place);
      const rivals: Record<string, Tokens> = {};
      const seen = (count: number) => (exact ? count : Math.min(count, 1));
      for (const [name, { int = 0, inf = 0, mgt = 0 }] of assets ?? []) {
        const { id } = sideNamed(reader.draft, name);
        const tokens = { int: seen(int), inf: seen(inf), mgt: seen(mgt) };
        if (!isEmpty(tokens) && id !== faction) rivals[id] = tokens;
      }
      saveSighting(reader.draft, { faction, region, day: reader.day(date), round, exact, rivals });
    });
  }
}

function readTurn(reader: MapReader, block: StateBlock): void {
  const { draft } = reader;
  const side = (name: string) => sideNamed(draft, name).id;
  const turn = draft.patch(TURN, TURN.initial.id, {
    round: block.round,
    began: block.began && reader.day(block.began),
  });
  if (block.lead !== undefined) turn.lead = side(block.lead);
  if (block.turn === undefined) return;
  const actor = side(block.turn);
  if (!takesTurns(draft.get(SIDES, actor)))
    refuse(`It cannot be the turn of ${block.turn}, which is defeated or has no home.`);
  const { step, collected, attacking } = block;
  const order = [...new Set([...block.order.map(side), actor])];
  Object.assign(turn, {
    order,
    playing: actor,
    began: turn.began ?? reader.day(undefined),
    step,
    collected,
    attacking,
  });
  for (const { region, marks } of block.done.filter((each) => each.marks.length > 0)) {
    turn.marks[reader.region(region)] = MARKS.filter((each) => marks.includes(each));
  }
}

/** The factions that were read hold what would pay them, unless the file says otherwise. */
function startHolders(reader: MapReader, factions: Sheet<FactionSheet>[], named: readonly string[]): void {
  const unheld = new Set(named.map(reader.region));
  for (const { place, faction } of unheldRegions(reader.draft))
    if (!unheld.has(place) && factions.some(({ id }) => id === faction)) noteHolder(reader.draft, place, faction);
}

export function readRegions(
  plain: Reader,
  { places, factions, state }: Blocks<FactionSheet, PlaceSheet, unknown, StateBlock>,
): void {
  if (places.length + factions.length === 0 && !state) return;
  const reader = withRegions(plain);
  const spots = readMap(reader, places);
  for (const { id, path } of factions) reader.at(path, () => addSide(reader.draft, id));
  for (const sheet of factions.filter(({ id }) => reader.draft.get(SIDES, id))) {
    readSide(reader, sheet);
    readSightings(reader, sheet.id, sheet.sheet.sightings, sheet.path);
  }
  if (state) {
    reader.at(["state", "regions"], () => readTurn(reader, state));
    readSightings(reader, null, state.sightings, ["state", "regions"]);
  }
  reader.at(["state", "regions", "unheld"], () => startHolders(reader, factions, state?.unheld ?? []));
  survey(reader.draft, spots);
}
