/** What is drawn in each region, as plain data: from the GM's board, or from a player view alone. */

import type { State } from "../../../engine/records/state.ts";
import { type Arms, GREYS } from "../../../kit/drawing/palette.ts";
import { boxOf, MAP, PINS } from "../../../world/map/records.ts";
import { FACTIONS } from "../../../world/records.ts";
import { type Board, presentIn, stackAt } from "../rules/board/board.ts";
import { control } from "../rules/board/control.ts";
import { inStack } from "../rules/board/stack.ts";
import { isOnPicture, shapeOnPicture } from "../rules/geography/picture.ts";
import { EACH_TYPE, NONE } from "../rules/numbers.ts";
import type { RegionsView } from "../rules/players/view.ts";
import { placesOnMap, REGIONS, SHAPES } from "../rules/records.ts";
import { type Area, type Chart, chartOf } from "./chart.ts";

export interface Tray {
  /** The faction's place in the list. */
  faction: number;
  crest: Arms;
  counts: readonly (number | "some")[];
  /** From an old sighting. */
  stale?: boolean;
}

export interface Holding {
  name: string;
  value: number;
  /** The colour of the faction that it pays. */
  colour: Arms["colour"] | null;
  homes: Arms[];
  trays: Tray[];
  /** A few words under the tokens, and the whole reason for a pointer that rests there. */
  note: string;
  why: string;
  /** Nothing is known of it. */
  fog?: boolean;
  /** For a forecast, in place of tokens: who may hold it, likeliest first. */
  chances?: { name: string; crest: Arms; chance: number }[];
}

const drawChart = (state: State): Chart =>
  isOnPicture(state)
    ? chartOf(
        areasOf(state).map((area) => ({ ...area, ...shapeOnPicture(state, area.name) })),
        boxOf(state),
      )
    : chartOf(areasOf(state));

let last: { records: unknown[]; chart: Chart } | undefined;

/**
 * The GM's chart, over their own picture if the regions lie on it. Play does not change it, and a large one takes long
 * to work out, so the last is kept.
 */
export function chartIn(state: State): Chart {
  const records = [
    state.all(REGIONS),
    state.all(SHAPES),
    state.all(PINS),
    state.one(MAP),
    ...placesOnMap(state).map(({ id }) => id),
  ];
  if (records.length !== last?.records.length || records.some((each, at) => each !== last?.records[at]))
    last = { records, chart: drawChart(state) };
  return last.chart;
}

export const areasOf = (state: State): Area[] =>
  placesOnMap(state).map(({ id }) => ({ ...state.must(REGIONS, id), ...state.must(SHAPES, id), name: id }));

export function holdingsOf(state: State, board: Board): Holding[] {
  const crests = board.realm.factions.map(({ id }) => state.must(FACTIONS, id).crest);
  return board.realm.regions.map(({ name }, region) => {
    const { paid, short, why } = control(board, region);
    const trays = presentIn(board, region).map((faction) => ({
      faction,
      crest: crests[faction] as Arms,
      counts: EACH_TYPE.map((type) => inStack(stackAt(board, faction, region), type)),
    }));
    return {
      name,
      value: board.realm.values[region] as number,
      colour: crests[paid]?.colour ?? null,
      homes: crests.filter((_, faction) => board.homes[faction] === region && !board.defeated[faction]),
      trays,
      note: trays.length > (paid === NONE ? 0 : 1) ? short : "",
      why,
    };
  });
}

type Known = readonly { name: string; crest: Arms }[];

/** The factions on a viewer's map. One that is not among the `known` has a blank crest, in a grey of its own. */
export function sidesInView({ factions }: RegionsView, known: Known) {
  const crests = new Map(known.map(({ name, crest }) => [name, crest]));
  let unnamed = 0;
  const blank = (): Arms => ({ colour: GREYS[unnamed++ % GREYS.length] as Arms["colour"], emblem: "unknown" });
  return factions.map((side) => ({ ...side, crest: crests.get(side.name) ?? blank() }));
}

export function holdingsInView(own: RegionsView, known: Known): Holding[] {
  const crests = new Map(sidesInView(own, known).map(({ name, crest }) => [name, crest]));
  const crestOf = (name: string) => crests.get(name) as Arms;
  return own.regions.map(({ name, value, assets, pays, seen }) => {
    const paid = (assets ? pays : seen?.pays)?.faction;
    const dated = seen ? `As of ${seen.date.day} ${seen.date.month}` : "No word yet";
    return {
      name,
      value,
      colour: paid ? crestOf(paid).colour : null,
      homes: own.factions.flatMap((faction) =>
        faction.home === name && !faction.defeated ? crestOf(faction.name) : [],
      ),
      trays: (assets ?? seen?.assets ?? []).map(({ faction, int, inf, mgt }) => ({
        faction: own.factions.findIndex((each) => each.name === faction),
        crest: crestOf(faction),
        counts: [int, inf, mgt],
        stale: !assets,
      })),
      note: assets ? "" : dated,
      why: assets ? (pays?.why ?? "Without spies there, the rivals' numbers are unknown.") : `${dated}.`,
      fog: !assets && !seen,
    };
  });
}
