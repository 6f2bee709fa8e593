import type { Table } from "../../engine/table.ts";
import { addResources, type Board, held, mark, rivalBits, stackAt } from "./board.ts";
import { CLAIM, INCOME, INF, MGT, NONE, PAID, ROLLS } from "./numbers.ts";
import { incomeStory } from "./stories.ts";

/** The one faction with more INF than any other, or NONE. */
export function mostInfluential(board: Board, region: number): number {
  let leader = NONE;
  let most = 0;
  for (let faction = 0; faction < board.seats; faction++) {
    const influence = held(board, faction, region, INF);
    if (influence >= most) leader = influence > most ? faction : NONE;
    most = Math.max(most, influence);
  }
  return leader;
}

/** The only faction with MGT, or NONE. */
export function onlyArmed(board: Board, region: number): number {
  let armed = NONE;
  for (let faction = 0; faction < board.seats; faction++) {
    if (held(board, faction, region, MGT) === 0) continue;
    if (armed !== NONE) return NONE;
    armed = faction;
  }
  return armed;
}

/** Who a region pays, or NONE. */
export function payee(board: Board, region: number): number {
  const armed = onlyArmed(board, region);
  if (armed === NONE) return mostInfluential(board, region);
  const influence = held(board, armed, region, INF);
  for (let rival = 0; rival < board.seats; rival++) if (held(board, rival, region, INF) > influence) return NONE;
  return armed;
}

export function isPaid(board: Board, faction: number, region: number): boolean {
  if ((stackAt(board, faction, region) & CLAIM) === 0) return false;
  return (rivalBits(board, faction, region) & CLAIM) === 0 || payee(board, region) === faction;
}

export function incomeOf(board: Board, faction: number): number {
  const { values } = board.realm;
  let income = 0;
  for (let region = 0; region < values.length; region++)
    if (isPaid(board, faction, region)) income += values[region] as number;
  return income;
}

/** Opens the turn, unless it is open already. Every later step starts with it. */
export function collect(board: Board, table: Table): void {
  if (board.step !== INCOME) return;
  const { actor } = board;
  const { values } = board.realm;
  if (!board.begun) board.lead = actor;
  board.begun = true;
  board.step = ROLLS;
  for (let region = 0; region < values.length; region++) {
    if (!isPaid(board, actor, region)) continue;
    mark(board, region, PAID);
    board.collected += values[region] as number;
  }
  addResources(board, actor, board.collected);
  table.note(() => incomeStory(board));
}
