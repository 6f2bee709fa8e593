import type { Screens } from "../screens.ts";

export const lairsScreens: Screens = {
  offer: { title: "Lairs", text: "" },
  verb: "Play",
  Screen: () => null,
  PlayerScreen: () => null,
  Glance: () => null,
  sheet: () => undefined,
  finds: () => [],
};
