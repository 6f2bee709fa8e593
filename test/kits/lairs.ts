import type { Kit } from "./kit.ts";

export const lairsKit: Kit = {
  world: {},
  viewer: "players",
  moves: {},
  references: () => [],
  secretMoves: () => [],
  reveals: () => [],
};
