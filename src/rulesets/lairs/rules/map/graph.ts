/** The map as a graph of areas and passages. Secret ways do not count. */
import type { Area, Lair } from "../schema.ts";
import { isEntrance, joins, otherEnd } from "../sheet.ts";
import type { Layout } from "./routes.ts";

export const areJoined = ({ passages }: Layout, a: Area, b: Area): boolean =>
  passages.some((each) => joins(each, a.name, b.name));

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
