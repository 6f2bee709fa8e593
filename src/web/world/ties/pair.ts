import type { Graph, GraphFaction, GraphTie } from "../../../kit/drawing/ties/graph.ts";
import { href, setParams, useParams } from "../../../kit/session/route.ts";
import { withoutArticle } from "../../../world/names-in.ts";

export type Pair = readonly [GraphFaction, GraphFaction];

export const pairHref = (a: string, b: string): string => href("world", { section: "ties", a, b });
export const openPair = (a: string, b: string): void => setParams("world", { section: "ties", a, b });
export const closePair = (): void => setParams("world", { section: "ties" });

/** The pair that the route names, if both are in the graph. */
export function usePair({ factions }: Graph): Pair | undefined {
  const { a, b } = useParams("world");
  const [one, other] = [a, b].map((id) => factions.find((faction) => faction.id === id));
  return one && other && one !== other ? [one, other] : undefined;
}

export const tiesBetween = (ties: readonly GraphTie[], pair: Pair): GraphTie[] =>
  ties.filter(({ from, to }) => pair.every(({ id }) => id === from || id === to));

/** Each toward the other. */
export const bothWays = ([one, other]: Pair): Pair[] => [
  [one, other],
  [other, one],
];

/** Without “The”, and in order, so that typing a name's first letters finds it. */
export const factionChoices = (factions: readonly GraphFaction[]) =>
  factions.map(({ id, name }) => [id, withoutArticle(name)] as const).sort((a, b) => a[1].localeCompare(b[1]));
