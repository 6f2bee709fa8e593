import type { State } from "../../../engine/state.ts";
import { SilentTable } from "../../../engine/tables.ts";
import type { Simulation } from "../../../world/living.ts";
import { copyBoard } from "../board.ts";
import { roundDay } from "../due.ts";
import { incomeOf, payee } from "../income.ts";
import { NONE } from "../numbers.ts";
import { TURN } from "../records.ts";
import { unpack } from "../unpack.ts";
import { pilotIn } from "./pilot.ts";
import { quickRound } from "./turn.ts";

export function simulation(state: State, marks: readonly number[]): Simulation {
  const start = unpack(state);
  const { seats, realm } = start;
  const pilots = realm.factions.map((_, faction) => pilotIn(state, start, faction));
  const first = roundDay(state);
  const second = (start.begun ? (state.one(TURN).began ?? first) : first) + realm.house.roundDays;
  return {
    policy:
      "Regions: each faction plays the quick policy for its temperament, under fog. It holds a region that would pay it on the last day.",
    chances: [
      ...realm.factions.map(({ id }) => ({ topic: "survives" as const, faction: id })),
      ...realm.regions.flatMap(({ id, name }) =>
        realm.factions.map((faction) => ({ topic: "holds" as const, faction: faction.id, subject: { id, name } })),
      ),
    ],
    series: realm.factions.map(({ id }) => ({ topic: "income", faction: id })),
    trial(source, happened, values) {
      const board = copyBoard(start);
      const table = new SilentTable(source);
      board.shuffle = source.next();
      board.day = first;
      let turns = 0;
      for (let mark = 0; mark < marks.length; mark++) {
        // The first mark is the present, before anything that is due today.
        while (mark > 0 && board.day <= (marks[mark] as number) && board.actor !== NONE) {
          turns += quickRound(board, table, pilots);
          board.day = board.round === start.round + 1 ? Math.max(first, second) : board.day + realm.house.roundDays;
        }
        for (let faction = 0; faction < seats; faction++)
          values[faction * marks.length + mark] = incomeOf(board, faction);
      }
      for (let faction = 0; faction < seats; faction++) if (!board.defeated[faction]) (happened[faction] as number)++;
      for (let region = 0; region < realm.values.length; region++) {
        const holder = payee(board, region);
        if (holder !== NONE) (happened[(region + 1) * seats + holder] as number)++;
      }
      return turns;
    },
  };
}
