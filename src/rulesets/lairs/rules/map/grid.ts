/** A lair's grid, distances on it, and the saved form of a line. One unit is a pixel of the picture at its natural size. */

import type { Box, Point } from "../../../../engine/geometry.ts";
import type { Style } from "../template/terms.ts";

/** A five-foot square. */
export const GRID = 24;

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];
export const OUTWARD: Record<Side, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export const snap = (value: number, step = GRID): number => Math.round(value / step) * step || 0;

/** The distance between two boxes. In caves their corners count as rounded. */
export function gap(a: Box, b: Box, style: Style): number {
  const round = style === "caves" ? 0.4 * (Math.min(a.w, a.h, 125) + Math.min(b.w, b.h, 125)) : 0;
  const dx = Math.max(0, Math.max(a.x - b.x - b.w, b.x - a.x - a.w) + round);
  const dy = Math.max(0, Math.max(a.y - b.y - b.h, b.y - a.y - a.h) + round);
  return Math.sqrt(dx * dx + dy * dy) - round;
}

/** How far a rounded box reaches from its centre along a heading. A higher `power` is squarer. */
export const reach = ({ w, h }: Pick<Box, "w" | "h">, [x, y]: Point, power = 2.6): number =>
  (Math.abs((2 * x) / w) ** power + Math.abs((2 * y) / h) ** power) ** (-1 / power);

/** Whole numbers: the first point, then each step to the next. After an `m` it is an SVG path. */
export function pack(line: readonly Point[]): string {
  const whole = line.map(([x, y]): Point => [Math.round(x) | 0, Math.round(y) | 0]);
  return whole.map(([x, y], at) => `${x - (whole[at - 1]?.[0] ?? 0)} ${y - (whole[at - 1]?.[1] ?? 0)}`).join(" ");
}

export function unpack(packed: string): Point[] {
  const numbers = packed.split(" ").map(Number);
  const line: Point[] = [];
  for (let at = 1, x = 0, y = 0; at < numbers.length; at += 2) {
    x += numbers[at - 1] as number;
    y += numbers[at] as number;
    line.push([x, y]);
  }
  return line;
}
