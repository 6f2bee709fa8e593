import type { Kit } from "./kit.ts";

export const regionsKit: Kit = {
  world: {},
  viewer: "players",
  moves: {},
  references: () => [],
  secretMoves: () => [],
  reveals: () => [],
};
