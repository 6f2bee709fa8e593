/** Where the dice land. Each falls beside one that is down already, and slides clear of the rest. */

import { sum } from "../../../../engine/arithmetic.ts";
import { apart, type Box, bounds, centre, dot, moved, type Point, sampled } from "../../../../engine/geometry.ts";
import { anyOf, type Random, ranked } from "../random.ts";
import type { Area } from "../schema.ts";
import { isEntrance } from "../sheet.ts";
import { DEPTHS, type Style } from "../template/terms.ts";
import { mainEntrance, wantedPairs } from "./graph.ts";
import { GRID, gap, reach, type Side, snap, unpack } from "./grid.ts";
import { sizeOf } from "./lettering.ts";
import { centreLine, endsOf, type Layout, mouthLine, RouteFinder, reroute } from "./routes.ts";

/** The least rock between two areas. */
const LEAST_GAP: Record<Style, number> = { caves: 48, rooms: 2 * GRID };
/** The sheet's width over its height. */
export const ASPECT = 1.2;
const THROWS = 70;
/** An area this far off is no neighbour. */
const FAR = 260;
const INMOST: Partial<Record<Area["role"], number>> = { leader: 3, vault: 2.5, shrine: 2 };

export const onGrid = (value: number, style: Style): number => snap(value, style === "rooms" ? GRID : 1);

/** Nothing may land between an entrance and the edge of the sheet. */
const approach = (area: Box, side: Side, style: Style): Box => bounds(mouthLine(area, side, style, 3_000));

function freeSide(area: Box, others: readonly Box[], style: Style, usual?: Side): Side | undefined {
  const sides: Side[] = [...(usual ? [usual] : []), "north", "east", "west", "south"];
  return sides.find((side) => {
    const way = approach(area, side, style);
    return others.every((other) => gap(way, other, "rooms") >= LEAST_GAP[style]);
  });
}

/** Entrances first and the leader last, with each area's followers straight after it. */
function landingOrder(layout: Layout, loose: Area[], pairs: Area[][], random: Random): Area[] {
  const main = mainEntrance(layout);
  const turn = (area: Area) =>
    area === main ? -9 : isEntrance(area) ? -1 : DEPTHS.indexOf(area.depth) + (INMOST[area.role] ?? 0) + random() * 1.2;
  const leads = (area: Area) => area === main || !pairs.some(([, follower]) => follower === area);
  const order: Area[] = [];
  for (const first of ranked(loose, (area) => turn(area) + (leads(area) ? 0 : 20))) {
    const family = new Set([first]);
    for (const area of family) {
      if (order.includes(area)) continue;
      order.push(area);
      for (const [anchor, follower] of pairs)
        if (anchor === area && follower && loose.includes(follower)) family.add(follower);
    }
  }
  return order;
}

