/** What the league's view says of the games still to play, and of who can be at them. */
import type { AgentView, GameView, LeagueView } from "./view.ts";

/** A player's games on the schedule, with any that is under way first. */
export function gamesToPlay(league: LeagueView, player: string | null) {
  const begun = ({ game }: { game: GameView }) => Number(game.hires.length > 0 || game.event !== null);
  return (league.ending ? [] : league.rounds)
    .flatMap(({ number, games }) => games.map((game) => ({ game, round: number })))
    .filter(({ game }) => !game.played && game.players.some((name) => name === player))
    .sort((a, b) => begun(b) - begun(a));
}

export const livingIn = (league: LeagueView) =>
  league.sides.flatMap(({ side, agents }) => agents.flatMap((agent) => (agent.dead ? [] : { ...agent, side })));

export type SidedAgent = ReturnType<typeof livingIn>[number];

export const calledTo = (game: Pick<GameView, "hires" | "event">): string[] =>
  [...game.hires.map(({ agent }) => agent), game.event].flatMap((name) => name ?? []);

export const isFree = ({ table, resting }: AgentView): boolean => table.length === 0 && !resting;

export const canCome = (agent: AgentView, game: GameView): boolean =>
  isFree(agent) || calledTo(game).includes(agent.name);
