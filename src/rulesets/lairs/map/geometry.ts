/** Boxes and polylines. One unit is a pixel of the picture at its natural size. */

import { sum } from "../../../engine/arithmetic.ts";
import type { Style } from "../template/terms.ts";

export type Point = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A five-foot square. */
export const GRID = 24;

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];
export const OUTWARD: Record<Side, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

const length2 = (x: number, y: number) => Math.sqrt(x * x + y * y);
export const centre = ({ x, y, w, h }: Box): Point => [x + w / 2, y + h / 2];
export const apart = (a: Point, b: Point): number => length2(a[0] - b[0], a[1] - b[1]);
export const between = (a: Point, b: Point, t = 0.5): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
export const moved = (from: Point, by: Point, times = 1): Point => [from[0] + by[0] * times, from[1] + by[1] * times];
export const leftOf = ([x, y]: Point): Point => [y, -x];
export const dot = ([x, y]: Point): Box => ({ x, y, w: 0, h: 0 });
export const snap = (value: number, step = GRID): number => Math.round(value / step) * step || 0;

export function heading(from: Point, to: Point): Point {
  const length = apart(from, to);
  return length > 0 ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [1, 0];
}

/** The rock between two boxes. A cave does not fill the corners of its own. */
export function gap(a: Box, b: Box, style: Style): number {
  const round = style === "caves" ? 0.4 * (Math.min(a.w, a.h, 125) + Math.min(b.w, b.h, 125)) : 0;
  const dx = Math.max(a.x - b.x - b.w, b.x - a.x - a.w) + round;
  const dy = Math.max(a.y - b.y - b.h, b.y - a.y - a.h) + round;
  return length2(Math.max(dx, 0), Math.max(dy, 0)) - round;
}

/** How far a rounded box reaches from its centre along a heading. A higher `power` is squarer. */
export const reach = ({ w, h }: Pick<Box, "w" | "h">, [x, y]: Point, power = 2.6): number =>
  (Math.abs((2 * x) / w) ** power + Math.abs((2 * y) / h) ** power) ** (-1 / power);

export function bounds(points: readonly Point[]): Box {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    x = Math.min(x, point[0]);
    y = Math.min(y, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { x, y, w: right - x, h: bottom - y };
}

export const corners = ({ x, y, w, h }: Box): Point[] => [
  [x, y],
  [x + w, y + h],
];

export const closed = (ring: readonly Point[]): Point[] => [...ring, ...ring.slice(0, 1)];

export const segments = (line: readonly Point[]): [Point, Point][] =>
  line.slice(1).map((to, at) => [line[at] as Point, to]);
export const lengthOf = (line: readonly Point[]): number => sum(segments(line), ([a, b]) => apart(a, b));

/** With points added until none is further than `step` from the last. */
export function sampled(line: readonly Point[], step: number): Point[] {
  const points = line.slice(0, 1);
  for (const [a, b] of segments(line)) {
    const pieces = Math.ceil(apart(a, b) / step);
    for (let at = 1; at <= pieces; at++) points.push(between(a, b, at / pieces));
  }
  return points;
}

/** The start of a line, as far as `length`. */
export function cut(line: readonly Point[], length: number): Point[] {
  const kept = line.slice(0, 1);
  let left = length;
  for (const [a, b] of segments(line)) {
    if (apart(a, b) >= left) return [...kept, moved(a, heading(a, b), left)];
    left -= apart(a, b);
    kept.push(b);
  }
  return kept;
}

export function isInside([x, y]: Point, ring: readonly Point[]): boolean {
  let inside = false;
  for (const [at, [ax, ay]] of ring.entries()) {
    const [bx, by] = ring.at(at - 1) as Point;
    if (ay > y !== by > y && x < ((bx - ax) * (y - ay)) / (by - ay) + ax) inside = !inside;
  }
  return inside;
}

/** Whole numbers: the first point, then each step to the next. After an `m` it is an SVG path. */
export function pack(line: readonly Point[]): string {
  const whole = line.map(([x, y]): Point => [Math.round(x) | 0, Math.round(y) | 0]);
  return whole.map(([x, y], at) => `${x - (whole[at - 1]?.[0] ?? 0)} ${y - (whole[at - 1]?.[1] ?? 0)}`).join(" ");
}

export function unpack(packed: string): Point[] {
  const numbers = packed.split(" ").map(Number);
  const line: Point[] = [];
  for (let at = 1; at < numbers.length; at += 2)
    line.push(moved(line.at(-1) ?? [0, 0], [numbers[at - 1] as number, numbers[at] as number]));
  return line;
}
