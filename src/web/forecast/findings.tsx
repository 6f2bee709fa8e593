import { memo } from "react";
import type { Forecast } from "../../campaign/forecast/report.ts";
import type { State } from "../../engine/records/state.ts";
import { Chart } from "../../kit/drawing/chart.tsx";
import { Crest } from "../../kit/drawing/crest.tsx";
import { Linked } from "../../kit/links/name.tsx";
import { usePhone } from "../../kit/session/device.ts";
import { shortDate } from "../../world/calendar/calendar.ts";
import { FACTIONS, PLACES } from "../../world/records.ts";
import { RULESETS } from "../rulesets.tsx";

type Chance = Forecast["chances"][number];

const SERIES = { income: "Income by round", families: "Families" };
/** More lines than this cannot be told apart, so a chart shows the factions that end highest. */
const MOST_LINES = 8;

const FALLS = { vassal: "Made a vassal", underground: "Driven underground", gone: "Gone for good" };
const WORTH_LISTING = 0.05;

const keyOf = ({ ruleset, topic, faction, subject }: Chance) => [ruleset, topic, faction, subject?.id].join(" ");
const whole = (chance: number) =>
  chance > 0 && chance < 0.005 ? "<1%" : chance < 1 && chance > 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;

interface Props {
  state: State;
  forecast: Forecast;
  /** The same with the what-if, and the state that it starts from. */
  other: { state: State; forecast: Forecast } | undefined;
}

function Chances({ title, rows, state, other }: Omit<Props, "forecast"> & { title: string; rows: Chance[] }) {
  const others = new Map(other?.forecast.chances.map((each) => [keyOf(each), each.chance]));
  if (rows.length === 0) return null;
  return (
    <section className="sheet finding">
      <h2>{title}</h2>
      <ul>
        {rows.map((row) => {
          const faction = state.get(FACTIONS, row.faction);
          const instead = others.get(keyOf(row));
          return (
            <li key={keyOf(row)} className="row chance-row">
              {faction ? <Crest crest={faction.crest} size={20} /> : <span />}
              <span className="grow">
                <span className="prose">
                  <Linked text={row.subject?.name ?? row.name} />{" "}
                </span>
                {row.subject && (
                  <span className="caption">
                    <Linked text={row.name} />
                  </span>
                )}
                <span className="chance-bar" style={{ backgroundSize: `${row.chance * 100}%` }} />
                {instead !== undefined && (
                  <span className="chance-bar what-if" style={{ backgroundSize: `${instead * 100}%` }} />
                )}
              </span>
              <b>{whole(row.chance)}</b>
              {other && (
                <b className="harm-text">
                  <span className="unseen">With the what-if: </span>
                  {instead === undefined ? "–" : whole(instead)}
                </b>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Figures({ state, forecast, suffix }: Omit<Props, "other"> & { suffix: string }) {
  const phone = usePhone();
  const charts = Object.entries(SERIES).map(([topic, title]) => {
    const all = forecast.series.filter((each) => each.topic === topic && state.get(FACTIONS, each.faction));
    const shown = all
      .toSorted((a, b) => (b.points.at(-1)?.mean ?? 0) - (a.points.at(-1)?.mean ?? 0))
      .slice(0, MOST_LINES);
    const lines = all
      .filter((each) => shown.includes(each))
      .map((each) => ({ ...each, colour: state.must(FACTIONS, each.faction).crest.colour }));
    const ticks = all[0]?.points.map(({ day }, at) => (at === 0 ? "Now" : shortDate(state, day)));
    return (
      ticks && (
        <section key={topic} className="sheet finding">
          <h2>{title + suffix}</h2>
          <Chart title={title} lines={lines} ticks={ticks} width={phone ? 340 : 560} />
          <p className="caption">
            Lines are averages. Each band holds 8 futures in 10.
            {all.length > shown.length && ` The ${MOST_LINES} highest are shown.`}
          </p>
        </section>
      )
    );
  });
  const maps = RULESETS.map(
    ({ id, inPlay, ForecastFigure: Figure }) =>
      Figure && inPlay(state) && <Figure key={id} {...{ state, forecast, suffix }} />,
  );
  return [...maps, ...charts];
}

/** Not drawn again as the progress bar moves, which would keep the threads waiting for their next slice. */
export const Findings = memo(function Findings({ state, forecast, other }: Props) {
  const about = (topic: Chance["topic"], ruleset?: string) =>
    forecast.chances.filter((each) => each.topic === topic && each.ruleset === (ruleset ?? each.ruleset));
  const likely = (topic: string) => about(topic).filter(({ chance }) => chance >= WORTH_LISTING);
  const isNewHolder = ({ faction, subject }: Chance) => state.get(PLACES, subject?.id ?? "")?.holder !== faction;
  return (
    <div className="findings">
      <Figures state={state} forecast={forecast} suffix="" />
      {other && <Figures {...other} suffix=", with the what-if" />}
      <Chances title="Goals reached" rows={about("reaches")} state={state} other={other} />
      <Chances title="Still active" rows={about("survives", "world")} state={state} other={other} />
      {Object.entries(FALLS).map(([fortune, title]) => (
        <Chances key={fortune} title={title} rows={likely(fortune)} state={state} other={other} />
      ))}
      <Chances
        title="Places that may change hands"
        rows={likely("holder").filter(isNewHolder)}
        state={state}
        other={other}
      />
      {RULESETS.map(({ id, title }) => (
        <Chances key={id} title={`Still standing: ${title}`} rows={about("survives", id)} state={state} other={other} />
      ))}
      <Chances title="Clocks filled" rows={about("fills")} state={state} other={other} />
    </div>
  );
});
