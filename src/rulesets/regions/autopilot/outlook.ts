/** The map as the faction whose turn it is pictures it. The arrays are by region, and good until the next look. */
import { type Board, stackAt } from "../board.ts";
import { believe } from "../knowledge.ts";
import { CLAIM, EACH_TYPE, HOME_INF, INF, INT, inStack, MAP_LIMITS, MGT, NONE, stackOf } from "../numbers.ts";
import { GRUDGE, type Pilot } from "./pilot.ts";
import type { Style } from "./styles.ts";

/** The most of each type that any one enemy is thought to hold, as a stack. */
export const hostile = new Uint8Array(MAP_LIMITS.regions);
/** Its own tokens, as they will stand once the orders so far are carried out. */
export const planned = new Uint8Array(MAP_LIMITS.regions);
/** What sending tokens there would win; below 0 for an ally's land, which it keeps out of. */
export const worth = new Int32Array(MAP_LIMITS.regions);
/** The best that can be won by going on from there. */
export const onward = new Int32Array(MAP_LIMITS.regions);
/** The greater of those two, for a region that it may enter. */
const lure = new Int32Array(MAP_LIMITS.regions);
/** Not 0 where an enemy is next door. */
export const exposed = new Uint8Array(MAP_LIMITS.regions);
/** By faction, for the region last pictured. */
export const pictured = new Uint8Array(MAP_LIMITS.factions);

/** How many of a type it takes a rival to have when it sees only that there are some. */
export const SOME = 2;
const HOME_GUARD = stackOf(0, HOME_INF, 0);
/** Worth is counted in whole numbers, with this many to a point of value. */
const POINT = 4096;
const HOME_WORTH = 12 * POINT;
/** How far past its furthest token it looks, and what the unknown beyond is worth. */
const HORIZON = 3;
const BEYOND = POINT / 4;

const STRONGER = Uint8Array.from({ length: 64 * 64 }, (_, pair) =>
  EACH_TYPE.reduce<number>(
    (most, type) => most | (Math.max(inStack(pair >> 6, type), inStack(pair, type)) << (type * 2)),
    0,
  ),
);

const tokensIn = (stack: number): number => inStack(stack, INT) + inStack(stack, INF) + inStack(stack, MGT);

/** Fills `pictured` with its best guess at a region. True when the guess rests on a count, however old. */
export function picture(board: Board, region: number): boolean {
  const counted = believe(board, board.actor, region, pictured);
  for (let rival = 0; rival < board.seats; rival++) {
    if (rival === board.actor) continue;
    let stack = (pictured[rival] as number) * (counted ? 1 : SOME);
    if (board.homes[rival] === region && inStack(stack, INF) === 0 && !board.defeated[rival]) stack |= HOME_GUARD;
    pictured[rival] = stack;
  }
  return counted;
}

/** With no branch, for one that cannot be predicted costs more than all the arithmetic here. */
const greater = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

function appraise(board: Board, pilot: Pilot, style: Style, region: number): number {
  const { actor, seats } = board;
  const { sides } = pilot;
  const own = stackAt(board, actor, region);
  const scale = believe(board, actor, region, pictured) ? 1 : SOME;
  let enemies = 0;
  let present = 0;
  for (let other = 0; other < seats; other++) {
    const sorted = ((pictured[other] as number) * 0x10101) & (sides[other] as number);
    enemies = STRONGER[(enemies << 6) | (sorted & 63)] as number;
    present |= sorted;
  }
  enemies *= scale;
  let prize = 0;
  const owner = pilot.seats[region] as number;
  if (owner !== NONE && !board.defeated[owner]) {
    present |= (HOME_GUARD * 0x10101) & (sides[owner] as number);
    if ((sides[owner] as number) & 63) prize = style.conquest;
    if ((sides[owner] as number) & 63 && inStack(enemies, INF) === 0) enemies |= HOME_GUARD;
  }
  hostile[region] = enemies;
  planned[region] = own;
  const value = board.realm.values[region] as number;
  if (region === board.homes[actor]) return enemies === 0 ? 0 : HOME_WORTH;
  if ((present >> 16) & CLAIM && !(own & CLAIM)) return -1;
  if (enemies === 0) return own & CLAIM ? 0 : value * POINT;
  prize += value * (style.contest + (own & CLAIM ? style.hold : 0));
  return ((prize * POINT * (present & 0x3f00 ? GRUDGE : 1)) / (1 + style.caution * tokensIn(enemies))) | 0;
}

/** `whims` scale each region's worth, for the planner. Returns how many of `pilot.nearest` can hold its tokens. */
export function lookAround(board: Board, pilot: Pilot, style: Style, whims: Float64Array | null): number {
  const { nearest, hops } = pilot;
  const { firstNeighbour, neighbours } = board.realm;
  let occupied = nearest.length;
  while (occupied > 1 && stackAt(board, board.actor, nearest[occupied - 1] as number) === 0) occupied--;
  const edge = (hops[nearest[occupied - 1] as number] as number) + HORIZON;
  let inner = 0;
  for (let nth = 0; nth < nearest.length; nth++) {
    const region = nearest[nth] as number;
    if ((hops[region] as number) > edge) break;
    let prize = appraise(board, pilot, style, region);
    if (whims && prize > 0) prize = (prize * (whims[region] as number)) | 0;
    worth[region] = prize;
    if (hops[region] !== edge) inner++;
    lure[region] = hops[region] === edge && prize >= 0 ? greater(prize, BEYOND) : prize;
  }
  // From the edge inwards, so that one sweep carries every prize back toward home.
  const reach = (style.reach * 256) | 0;
  for (let nth = inner - 1; nth >= 0; nth--) {
    const region = nearest[nth] as number;
    let best = 0;
    let enemies = 0;
    for (let at = firstNeighbour[region] as number, end = firstNeighbour[region + 1] as number; at < end; at++) {
      const next = neighbours[at] as number;
      best = greater(best, lure[next] as number);
      enemies |= hostile[next] as number;
    }
    best = Math.imul(best, reach) >> 8;
    onward[region] = best;
    exposed[region] = enemies;
    const prize = worth[region] as number;
    lure[region] = greater(prize, best) | (prize >> 31);
  }
  return occupied;
}
