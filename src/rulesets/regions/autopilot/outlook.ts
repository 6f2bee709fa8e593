/** The map as the faction whose turn it is pictures it. The arrays are by region, and good until the next look. */
import { type Board, stackAt } from "../board.ts";
import { believe } from "../knowledge.ts";
import { EACH_TYPE, HOME_INF, INF, INT, inStack, MAP_LIMITS, MGT, stackOf } from "../numbers.ts";
import { ALLY, GRUDGE, type Pilot, RIVAL } from "./pilot.ts";
import type { Style } from "./styles.ts";

/** The most of each type that any one enemy is thought to hold, as a stack. */
export const hostile = new Uint8Array(MAP_LIMITS.regions);
/** Its own tokens, as they will stand once the orders so far are carried out. */
export const planned = new Uint8Array(MAP_LIMITS.regions);
/** What sending tokens there would win; below 0 for an ally's land, which it keeps out of. */
export const worth = new Float64Array(MAP_LIMITS.regions);
/** The best that can be won by going on from there. */
export const onward = new Float64Array(MAP_LIMITS.regions);
/** 1 where an enemy is next door. */
export const exposed = new Uint8Array(MAP_LIMITS.regions);
/** By faction, for the region last pictured. */
export const pictured = new Uint8Array(MAP_LIMITS.factions);

/** How many of a type it takes a rival to have when it sees only that there are some. */
export const SOME = 2;
/** The bits of a stack that can win income. */
export const CLAIM = stackOf(0, 3, 3);
const HOME_GUARD = stackOf(0, HOME_INF, 0);
const HOME_WORTH = 12;
/** How far past its furthest token it looks, and what the unknown beyond is worth. */
const HORIZON = 3;
const BEYOND = 0.3;

const STRONGER = Uint8Array.from({ length: 64 * 64 }, (_, pair) =>
  EACH_TYPE.reduce<number>(
    (most, type) => most | (Math.max(inStack(pair >> 6, type), inStack(pair, type)) << (type * 2)),
    0,
  ),
);

export const tokensIn = (stack: number): number => inStack(stack, INT) + inStack(stack, INF) + inStack(stack, MGT);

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

function appraise(board: Board, { stances }: Pilot, style: Style, region: number): number {
  const own = stackAt(board, board.actor, region);
  const value = board.realm.values[region] as number;
  let [enemies, friends, zeal, seat] = [0, 0, 1, 0];
  picture(board, region);
  for (let other = 0; other < board.seats; other++) {
    const stack = pictured[other] as number;
    if (stack === 0 || other === board.actor) continue;
    if (stances[other] === ALLY) {
      friends |= stack;
      continue;
    }
    enemies = STRONGER[(enemies << 6) | stack] as number;
    if (stances[other] === RIVAL) zeal = GRUDGE;
    if (board.homes[other] === region) seat = style.conquest;
  }
  hostile[region] = enemies;
  planned[region] = own;
  if (region === board.homes[board.actor]) return enemies === 0 ? 0 : HOME_WORTH;
  if (friends & CLAIM && !(own & CLAIM)) return -1;
  if (enemies === 0) return own & CLAIM ? 0 : value;
  const prize = value * (style.contest + (own & CLAIM ? style.hold : 0)) + seat;
  return (prize * zeal) / (1 + style.caution * tokensIn(enemies));
}

/** `whims` scale each region's worth, for the planner. Returns how many of `pilot.nearest` can hold its tokens. */
export function lookAround(board: Board, pilot: Pilot, style: Style, whims: Float64Array | null): number {
  const { nearest, hops } = pilot;
  const { firstNeighbour, neighbours } = board.realm;
  let occupied = nearest.length;
  while (occupied > 1 && stackAt(board, board.actor, nearest[occupied - 1] as number) === 0) occupied--;
  const edge = (hops[nearest[occupied - 1] as number] as number) + HORIZON;
  let seen = 0;
  for (; seen < nearest.length; seen++) {
    const region = nearest[seen] as number;
    if ((hops[region] as number) > edge) break;
    worth[region] = appraise(board, pilot, style, region) * (whims ? (whims[region] as number) : 1);
    onward[region] = hops[region] === edge ? BEYOND : 0;
  }
  // From the edge inwards, so that one sweep carries every prize back toward home.
  for (let nth = seen - 1; nth >= 0; nth--) {
    const region = nearest[nth] as number;
    if (hops[region] === edge) continue;
    let best = 0;
    let enemies = 0;
    for (let at = firstNeighbour[region] as number; at < (firstNeighbour[region + 1] as number); at++) {
      const next = neighbours[at] as number;
      const prize = worth[next] as number;
      if (prize > best) best = prize;
      if (prize >= 0 && (onward[next] as number) > best) best = onward[next] as number;
      enemies |= hostile[next] as number;
    }
    onward[region] = best * style.reach;
    exposed[region] = enemies === 0 ? 0 : 1;
  }
  return occupied;
}
