/** What a player's leaving or joining does to the games that are already paired, and to the byes. */
import { ref } from "../../../../engine/event.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import { option, raise } from "../../../../world/decisions.ts";
import { overtake } from "../game/loose-ends.ts";
import { isFixed, isWaiting } from "../game/tables.ts";
import { GAMES, type Game, LEAGUE, PLAYERS } from "../records.ts";
import { byesIn, roundOf, roundsOf } from "./rounds.ts";
import { seatAsThird, specialGamesOf } from "./schedule.ts";

/** What was on offer for a game lapses once it is played or seated anew. */
export function closeOffers(draft: Draft, game: string): void {
  for (const topic of ["waiting", "reseated", "hire"]) overtake(draft, topic, game);
}

/** `game` is where the player now sits: as the third at another table, or still with the one who has left. */
function offerWalkover(draft: Draft, game: Game, player: string, leaver: string): void {
  const round = roundOf(roundsOf(draft), game)?.number ?? 0;
  const waiting = game.players.includes(leaver);
  const rivals = waiting ? [] : game.players.flatMap((id) => (id === player ? [] : ref(PLAYERS, id)));
  const roles = { player: ref(PLAYERS, player), leaver: ref(PLAYERS, leaver) };
  raise(draft, {
    source: "warbands",
    topic: waiting ? "waiting" : "reseated",
    factions: [],
    about: [game.id, player],
    suggested: waiting ? null : "keep",
    facts: { type: "warbands.noOpponent", roles, values: { round, rivals } },
    options: [
      option("walkover", "warbands.walkover", { winner: player, loser: leaver }),
      { ...option("opponent", "warbands.opponent", { player }), asks: "opponent" },
      waiting ? option("bye", "warbands.strike", { round, players: game.players }) : { key: "keep" },
    ],
  });
}

/**
 * Takes one who has left out of a game still to play. Anyone whom that leaves alone in a special round joins another
 * game of it, or with none keeps this one, so that the round waits for them.
 */
export function withdrawFrom(draft: Draft, id: string, leaver: string): void {
  if (!draft.get(GAMES, id)) return;
  const game = draft.edit(GAMES, id);
  const others = game.players.filter((each) => each !== leaver);
  const [alone = ""] = others;
  game.hires = game.hires.filter((hire) => hire.player !== leaver);
  overtake(draft, "reseated", id, leaver);
  if (others.length > 1) game.players = others;
  else if (game.cycle === 0 || game.round > 0 || draft.must(PLAYERS, alone).left) draft.remove(GAMES, id);
  else {
    const host = seatAsThird(draft, specialGamesOf(draft, game.cycle), alone, game.hires);
    if (host) draft.remove(GAMES, id);
    closeOffers(draft, id);
    offerWalkover(draft, host ?? game, alone, leaver);
  }
}

export function withdraw(draft: Draft, player: string): void {
  const hadBye = roundsOf(draft).filter(
    (round) => round.games.some(({ played }) => played) && byesIn(draft, round).some(({ id }) => id === player),
  );
  draft.patch(PLAYERS, player, { left: true, byes: hadBye.map(({ key }) => key) });
  for (const { id, players } of draft.where(GAMES, "played", false))
    if (players.includes(player)) withdrawFrom(draft, id, player);
}

/** Fits a late joiner into each special round that is paired: against one who waits, or else if it has not begun. */
export function joinSpecial(draft: Draft, player: string): void {
  for (let cycle = 1; cycle <= draft.one(LEAGUE).cycles; cycle++) {
    const games = specialGamesOf(draft, cycle);
    const own = games.find(({ players }) => players.includes(player));
    const waiting = games.find((game) => isWaiting(draft, game));
    if (own) overtake(draft, "waiting", own.id);
    else if (waiting) {
      closeOffers(draft, waiting.id);
      draft.patch(GAMES, waiting.id, {
        players: waiting.players.map((id) => (draft.must(PLAYERS, id).left ? player : id)),
      });
    } else if (!games.some(isFixed)) seatAsThird(draft, games, player);
  }
}

/** A joiner has no bye in a round that was begun before they came, or in a cycle that was closed by then. */
export function noteMissed(draft: Draft, player: string): void {
  const { byes } = draft.must(PLAYERS, player);
  const past = roundsOf(draft).filter(({ cycle, games }) => [...games, ...specialGamesOf(draft, cycle)].some(isFixed));
  const missed = past.filter(
    ({ key, games }) => !byes.includes(key) && !games.some(({ players }) => players.includes(player)),
  );
  draft.patch(PLAYERS, player, { missed: missed.map(({ key }) => key), byes: [] });
}
