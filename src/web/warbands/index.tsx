import type { Screens } from "../screens.ts";

export const warbandsScreens: Screens = {
  offer: { title: "Warbands", text: "" },
  verb: "Play",
  Screen: () => null,
  PlayerScreen: () => null,
  Glance: () => null,
  sheet: () => undefined,
  finds: () => [],
};
