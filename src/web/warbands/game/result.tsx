import { Check } from "lucide-react";
import { useState } from "react";
import { refuse } from "../../../engine/refusal.ts";
import { count } from "../../../engine/words.ts";
import { SIDE_NAMES } from "../../../rulesets/warbands/numbers.ts";
import { AGENTS, bannerOf, livingAgents, PLAYERS } from "../../../rulesets/warbands/records.ts";
import type { Agent, Game } from "../../../rulesets/warbands/schema.ts";
import { absence, agentsAt, playersAt } from "../../../rulesets/warbands/tables.ts";
import type { LeagueView } from "../../../rulesets/warbands/view.ts";
import { useSession, useWorld } from "../../state/session.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { clearToast } from "../../ui/toasts.tsx";
import type { Match } from "../links.ts";
import { AgentFate } from "./agent-fate.tsx";
import { Changes } from "./changes.tsx";
import { type Fate, fateLines, rollsForPlague, UNHURT } from "./fate.ts";

export interface Recorded {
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

const DRAW = "a draw";
const choices = (agents: readonly Agent[]) =>
  agents.map(({ id, name, side }) => [id, `${name} (${SIDE_NAMES[side]})`] as const);

export function ResultForm({ league, match, game, onRecorded }: Props) {
  const session = useSession();
  const state = useWorld();
  const [outcome, setOutcome] = useState("");
  const [added, setAdded] = useState<string[]>([]);
  const [namedAlly, setNamedAlly] = useState("");
  const [fates, setFates] = useState<Record<string, Fate>>({});
  const players = playersAt(state, game);
  const winner = players.find(({ id }) => id === outcome);
  const free = league.factions ? livingAgents(state).filter((agent) => !absence(state, agent)) : [];
  const hiredAlly = game.hires.find(({ player }) => player === winner?.id)?.agent;
  const allies = game.kind === "special" && !hiredAlly ? free.filter(({ side }) => side === winner?.side) : [];
  const ally = allies.find(({ id }) => id === namedAlly);
  const ids = new Set([...agentsAt(game), ...(ally ? [ally.id] : []), ...added]);
  const present = league.factions ? [...ids].flatMap((id) => state.get(AGENTS, id) ?? []) : [];
  const fateOf = ({ id }: Agent) => fates[id] ?? UNHURT;
  const how = ({ id }: Agent) => {
    const hirer = game.hires.find(({ agent }) => agent === id)?.player;
    return hirer ? `hired by ${state.must(PLAYERS, hirer).name}` : game.event === id ? "by Event" : "";
  };

  async function record() {
    if (!outcome) refuse("Say who won, or that it was a draw.");
    const first = winner?.id ?? (game.players[0] as string);
    const those = (test: (fate: Fate, agent: Agent) => unknown) =>
      present.filter((agent) => test(fateOf(agent), agent)).map(({ id }) => id);
    const faces = (agents: string[], roll: "scar" | "plague") =>
      agents.map((agent) => ({ agent, face: Number(fates[agent]?.[roll]) }));
    const { result } = await session.dispatch("warbands.result", {
      winner: first,
      losers: game.players.filter((id) => id !== first),
      draw: !winner,
      incapacitated: those((fate) => fate.incapacitated),
      infected: those((fate) => fate.infected),
      present: those(() => true),
      ally: ally?.id,
      scars: faces(
        those((fate) => fate.incapacitated && fate.scar),
        "scar",
      ),
      plagues: faces(
        those((fate, agent) => rollsForPlague(agent, fate) && fate.plague),
        "plague",
      ),
      ...match.which,
    });
    clearToast();
    if (result) onRecorded(result);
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
      <div className="row">
        <h2 className="wb-ask grow">Who won?</h2>
        <button type="button" className="wb-draw" aria-pressed={outcome === DRAW} onClick={() => setOutcome(DRAW)}>
          It was a draw
        </button>
      </div>
      <div className="wb-winners">
        {players.map((player) => (
          <button key={player.id} type="button" aria-pressed={player === winner} onClick={() => setOutcome(player.id)}>
            <span className="row">
              <span className="wb-name grow">{bannerOf(player)}</span>
              {player === winner && <Check size={18} />}
            </span>
            {[
              league.factions && player.side && SIDE_NAMES[player.side],
              player === winner ? `now ${count(player.wins + 1, "win")}` : count(player.wins, "win"),
            ]
              .filter(Boolean)
              .join(" · ")}
          </button>
        ))}
      </div>
      {allies.length > 0 && (
        <Select
          label="The winner’s Agent"
          value={ally?.id ?? ""}
          onChange={setNamedAlly}
          choices={[["", "Nobody"], ...choices(allies)]}
        />
      )}
      {league.factions && <h2 className="wb-ask">{present.length === 1 ? "Agent" : "Agents"} on the table</h2>}
      {present.map((agent) => (
        <AgentFate
          key={agent.id}
          {...{ league, agent, how: how(agent), fate: fateOf(agent) }}
          onChange={(changes) => setFates({ ...fates, [agent.id]: { ...fateOf(agent), ...changes } })}
          onRemove={added.includes(agent.id) ? () => setAdded(added.filter((id) => id !== agent.id)) : undefined}
        />
      ))}
      {league.factions && (
        <Select
          bare
          label="Add an Agent who took part"
          value=""
          onChange={(id) => setAdded([...added, id])}
          choices={[["", "Add an Agent who took part"], ...choices(free.filter(({ id }) => !ids.has(id)))]}
        />
      )}
      {outcome && (
        <Changes
          {...{ game, winner }}
          ally={ally ?? state.get(AGENTS, hiredAlly ?? "")}
          hurts={present.flatMap((agent) => fateLines(agent, fateOf(agent)))}
        />
      )}
    </Form>
  );
}
