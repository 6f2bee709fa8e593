import { generator } from "../../src/engine/dice/streams.ts";
import { SilentTable } from "../../src/engine/dice/tables.ts";
import { memoryCampaign } from "../../src/index.ts";
import { type Pilot, pilotIn } from "../../src/rulesets/regions/autopilot/pilot.ts";
import type { TurnPlan } from "../../src/rulesets/regions/autopilot/plan.ts";
import { closeTurn, openTurn, quickTurn } from "../../src/rulesets/regions/autopilot/turn.ts";
import { type Board, copyBoard, isLiving } from "../../src/rulesets/regions/rules/board/board.ts";
import { unpack } from "../../src/rulesets/regions/rules/board/unpack.ts";
import { PRESETS } from "../../src/rulesets/regions/rules/house.ts";
import { incomeOf } from "../../src/rulesets/regions/rules/turn/income.ts";

export const SEATS = 4;
export const ROUNDS = 24;

export interface War {
  seed: string;
  start: Board;
  pilots: Pilot[];
}

/** A generated realm of twelve regions and four steady factions, played as Slow burn. */
export async function slowBurn(seed: string, create = memoryCampaign) {
  const rules = { regions: PRESETS.find(({ title }) => title === "Slow burn")?.values };
  const campaign = await create({ text: JSON.stringify({ name: "Benchmark", rules }), seed });
  await campaign.dispatch("regions.generate", { regions: 12, factions: SEATS });
  return (await campaign.snapshot()).state;
}

export async function wars(seed: string, count: number): Promise<War[]> {
  const made: War[] = [];
  while (made.length < count) {
    const state = await slowBurn(`${seed} ${made.length}`);
    const start = unpack(state);
    made.push({
      seed: `${seed} ${made.length}`,
      start,
      pilots: start.realm.factions.map((_, faction) => pilotIn(state, start, faction)),
    });
  }
  return made;
}

/** The one who is measured. The other three play the quick policy as their pilots have it. */
export interface Challenger {
  pilot(usual: Pilot): Pilot;
  plan(board: Board, pilot: Pilot): TurnPlan;
}

/** Last standing, else the highest income; a tie is a loss. */
function finishesFirst({ start, pilots }: War, seat: number, challenger: Challenger, dice: string): boolean {
  const [board, table] = [copyBoard(start), new SilentTable(generator(dice))];
  const pilot = challenger.pilot(pilots[seat] as Pilot);
  const rivals = () => [...pilots.keys()].filter((other) => other !== seat && isLiving(board, other));
  while (board.round <= ROUNDS && isLiving(board, seat)) {
    if (board.actor !== seat) quickTurn(board, table, pilots[board.actor] as Pilot);
    else if (rivals().length === 0) break;
    else {
      openTurn(board, table, pilot);
      closeTurn(board, table, pilot, challenger.plan(board, pilot));
    }
  }
  return isLiving(board, seat) && rivals().every((other) => incomeOf(board, other) < incomeOf(board, seat));
}

/** The share of games that the challenger wins, playing each war once from every seat. */
export function shareWon(all: readonly War[], challenger: Challenger, dice: string): number {
  let won = 0;
  for (const war of all) {
    for (let seat = 0; seat < SEATS; seat++)
      if (finishesFirst(war, seat, challenger, `${dice} ${war.seed} ${seat}`)) won++;
  }
  return won / (all.length * SEATS);
}
