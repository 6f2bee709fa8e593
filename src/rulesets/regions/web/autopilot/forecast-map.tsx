import { useId, useMemo } from "react";
import type { Forecast } from "../../../../campaign/forecast/report.ts";
import { sum } from "../../../../engine/arithmetic.ts";
import type { State } from "../../../../engine/records/state.ts";
import { usePhone } from "../../../../kit/session/device.ts";
import { FACTIONS } from "../../../../world/records.ts";
import { chartOf } from "../../drawing/chart.ts";
import { areasOf, holdingsOf } from "../../drawing/holdings.ts";
import { TerritorySheet } from "../../drawing/sheet.tsx";
import { unpack } from "../../rules/board/unpack.ts";
import { Key } from "../map/key.tsx";
import "../map/map.css";

/** A smaller chance is not worth the room. */
const LEAST = 0.05;

/** Each region in the colour of its likeliest holder, with every faction's chance of holding it. */
export default function ForecastMap({ state, forecast, suffix }: { state: State; forecast: Forecast; suffix: string }) {
  const { chart, holdings } = useMemo(() => {
    const board = unpack(state);
    const likely = forecast.chances
      .filter(({ topic, chance, faction }) => topic === "holds" && chance >= LEAST && state.get(FACTIONS, faction))
      .sort((a, b) => b.chance - a.chance);
    const holdings = holdingsOf(state, board).map((holding, region) => {
      const chances = likely
        .filter(({ subject }) => subject?.id === board.realm.regions[region]?.id)
        .map(({ faction, name, chance }) => ({ name, chance, crest: state.must(FACTIONS, faction).crest }));
      const nobody = 1 - sum(chances, ({ chance }) => chance);
      const colour = chances[0] && chances[0].chance >= nobody ? chances[0].crest.colour : null;
      const why = chances.map(({ name, chance }) => `${name} ${Math.round(chance * 100)}%`).join(", ") || "Nobody";
      return { ...holding, trays: [], homes: [], note: "", colour, chances, why };
    });
    return { chart: chartOf(areasOf(state)), holdings };
  }, [state, forecast]);
  const leaders = new Map(
    holdings.flatMap(({ colour, chances: [first] }) => (colour && first ? [[first.name, first]] : [])),
  );
  return (
    <section className="sheet finding regions-still">
      <h2>Who holds each region{suffix}</h2>
      <TerritorySheet
        id={useId()}
        title="Each region's likeliest holders"
        {...{ chart, holdings }}
        width={usePhone() ? 340 : 560}
      />
      <Key factions={[...leaders.values()]} most={leaders.size} />
      <details className="caption">
        <summary>Each faction’s chance of being paid by it on the last day, as a list</summary>
        {holdings.map(({ name, why }) => (
          <p key={name}>
            <b>{name}:</b> {why}
          </p>
        ))}
      </details>
    </section>
  );
}
