/** The map as a graph of areas and passages: measuring it, and joining it up. Secret ways do not count. */
import { type Random, ranked } from "../random.ts";
import type { Area, Lair } from "../schema.ts";
import { isEntrance, joins, otherEnd } from "../sheet.ts";
import { DEPTHS } from "../template/terms.ts";
import { gap } from "./grid.ts";
import type { Layout } from "./routes.ts";
import { RouteFinder } from "./routes.ts";

export const mainEntrance = ({ areas }: Pick<Layout, "areas">): Area | undefined =>
  areas.find(({ role }) => role === "entrance") ?? areas[0];

/** The way that the party came in, as far as the sheet knows. */
export const wayIn = (lair: Lair): Area | undefined =>
  lair.areas.find(({ name }) => name === lair.cameBy) ??
  lair.areas.find((area) => area.explored && isEntrance(area)) ??
  mainEntrance(lair);

/** How many passages each area is from the nearest of `starts`. One that cannot be reached is left out. */
export function distances({ passages }: Layout, starts: readonly Area[], without?: string): Map<string, number> {
  const found = new Map(starts.map(({ name }) => [name, 0]));
  for (const [name, steps] of found) {
    for (const { from, to, secret } of passages) {
      const next = from === name ? to : to === name ? from : undefined;
      if (next !== undefined && !secret && next !== without && !found.has(next)) found.set(next, steps + 1);
    }
  }
  return found;
}

export const fromEntrances = (layout: Layout): Map<string, number> =>
  distances(layout, layout.areas.filter(isEntrance));

export function unreachable(layout: Layout): Area[] {
  const main = mainEntrance(layout);
  const reached = distances(layout, main ? [main] : []);
  return layout.areas.filter(({ name }) => !reached.has(name));
}

export function neighbours(layout: Layout, area: Area): Area[] {
  const open = layout.passages.filter(({ from, to, secret }) => !secret && (from === area.name || to === area.name));
  const ends = open.map((passage) => otherEnd(passage, area));
  return layout.areas.filter(({ name }) => ends.includes(name));
}

/** An area whose removal splits the map. */
export function isChokepoint(layout: Layout, area: Area): boolean {
  const around = neighbours(layout, area);
  const reached = distances(layout, around.slice(0, 1), area.name);
  return around.some(({ name }) => !reached.has(name));
}

/** The pairs that should adjoin: each guard post with an entrance, and each area with the one that it is `near`. */
export function wantedPairs({ areas }: Layout): [anchor: Area, follower: Area][] {
  const entrances = areas.filter(isEntrance);
  let guards = 0;
  return areas.flatMap((area): [Area, Area][] => {
    const near = areas.find((other) => other !== area && other.name === area.near);
    const anchor = near ?? (area.role === "guard" ? entrances[guards++ % entrances.length] : undefined);
    return anchor ? [[anchor, area]] : [];
  });
}

// Joining the areas: first those that must adjoin, then the fewest passages that reach them all, then loops.

/** A lair of this many areas has a loop. */
export const LOOPS_FROM = 6;
const AREAS_A_LOOP = 4.5;
const AREAS_A_SHAFT = 9;
const NEIGHBOURLY = 170;

type Pair = [Area, Area];

export const areJoined = ({ passages }: Layout, a: Area, b: Area): boolean =>
  passages.some((each) => joins(each, a.name, b.name));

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
