/** The questions after a game, from the league's view alone: the organiser and a player's seat are asked the same. */

import { useDraft } from "../../../../kit/forms/draft.tsx";
import { Select } from "../../../../kit/forms/fields.tsx";
import type { ResultInput } from "../../rules/commands/result.ts";
import { agentsAt } from "../../rules/game/tables.ts";
import { SIDE_NAMES } from "../../rules/numbers.ts";
import type { LeagueView } from "../../rules/players/view.ts";
import { type Fixture, isFree, livingIn, type SidedAgent } from "../../rules/schedule/fixtures.ts";
import { PickOne } from "../pieces.tsx";
import { AgentFate, type Fate, fateIn, rollsForPlague } from "./agent-fate.tsx";
import { OccasionFields, useOutcome, WinnerFields } from "./outcome-fields.tsx";
import "./game.css";

const choices = (agents: readonly SidedAgent[]) =>
  agents.map(({ name, side }) => [name, `${name} (${SIDE_NAMES[side]})`] as const);

/** The answers so far. `input` is undefined until the winner is known. */
export function useResult(league: LeagueView, { game, round }: Fixture, given: Partial<ResultInput> = {}) {
  const outcome = useOutcome(league, game, given);
  const called = agentsAt(game);
  const [added, setAdded] = useDraft("added", given.present?.filter((name) => !called.includes(name)) ?? []);
  const [namedAlly, setNamedAlly] = useDraft("ally", given.ally ?? "");
  const [fates, setFates] = useDraft<[name: string, Fate][]>("fates", []);
  const living = livingIn(league);
  const free = living.filter((agent) => isFree(agent, round));
  const unaided = outcome.winners.filter(
    ({ name }) => !game.hires.some(({ player, agent }) => agent && player === name),
  );
  const allies = game.kind === "special" ? free.filter(({ side }) => unaided.some((each) => each.side === side)) : [];
  const ally = allies.find(({ name }) => name === namedAlly)?.name;
  const names = new Set([...called, ...(ally ? [ally] : []), ...added]);
  const present = [...names].flatMap((name) => living.find((agent) => agent.name === name) ?? []);
  const fateOf = (name: string) => new Map(fates).get(name) ?? fateIn(given, name);

  const those = (test: (fate: Fate, agent: SidedAgent) => unknown) =>
    present.filter((agent) => test(fateOf(agent.name), agent)).map(({ name }) => name);
  const faces = (roll: "scar" | "plague", rolls: (fate: Fate, agent: SidedAgent) => boolean) =>
    those((fate, agent) => rolls(fate, agent) && fate[roll]).map((agent) => ({
      agent,
      face: Number(fateOf(agent)[roll]),
    }));
  const input = {
    ...outcome.input,
    incapacitated: those((fate) => fate.incapacitated),
    infected: those((fate) => fate.infected),
    present: those(() => true),
    ally,
    scars: faces("scar", (fate) => fate.incapacitated),
    plagues: faces("plague", (fate, agent) => rollsForPlague(agent, fate)),
  };
  return {
    league,
    game,
    outcome,
    allies,
    ally,
    present,
    added,
    fateOf,
    setAdded,
    setNamedAlly,
    absent: free.filter(({ name }) => !names.has(name)),
    setFate: (name: string, changes: Partial<Fate>) =>
      setFates([...new Map(fates).set(name, { ...fateOf(name), ...changes })]),
    answers: input,
    input: outcome.decided ? input : undefined,
  };
}

export function ResultFields({ result }: { result: ReturnType<typeof useResult> }) {
  const { league, game, outcome, allies, present, added, setAdded } = result;
  const how = (name: string) => {
    const hirer = game.hires.find(({ agent }) => agent === name)?.player;
    return hirer ? `hired by ${hirer}` : game.event === name ? "by Event" : "";
  };
  return (
    <>
      <WinnerFields outcome={outcome} />
      {allies.length > 0 && (
        <Select
          label="The winner’s Agent"
          value={result.ally ?? ""}
          onChange={result.setNamedAlly}
          choices={[["", "Nobody"], ...choices(allies)]}
        />
      )}
      {league.factions && <h2 className="wb-ask">{present.length === 1 ? "Agent" : "Agents"} on the table</h2>}
      {present.map((agent) => (
        <AgentFate
          key={agent.name}
          {...{ league, agent, how: how(agent.name), fate: result.fateOf(agent.name) }}
          onChange={(changes) => result.setFate(agent.name, changes)}
          onRemove={
            added.includes(agent.name) ? () => setAdded(added.filter((name) => name !== agent.name)) : undefined
          }
        />
      ))}
      {league.factions && (
        <PickOne
          label="Add an Agent who took part"
          choices={choices(result.absent)}
          onPick={(name) => setAdded([...added, name])}
        />
      )}
      <OccasionFields outcome={outcome} />
    </>
  );
}
