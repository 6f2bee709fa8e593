import type { Kit } from "./kit.ts";

export const domainsKit: Kit = {
  world: {},
  viewer: "players",
  moves: {},
  references: () => [],
  secretMoves: () => [],
  reveals: () => [],
};
