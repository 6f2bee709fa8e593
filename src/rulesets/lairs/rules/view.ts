/** The players' map: the areas that they have explored, and the first few feet of each way on that they can see. */

import * as z from "zod";
import { cut, moved, type Point } from "../../../engine/geometry.ts";
import { filledIn } from "../../../world/file-part.ts";
import { shown } from "../../../world/kinds/view.ts";
import { FACTIONS } from "../../../world/records.ts";
import type { Lens } from "../../../world/visibility.ts";
import { pack, unpack } from "./map/grid.ts";
import { frameOf, mouthOf, WAYS, type Way, wayOf } from "./map/plan.ts";
import { endsOf, INSET } from "./map/routes.ts";
import { LAIRS, OUTLINES } from "./records.ts";
import type { Area, Lair, Sides } from "./schema.ts";
import { unnumbered } from "./sheet.ts";
import { DECORS, DEPTHS, STYLES } from "./template/terms.ts";

const depth = z.enum(DEPTHS);
const box = { x: z.int(), y: z.int(), w: z.int(), h: z.int() };

const lairView = z.strictObject({
  /** Players can walk a lair without knowing whose it is, or what it is called. */
  faction: z.string().optional(),
  name: z.string().optional(),
  style: z.enum(STYLES),
  /** An area's name is empty while it would give a feature away. */
  areas: z.array(
    z.strictObject({ name: z.string(), depth, ...box, outline: z.string(), decor: z.enum(DECORS).optional() }),
  ),
  ways: z.array(
    z.strictObject({
      left: z.string(),
      right: z.string(),
      kind: z.enum(WAYS),
      /** The depth at each end. With only one, it runs off into the unknown. */
      depths: z.array(depth),
      /** Whether there is a door at each end. */
      doors: z.array(z.boolean()),
    }),
  ),
});

export const lairsViewSchema = z.array(lairView).nullable();
export type LairView = z.infer<typeof lairView>;

const GLIMPSE = { caves: INSET.caves + 34, rooms: INSET.rooms + 24 };

/** The start of a way, as it is seen from one end. */
function glimpse(way: Way, end: number, length: number): Way {
  const [left, right] = end
    ? [way.right, way.left].map((side) => unpack(side).reverse())
    : [way.left, way.right].map(unpack);
  const start = (side: Point[] = []) => pack(cut(side, length));
  const here = <T>(ends: T[]) => ends.slice(end, end + 1);
  return { left: start(left), right: start(right), kind: way.kind, depths: here(way.depths), doors: here(way.doors) };
}

/** Sorts by content, because the order of the GM's lists would hint at what is hidden. */
const inOrder = <T>(items: T[]): T[] =>
  items
    .map((item) => ({ item, content: JSON.stringify(item) }))
    .sort((a, b) => (a.content < b.content ? -1 : 1))
    .map(({ item }) => item);

export function viewLair(lens: Lens, lair: Lair): LairView | null {
  const faction = lens.state.must(FACTIONS, lair.id);
  const own = lens.owns(faction);
  const isSeen = (area: Area) => own || area.explored;
  const outlines = lens.state.must(OUTLINES, lair.id);
  const seen = outlines.areas
    .map((shape, at) => ({ ...shape, area: lair.areas[at] as Area }))
    .filter(({ area }) => isSeen(area));
  if (seen.length === 0) return null;

  const ways = lair.passages.flatMap((passage, at) => {
    const ends = endsOf(lair, passage).map(isSeen);
    if (!ends.includes(true) || (passage.secret && !passage.found && !own)) return [];
    const way = wayOf(lair, passage, outlines.passages[at] as Sides);
    return ends.includes(false) ? glimpse(way, ends.indexOf(true), GLIMPSE[lair.style]) : way;
  });
  ways.push(...seen.flatMap(({ area, mouth }) => (mouth ? mouthOf(lair.style, area, mouth) : [])));
  // An area that a feature brought is named for it, as an ambush's is.
  const unspotted = lair.features.filter(({ bond, spotted, sprung }) => bond === "adds" && !(own || spotted || sprung));
  const areas = seen.map(({ area: { name, depth, x, y, w, h, decor }, outline }) => ({
    // The number is dropped: “Guard Post 3” would reveal that there are two more.
    name: unspotted.some(({ area }) => area === name) ? "" : unnumbered(name),
    depth,
    x,
    y,
    w,
    h,
    outline,
    ...(decor && { decor }),
  }));

  // Measured from its own corner, or the numbers would say how much more lies to the north and west.
  const frame = frameOf({ areas, ways });
  const shifted = (line: string) => pack(unpack(line).map((point) => moved(point, [frame.x, frame.y], -1)));
  return lairView.parse({
    ...(lens.knows(faction) && { faction: faction.name }),
    ...filledIn({ name: shown(lens, LAIRS, lair)?.name }),
    style: lair.style,
    areas: inOrder(
      areas.map((area) => ({ ...area, x: area.x - frame.x, y: area.y - frame.y, outline: shifted(area.outline) })),
    ),
    ways: inOrder(ways.map((way) => ({ ...way, left: shifted(way.left), right: shifted(way.right) }))),
  });
}

export function viewLairs(lens: Lens): LairView[] | null {
  // The GM's pages and pictures are made from the records, and need only know that there are some.
  if (lens.isGm) return lens.state.size(LAIRS) > 0 ? [] : null;
  const views = lens.state.all(LAIRS).flatMap((lair) => viewLair(lens, lair) ?? []);
  return views.length > 0 ? inOrder(views) : null;
}
