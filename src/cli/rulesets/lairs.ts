import type { Face } from "./face.ts";

export const lairs: Face<Record<string, never>> = {
  overview: () => [],
  hasSheet: () => false,
  sheet: () => [],
  forPlayers: () => [],
  narrow: () => null,
};
