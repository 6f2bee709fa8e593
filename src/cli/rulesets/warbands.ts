import type { Face } from "./face.ts";

export const warbands: Face<Record<string, never>> = {
  overview: () => [],
  hasSheet: () => false,
  sheet: () => [],
  forPlayers: () => [],
  narrow: () => null,
};
