/** How the map's events are news, and what a faction on it has coming. */
import { ref } from "../../../engine/event.ts";
import { FACTIONS } from "../../../world/records.ts";
import type { Angle, NewsRules } from "../../../world/threads/angle.ts";
import { roundDay } from "./due.ts";
import { SIDES, takesTurns } from "./records.ts";

const WON: Angle = { won: true, battle: true };
const LOST: Angle = { won: false, battle: true };

const ANGLES: Record<string, Angle> = {
  spiesCaught: { won: true },
  scandal: { won: true },
  persuasion: WON,
  desertions: WON,
  battleWon: WON,
  plotFoiled: LOST,
  snub: LOST,
  battleLost: LOST,
  siege: { battle: true },
  rally: { battle: true },
  conquest: WON,
  holding: { won: true },
  defeat: { stake: "fall", follows: true, battle: true },
  homeFounded: { follows: true },
  homeMoved: { follows: true },
  intervention: { stake: "party" },
  largesse: { stake: "work" },
};

export const news: NewsRules = {
  angle({ type, roles = {}, values = {} }) {
    const key = type.slice("regions.".length);
    const { outcome, asset, sequel } = values;
    const attack = outcome && { won: outcome === "drawn" ? undefined : outcome === "won", battle: asset !== "INT" };
    const took = sequel === "seized" || ["holding", "claim", "conquest"].includes(key);
    return {
      took,
      stake: roles.target ? "feud" : "place",
      won: sequel === "seized" || undefined,
      ...attack,
      ...ANGLES[key],
    };
  },

  next(state, faction) {
    if (!takesTurns(state.get(SIDES, faction))) return undefined;
    return { type: "regions.next", roles: { actor: ref(FACTIONS, faction) }, values: { day: roundDay(state) } };
  },
};
