/** Turns spots into pixels: where everything is drawn in a frame of a given size. */
import type { Point } from "../../../engine/geometry.ts";
import { moveLabels, type PlacedCrest, placeCrest } from "./crests.ts";
import type { Frame } from "./frame.ts";
import { type Graph, type Line, linesOf, pairKey } from "./graph.ts";
import type { Spots } from "./layout.ts";
import { type PlacedLine, placeLines, placeMarks, pointsOn, type Route, routeBetween } from "./routes.ts";

/** Past either of these, fitting would be slow: names stay under their crests, and lines are straight and have no notes. */
export const MOST_FITTED = { factions: 60, ties: 400 };

export interface PlacedPair {
  key: string;
  ends: [PlacedCrest, PlacedCrest];
  route: Route;
  lines: PlacedLine[];
}

export interface Plot {
  frame: Frame;
  crests: PlacedCrest[];
  pairs: PlacedPair[];
}

/** Names keep clear of the graph's own ties, so they stay put whatever part or past of it is `shown`. */
export function plotOf(graph: Graph, spots: Spots, frame: Frame, shown = graph): Plot {
  const all = graph.factions.map((faction) => placeCrest(faction, spots.get(faction.id) as Point, frame));
  const byId = new Map(all.map((crest) => [crest.faction.id, crest]));
  const crests = shown.factions.map(({ id }) => byId.get(id) as PlacedCrest);
  const isFitted = all.length <= MOST_FITTED.factions && graph.ties.length <= MOST_FITTED.ties;
  const ranks = new Map(all.map((crest, at) => [crest.faction.id, at]));
  const routed = ({ ties }: Graph, among: PlacedCrest[]) =>
    linesOf(ties).map((lines) => {
      const [{ from, to }] = lines as [Line];
      const inOrder = (ranks.get(from) as number) < (ranks.get(to) as number) ? [from, to] : [to, from];
      const ends = inOrder.map((id) => byId.get(id)) as PlacedPair["ends"];
      const route = isFitted ? routeBetween(ends, among, frame) : { start: ends[0].at, end: ends[1].at, bow: 0 };
      return { key: pairKey(from, to), ends, route, lines };
    });
  const own = isFitted || shown === graph ? routed(graph, all) : [];
  if (isFitted)
    moveLabels(
      all,
      own.flatMap(({ route }) => pointsOn(route)),
      frame,
    );
  const pairs = (shown === graph ? own : routed(shown, crests)).map((pair) => ({
    ...pair,
    lines: placeLines(pair.ends, pair.route, pair.lines, frame),
  }));
  if (isFitted)
    placeMarks(
      pairs.flatMap(({ lines }) => lines),
      crests,
      frame,
    );
  return { frame, crests, pairs };
}
