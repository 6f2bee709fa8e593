/**
 * What a faction sees where it has tokens is read off the board. A sighting is written only by a Briefing, or as it
 * loses sight of a region, so sightings grow with what has been seen.
 */
import { addTokens, type Board, held, stackAt } from "./board.ts";
import { INT, inStack, type Type } from "./numbers.ts";

export const BLIND = 0;
export const TYPES_ONLY = 1;
export const EXACT = 2;

const SIGHTS = Uint8Array.from({ length: 64 }, (_, stack) =>
  inStack(stack, INT) ? EXACT : stack ? TYPES_ONLY : BLIND,
);

export const sightOf = (board: Board, faction: number, region: number): number =>
  SIGHTS[stackAt(board, faction, region)] as number;

/** The same stack with each type that is there counted as 1. */
export const typesIn = (stack: number): number => (stack | (stack >> 1)) & 0b010101;

/** What a stack looks like, at `sight << 6 | stack`. */
const SHOWN = Uint8Array.from({ length: 3 * 64 }, (_, at) => [0, typesIn(at & 63), at & 63][at >> 6] as number);

/** A sighting is these five numbers, then `faction << 6 | stack` for each rival. */
const DAY = 0;
const ROUND = 1;
const SIGHT = 2;
const RIVALS = 3;
const ROOM = 4;
const HEAD = 5;

const slotOf = (board: Board, viewer: number, region: number) => region * (board.seats + 1) + viewer;

/** Makes room for a sighting, in the place of the last one where it fits. Returns where its rivals go. */
function openSighting(board: Board, slot: number, day: number, round: number, sight: number, rivals: number): number {
  let at = board.sightingAt[slot] as number;
  if (at === 0 || (board.sightings[at + ROOM] as number) < rivals) {
    at = board.sightingsEnd;
    board.sightingsEnd += HEAD + rivals;
    if (board.sightingsEnd > board.sightings.length) {
      const larger = new Int32Array(board.sightingsEnd * 2);
      larger.set(board.sightings);
      board.sightings = larger;
    }
    board.sightingAt[slot] = at;
    board.sightings[at + ROOM] = rivals;
  }
  board.sightings[at + DAY] = day;
  board.sightings[at + ROUND] = round;
  board.sightings[at + SIGHT] = sight;
  board.sightings[at + RIVALS] = rivals;
  return at + HEAD;
}

export function remember(board: Board, viewer: number, region: number, sight: number): void {
  let rivals = 0;
  for (let rival = 0; rival < board.seats; rival++) if (rival !== viewer && stackAt(board, rival, region)) rivals++;
  let at = openSighting(board, slotOf(board, viewer, region), board.day, board.round, sight, rivals);
  for (let rival = 0; rival < board.seats; rival++) {
    const stack = stackAt(board, rival, region);
    if (rival !== viewer && stack) board.sightings[at++] = (rival << 6) | (sight === EXACT ? stack : typesIn(stack));
  }
}

/** Losses stop at 0. Returns how many went. */
export function loseTokens(board: Board, faction: number, region: number, type: Type, amount: number): number {
  const lost = Math.min(amount, held(board, faction, region, type));
  const sight = sightOf(board, faction, region);
  addTokens(board, faction, region, type, -lost);
  if (sightOf(board, faction, region) < sight) remember(board, faction, region, sight);
  return lost;
}

/**
 * Writes each faction's stack in a region as a viewer believes it to be. Returns false where only the rivals' types
 * are known, each then counted as 1, or nothing is.
 */
export function believe(board: Board, viewer: number, region: number, into: Uint8Array): boolean {
  const { seats, stacks } = board;
  const sight = sightOf(board, viewer, region);
  const shown = sight << 6;
  for (let faction = 0; faction < seats; faction++) {
    into[faction] = SHOWN[shown | (stacks[region * seats + faction] as number)] as number;
  }
  into[viewer] = stackAt(board, viewer, region);
  if (sight !== BLIND) return sight === EXACT;
  const at = board.sightingAt[slotOf(board, viewer, region)] as number;
  if (at === 0) return false;
  for (let nth = 0; nth < (board.sightings[at + RIVALS] as number); nth++) {
    const entry = board.sightings[at + HEAD + nth] as number;
    if (!board.defeated[entry >> 6]) into[entry >> 6] = entry & 63;
  }
  return board.sightings[at + SIGHT] === EXACT;
}

/** The round of a viewer's last sighting of a region, or 0. */
export function roundSeen(board: Board, viewer: number, region: number): number {
  const at = board.sightingAt[slotOf(board, viewer, region)] as number;
  return at === 0 ? 0 : (board.sightings[at + ROUND] as number);
}

export function forgetOthers(board: Board, viewer: number): void {
  for (let slot = 0; slot < board.sightingAt.length; slot++) {
    if (slot % (board.seats + 1) !== viewer) board.sightingAt[slot] = 0;
  }
}

export interface Seen {
  day: number;
  round: number;
  exact: boolean;
  rivals: [faction: number, stack: number][];
}

export function lastSighting(board: Board, viewer: number, region: number): Seen | undefined {
  const at = board.sightingAt[slotOf(board, viewer, region)] as number;
  if (at === 0) return undefined;
  const read = (field: number) => board.sightings[at + field] as number;
  const entries = [...board.sightings.subarray(at + HEAD, at + HEAD + read(RIVALS))];
  const rivals = entries.map((entry): [number, number] => [entry >> 6, entry & 63]);
  return { day: read(DAY), round: read(ROUND), exact: read(SIGHT) === EXACT, rivals };
}

export function restoreSighting(board: Board, viewer: number, region: number, seen: Seen): void {
  const sight = seen.exact ? EXACT : TYPES_ONLY;
  let at = openSighting(board, slotOf(board, viewer, region), seen.day, seen.round, sight, seen.rivals.length);
  for (const [rival, stack] of seen.rivals) board.sightings[at++] = (rival << 6) | stack;
}

/** True when two boards of one realm, one played on from the other, hold the same sighting. */
export function sameSighting(before: Board, after: Board, viewer: number, region: number): boolean {
  const slot = slotOf(after, viewer, region);
  const at = after.sightingAt[slot] as number;
  if (at !== before.sightingAt[slot]) return false;
  const end = at === 0 ? 0 : at + HEAD + (after.sightings[at + RIVALS] as number);
  for (let field = at; field < end; field++) if (before.sightings[field] !== after.sightings[field]) return false;
  return true;
}
