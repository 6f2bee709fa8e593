/** The dice drop: a face for each area, a place on the sheet, and passages between them. */

import { sum } from "../../../../engine/arithmetic.ts";
import type { Table } from "../../../../engine/dice/table.ts";
import { bounds, corners, lengthOf } from "../../../../engine/geometry.ts";
import { type Random, ranked } from "../random.ts";
import type { Area } from "../schema.ts";
import { isEntrance } from "../sheet.ts";
import { depthOf } from "../template/reading.ts";
import type { Template } from "../template/schema.ts";
import { areJoined, fromEntrances, wantedPairs } from "./graph.ts";
import { unpack } from "./grid.ts";
import { join, LOOPS_FROM } from "./joining.ts";
import { ASPECT, land } from "./landing.ts";
import { type Layout, reroute } from "./routes.ts";

/** The areas of each wave, in the order in which they take its dice: the highest first. */
export function wavesOf(areas: readonly Area[], { order }: Template["map"]): Area[][] {
  const place = (area: Area) => (isEntrance(area) ? 0 : area.role === "leader" ? 3 : area.role === "shrine" ? 2 : 1);
  const waves = [...new Set(areas.map(({ wave }) => wave))].sort((a, b) => a - b);
  return waves.map((each) =>
    ranked(
      areas.filter(({ wave }) => wave === each),
      (area) => (order === "role" ? place(area) : 0),
    ),
  );
}

export function rollFaces(areas: readonly Area[], map: Template["map"], table: Table, stream: string): void {
  for (const wave of wavesOf(areas, map)) {
    const faces = wave.map(() => table.roll(map.die, stream)).sort((a, b) => b - a);
    for (const [at, area] of wave.entries()) {
      area.die = faces[at] as number;
      area.depth = depthOf(map, area.die);
    }
  }
}

const BROKEN = 1_000;

/** Scores a layout; lower is better. One broken rule costs more than any fault in its looks. */
function flaws(layout: Layout): number {
  const { areas, passages } = layout;
  const open = passages.filter(({ secret }) => !secret);
  const strays = wantedPairs(layout).filter(([a, b]) => !areJoined(layout, a, b)).length;
  const loopless = areas.length >= LOOPS_FROM && open.length < areas.length ? 1 : 0;
  const { w, h } = bounds(areas.flatMap(corners));
  const paper = Math.max(w, h * ASPECT) ** 2 / sum(areas, (area) => area.w * area.h);
  const longest = Math.max(0, ...passages.map(({ route }) => lengthOf(unpack(route))));
  const leader = areas.find(({ role }) => role === "leader");
  const shelter = Math.min(4, (leader && fromEntrances(layout).get(leader.name)) ?? 0);
  const blocked = open.filter(({ route }) => !route).length;
  return BROKEN * (strays + loopless + blocked) + paper + longest / 400 + (4 - shelter) * 0.25;
}

const USUAL_DROPS = 3;
const MOST_DROPS = 14;

export interface Joining {
  /** Whether areas that are down already may be joined anew, as they must be after one has gone. */
  mend: boolean;
  loops: boolean;
}

/** Lands the areas that have no place yet and joins them up, keeping the best of a few drops. */
export function dropDice(layout: Layout, random: Random, { mend, loops }: Joining): void {
  for (const area of layout.areas) if (area.w === 0) area.grain = Math.floor(random() * 10_000);
  let best = { layout, flaws: Infinity };
  for (let count = 0; count < (best.flaws < BROKEN || layout.areas.length > 40 ? USUAL_DROPS : MOST_DROPS); count++) {
    const copies = <T extends object>(all: T[]) => all.map((each) => ({ ...each }));
    const trial = { style: layout.style, areas: copies(layout.areas), passages: copies(layout.passages) };
    const loose = trial.areas.filter(({ w }) => w === 0);
    land(trial, loose, random);
    reroute(trial, random, ({ from, to }) => loose.some(({ name }) => name === from || name === to));
    join(trial, mend ? trial.areas : loose, random, loops);
    const found = flaws(trial);
    if (found < best.flaws) best = { layout: trial, flaws: found };
  }
  for (const [at, area] of layout.areas.entries()) Object.assign(area, best.layout.areas[at]);
  layout.passages = best.layout.passages;
}
