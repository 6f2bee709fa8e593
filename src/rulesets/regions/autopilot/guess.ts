/** Whole boards made only from what the faction whose turn it is knows. */
import { type Board, copyBoard, isLiving } from "../board.ts";
import { BLIND, EXACT, forgetOthers, roundSeen, sightOf } from "../knowledge.ts";
import { CAP, NONE, stackOf, tokensOf } from "../numbers.ts";
import { picture, pictured } from "./outlook.ts";
import type { Pilot } from "./pilot.ts";
import type { Chance } from "./styles.ts";

export interface Belief {
  /** Its best guess, with nothing on it that the faction has not seen or cannot assume. */
  board: Board;
  /** By region: whether the guess rests on a count. */
  counted: boolean[];
}

export function beliefOf(real: Board): Belief {
  const board = copyBoard(real);
  const counted = Array.from(real.marks, (_, region) => {
    const exact = picture(real, region);
    board.stacks.set(pictured.subarray(0, real.seats), region * real.seats);
    return exact;
  });
  for (let rival = 0; rival < real.seats; rival++) if (rival !== real.actor) board.resources[rival] = 0;
  forgetOthers(board, real.actor);
  board.shuffle = 0;
  return { board, counted };
}

/** A sighting this many rounds old is no better than none. */
const STALE = 6;

/** The living faction whose home is nearest, of those that have had time to get there. */
function likeliest(board: Board, pilots: readonly Pilot[], region: number): number {
  let [owner, least] = [NONE, board.round];
  for (const [faction, { hops }] of pilots.entries()) {
    if (faction === board.actor || !isLiving(board, faction) || (hops[region] as number) >= least) continue;
    [owner, least] = [faction, hops[region] as number];
  }
  return owner;
}

/** Stacks are more often full than not, for they are sent and bought that way. */
const some = (most: number, chance: Chance) => 1 + Math.max(chance(most), chance(most));
/** An owner buys back its home's INF first of all, so only one time in this many is it short. */
const HOME_SHORT = 8;

/** One way that things might really stand. */
export function imagine({ board: known, counted }: Belief, pilots: readonly Pilot[], chance: Chance): Board {
  const board = copyBoard(known);
  const { actor, seats, stacks } = board;
  board.shuffle = chance(2 ** 30);
  // A home takes only so many tokens a turn, so treasuries grow as a war goes on.
  for (let rival = 0; rival < seats; rival++) {
    if (rival !== actor) board.resources[rival] = chance(Math.min(board.round, 10));
  }
  for (let region = 0; region < counted.length; region++) {
    const sight = sightOf(known, actor, region);
    if (sight === EXACT) continue;
    const seen = roundSeen(known, actor, region);
    const outdated = sight === BLIND && (seen === 0 || chance(STALE) < board.round - seen - 1);
    const owner = outdated && region !== board.homes[actor] ? likeliest(board, pilots, region) : NONE;
    // It has not fallen, so no rival can have a full army in its home unopposed.
    const army = region === board.homes[actor] ? CAP - 1 : CAP;
    for (let rival = 0; rival < seats; rival++) {
      const at = region * seats + rival;
      if (rival === actor || (stacks[at] === 0 && rival !== owner)) continue;
      let { int, inf, mgt } = tokensOf(stacks[at] as number);
      if (!counted[region])
        [int, inf, mgt] = [int && some(CAP, chance), inf && some(CAP, chance), mgt && some(army, chance)];
      if (rival === owner && board.round > 1)
        [int, mgt] = [chance(2) * some(CAP, chance), chance(2) * some(CAP, chance)];
      if (rival === owner && board.homes[rival] !== region && chance(4) === 0) inf ||= 1;
      if (board.homes[rival] === region && chance(HOME_SHORT) > 0) inf = CAP;
      stacks[at] = stackOf(int, inf, mgt);
    }
  }
  return board;
}
