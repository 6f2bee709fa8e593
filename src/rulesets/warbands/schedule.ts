/** Drawing up the round-robin cycles, and mending them when the players change. */
import type { Draft } from "../../engine/draft.ts";
import { newId } from "../../engine/streams.ts";
import { activePlayers, GAMES, LEAGUE } from "./records.ts";
import type { Game } from "./schema.ts";
import { isFixed } from "./tables.ts";

export const addGame = (
  draft: Draft,
  { cycle, round, kind, players }: Pick<Game, "cycle" | "round" | "kind" | "players">,
  id = newId(draft),
): Game =>
  draft.append(GAMES, { id, cycle, round, kind, players, hires: [], event: null, played: false, winner: null });

/** The circle method. An odd league gains an empty seat, and whoever faces it has the bye. */
function roundRobin<T>(players: readonly T[]): T[][][] {
  const seats: (T | undefined)[] = players.length % 2 ? [undefined, ...players] : [...players];
  return seats.slice(1).map(() => {
    const pairs = seats
      .slice(0, seats.length / 2)
      .map((seat, at) => [seat, seats.at(-1 - at)].filter((each) => each !== undefined));
    seats.splice(1, 0, seats.pop());
    return pairs.filter((pair) => pair.length === 2);
  });
}

const pairKey = (players: readonly string[]) => players.toSorted().join(" ");

/** Fits a late joiner's games, and then those still to play, into the earliest rounds that have room. */
function refit(draft: Draft, cycle: number, games: readonly Game[], pairs: string[][]): void {
  const have = new Set(games.map(({ players }) => pairKey(players)));
  const missing = pairs.filter((pair) => !have.has(pairKey(pair)));
  if (missing.length === 0) return;
  const first = Math.min(...games.filter(({ played }) => !played).map(({ round }) => round));
  const busy = new Set(games.filter(isFixed).flatMap(({ round, players }) => players.map((id) => `${round} ${id}`)));
  const roomFor = (players: readonly string[]) => {
    let round = first;
    while (players.some((id) => busy.has(`${round} ${id}`))) round++;
    for (const id of players) busy.add(`${round} ${id}`);
    return round;
  };
  for (const players of missing) addGame(draft, { cycle, round: roomFor(players), kind: "ordinary", players });
  for (const game of games.filter((each) => !isFixed(each)).sort((a, b) => a.round - b.round)) {
    draft.patch(GAMES, game.id, { round: roomFor(game.players) });
  }
}

/** Takes a player out of every game still to play. One left with no opponent in a special round joins another game of it. */
export function withdraw(draft: Draft, player: string): void {
  for (const { id } of draft.where(GAMES, "played", false).filter(({ players }) => players.includes(player))) {
    const game = draft.edit(GAMES, id);
    game.players = game.players.filter((each) => each !== player);
    game.hires = game.hires.filter((hire) => hire.player !== player);
    if (game.players.length > 1) continue;
    draft.remove(GAMES, id);
    const others = game.cycle > 0 && game.round === 0 ? draft.where(GAMES, "cycle", game.cycle) : [];
    const host = others.find(({ round, played, players }) => round === 0 && !played && players.length === 2);
    if (host)
      draft.patch(GAMES, host.id, {
        players: [...host.players, ...game.players],
        hires: [...host.hires, ...game.hires],
      });
  }
}

/** Brings every unfinished cycle into line with who is playing. What has been played, or is being, stays put. */
export function reschedule(draft: Draft, fromCycle = 1): void {
  const rounds = roundRobin(activePlayers(draft).map(({ id }) => id));
  for (let cycle = fromCycle; cycle <= draft.one(LEAGUE).cycles; cycle++) {
    const all = draft.where(GAMES, "cycle", cycle);
    const [games, special] = [all.filter(({ round }) => round > 0), all.filter(({ round }) => round === 0)];
    if (special.some(isFixed)) continue;
    // It is paired again, once the sides have been evened.
    for (const { id } of special) draft.remove(GAMES, id);
    if (games.some(isFixed)) {
      if (games.some(({ played }) => !played)) refit(draft, cycle, games, rounds.flat());
      continue;
    }
    for (const { id } of games) draft.remove(GAMES, id);
    for (const [at, pairs] of rounds.entries()) {
      for (const players of pairs) addGame(draft, { cycle, round: at + 1, kind: "ordinary", players });
    }
  }
}
