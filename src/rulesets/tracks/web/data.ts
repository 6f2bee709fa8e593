import { FACTIONS, type Faction, goalOf, type State, signed } from "../../../authoring/records.ts";
import { hasParty, standingOf } from "../../../world/party/records.ts";
import { clocksOf, resourcesOf, SHEETS, systemOf } from "../rules/records.ts";
import { isKept, statsOf } from "../rules/system/stats.ts";

export const ROLL_ADVANTAGES = [-2, -1, 0, 1, 2, 3].map((by) => [by, by ? signed(by) : "None"] as const);

/** All that one sheet draws, as plain data, so that a roll draws only its own sheet again. */
export function sheetData(state: State, faction: Faction) {
  const system = systemOf(state);
  const { stats, owed, result } = state.must(SHEETS, faction.id);
  return {
    faction,
    ranges: system.stats ?? [],
    stats: statsOf(system, stats),
    kept: stats.filter((each) => isKept(system, each)),
    goal: goalOf(state, faction.id)?.text,
    standing: hasParty(state) ? standingOf(state, faction.id) : undefined,
    result: faction.fortune === "gone" ? "Gone" : owed === 0 && (result || "Rolled"),
    listsResources: Boolean(system.resources),
    resources: resourcesOf(state, faction.id),
    clocks: clocksOf(state, faction.id).map((clock) => ({
      ...clock,
      rival: state.get(FACTIONS, clock.against ?? "")?.name,
    })),
  };
}

export type SheetData = ReturnType<typeof sheetData>;
