const SCALE = 2;
export const LONGEST_SIDE = 6_000;

/** How many pixels of a PNG there are to each unit of this SVG. */
export function pngScale(svg: string): number {
  const [, width, height] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(svg) ?? [];
  return Math.min(SCALE, LONGEST_SIDE / Math.max(Number(width), Number(height)));
}
