import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { count, list } from "../../../../engine/text/words.ts";
import { classes } from "../../../../kit/ui/button.tsx";
import { KIND_NAMES } from "../../rules/numbers.ts";
import type { GameView, LeagueView, RoundView } from "../../rules/players/view.ts";
import { leaverIn, resultText } from "../../rules/schedule/fixtures.ts";
import { gameHref } from "../game/match.tsx";

import { occasionOf } from "./games.tsx";
import "./schedule.css";

/** Opens a played game for the organiser. With no round it is outside the schedule. */
export type Correct = (game: GameView, round: number | undefined) => void;

interface Props {
  league: LeagueView;
  /** Given for the organiser, who can also open any game still to play. */
  correct?: Correct | undefined;
}

function Fixture({ league, game, round, correct }: Props & { game: GameView; round?: number }) {
  if (!game.played) {
    const words = game.players.join(" v ");
    const opens = correct && !league.ending && !leaverIn(league, game);
    return opens ? <a href={gameHref(game, round, "before")}>{words}</a> : <span>{words}</span>;
  }
  const [winners, rest] = resultText(game);
  const words = (
    <>
      <b>{winners}</b>
      {rest}
      {occasionOf(game) && <span className="caption"> · {occasionOf(game)}</span>}
    </>
  );
  if (!correct) return <span className="muted">{words}</span>;
  return (
    <button type="button" className="muted" title="Correct this game" onClick={() => correct(game, round)}>
      {words}
    </button>
  );
}

export function Round({ league, round, correct }: Props & { round: RoundView }) {
  const { number, kind, games, byes } = round;
  return (
    <div className={classes("wb-round", number === league.round && "now")}>
      <span className="label">Round {number}</span>
      <div className="row wrap">
        {kind !== "ordinary" && <span className="tag solid">{KIND_NAMES[kind]}</span>}
        {games.map((game) => (
          <Fixture key={game.players.join("\n")} {...{ league, game, correct }} round={number} />
        ))}
        {byes.length > 0 && <span className="caption">Bye: {list(byes)}</span>}
      </div>
    </div>
  );
}

function Cycle({ league, rounds, correct }: Props & { rounds: RoundView[] }) {
  // A closed cycle draws nothing, for a large league has hundreds of games in each.
  const [open, setOpen] = useState(rounds.some(({ number }) => number === league.round));
  const games = rounds.flatMap((round) => round.games);
  return (
    <details className="wb-cycle" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="row">
        <b className="grow">Cycle {rounds[0]?.cycle}</b>
        <span className="caption">
          {games.filter(({ played }) => played).length} of {count(games.length, "game")} played
        </span>
        <ChevronDown size={16} />
      </summary>
      {open && rounds.map((round) => <Round key={round.number} {...{ league, round, correct }} />)}
    </details>
  );
}

export function Schedule({ league, correct }: Props) {
  const { playedExtras } = league;
  const cycles = [...new Set(league.rounds.map(({ cycle }) => cycle))];
  return (
    <div className="sheet">
      {cycles.map((cycle) => {
        const rounds = league.rounds.filter((round) => round.cycle === cycle);
        const now = rounds.some(({ number }) => number === league.round);
        return <Cycle key={`${cycle} ${now}`} {...{ league, rounds, correct }} />;
      })}
      {playedExtras.length > 0 && (
        <div className="wb-round">
          <span className="label">Extra</span>
          <div className="row wrap">
            {playedExtras.map((game) => (
              <Fixture key={playedExtras.indexOf(game)} {...{ league, game, correct }} />
            ))}
          </div>
        </div>
      )}
    </div>
  );
}
