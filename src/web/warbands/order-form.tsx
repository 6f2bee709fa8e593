import { useEffect, useEffectEvent, useState } from "react";
import type { ResultInput } from "../../rulesets/warbands/commands/result.ts";
import { fixtureTitle, gamesToPlay, REPORTER } from "../../rulesets/warbands/fixtures.ts";
import type { GameView, LeagueView } from "../../rulesets/warbands/view.ts";
import type { OrderFormProps } from "../screens.ts";
import { Select } from "../ui/fields.tsx";
import { NO_OUTCOME, ResultFields, useResult } from "./game/result-fields.tsx";

interface Props extends Pick<OrderFormProps, "onChange"> {
  league: LeagueView;
  game: GameView;
  round: number | null;
  given: Partial<ResultInput> | undefined;
}

function Report({ league, game, round, given, onChange }: Props) {
  const result = useResult(league, game, given);
  const input = result.input && { ...result.input, ...(round ? { round } : { extra: true }) };
  const report = useEffectEvent(() =>
    input ? onChange([{ command: "warbands.result", input }]) : onChange([], NO_OUTCOME),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows what the report says, not the object that holds it
  useEffect(() => report(), [JSON.stringify(input)]);
  return <ResultFields result={result} />;
}

const keyOf = (round: number | null, players: readonly unknown[]) => JSON.stringify([round, players.toSorted()]);

/** The result of one of the player's own games. */
export default function OrderForm({ view, player, initial, onChange }: OrderFormProps) {
  const given: Partial<ResultInput> | undefined = initial[0]?.input;
  const sent = given && keyOf(given.round ?? null, [given.winner, ...(given.losers ?? [])]);
  const [chosen, setChosen] = useState(sent);
  const league = view.warbands;
  const games = (league ? gamesToPlay(league, player) : []).map((each) => ({
    ...each,
    key: keyOf(each.round, each.game.players),
  }));
  const fixture = games.find(({ key }) => key === chosen) ?? games[0];
  if (!league || !fixture) return <p className="prose muted">There is no game left to report.</p>;
  const { key, game, round } = fixture;
  return (
    <div className="stack">
      <Select
        label="Game"
        value={key}
        choices={games.map((each) => [each.key, `${fixtureTitle(each.round)}: ${each.game.players.join(" v ")}`])}
        onChange={setChosen}
      />
      {round === null && <p className="muted">{REPORTER}</p>}
      <Report key={key} {...{ league, game, round, onChange }} given={key === sent ? given : undefined} />
    </div>
  );
}
