import type { Screens } from "../screens.ts";

export const domainsScreens: Screens = {
  offer: { title: "Domains", text: "" },
  verb: "Play",
  Screen: () => null,
  PlayerScreen: () => null,
  Glance: () => null,
  sheet: () => undefined,
  finds: () => [],
};
