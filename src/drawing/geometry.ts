export type Point = readonly [x: number, y: number];

/** The point at `turn` of a full circle, clockwise from the top. */
export const around = ([x, y]: Point, radius: number, turn: number): Point => [
  x + radius * Math.sin(turn * 2 * Math.PI),
  y - radius * Math.cos(turn * 2 * Math.PI),
];

export const ring = (centre: Point, radius: number, corners: number): Point[] =>
  Array.from({ length: corners }, (_, at) => around(centre, radius, at / corners));

export const coordinates = ([x, y]: Point): string => `${Number(x.toFixed(2))} ${Number(y.toFixed(2))}`;

export const line = (points: readonly Point[]): string => `M${points.map(coordinates).join("L")}`;

export const polygon = (points: readonly Point[]): string => `${line(points)}Z`;
