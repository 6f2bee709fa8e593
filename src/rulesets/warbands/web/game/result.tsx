/** The form after a game, with what recording it will change. */

import { Bandage, Coins, Handshake, type LucideIcon, Trophy } from "lucide-react";
import { use } from "react";
import { Draft } from "../../../../engine/records/draft.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { count } from "../../../../engine/text/words.ts";
import { DraftContext } from "../../../../kit/forms/draft.tsx";
import { Form } from "../../../../kit/forms/form.tsx";
import { useSession, useWorld } from "../../../../kit/session/session.ts";
import { Button } from "../../../../kit/ui/button.tsx";
import { clearToast } from "../../../../kit/ui/toasts.tsx";
import { conclude, type Outcome } from "../../rules/game/outcome.ts";
import { score } from "../../rules/game/score.ts";
import { supportAt } from "../../rules/game/support.ts";
import { playersAt } from "../../rules/game/tables.ts";
import { gold } from "../../rules/numbers.ts";
import { viewGame } from "../../rules/players/summary.ts";
import type { LeagueView } from "../../rules/players/view.ts";
import { activePlayers, agentOf, bannerOf, type Game, PLAYERS, winnersOf } from "../../rules/records.ts";
import { fateLines } from "./agent-fate.tsx";
import type { Match } from "./match.tsx";
import { NO_OUTCOME } from "./outcome-fields.tsx";
import { ResultFields, useResult } from "./result-fields.tsx";

interface ChangesProps {
  game: Game;
  outcome: Outcome;
  hurts: string[];
}

function Changes({ game: before, outcome, hurts }: ChangesProps) {
  const after = new Draft(useWorld());
  const game = structuredClone(before);
  const lines: [LucideIcon, string][] = [];
  conclude(after, game, outcome);
  const gains = score(after, game);
  for (const [at, winner] of winnersOf(game)
    .map((id) => after.must(PLAYERS, id))
    .entries()) {
    const leads = activePlayers(after).every((other) => other.id === winner.id || other.wins < winner.wins);
    lines.push([Trophy, `${bannerOf(winner)}: ${leads ? "top of the league on " : ""}${count(winner.wins, "win")}`]);
    const gain = game.kind === "finale" ? "achieves their goal" : "gains favour";
    const patron = gains[at]?.roles?.patron;
    const also = patron ? `, and ${agentOf(after, patron.id).name} as a patron` : "";
    if (gains[at]) lines.push([Handshake, `${winner.name} ${gain}${also}`]);
  }
  if (!game.winner) lines.push([Trophy, "Nobody gains a win"]);
  for (const hurt of hurts) lines.push([Bandage, hurt]);
  for (const player of game.kind === "ordinary" ? playersAt(after, game) : []) {
    const purse = supportAt(after, game, player).gold;
    if (purse > 0) lines.push([Coins, `Rematch: ${gold(purse)} Support for ${bannerOf(player)}`]);
  }
  return (
    <section className="stack tight">
      <h2 className="wb-ask">What will change</h2>
      <ul className="wb-changes">
        {lines.map(([Icon, line]) => (
          <li key={line} className="row">
            <Icon size={15} />
            {line}
          </li>
        ))}
      </ul>
    </section>
  );
}

export interface Recorded {
  /** Of the game. */
  id: string;
  /** Of the campaign, once the game was recorded. */
  stamp: string | undefined;
  summary: string;
  lines: string[];
  dice: string[];
}

interface Props {
  league: LeagueView;
  match: Match;
  game: Game;
  onRecorded(recorded: Recorded): void;
}

export function ResultForm({ league, match, game, onRecorded }: Props) {
  const session = useSession();
  const state = useWorld();
  const draft = use(DraftContext);
  const result = useResult(league, { game: viewGame(state, game, false), round: match.which.round ?? null });

  async function record() {
    const outcome = await session.dispatch("warbands.result", {
      ...(result.input ?? refuse(NO_OUTCOME)),
      ...match.which,
    });
    clearToast();
    draft?.clear();
    if (outcome.result) onRecorded({ ...outcome.result, stamp: session.current.get()?.stamp });
  }

  const footer = (
    <div className="row wb-foot">
      <Button look="primary" size="large" type="submit">
        Record the game
      </Button>
    </div>
  );
  return (
    <Form className="stack grow" onSubmit={record} footer={footer}>
      <ResultFields result={result} />
      {result.input && (
        <Changes
          game={game}
          outcome={result.input}
          hurts={result.present.flatMap((agent) => fateLines(agent, result.fateOf(agent.name)))}
        />
      )}
    </Form>
  );
}
