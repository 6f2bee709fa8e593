import { useId, useMemo, useState } from "react";
import type { PlayerView } from "../../campaign/views.ts";
import { Crest } from "../../drawing/crest.tsx";
import { chartOf } from "../../drawing/territory/chart.ts";
import { groundsInView, holdingsInView } from "../../drawing/territory/holdings.ts";
import { TerritorySheet } from "../../drawing/territory/sheet.tsx";
import { count } from "../../engine/words.ts";
import { NONE, TYPES } from "../../rulesets/regions/numbers.ts";
import type { RegionsView } from "../../rulesets/regions/view.ts";
import { dateText } from "../../world/calendar.ts";
import { usePhone } from "../state/phone.ts";
import { Key } from "./key.tsx";
import { MapView } from "./map.tsx";
import { RegionFacts } from "./region-facts.tsx";
import { Section, SidePanel } from "./side-panel.tsx";

export function useKnownMap(view: PlayerView) {
  return useMemo(() => {
    const own = view.regions as RegionsView;
    const factions = own.factions.flatMap((side) =>
      view.factions.flatMap(({ name, crest }) => (name === side.name ? { ...side, crest } : [])),
    );
    return { own, factions, chart: chartOf(groundsInView(own)), holdings: holdingsInView(own, view.factions) };
  }, [view]);
}

export function KnownLand({ view }: { view: PlayerView }) {
  const { chart, holdings } = useKnownMap(view);
  return (
    <section className="stack tight regions-still">
      <h2 className="label">The land as you know it</h2>
      <TerritorySheet
        id={useId()}
        title="The map, as far as it is known"
        {...{ chart, holdings }}
        width={usePhone() ? 358 : 756}
      />
    </section>
  );
}

export function PlayerMap({ view }: { view: PlayerView }) {
  const { own, factions, chart, holdings } = useKnownMap(view);
  const [selected, setSelected] = useState(NONE);
  const home = own.regions.findIndex(({ name }) => name === factions.find((each) => each.name === view.viewer)?.home);
  const region = own.regions[selected];
  const earlier = region?.assets && region.seen;
  return (
    <div className="regions-screen">
      <div className="regions-table">
        <div className="sheet regions-sheet">
          <MapView
            {...{ chart, holdings, selected }}
            focus={selected === NONE ? home : selected}
            onTap={(hit) => setSelected(hit.region)}
          />
          <Key factions={factions} />
        </div>
      </div>
      <SidePanel eyebrow={`As known to ${view.viewer ?? "the players"}`} title="The map">
        <Section>
          <RegionFacts {...{ holdings, factions, selected }} onSelect={setSelected} />
          {earlier && (
            <p className="caption">
              On {dateText(earlier.date)}:{" "}
              {earlier.assets
                .map(
                  (each) =>
                    `${each.faction} had ${TYPES.map((type) => `${each[type]} ${type.toUpperCase()}`).join(", ")}`,
                )
                .join("; ") || "no rival was there"}
              .
            </p>
          )}
        </Section>
        <Section title="Factions">
          {factions.map(({ name, crest, home, defeated, resources }) => (
            <div key={name} className="row">
              <Crest crest={crest} size={20} />
              <b className="grow">{name}</b>
              <span className="caption">
                {defeated ? "Defeated" : (home ?? "No home")}
                {resources !== undefined && ` · ${count(resources, "Resource")}`}
              </span>
            </div>
          ))}
        </Section>
      </SidePanel>
    </div>
  );
}
