/** The size of a diagram, and of what is drawn in it. Crests and names keep a readable size, so the spacing gives. */
import { clamp } from "../../../engine/arithmetic.ts";
import type { Point } from "../../../engine/geometry.ts";
import { SPOT_RANGE } from "../../../world/ties/spots.ts";
import { gridFor } from "./layout.ts";

/** The least room for a crest and its name, and the most that does not look lost. */
const CELL = { least: [108, 84], most: [330, 230] } as const;

export interface Frame {
  width: number;
  height: number;
  /** The width of the largest crest. */
  crest: number;
  /** The radius of the mark on a line. */
  mark: number;
  /** The size of a name. */
  lettering: number;
  labelWidth: number;
  pixelOf(spot: Point): Point;
  spotOf(pixel: Point): Point;
}

/** It outgrows the room if it must. `upright` lays the diagram on its side, for a phone. */
export function frameFor(factions: number, [roomWide, roomTall]: Point, upright = false): Frame {
  const turned = ([x, y]: Point): Point => (upright ? [y, x] : [x, y]);
  const { columns, rows } = gridFor(factions);
  const [across, down] = turned([columns, rows]);
  const cellWide = clamp(roomWide / across, CELL.least[0], CELL.most[0]);
  const cellTall = clamp(roomTall / down, CELL.least[1], CELL.most[1]);
  const ease = clamp(Math.min((cellWide - CELL.least[0]) / 90, (cellTall - CELL.least[1]) / 70), 0, 1);
  const [crest, lettering, labelWidth] = [38 + 36 * ease, 13 + 4 * ease, Math.min(cellWide - 8, 150 + 30 * ease)];
  const [width, height] = [Math.floor(cellWide * across), Math.floor(cellTall * down)];
  const [left, top] = [labelWidth / 2 + 4, crest * 0.58 + 4 + 28 * ease];
  const [wide, tall] = [width - 2 * left, height - top - crest * 0.58 - lettering * 2.2 - 7];
  const share = (part: number, whole: number) => Math.round(clamp(part / whole, 0, 1) * SPOT_RANGE);
  return {
    width,
    height,
    crest,
    lettering,
    labelWidth,
    mark: 9 + 4.5 * ease,
    pixelOf(spot) {
      const [x, y] = turned(spot);
      return [left + (x * wide) / SPOT_RANGE, top + (y * tall) / SPOT_RANGE];
    },
    spotOf: ([x, y]) => turned([share(x - left, wide), share(y - top, tall)]),
  };
}
