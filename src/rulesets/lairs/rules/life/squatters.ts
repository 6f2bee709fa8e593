/** Giving a lair up, and taking it back. The faction's own formations stay on the sheet throughout. */
import { ref } from "../../../../engine/event.ts";
import type { State } from "../../../../engine/records/state.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { firstFree } from "../../../../engine/text/names.ts";
import { clip, midSentence } from "../../../../engine/text/words.ts";
import { decisionsOn, settle } from "../../../../world/decisions.ts";
import { fortuneOf } from "../../../../world/fate/fortunes.ts";
import { FACTIONS, PLACES } from "../../../../world/records.ts";
import { isHostile, stanceOf, tiesTo } from "../../../../world/ties/records.ts";
import { srdCreature } from "../key/creatures.ts";
import type { LairBuilder } from "../making/builder.ts";
import { dropMissingUnits } from "../making/formations.ts";
import { ownRow, xpFor } from "../making/from-template.ts";
import { placeFormations } from "../map/stocking.ts";
import { anyOf, ranked } from "../random.ts";
import type { Lair } from "../schema.ts";
import { dwellersOf, unitsOf } from "../sheet.ts";
import { type Squatters, TABLES } from "../tables.ts";
import { MOST } from "../template/terms.ts";
import { note, tell } from "./news.ts";

/** A garrison has a formation for each so many areas, and strays half as many. */
const AREAS_EACH = 4;

export const holderOf = (state: State, { place }: Lair): string | null =>
  state.get(PLACES, place ?? "")?.holder ?? null;

/** An enemy of its faction: whoever holds the land first, and then one that is at war with it. */
export function claimantTo(state: State, lair: Lair): string | null {
  const foes = tiesTo(state, lair.id).filter(
    ({ from, stance }) => isHostile(stance) && fortuneOf(state, from) === "active",
  );
  const holder = holderOf(state, lair);
  return ranked(foes, ({ from, stance }) => (from === holder ? 0 : stance === "war" ? 1 : 2))[0]?.from ?? null;
}

export function isBesieged(state: State, lair: Lair): boolean {
  const holder = holderOf(state, lair);
  return holder !== null && stanceOf(state, holder, lair.id) === "war";
}

export function withdrawProposal({ draft, lair }: LairBuilder): void {
  for (const open of decisionsOn(draft, "lairs", "abandon", lair.id))
    settle(draft, open, { type: "decision.withdrawn" });
}

/** Empties the map, and takes any squatters off the sheet. */
function clearOut(lair: Lair): void {
  const before = unitsOf(lair).map(({ tag }) => tag);
  lair.formations = lair.formations.filter(({ squatters }) => !squatters);
  dropMissingUnits(lair, before);
  for (const area of lair.areas) area.formations = [];
  for (const row of lair.formations) row.moved = undefined;
  lair.news = [];
}

function suited(all: Squatters[], rating: number): Squatters[] {
  const from = Math.max(...all.map((each) => (each.from <= rating ? each.from : 0)));
  return all.filter((each) => each.from === from);
}

/** `to` is the id of the faction that moves in; with null, strays do. */
export function giveUp(builder: LairBuilder, to: string | null): void {
  const { draft, lair } = builder;
  const first = !lair.lost;
  const random = builder.random("formations");
  clearOut(lair);
  if (lair.formations.length >= MOST.rows) refuse(`A lair is limited to ${MOST.rows} rows of formations.`);
  const kind = anyOf(random, suited(to ? TABLES.garrisons : TABLES.strays, lair.rating));
  const members = Object.entries(kind.members).map(([name, count]) => {
    const cr = srdCreature(name)?.cr ?? "0";
    return { name, plural: "", count, cr, xp: xpFor({ cr }), source: "SRD 5.1" };
  });
  const isTaken = (prefix: string) => lair.formations.some((row) => row.prefix === prefix);
  const prefix = firstFree("NEW", isTaken, (nth) => `NEW${String.fromCharCode(65 + (nth % 26), 65 + nth / 26)}`);
  lair.formations.push({
    ...ownRow(prefix, members),
    name: kind.name ?? clip(`Garrison of ${midSentence(draft.must(FACTIONS, to as string).name)}`, 190),
    count: Math.ceil(lair.areas.length / (to ? AREAS_EACH : 2 * AREAS_EACH)),
    squatters: true,
    edited: true,
    ...(!to && { beasts: true }),
  });
  Object.assign(lair, { lost: true, heldBy: to, alert: false, stirs: null });
  placeFormations(lair, random);
  note(lair, "left");
  for (const { tag, area } of dwellersOf(lair)) note(lair, "squatters", area?.name, tag);
  const roles = { victor: to ? ref(FACTIONS, to) : null };
  tell(builder, {
    type: "lairs.abandoned",
    roles,
    values: { first, strays: kind.name?.toLowerCase() ?? null },
    weight: first ? 4 : 2,
  });
}

export function reclaim(builder: LairBuilder): void {
  const { lair } = builder;
  clearOut(lair);
  Object.assign(lair, { lost: false, heldBy: null });
  placeFormations(lair, builder.random("map"));
  for (const { tag, area, standing } of dwellersOf(lair))
    if (standing === "home") note(lair, "arrived", area?.name, tag);
  tell(builder, { type: "lairs.reclaimed", weight: 3 });
}
