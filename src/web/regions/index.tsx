import type { Screens } from "../screens.ts";

export const regionsScreens: Screens = {
  offer: { title: "Regions", text: "" },
  verb: "Play",
  Screen: () => null,
  PlayerScreen: () => null,
  Glance: () => null,
  sheet: () => undefined,
  finds: () => [],
};
