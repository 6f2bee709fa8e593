import type * as z from "zod";
import { named } from "../../engine/names.ts";
import { refuse } from "../../engine/refusal.ts";
import { list } from "../../engine/words.ts";
import type { Ordered, Orders } from "../../world/orders.ts";
import { NO_DICE } from "./act.ts";
import { attackFault } from "./attack.ts";
import { type Board, factionOf, regionOf } from "./board.ts";
import type { turnCommands } from "./commands/turn.ts";
import { NO_TARGET } from "./faults.ts";
import { boardInView } from "./fog.ts";
import { move } from "./move.ts";
import { moveOf } from "./move-code.ts";
import { ATTACK, label, stackOf, stackText, typeOf } from "./numbers.ts";
import { purchase } from "./purchase.ts";
import { checkAttack, checkMoves, checkPlunder, checkPurchase } from "./refusals.ts";
import { moveText } from "./stories.ts";
import type { RegionsView } from "./view.ts";

type Input<N extends keyof typeof turnCommands> = z.output<(typeof turnCommands)[N]["input"]>;

/** Checks one order on the fogged board, and plays it there if it needs no dice. */
function readOrder(own: RegionsView, board: Board, command: string, given: unknown): Omit<Ordered, "command"> {
  const { regions, factions, regionAt, factionAt } = board.realm;
  const at = (typed: string) => regionAt.get(named(regions, typed, "There is no region").id) as number;
  const place = (typed: string) => regionOf(board, at(typed)).name;
  if (command === "regions.rolls") return { input: {}, line: "Roll every Briefing and Allocation" };
  if (command === "regions.end") return { input: {}, line: "End the turn" };
  if (command === "regions.plunder") {
    const region = place((given as Input<typeof command>).region);
    checkPlunder(board, at(region));
    return { input: { region }, line: `Plunder ${region}` };
  }
  if (command === "regions.buy") {
    const { int, inf, mgt } = given as Input<typeof command>;
    checkPurchase(board, int, inf, mgt);
    purchase(board, NO_DICE, int, inf, mgt);
    return { input: { int, inf, mgt }, line: `Buy ${stackText(stackOf(int, inf, mgt))}` };
  }
  if (command === "regions.move") {
    const moves = (given as Input<typeof command>).moves.map(({ count, type, from, to }) => ({
      count,
      type,
      from: place(from),
      to: place(to),
    }));
    const coded = moves.map(({ count, type, from, to }) => moveOf(count, typeOf(type), at(from), at(to)));
    checkMoves(board, coded);
    move(board, NO_DICE, coded);
    return { input: { moves }, line: `Move ${list(coded.map((each) => moveText(board, each)))}` };
  }
  if (command !== "regions.attack") refuse("A seat can only roll, plunder, buy, move, attack and end its turn.");
  const { region, type, rival: typed, target } = given as Input<"regions.attack">;
  const rival = factionAt.get(named(factions, typed, "You know of no faction").id) as number;
  const order = [at(region), typeOf(type), rival, typeOf(target)] as const;
  // Where the player has no eyes yet, the target may be there.
  if (attackFault(board, ...order) !== NO_TARGET || own.regions[order[0]]?.assets) checkAttack(board, ...order);
  board.step = ATTACK;
  board.attacking = order[1];
  const input = { region: place(region), type, rival: factionOf(board, rival).name, target };
  return { input, line: `Attack the ${label(order[3])} of ${input.rival} in ${input.region} with ${label(order[1])}` };
}

export const regionsOrders: Orders<RegionsView> = {
  read(own, sender, calls) {
    const side = own.factions.find(({ name, home, defeated }) => name === sender.faction && home !== null && !defeated);
    const { name } = side ?? refuse("You have no turn to take on the map.");
    const board = boardInView(own, name);
    return calls.map(({ command, input }) => {
      const order = readOrder(own, board, command, input);
      // So that orders accepted at the wrong time are never played for another faction.
      return { command, input: { ...order.input, for: name }, line: order.line };
    });
  },
};