/** Puts the `loose` areas on the sheet, and leaves the rest where they are. */
export function land(layout: Layout, loose: Area[], random: Random): void {
  const { style, areas } = layout;
  const least = LEAST_GAP[style];
  for (const area of loose) Object.assign(area, sizeOf(area, style), { mouth: undefined });
  const width = Math.sqrt(sum(areas, ({ w, h }) => (w + least + 20) * (h + least + 20)) * ASPECT) - least / 2;
  const height = width / ASPECT;
  const main = mainEntrance(layout) as Area;
  const pairs = [...wantedPairs(layout), ...layout.passages.map((passage) => endsOf(layout, passage))];
  const down = areas.filter((area) => !loose.includes(area));
  const dug = layout.passages.flatMap(({ route }) => sampled(centreLine(unpack(route), style), GRID).map(dot));
  const reserved = [...dug, ...down.flatMap((area) => (area.mouth ? approach(area, area.mouth, style) : []))];

  function cost(area: Area, box: Box, partners: Area[]): number {
    // The rock between it and its three nearest neighbours.
    let nearest = Infinity;
    let second = FAR;
    let third = FAR;
    for (const other of down) {
      const rock = gap(box, other, style);
      if (rock < least) return Infinity;
      third = Math.min(third, Math.max(rock, second));
      second = Math.min(second, Math.max(rock, nearest));
      nearest = Math.min(nearest, rock);
    }
    if (reserved.some((other) => gap(box, other, "rooms") < least)) return Infinity;
    if (isEntrance(area) && !freeSide(box, [...down, ...dug], style)) return Infinity;
    const outside = Math.max(0, -box.x, box.x + box.w - width) + Math.max(0, -box.y, box.y + box.h - height);
    const level = Math.abs(centre(box)[1] - (height * (DEPTHS.indexOf(area.depth) + 0.5)) / 3);
    const remote = area !== main && (isEntrance(area) || INMOST[area.role]) ? apart(centre(box), centre(main)) : 0;
    const company = sum(partners, (other) => gap(box, other, style));
    return 2 * outside + 0.3 * level + 0.6 * second + 0.25 * third - 0.45 * remote + company + 20 * random();
  }

  function landing(area: Area, beside: Area | undefined, further: number): Box {
    const { w, h } = area;
    if (!beside) {
      // The main entrance is at the top, and any other on the rim that is away from it.
      const along = random() * random() * (width - w);
      const [x, y] =
        area === main
          ? [along, 0]
          : random() < 0.7
            ? [width - w, random() * (height - h) * 0.6]
            : [width - w - along, 0];
      return { x: onGrid(x, style), y: onGrid(y, style), w, h };
    }
    const turn = random() * 2 * Math.PI;
    const way: Point = [Math.cos(turn), Math.sin(turn)];
    const rock = 2 * (least + 4 + random() * (26 + further));
    const [x, y] = moved(
      centre(beside),
      way,
      reach({ w: w + beside.w + rock, h: h + beside.h + rock }, way, style === "caves" ? 3.4 : 12),
    );
    return { x: onGrid(x - w / 2, style), y: onGrid(y - h / 2, style), w, h };
  }

  for (const area of landingOrder(layout, loose, pairs, random)) {
    const partners = down.filter((other) => pairs.some((pair) => pair.includes(area) && pair.includes(other)));
    const isRim =
      area === main ||
      (isEntrance(area) && partners.length === 0 && loose.length > areas.length / 2 && areas.length > 7);
    let best = { box: area as Box, cost: Infinity };
    // Where there is no room, each round throws further.
    for (let round = 0; best.cost === Infinity; round++) {
      for (let count = 0; count < THROWS; count++) {
        const beside =
          isRim && round === 0 ? undefined : anyOf(random, partners.length > 0 && round < 3 ? partners : down);
        const box = landing(area, beside, round * round * 30);
        const price = cost(area, box, partners);
        if (price < best.cost) best = { box, cost: price };
        if (down.length === 0) break;
      }
    }
    Object.assign(area, best.box);
    if (isEntrance(area))
      area.mouth = freeSide(
        area,
        [...down, ...dug],
        style,
        area.x < 60 && random() < 0.5 ? "west" : area !== main && area.x > width / 2 ? "east" : undefined,
      );
    if (area.mouth) reserved.push(approach(area, area.mouth, style));
    down.push(area);
  }
}

/** Puts an area's corner at `to`, or slides it to the nearest clear space. Its passages follow, and others make way. */
export function moveArea(layout: Layout, area: Area, to: Point, random: Random): void {
  const { style } = layout;
  const others = layout.areas.filter((other) => other !== area);
  const mouths = others.flatMap((other) => (other.mouth ? bounds(mouthLine(other, other.mouth, style)) : []));
  const size = sizeOf(area, style);
  let box: Box | undefined;
  for (let ring = 0; !box; ring++) {
    const spots = Array.from({ length: 1 + ring * 6 }, (_, at): Box => {
      const turn = (2 * Math.PI * at) / (1 + ring * 6);
      const [x, y] = moved(to, [Math.cos(turn), Math.sin(turn)], (ring * GRID) / 2);
      return { x: onGrid(x, style), y: onGrid(y, style), ...size };
    });
    box = spots.find((spot) => [...others, ...mouths].every((other) => gap(spot, other, style) >= LEAST_GAP[style]));
  }
  Object.assign(area, box);
  area.mouth = isEntrance(area) ? freeSide(area, others, style, area.mouth) : undefined;

  const alone = new RouteFinder({ style, areas: [area], passages: [] });
  reroute(layout, random, (passage) => {
    const ends = endsOf(layout, passage);
    return ends.includes(area) || (passage.route !== "" && !alone.isClear(passage.route, ...ends));
  });
}
