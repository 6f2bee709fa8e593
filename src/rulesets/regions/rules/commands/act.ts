/** Between commands and the rules: unpack a board, play on it, pack what changed. */

import type { Play } from "../../../../engine/command.ts";
import { generator } from "../../../../engine/dice/streams.ts";
import { SilentTable } from "../../../../engine/dice/tables.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { breakPact } from "../../../../world/ties/pacts.ts";
import { bondBetween } from "../../../../world/ties/records.ts";
import { type Board, copyBoard, factionName, factionOf, isMarked, mark, treasuryOf } from "../board/board.ts";
import { KEPT, livingOn } from "../board/kept.ts";
import { seatRound } from "../board/turn-order.ts";
import { pack, unpack } from "../board/unpack.ts";
import { keepFortunes } from "../fortunes.ts";
import { keepHolders, setUpHolders } from "../holders.ts";
import { BREACHED, NONE, typeOf } from "../numbers.ts";
import { powerAliases, regionAliases, unaliased } from "../players/aliases.ts";
import { regionNamed, sideNamed, TURN } from "../records.ts";
import type { Attack, attackInput } from "../turn/attack.ts";
import { checkDefeat, endTurn } from "../turn/defeat.ts";
import { collect } from "../turn/income.ts";
import { type Move, move, moveFault } from "../turn/move.ts";
import { reviewSieges } from "./sieges.ts";

export function onBoard<R>(play: Play, act: (board: Board) => R): R {
  const { draft, table } = play;
  const before = unpack(draft);
  const board = copyBoard(before);
  const result = act(board);
  checkDefeat(board, table);
  pack(draft, before, board);
  if (draft.one(TURN).began === null) setUpHolders(draft, before, board);
  keepHolders(play, board);
  reviewSieges(draft, before, board);
  keepFortunes(draft, board, livingOn(before));
  return result;
}

/** For what the world does to the map between turns. A forecast's kept board is changed where it lies. */
export function onMap<R>(play: Play, act: (board: Board) => R): R {
  const kept = KEPT.get(play.draft);
  if (!kept) return onBoard(play, act);
  const { board, living } = kept;
  // So that a trial knows that a refusal may have left the board half changed.
  play.draft.writes++;
  const result = act(board);
  checkDefeat(board, play.table);
  if (!board.begun) seatRound(board);
  kept.changes++;
  keepFortunes(play.draft, board, living);
  return result;
}

/** The map as it stands, only to be read. */
export const boardIn = (state: State): Board => KEPT.get(state)?.board ?? unpack(state);

export function requireActor(board: Board): string {
  if (board.actor === NONE) refuse("No faction can take a turn: none that is undefeated has a home on the map.");
  return factionName(board, board.actor);
}

/** Acts for the faction whose turn it is, once its income is in. The result also says who plays next. */
export function inTurn<R extends object>(
  play: Play,
  expected: string | undefined,
  act: (board: Board, name: string) => R,
) {
  return onBoard(play, (board) => {
    const [faction, name] = [board.actor, requireActor(board)];
    const meant = expected === undefined ? faction : factionIndex(play.draft, board, expected);
    if (meant !== faction) refuse(`It is the turn of ${name}, not of ${factionName(board, meant)}.`);
    collect(board, play.table);
    const result = act(board, name);
    checkDefeat(board, play.table);
    const turn = board.realm.factions[board.actor]?.name ?? null;
    return { ...result, faction: name, resources: treasuryOf(board, faction), round: board.round, turn };
  });
}

export const NO_DICE = new SilentTable(generator(""));

/** A copy with this turn's income in, on which a screen can try orders. */
export function opened(board: Board): Board {
  const copy = copyBoard(board);
  if (copy.actor !== NONE) collect(copy, NO_DICE);
  return copy;
}

export const regionIndex = (state: State, board: Board, name: string): number =>
  board.realm.regionAt.get(regionNamed(state, unaliased(state, regionAliases, name)).id) ?? NONE;

export const factionIndex = (state: State, board: Board, name: string): number =>
  board.realm.factionAt.get(sideNamed(state, unaliased(state, powerAliases, name)).id) ?? NONE;

/** True if the faction would be defeated by making these moves and ending its turn. */
export function isFatal(board: Board, moves: readonly Move[]): boolean {
  const trial = copyBoard(board);
  if (moves.length > 0 && !moveFault(trial, moves)) move(trial, NO_DICE, moves);
  if (trial.actor === board.actor) endTurn(trial, NO_DICE);
  return trial.defeated[board.actor] !== 0;
}

export const attackNamed = (state: State, board: Board, input: ReturnType<typeof attackInput>): Attack => [
  regionIndex(state, board, input.region),
  typeOf(input.type),
  factionIndex(state, board, input.rival),
  typeOf(input.target),
];

/** Before an attack. A vassalage outlasts its breach, which is told only once a region a turn. */
export function recordBreach(draft: Draft, board: Board, region: number, rival: number): void {
  const [actor, target] = [factionOf(board, board.actor).id, factionOf(board, rival).id];
  if (bondBetween(draft, actor, target) === "vassalage") {
    if (isMarked(board, region, BREACHED)) return;
    mark(board, region, BREACHED);
  }
  breakPact(draft, actor, target);
}
