import type { Face } from "./face.ts";

export const regions: Face<Record<string, never>> = {
  overview: () => [],
  hasSheet: () => false,
  sheet: () => [],
  forPlayers: () => [],
  narrow: () => null,
};
