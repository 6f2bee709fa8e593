import { useState } from "react";
import { attempt } from "../../../../engine/refusal.ts";
import { Drafted } from "../../../../kit/forms/draft.tsx";
import { href, useParams } from "../../../../kit/session/route.ts";
import { useSession, useSnapshot } from "../../../../kit/session/session.ts";
import { Button } from "../../../../kit/ui/button.tsx";
import { toastError } from "../../../../kit/ui/toasts.tsx";
import { gameFor, isUnderWay, playersAt } from "../../rules/game/tables.ts";
import { KIND_NAMES } from "../../rules/numbers.ts";
import type { GameView, LeagueView } from "../../rules/players/view.ts";
import { agentOf, GAMES } from "../../rules/records.ts";
import { fixtureTitle } from "../../rules/schedule/fixtures.ts";
import { EventNote, GameCard } from "../league/games.tsx";
import { SubPage } from "../pieces.tsx";
import { Actions } from "./actions.tsx";
import { HiringSheet } from "./hiring.tsx";
import { EventButton, matchIn } from "./match.tsx";
import { type Recorded, ResultForm } from "./result.tsx";
import "./game.css";

function Aftermath({ recorded, onUndo }: { recorded: Recorded; onUndo: (() => void) | undefined }) {
  return (
    <>
      <div className="sheet stack wb-report" role="status">
        {recorded.lines.map((line) => (
          <p key={line} className="prose">
            {line}
          </p>
        ))}
        {recorded.dice.length > 0 && <p className="caption">{recorded.dice.join(" ")}</p>}
      </div>
      <div className="row wb-foot">
        {onUndo && (
          <Button size="large" onClick={onUndo}>
            Undo
          </Button>
        )}
        <a className="button primary large" href={href("warbands")}>
          Done
        </a>
      </div>
    </>
  );
}

/** One game, before and after. */
export function GamePage({ league }: { league: LeagueView }) {
  const session = useSession();
  const { state, stamp } = useSnapshot();
  const params = useParams("warbands");
  const [recorded, setRecorded] = useState<Recorded>();
  const match = matchIn(params);
  const { value: game, refusal } = attempt(() => gameFor(state, match.players, match.which));
  const where = fixtureTitle(match.which.round);
  const eyebrow = game && game.kind !== "ordinary" ? `${where} · ${KIND_NAMES[game.kind]}` : where;
  // Once it has been undone, by any means, the form comes back.
  if (recorded && state.get(GAMES, recorded.id)?.played) {
    const takeBack = () => session.undo().then(() => setRecorded(undefined), toastError);
    return (
      <SubPage eyebrow={where} title={recorded.summary}>
        <Aftermath recorded={recorded} onUndo={stamp === recorded.stamp ? takeBack : undefined} />
      </SubPage>
    );
  }
  // Back, or a reload, comes here after the result is in.
  const { round } = match.which;
  const isTheirs = ({ players }: GameView) => String(players.toSorted()) === String(match.players.toSorted());
  const played = game
    ? undefined
    : league.rounds.find(({ number }) => number === round)?.games.find((each) => each.played && isTheirs(each));
  if (played)
    return (
      <SubPage eyebrow={where} title="This game is recorded">
        <GameCard league={league} game={played}>
          <Actions league={league} game={played} round={round} />
        </GameCard>
      </SubPage>
    );
  if (!game)
    return (
      <SubPage eyebrow={where} title="No game here">
        <p className="prose muted">{refusal}</p>
      </SubPage>
    );
  if (params.step === "after") {
    return (
      <SubPage eyebrow={eyebrow} title="After the game">
        <Drafted name={`result ${JSON.stringify(match)}`}>
          <ResultForm {...{ league, match, game }} onRecorded={setRecorded} />
        </Drafted>
      </SubPage>
    );
  }
  const clear = () => session.announce(session.dispatch("warbands.clear", { players: match.players, ...match.which }));
  return (
    <SubPage eyebrow={eyebrow} title="Before the game">
      {playersAt(state, game).map((player) => (
        <HiringSheet
          key={`${player.id} ${JSON.stringify(game.hires.find((hire) => hire.player === player.id))}`}
          {...{ league, match, game, player }}
        />
      ))}
      <EventNote league={league} agent={game.event && agentOf(state, game.event).name} />
      {isUnderWay(game) && (
        <Button look="quiet" onClick={clear}>
          Clear the table
        </Button>
      )}
      <div className="row wb-foot">
        {league.factions && !game.event && <EventButton match={match} size="large" />}
        <a className="button primary large" href={href("warbands", { ...params, step: "after" })}>
          After the game
        </a>
      </div>
    </SubPage>
  );
}
