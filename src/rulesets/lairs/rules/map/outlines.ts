/** The walls of each area and passage. Each depends on itself alone, so the players' map can show some without the rest. */

import { apart, centre, heading, leftOf, lengthOf, moved, type Point, sampled } from "../../../../engine/geometry.ts";
import { type Random, seededRandom } from "../random.ts";
import type { Area, Lair, Outlines, Sides } from "../schema.ts";
import type { Style } from "../template/terms.ts";
import { GRID, pack, reach, unpack } from "./grid.ts";
import { centreLine, endsOf, mouthLine, wallPoint } from "./routes.ts";

/** Smooth noise from -1 to 1 that has `knots` turns between 0 and 1, and ends where it began. */
function noise(random: Random, knots: number): (t: number) => number {
  const values = Array.from({ length: Math.max(2, Math.round(knots)) }, () => random() * 2 - 1);
  return (t) => {
    const at = t * values.length;
    const a = values[Math.floor(at) % values.length] as number;
    const b = values[(Math.floor(at) + 1) % values.length] as number;
    const part = at % 1;
    return a + (b - a) * part * part * (3 - 2 * part);
  };
}

function cave(area: Area): Point[] {
  const random = seededRandom(`cave ${area.grain}`);
  const around = 1.7 * (area.w + area.h);
  const [lobes, bays, chips] = [noise(random, around / 62), noise(random, around / 26), noise(random, around / 10)];
  const power = 2.4 + 1.1 * random();
  const count = Math.round(around / 6);
  return Array.from({ length: count }, (_, at) => {
    const t = at / count;
    const way = heading([0, 0], [area.w * Math.cos(2 * Math.PI * t), area.h * Math.sin(2 * Math.PI * t)]);
    const lobe = lobes(t);
    // It bulges further than it pinches, which leaves the middle clear for lettering.
    return moved(
      centre(area),
      way,
      reach(area, way, power) + lobe * (lobe > 0 ? 13 : 10) + 5.5 * bays(t) + 2 * chips(t) - 1,
    );
  });
}

const arc = (radius: number, inward = false): Point[] =>
  Array.from({ length: 9 }, (_, at) => {
    const [cos, sin] = [Math.cos((at * Math.PI) / 16), Math.sin((at * Math.PI) / 16)];
    return inward ? [radius * sin, radius * cos] : [radius * (1 - cos), radius * (1 - sin)];
  });

/** The top left corner of a built room, drawn clockwise. */
const CORNERS = {
  square: [[0, 0]],
  cut: [
    [0, GRID],
    [GRID, 0],
  ],
  notched: [
    [0, GRID / 2],
    [GRID / 2, GRID / 2],
    [GRID / 2, 0],
  ],
  stepped: [
    [0, GRID],
    [GRID, GRID],
    [GRID, 0],
  ],
  coved: arc(GRID * 0.75, true),
  round: arc(2 * GRID),
} satisfies Record<string, Point[]>;

function room({ x, y, w, h, role, size, grain }: Area): Point[] {
  const { square, cut, notched, stepped, coved, round } = CORNERS;
  const grand = size === "large" || size === "huge";
  const plain: Point[][] = grand ? [square, cut, stepped, coved, notched] : [square, square, square, cut, notched];
  const byRole: Record<string, Point[]> = { shrine: round, leader: grand ? stepped : coved };
  const top = byRole[role] ?? (plain[grain % plain.length] as Point[]);
  const bottom = role === "room" && size !== "small" && grain % 7 === 0 ? round : top;
  return [
    ...top.map(([dx, dy]): Point => [x + dx, y + dy]),
    ...top.map(([dx, dy]): Point => [x + w - dy, y + dx]),
    ...bottom.map(([dx, dy]): Point => [x + w - dx, y + h - dy]),
    ...bottom.map(([dx, dy]): Point => [x + dy, y + h - dx]),
  ];
}

/** Both walls of a way. `half` gives the distance to one of them, some way along. */
function walls(line: Point[], half: (side: number, along: number) => number): Sides {
  let along = 0;
  const stations = line.map((point, at) => {
    const [before, after] = [line[at - 1], line[at + 1]];
    along += before ? apart(before, point) : 0;
    const into = before ? heading(before, point) : heading(point, after ?? point);
    const out = after ? heading(point, after) : into;
    // Stretched at a corner, so that the walls stay parallel.
    const mitre = 1 / Math.max(1, 1 + into[0] * out[0] + into[1] * out[1]);
    return { point, along, across: moved([0, 0], leftOf(moved(into, out)), mitre) };
  });
  const side = (sign: number) =>
    pack(stations.map(({ point, along, across }) => moved(point, across, sign * half(sign, along))));
  return { left: side(1), right: side(-1) };
}

function way(route: Point[], style: Style, narrow: boolean, opening = 0): Sides {
  if (style === "rooms") return walls(route, () => (narrow ? 8 : GRID / 2));
  const line = sampled(centreLine(route, style), 7);
  const length = lengthOf(line) || 1;
  const random = seededRandom(pack(route));
  const [wander, left, right] = [noise(random, length / 26), noise(random, length / 11), noise(random, length / 11)];
  const width = 9.5 + 2.5 * random() + opening / 4;
  return walls(line, (side, along) => {
    if (narrow) return 7;
    const t = along / length;
    const fromEnd = opening ? along : Math.min(along, length - along);
    const flare = 9 * Math.max(0, 1 - Math.abs(fromEnd - 12) / 26) ** 2;
    return (
      width +
      flare +
      opening * t ** 3 +
      side * 4 * wander(t) * Math.min(1, fromEnd / 30) +
      2.2 * (side > 0 ? left : right)(t)
    );
  });
}

export function outlinesOf(lair: Lair): Outlines {
  const { id, style } = lair;
  const areas = lair.areas
    .filter(({ w }) => w > 0)
    .map((area) => {
      const outline = pack(style === "caves" ? cave(area) : room(area));
      const opening = area.role === "entrance" ? 13 : 1;
      return { outline, ...(area.mouth && { mouth: way(mouthLine(area, area.mouth, style), style, false, opening) }) };
    });
  const passages = lair.passages.map((passage) => {
    if (passage.route) return way(unpack(passage.route), style, passage.secret || passage.shaft);
    const [a, b] = endsOf(lair, passage);
    const line = pack([wallPoint(a, centre(b), 0), wallPoint(b, centre(a), 0)]);
    return { left: line, right: line };
  });
  return { id, areas, passages };
}
