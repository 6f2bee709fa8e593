import { apart, type Point } from "../../../engine/geometry.ts";

/** Two indexes into a list of points. */
export type Link = [number, number];

/** What each fault costs, against half the square of a line’s length in cells. */
const CROSSING = 2.5;
const THROUGH_A_CREST = 5;
/** In cells: a line that comes nearer to a crest than this seems to end there. */
const CLEAR = 0.42;
const PASSES = 4;
/** Among many factions, one moves no further than this in a step. */
const REACH = 2.1;
const FEW = 16;

const side = (a: Point, b: Point, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

const cross = (a: Point, b: Point, c: Point, d: Point) =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

function passesOver(a: Point, b: Point, crest: Point): boolean {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  const along = (crest[0] - a[0]) * x + (crest[1] - a[1]) * y;
  const square = x * x + y * y;
  return along > 0 && along < square && crest !== b && side(a, b, crest) ** 2 < CLEAR * CLEAR * square;
}

/** Moves the `movable` points into `free` cells, or has two trade places, for as long as that tidies the lines. */
export function untangle(points: Point[], free: Point[], movable: readonly number[], links: readonly Link[]): void {
  const at = (index: number) => points[index] as Point;
  const linksOf = points.map((_, index) => links.filter((link) => link.includes(index)));
  const reach = points.length > FEW ? REACH : Number.POSITIVE_INFINITY;

  function cost(index: number): number {
    let total = 0;
    for (const link of links) if (passesOver(at(link[0]), at(link[1]), at(index))) total += THROUGH_A_CREST;
    for (const own of linksOf[index] as Link[]) {
      const a = at(own[0]);
      const b = at(own[1]);
      total += apart(a, b) ** 2 / 2;
      for (const link of links) if (cross(a, b, at(link[0]), at(link[1]))) total += CROSSING;
      for (const crest of points) if (passesOver(a, b, crest)) total += THROUGH_A_CREST;
    }
    return total;
  }

  /** That of the point whose turn it is. */
  let costNow = 0;

  /** `list` holds the other cell: `points` for a trade, or `free`. */
  function improves(index: number, list: Point[], other: number): boolean {
    if (apart(at(index), list[other] as Point) > reach) return false;
    const others = () => (list === points ? cost(other) : 0);
    const swap = () => {
      [points[index], list[other]] = [list[other] as Point, at(index)];
    };
    const toBeat = costNow + others() - 0.001;
    swap();
    const own = cost(index);
    if (own < toBeat && own + others() < toBeat) {
      costNow = own;
      return true;
    }
    swap();
    return false;
  }

  // A web with several times as many lines as crests cannot be untangled, and each pass over it is slow.
  const passes = Math.min(PASSES, Math.floor(40_000 / links.length ** 2));
  for (let pass = 0, moved = true; moved && pass < passes; pass++) {
    moved = false;
    for (const index of movable) {
      costNow = cost(index);
      for (const cell of free.keys()) if (improves(index, free, cell)) moved = true;
      for (const other of movable) if (other > index && improves(index, points, other)) moved = true;
    }
  }
}
