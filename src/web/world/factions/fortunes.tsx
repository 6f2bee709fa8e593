import { useEffect, useState } from "react";
import type { State } from "../../../engine/records/state.ts";
import { capital, percent } from "../../../engine/text/words.ts";
import { Chart } from "../../../kit/drawing/chart.tsx";
import { useRead } from "../../../kit/session/reads.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Pick } from "../../../kit/ui/menu.tsx";
import { longDate } from "../../../world/calendar/calendar.ts";
import { POWER, sharesOfPower } from "../../../world/fate/power.ts";
import type { Goal } from "../../../world/goals/records.ts";
import { type Faction, FORTUNES, type Fortune } from "../../../world/records.ts";
import { rulesetsInPlay } from "../../../world/ruleset.ts";
import type { PowerNote } from "../../../world/schema.ts";
import { liegeOf } from "../../../world/ties/records.ts";
import { useForecast } from "../../forecast/use-forecast.ts";
import { ChooseRecord, Chooser } from "../parts/choose.tsx";
import { Fact, Part } from "../parts/page.tsx";

const MEANS: Record<Fortune, string> = {
  active: "It stands on its own",
  vassal: "It has fallen, and plays on under a liege",
  underground: "It keeps a little, and wants its home back",
  gone: "It keeps its page, and takes no turns",
};

const MONTHS_CHARTED = 24;
/** Good to about 7 points either way, and quick enough to follow each edit. */
const GOAL_TRIALS = 200;
/** So that the page is drawn first, and a run of edits starts one forecast. */
const FORECAST_AFTER_MS = 300;

/** A vassal is saved together with its liege. */
export function FortuneFact({ faction: { id, fortune } }: { faction: Faction }) {
  const session = useSession();
  const liege = liegeOf(useWorld(), id);
  const [waiting, setWaiting] = useState(false);
  const save = (fortune: Fortune, by?: string) => {
    setWaiting(false);
    return session.announce(session.dispatch("faction.fortune", { faction: id, fortune, by }));
  };
  return (
    <Fact label="State">
      <Chooser label="State" value={capital(waiting ? "vassal" : fortune)}>
        <Pick
          title="What has become of it"
          value={fortune}
          choices={FORTUNES.map((value) => ({ value, label: capital(value), hint: MEANS[value] }))}
          onChange={(next) => (next === "vassal" && !liege ? setWaiting(true) : save(next))}
        />
      </Chooser>
      {waiting && (
        <ChooseRecord
          label="Liege"
          kind="faction"
          value={null}
          none="Of whom?"
          needed
          except={id}
          onChange={(by) => save("vassal", by)}
        />
      )}
    </Fact>
  );
}

/** It appears once there is a month to compare with. */
export function Fortunes({ faction: { id, crest } }: { faction: Faction }) {
  const state = useWorld();
  const query = { kind: POWER.name, limit: MONTHS_CHARTED };
  const notes = useRead(["power"], ({ host }) => host.rows(query) as Promise<PowerNote[]>).data ?? [];
  const months = notes.filter(({ shares }) => id in shares).toReversed();
  if (months.length < 2) return null;
  const points = [...months.map(({ shares }) => shares), sharesOfPower(state)].map((shares) => {
    const share = (shares[id] ?? 0) / 10;
    return { mean: share, low: 0, high: share };
  });
  return (
    <Part title="Fortunes" tools={<span className="caption">Share of all power, in %</span>}>
      <Chart
        title="Share of all power"
        lines={[{ name: "", colour: crest.colour, points }]}
        ticks={[...months.map(({ day }) => longDate(state, day).replace(/^\d+ /, "")), "Today"]}
        width={400}
        height={150}
      />
    </Part>
  );
}

export function GoalChance({ goal }: { goal: Goal }) {
  const state = useWorld();
  const plays = rulesetsInPlay(state).some(
    ({ autopilot, profile }) => autopilot?.forecast && profile?.(state, goal.faction),
  );
  const slow = rulesetsInPlay(state).some(({ autopilot }) => autopilot?.looksAhead?.(state));
  const [settled, setSettled] = useState<State>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(state), FORECAST_AFTER_MS);
    return () => clearTimeout(timer);
  }, [state]);
  const { forecast } = useForecast(
    plays && !slow && settled === state ? state : undefined,
    12,
    GOAL_TRIALS,
    GOAL_TRIALS / 4,
  );
  const chance = forecast?.chances.find(({ topic, subject }) => topic === "reaches" && subject?.id === goal.id)?.chance;
  if (!plays || slow) return null;
  return (
    <Fact label="Chance">
      <span>
        <span className="prose">{chance === undefined ? "…" : percent(Math.round(100 * chance), 100)}</span>{" "}
        <span className="caption">within a year, if the PCs stay out of it</span>
      </span>
    </Fact>
  );
}
