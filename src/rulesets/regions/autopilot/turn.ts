/** A turn on autopilot, through the same rule functions as a turn by hand. */
import type { Table } from "../../../engine/table.ts";
import { attack, attackFault } from "../attack.ts";
import { type Board, rivalBits, stackAt } from "../board.ts";
import { endTurn } from "../defeat.ts";
import { collect } from "../income.ts";
import { move } from "../move.ts";
import { INCOME, INF, INT, inStack, MAP_LIMITS, MGT, NONE, ROLLS, type Type } from "../numbers.ts";
import { purchase } from "../purchase.ts";
import { plunder, plunderFault, rollAll } from "../rolls.ts";
import { ALLY, type Pilot } from "./pilot.ts";
import { type Plan, quickPlan } from "./plan.ts";
import { bestStrike, rivalIn, targetIn } from "./strikes.ts";

/** A faction that falls in its own turn has lost the turn too. */
export const stillPlaying = (board: Board): boolean => board.step !== INCOME;

const isUnloved = (stack: number) => inStack(stack, MGT) > 0 && inStack(stack, INF) === 0;

/** Only where it has no Influence to lose, and no ally lives. */
export function wouldPlunder(board: Board, { style, stances }: Pilot, region: number): boolean {
  if (!style.plunder || !isUnloved(stackAt(board, board.actor, region)) || plunderFault(board, region)) return false;
  for (let other = 0; other < board.seats; other++) {
    if (stances[other] === ALLY && stackAt(board, other, region) !== 0) return false;
  }
  return true;
}

/** Income, and the rolls if they are still open. */
export function openTurn(board: Board, table: Table, pilot: Pilot): void {
  collect(board, table);
  if (board.step !== ROLLS) return;
  rollAll(board, table);
  for (let region = 0; pilot.style.plunder && region < board.marks.length; region++) {
    if (isUnloved(stackAt(board, board.actor, region)) && wouldPlunder(board, pilot, region))
      plunder(board, table, region);
  }
}

export function carryOut(board: Board, table: Table, { buy, moves, length }: Plan): void {
  if (buy !== 0) purchase(board, table, inStack(buy, INT), inStack(buy, INF), inStack(buy, MGT));
  if (length > 0) move(board, table, moves, length);
}

const fronts = new Int16Array(MAP_LIMITS.regions);

function fight(board: Board, table: Table, pilot: Pilot): void {
  let count = 0;
  for (let region = 0; region < board.marks.length; region++) {
    if (stackAt(board, board.actor, region) !== 0 && rivalBits(board, board.actor, region) !== 0)
      fronts[count++] = region;
  }
  for (let type = board.attacking as Type; type <= MGT; type++) {
    for (let nth = 0; nth < count; nth++) {
      const region = fronts[nth] as number;
      while (stillPlaying(board)) {
        const strike = bestStrike(board, pilot, region, type);
        if (strike === NONE || attackFault(board, region, type, rivalIn(strike), targetIn(strike))) break;
        attack(board, table, region, type, rivalIn(strike), targetIn(strike));
        if (board.realm.house.attackLimit === "once") break;
      }
    }
  }
}

/** The rest of a turn that is open. Each attack is chosen once the last has been rolled. */
export function closeTurn(board: Board, table: Table, pilot: Pilot, plan: Plan): void {
  carryOut(board, table, plan);
  if (stillPlaying(board)) fight(board, table, pilot);
  if (stillPlaying(board)) endTurn(board, table);
}

export function quickTurn(board: Board, table: Table, pilot: Pilot): void {
  openTurn(board, table, pilot);
  closeTurn(board, table, pilot, quickPlan(board, pilot));
}

/** Plays on until the round is over. Returns how many turns that took. */
export function quickRound(board: Board, table: Table, pilots: readonly Pilot[]): number {
  let turns = 0;
  for (const { round } = board; board.round === round && board.actor !== NONE; turns++) {
    quickTurn(board, table, pilots[board.actor] as Pilot);
  }
  return turns;
}
