import type { Kit } from "./kit.ts";

export const warbandsKit: Kit = {
  world: {},
  viewer: "players",
  moves: {},
  references: () => [],
  secretMoves: () => [],
  reveals: () => [],
};
