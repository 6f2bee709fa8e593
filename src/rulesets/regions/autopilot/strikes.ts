/** Which attacks are worth making, by their exact odds. */
import { canStrike } from "../attack.ts";
import { type Board, stackAt } from "../board.ts";
import { typesIn } from "../knowledge.ts";
import { COSTS, INF, INT, inStack, MGT, NONE, type Type } from "../numbers.ts";
import { clashOdds } from "../odds.ts";
import { SOME } from "./outlook.ts";
import { ALLY, GRUDGE, type Pilot, RIVAL } from "./pilot.ts";

/** The most that one attack can cost. */
const WORST = 2;
/** How much more INF is worth in its owner's home, where the last token is its life. */
const AT_HOME = 3;

/** The tokens that the defender, then the attacker, loses on average. Each pair is worked out when first needed. */
const losses = new Float64Array(2 * 64).fill(NONE);

function lossesAt(tokens: number, rivalTokens: number, edge: number): number {
  const at = 2 * (tokens | (rivalTokens << 2) | ((edge > 0 ? 1 : edge < 0 ? 2 : 0) << 4));
  if (losses[at] !== NONE) return at;
  const { counts, total } = clashOdds(tokens, rivalTokens, edge);
  losses[at] = ((counts.defender1 ?? 0) + (counts.defender2 ?? 0) * Math.min(WORST, rivalTokens)) / total;
  losses[at + 1] = ((counts.attacker1 ?? 0) + (counts.attacker2 ?? 0) * Math.min(WORST, tokens)) / total;
  return at;
}

export const strikeOf = (rival: number, target: Type): number => (rival << 2) | target;
export const rivalIn = (strike: number): number => strike >> 2;
export const targetIn = (strike: number): Type => (strike & 3) as Type;

/** The best rival and target for one type in a region, or NONE. It reads only what its tokens there can see. */
export function bestStrike(board: Board, { style, stances }: Pilot, region: number, type: Type): number {
  const own = stackAt(board, board.actor, region);
  const tokens = inStack(own, type);
  const home = region === board.homes[board.actor];
  if (tokens === 0 || (home && type === INF && tokens <= WORST)) return NONE;
  const stake = COSTS[type] * style.care * (home && type === INF ? AT_HOME : 1);
  let best = 0;
  let strike = NONE;
  for (let rival = 0; rival < board.seats; rival++) {
    const stack = stackAt(board, rival, region);
    if (stack === 0 || rival === board.actor || stances[rival] === ALLY) continue;
    const seen = inStack(own, INT) > 0 ? stack : typesIn(stack) * SOME;
    const edge = type === MGT ? inStack(own, INT) - inStack(seen, INT) : 0;
    for (let target = type; target <= MGT && canStrike(type, target); target++) {
      if (inStack(seen, target) === 0) continue;
      const at = lossesAt(tokens, inStack(seen, target), edge);
      const vital = (target === INF && board.homes[rival] === region) || (home && target !== MGT);
      const prize = (target === INT ? style.spyHunt : COSTS[target]) * (vital ? AT_HOME : 1);
      const gain =
        (losses[at] as number) * prize * (stances[rival] === RIVAL ? GRUDGE : 1) - (losses[at + 1] as number) * stake;
      if (gain <= best) continue;
      best = gain;
      strike = strikeOf(rival, target);
    }
  }
  return strike;
}
