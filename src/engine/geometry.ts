/** Points, boxes and lines on a plane whose y runs down. */
import { polygonContains } from "d3-polygon";
import { sum } from "./arithmetic.ts";

export type Point = [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A box as SVG writes one. */
export type ViewBox = [x: number, y: number, width: number, height: number];

export const centre = ({ x, y, w, h }: Box): Point => [x + w / 2, y + h / 2];
export const between = (a: Point, b: Point, t = 0.5): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
export const moved = (from: Point, by: Point, times = 1): Point => [from[0] + by[0] * times, from[1] + by[1] * times];
export const leftOf = ([x, y]: Point): Point => [y, -x];
export const dot = ([x, y]: Point): Box => ({ x, y, w: 0, h: 0 });
export function apart(a: Point, b: Point): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  return Math.sqrt(x * x + y * y);
}

export function heading(from: Point, to: Point): Point {
  const length = apart(from, to);
  return length > 0 ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [1, 0];
}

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

export function viewBoxAround(points: readonly Point[], margin = 0): ViewBox {
  const { x, y, w, h } = bounds(points);
  return [x - margin, y - margin, w + 2 * margin, h + 2 * margin];
}

export const overlaps = (a: ViewBox, b: ViewBox): boolean =>
  a[0] <= b[0] + b[2] && b[0] <= a[0] + a[2] && a[1] <= b[1] + b[3] && b[1] <= a[1] + a[3];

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

export const isInside = (point: Point, ring: Point[]): boolean => ring.length > 0 && polygonContains(ring, point);

/** The point at `turn` of a full circle, clockwise from the top. */
export const around = ([x, y]: Point, radius: number, turn: number): Point => [
  x + radius * Math.sin(turn * 2 * Math.PI),
  y - radius * Math.cos(turn * 2 * Math.PI),
];

export const ring = (centre: Point, radius: number, corners: number): Point[] =>
  Array.from({ length: corners }, (_, at) => around(centre, radius, at / corners));

export const coordinates = ([x, y]: Point): string => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

export const line = (points: readonly Point[]): string => `M${points.map(coordinates).join("L")}`;

export const polygon = (points: readonly Point[]): string => `${line(points)}Z`;
