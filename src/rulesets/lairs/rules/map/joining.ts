/** Joining the areas: first those that must adjoin, then the fewest passages that reach them all, then loops. */
import { type Random, ranked } from "../random.ts";
import type { Area } from "../schema.ts";
import { isEntrance } from "../sheet.ts";
import { DEPTHS } from "../template/terms.ts";
import { areJoined, distances, wantedPairs } from "./graph.ts";
import { gap } from "./grid.ts";
import { type Layout, RouteFinder } from "./routes.ts";

/** A lair of this many areas has a loop. */
export const LOOPS_FROM = 6;
const AREAS_A_LOOP = 4.5;
const AREAS_A_SHAFT = 9;
const NEIGHBOURLY = 170;

type Pair = [Area, Area];

const isOuter = (area: Area) => isEntrance(area) || area.role === "guard";
const isInner = ({ role }: Area) => ["leader", "vault", "shrine"].includes(role);
const levelsApart = (a: Area, b: Area) => Math.abs(DEPTHS.indexOf(a.depth) - DEPTHS.indexOf(b.depth));
const isShortCut = (a: Area, b: Area) => (isOuter(a) && isInner(b)) || (isOuter(b) && isInner(a));

/** Short and level passages come first. Those that slip past the guards, or straight to the leader, come last. */
function awkwardness(layout: Layout, [a, b]: Pair): number {
  const unguarded = (isEntrance(a) || isEntrance(b) ? 70 : 0) + (isShortCut(a, b) ? 300 : 0);
  return gap(a, b, layout.style) + 22 * levelsApart(a, b) ** 2 + unguarded + (isInner(a) || isInner(b) ? 25 : 0);
}

/** Only pairs that hold one of `fresh` are tried. `loops` is false where the GM has drawn the passages. */
export function join(layout: Layout, fresh: readonly Area[], random: Random, loops: boolean): void {
  const { areas, style } = layout;
  const finder = new RouteFinder(layout);
  const isNew = (pair: Pair) => pair.some((area) => fresh.includes(area));
  const all = areas.flatMap((a, at) => areas.slice(at + 1).map((b): Pair => [a, b])).filter(isNew);
  const pairs = ranked(all, (pair) => awkwardness(layout, pair) + 30 * random());
  const close = pairs.filter(([a, b]) => gap(a, b, style) < NEIGHBOURLY);
  const steps = ([a, b]: Pair) => distances(layout, [a]).get(b.name) ?? Infinity;
  const tryTo = ([a, b]: Pair, far = false, shaft = false) => {
    const route = areJoined(layout, a, b) ? "" : finder.find(a, b, random, far);
    if (route) finder.dig(a, b, route, { shaft });
    return route !== "";
  };
  const isWhole = () => distances(layout, areas.slice(0, 1)).size === areas.length;
  const loopCount = () => layout.passages.filter(({ secret }) => !secret).length - areas.length + 1;

  if (loops) for (const pair of wantedPairs(layout).filter(isNew)) tryTo(pair, true);
  for (const pair of close) if (steps(pair) === Infinity) tryTo(pair);
  for (const pair of isWhole() ? [] : pairs) if (steps(pair) === Infinity && tryTo(pair, true) && isWhole()) break;
  for (const [a, b] of isWhole() ? [] : pairs)
    if (steps([a, b]) === Infinity && !areJoined(layout, a, b)) finder.dig(a, b, "");
  if (!loops) return;

  const wanted = areas.length < LOOPS_FROM ? Math.round(random()) : Math.round(areas.length / AREAS_A_LOOP);
  const fair = close.filter(([a, b]) => !isShortCut(a, b));
  // Long loops come first, because a loop of three areas gives players little choice of route.
  for (const least of [4, 3]) for (const pair of fair) if (loopCount() < wanted && steps(pair) >= least) tryTo(pair);
  for (const pair of close) if (areas.length >= LOOPS_FROM && loopCount() < 1) tryTo(pair, true);

  // These dice landed on one another, and stay as shafts.
  let shafts =
    Math.floor(areas.length / AREAS_A_SHAFT + random() / 2) - layout.passages.filter(({ shaft }) => shaft).length;
  for (const pair of fair)
    if (
      shafts > 0 &&
      levelsApart(...pair) > 0 &&
      gap(...pair, style) > 70 &&
      steps(pair) > 2 &&
      tryTo(pair, false, true)
    )
      shafts--;
}
