import { Draft } from "../../../engine/draft.ts";
import { groupBy } from "../../../engine/group-by.ts";
import type { State } from "../../../engine/state.ts";
import { SilentTable } from "../../../engine/tables.ts";
import type { Simulation } from "../../../world/living.ts";
import { setGoal } from "../card.ts";
import { openDecisions } from "../decisions.ts";
import { houseOf } from "../house.ts";
import { inventGoal } from "../invent.ts";
import { CARDS, CLOCKS, cardHolders, isDormant, isFull, TURN } from "../records.ts";
import type { Clock } from "../schema.ts";
import { nextTurnDay, yetToAct } from "../turn.ts";
import { autoplay } from "./play.ts";

const everyone = () => true;

export function simulation(state: State, marks: readonly number[]): Simulation {
  const [now, until] = [marks[0] as number, marks.at(-1) as number];
  const holders = cardHolders(state).map(({ id }) => id);
  const clocks = state.all(CLOCKS).filter((clock) => !isFull(clock));
  const watched = groupBy(clocks.keys(), (at) => (clocks[at] as Clock).faction);
  const next = Math.max(now, nextTurnDay(state));
  const turns = next > until ? 0 : 1 + Math.floor((until - next) / houseOf(state).turnDays);
  return {
    policy:
      "Cards: each faction takes the autopilot’s action every turn, with no strength or weakness. It survives while it has an asset.",
    chances: [
      ...holders.map((faction) => ({ topic: "survives" as const, faction })),
      ...clocks.map(({ id, name, faction }) => ({ topic: "fills" as const, faction, subject: { id, name } })),
    ],
    series: [],
    trial(source, happened) {
      const sitting = { draft: new Draft(state, true), table: new SilentTable(source) };
      const { draft, table } = sitting;
      const filled = new Set<number>();
      const noteFilled = (faction: string) => {
        for (const at of watched.get(faction) ?? []) {
          const clock = draft.get(CLOCKS, (clocks[at] as Clock).id);
          if (clock && isFull(clock)) filled.add(at);
        }
      };
      let played = 0;
      for (let turn = 0; turn <= turns; turn++) {
        if (turn > 0) draft.editOne(TURN).number += 1;
        for (const { id } of yetToAct(draft)) {
          if (isDormant(draft, id)) continue;
          if (openDecisions(draft, "goal", id).length > 0)
            setGoal(draft, id, inventGoal(table, draft.must(CARDS, id).goal));
          // A full clock leaves its card only when its own faction acts.
          noteFilled(id);
          autoplay(sitting, id, everyone);
          played++;
        }
      }
      for (const id of holders) noteFilled(id);
      for (const [at, id] of holders.entries()) if (!isDormant(draft, id)) (happened[at] as number)++;
      for (const at of filled) (happened[holders.length + at] as number)++;
      return played;
    },
  };
}
