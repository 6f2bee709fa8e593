import { ChartPie, Dices, Plus } from "lucide-react";
import { FACTIONS, type Faction, type State } from "../../../authoring/records.ts";
import { Clock } from "../../../kit/drawing/clock.tsx";
import { lazy, lazyPage } from "../../../kit/pages/lazy.tsx";
import type { Screens } from "../../../kit/screens.ts";
import { go } from "../../../kit/session/route.ts";
import { CLOCKS, isFull, runningClocks, SHEETS, systemOf } from "../rules/records.ts";
import { statsOf } from "../rules/system/stats.ts";

function Glance({ state, faction }: { state: State; faction: Faction }) {
  const sheet = state.get(SHEETS, faction.id);
  if (!sheet) return null;
  const [clock] = runningClocks(state, faction.id);
  const stats = statsOf(systemOf(state), sheet.stats).map(({ name, value }) => `${name} ${value}`);
  return (
    <>
      <div className="row">
        <span className="grow caption clipped">{stats.join(" · ")}</span>
        {clock && <Clock segments={clock.segments} filled={clock.filled} colour={faction.crest.colour} size={25} />}
      </div>
      <p className="caption clipped">{clock ? `${clock.name}, ${clock.filled} of ${clock.segments}` : "No clock"}</p>
    </>
  );
}

declare module "../../../kit/session/route.ts" {
  interface Tabs {
    tracks: "faction" | "roll" | "tap" | "suggest" | "system";
  }
}

export default {
  icon: ChartPie,
  offer: {
    title: "Your own game’s rules",
    text: "Stats and clocks: Forged in the Dark, Mausritter, or a system that you write.",
  },
  verb: "Roll",
  Screen: lazyPage(() => import("./screen.tsx")),
  PlayerScreen: lazyPage(() => import("./known.tsx")),
  OrderForm: lazy(() => import("./order-form.tsx")),
  takesOrders: ({ tracks, viewer }) => tracks?.some(({ faction }) => faction === viewer) ?? false,
  Glance,
  sheet: (state, faction) => state.get(SHEETS, faction) && { faction },
  finds: (state) => [
    {
      label: "New sheet",
      hint: "Add a faction with stats and clocks",
      icon: Plus,
      run: () => go("tracks", { new: "sheet" }),
    },
    ...state
      .all(CLOCKS)
      .filter((clock) => !isFull(clock))
      .map(({ id, name, faction }) => ({
        label: `Roll for ${name}`,
        hint: state.must(FACTIONS, faction).name,
        record: id,
        icon: Dices,
        run: () => go("tracks", { roll: id }),
      })),
  ],
} satisfies Screens;
