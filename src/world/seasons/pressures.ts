/** What the world is under pressure to change. Each pressure lists the upheavals that it may bring. */

import type { State } from "../../engine/records/state.ts";
import { today } from "../calendar/calendar.ts";
import { type Profile, profilesOf } from "../crossovers.ts";
import { powerOf } from "../fate/power.ts";
import { goalOf } from "../goals/records.ts";
import { placesHeldBy } from "../holders.ts";
import { claimantsOf } from "../people/records.ts";
import { FACTIONS, type Faction } from "../records.ts";
import { canPay } from "../ties/pacts.ts";
import {
  debtsOf,
  isFriendly,
  isHostile,
  liegeOf,
  type Pact,
  stanceOf,
  tiesFrom,
  tiesTo,
  truceBetween,
} from "../ties/records.ts";
import type { Prospect, UpheavalKind } from "./records.ts";

export const PRESSURE = {
  /** Of the map. */
  dominantShare: 0.5,
  /** With no more than this many on the map, `thinShare` of it is too much, and new sides come before all else. */
  fewSides: 3,
  thinShare: 0.3,
  /** A war with no gain, or a debt, for this long. */
  staleDays: 360,
  /** Times the number of the GM's own factions. */
  crowded: 1.5,
} as const;

const THRIVING = 2;

/** `weight` is how pressing it is. */
export interface Pressure {
  weight: number;
  prospects: Prospect[];
}

interface Scene {
  state: State;
  faction: Faction;
  profiles: Profile[];
  /** Few factions are left on the map. */
  thin: boolean;
  may(kind: UpheavalKind, other?: string | null, place?: string | null): Prospect;
}

const isActive = (state: State, id: string) => state.must(FACTIONS, id).fortune === "active";

function dominance({ state, faction: { id }, profiles, thin, may }: Scene): Pressure {
  const dominant = profiles.some(({ land = 0 }) => land >= (thin ? PRESSURE.thinShare : PRESSURE.dominantShare));
  const homes = profiles.map(({ home }) => home);
  const held = dominant
    ? placesHeldBy(state, id).map((place) => place.id)
    : (profiles.find(({ occupied }) => occupied)?.occupied ?? []);
  const prospects = held.filter((place) => !homes.includes(place)).map((place) => may("revolt", null, place));
  if (!dominant) return { weight: 1, prospects };
  const breakaways = prospects.map(({ place }) => may("breakaway", null, place));
  if (thin) return { weight: 12, prospects: breakaways };
  const rivals = tiesTo(state, id).filter(({ from, stance }) => isHostile(stance) && isActive(state, from));
  const allied = rivals.every(
    ({ from }) => from === rivals[0]?.from || stanceOf(state, from, rivals[0]?.from ?? "") === "ally",
  );
  return {
    weight: 9,
    prospects: [...prospects, ...breakaways, ...(allied ? [] : [may("league")])],
  };
}

function grudge({ state, faction: { id, fortune }, profiles, thin, may }: Scene): Pressure {
  const [goal, liege] = [goalOf(state, id), liegeOf(state, id)];
  const home = goal?.aim === "take" ? goal.place : null;
  const missed = thin && profiles.some(({ land }) => land !== undefined) ? 9 : 0;
  if (fortune === "underground") return { weight: 6 + missed, prospects: [may("return", null, home)] };
  const chafes = fortune === "vassal" && (!liege || isHostile(stanceOf(state, id, liege)));
  return { weight: 4 + missed, prospects: chafes ? [may("freedom", liege)] : [] };
}

function stalemate({ state, faction: { id, rank }, may }: Scene): Pressure {
  const stalled = tiesFrom(state, id).filter(
    ({ to, stance, since, gained }) =>
      stance === "war" &&
      rank < state.must(FACTIONS, to).rank &&
      (gained ?? since ?? Number.POSITIVE_INFINITY) + PRESSURE.staleDays <= today(state) &&
      !truceBetween(state, id, to),
  );
  return { weight: 3, prospects: stalled.map(({ to }) => may("truce", to)) };
}

