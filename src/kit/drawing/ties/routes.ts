/** The way that each line takes between two crests, and where its mark and its note go. */
import { clamp, sum } from "../../../engine/arithmetic.ts";
import {
  apart,
  between,
  heading,
  leftOf,
  moved,
  overlaps,
  type Point,
  type ViewBox,
} from "../../../engine/geometry.ts";
import { boxAt, fits, holds, type PlacedCrest } from "./crests.ts";
import type { Frame } from "./frame.ts";
import type { Line } from "./graph.ts";
import { widthOf } from "./lettering.ts";

export const NOTE_SIZE = 12.5;
/** In pixels: enough for a mark, an arrow and some of the pattern. */
const LEAST_DRAWN = 56;
/** In crests' widths, the straightest first. */
const BOWS = [0, 0.45, -0.45, 0.8, -0.8, 1.2, -1.2, 1.7, -1.7];

export interface Route {
  start: Point;
  end: Point;
  /** How far to the left of straight its middle lies. */
  bow: number;
}

export interface PlacedLine extends Route {
  line: Line;
  mark: Point;
  /** Left out where it would cover something. */
  note?: ViewBox | undefined;
}

/** Gives the point at a `share` of a route, from 0 at its start to 1 at its end, and so far `aside` to its left. */
export function tracer({ start, end, bow }: Route): (share: number, aside?: number) => Point {
  const side = leftOf(heading(start, end));
  return (share, aside = 0) => moved(between(start, end, share), side, aside + 4 * bow * share * (1 - share));
}

const pointOn = (route: Route, share: number): Point => tracer(route)(share);

export function pointsOn(route: Route, step = 8): Point[] {
  const pieces = Math.max(1, Math.ceil(apart(route.start, route.end) / step));
  const trace = tracer(route);
  const points: Point[] = [];
  for (let at = 0; at <= pieces; at++) points.push(trace(at / pieces));
  return points;
}

/** A line that ran through a third crest would seem to end there, so it bends round. */
export function routeBetween(
  [one, other]: [PlacedCrest, PlacedCrest],
  crests: readonly PlacedCrest[],
  frame: Frame,
): Route {
  const [start, end] = [one.at, other.at];
  const reach = apart(start, end) + frame.crest * 2;
  const near = crests.filter(
    (crest) => crest !== one && crest !== other && apart(crest.at, start) + apart(crest.at, end) < reach,
  );
  let best = { start, end, bow: 0, faults: Number.POSITIVE_INFINITY };
  for (const widths of BOWS) {
    const route = { start, end, bow: widths * frame.crest };
    const faults = sum(pointsOn(route), (point) => {
      const isOut = !fits(boxAt(point, frame.mark * 2), frame);
      return Number(isOut || near.some(({ box }) => holds(box, point, frame.mark)));
    });
    if (faults < best.faults) best = { ...route, faults };
    if (faults === 0) break;
  }
  return best;
}

/** The share of a route to leave out at its start: clear of the crest, and of its name where the line is long enough. */
function clearance(crest: PlacedCrest, route: Route): number {
  const length = Math.max(1, apart(route.start, route.end));
  const own = crest.box[3] * 0.58 + 5;
  for (let far = Math.floor(Math.min(length * 0.36, (length - LEAST_DRAWN) / 2)); far > own; far -= 3)
    if (holds(crest.label, pointOn(route, far / length), 3)) return (far + 3) / length;
  return Math.min(own / length, 0.4);
}

const reversed = ({ start, end, bow }: Route): Route => ({ start: end, end: start, bow: -bow });

/** A pair's lines, side by side along its route. */
export function placeLines(
  [one, other]: [PlacedCrest, PlacedCrest],
  route: Route,
  lines: Line[],
  { mark }: Frame,
): PlacedLine[] {
  const side = leftOf(heading(route.start, route.end));
  const gap = Math.min(mark * 1.9, (mark * 4.4) / Math.max(1, lines.length - 1));
  return lines.map((line, nth) => {
    const aside = ((lines.length - 1) / 2 - nth) * gap;
    const whole = { start: moved(route.start, side, aside), end: moved(route.end, side, aside), bow: route.bow };
    const [near, far] = [clearance(one, whole), 1 - clearance(other, reversed(whole))];
    const drawn = { start: pointOn(whole, near), end: pointOn(whole, far), bow: route.bow * (far - near) ** 2 };
    const stagger = lines.length > 1 ? clamp((mark * 1.9) / apart(drawn.start, drawn.end), 0, 0.18) : 0;
    const placed = { line, mark: pointOn(drawn, 0.5 + (nth % 2 ? stagger : -stagger)) };
    return { ...placed, ...(line.from === one.faction.id ? drawn : reversed(drawn)) };
  });
}

/** Slides each mark along its line until it is clear, then places the notes that there is room for. */
export function placeMarks(lines: PlacedLine[], crests: readonly PlacedCrest[], frame: Frame): void {
  const taken = crests.flatMap(({ box, label }) => [box, label]);
  const isClear = (box: ViewBox) => fits(box, frame) && !taken.some((other) => overlaps(box, other));
  for (const each of lines) {
    const room = frame.mark * (each.line.secret ? 2.6 : 2);
    const tried = [each.mark, ...[0.38, 0.62, 0.27, 0.73].map((share) => pointOn(each, share))];
    each.mark = tried.find((point) => isClear(boxAt(point, room))) ?? each.mark;
    taken.push(boxAt(each.mark, room));
  }
  const inked = lines.flatMap((each) => pointsOn(each));
  for (const each of lines.filter(({ line }) => line.note)) {
    const [width, side] = [widthOf(each.line.note, NOTE_SIZE), leftOf(heading(each.start, each.end))];
    const reach =
      frame.mark * (each.line.secret ? 1.8 : 1.4) + (Math.abs(side[0]) * width + Math.abs(side[1]) * NOTE_SIZE) / 2;
    each.note = [reach, -reach]
      .map((far) => boxAt(moved(each.mark, side, far), width, NOTE_SIZE))
      .find((box) => isClear(box) && !inked.some((point) => holds(box, point, 3)));
    if (each.note) taken.push(each.note);
  }
}