/** A faction that thrives under another ruleset restores a worn sheet from its own means, as a crossover. */
export const isSpent = (profiles: readonly Profile[]): boolean =>
  profiles.some(({ spent }) => spent) &&
  !profiles.some(({ spent, fallen, size = 0 }) => !spent && !fallen && size >= THRIVING);

function exhaustion({ state, faction: { id }, profiles, may }: Scene): Pressure {
  if (!isSpent(profiles)) return { weight: 0, prospects: [] };
  const power = powerOf(state, id);
  const willing = state
    .all(FACTIONS)
    .filter((other) => other.id !== id && other.fortune === "active" && !isHostile(stanceOf(state, other.id, id)))
    .filter((other) => !isSpent(profilesOf(state, other.id)) && powerOf(state, other.id) >= power);
  const friend = willing.find((other) => isFriendly(stanceOf(state, id, other.id)));
  const merges = friend && debtsOf(state, id).length > 1;
  return {
    weight: 5,
    prospects: merges ? [may("merger", friend.id)] : willing.map((other) => may("backer", other.id)),
  };
}

function oldDebts({ state, faction: { id }, may }: Scene): Pressure {
  // A debt that its creditor has set out to collect is left to that goal.
  const isSought = ({ to }: Pact) => goalOf(state, to)?.aim === "collect" && goalOf(state, to)?.foe === id;
  const old = debtsOf(state, id)
    .filter((debt) => !isSought(debt))
    .filter(({ since }) => (since ?? Number.POSITIVE_INFINITY) + PRESSURE.staleDays <= today(state));
  return { weight: 2, prospects: old.map((debt) => may(canPay(state, [debt]) ? "payment" : "quarrel", debt.to)) };
}

/** How many more factions the world has room for. It is less than none where there are too many. */
export function roomForNewcomers(state: State): number {
  const own = state.where(FACTIONS, "newcomer", false).length;
  const living = state.size(FACTIONS) - state.where(FACTIONS, "fortune", "gone").length;
  return Math.max(own + 1, Math.floor(PRESSURE.crowded * own)) - living;
}

function crowding(state: State): Pressure[] {
  const newcomers = state.where(FACTIONS, "newcomer", true).filter(({ fortune }) => fortune !== "gone");
  const least = newcomers.sort((a, b) => powerOf(state, a.id) - powerOf(state, b.id));
  const spare = -roomForNewcomers(state);
  return least.slice(0, Math.max(0, spare)).map(({ id }) => {
    const friend = tiesFrom(state, id).find(({ to, stance }) => isFriendly(stance) && isActive(state, to));
    return {
      weight: 10,
      prospects: [{ kind: friend ? "merger" : "disbanding", subject: id, other: friend?.to ?? null, place: null }],
    };
  });
}

const SOURCES = [dominance, grudge, stalemate, exhaustion, oldDebts];

export function pressuresOn(state: State): Pressure[] {
  const living = state.all(FACTIONS).filter(({ fortune }) => fortune !== "gone");
  const sheets = living.map(({ id }) => profilesOf(state, id));
  const mapped = sheets.filter((profiles) => profiles.some(({ land, fallen }) => land !== undefined && !fallen));
  // A map that the GM drew for two or three is not thinned out until one of them falls.
  const fell = state.all(FACTIONS).some(({ fortune }) => fortune !== "active");
  const thin = fell && mapped.length <= PRESSURE.fewSides;
  const pressures = crowding(state);
  living.forEach((faction, at) => {
    const may: Scene["may"] = (kind, other = null, place = null) => ({ kind, subject: faction.id, other, place });
    const scene = { state, faction, profiles: sheets[at] as Profile[], thin, may };
    for (const source of SOURCES) {
      const pressure = source(scene);
      if (pressure.prospects.length > 0) pressures.push(pressure);
    }
  });
  return pressures;
}

/** A lieutenant is invented for a breakaway only where there is none. */
export const lieutenantOf = (state: State, faction: string) =>
  claimantsOf(state, faction).find(({ leads }) => leads.length === 0);
