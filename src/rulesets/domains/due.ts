/** Where each order stands on the calendar, and what to call it. */
import type { State } from "../../engine/state.ts";
import { capital, clip, count } from "../../engine/words.ts";
import { shortDate, today } from "../../world/calendar.ts";
import { FACTIONS, PLACES } from "../../world/records.ts";
import type { Due } from "../../world/ruleset.ts";
import { dollars } from "./numbers.ts";
import { DOMAINS, nameOf, ORDERS, orderOf } from "./records.ts";
import type { Order } from "./schema.ts";

type Namer = (kind: string, id: string) => { name: string } | undefined;

/** `find` lets a player's view leave out the names that its viewer does not know. */
export function titleOf(
  state: State,
  order: Omit<Order, "id" | "rank">,
  find: Namer = (name, id) => state.get({ name } as typeof PLACES, id),
): string {
  const target = find(FACTIONS.name, order.target ?? "")?.name ?? "a faction";
  const place = find(PLACES.name, order.place ?? "")?.name ?? "a settlement";
  const what = clip(order.what.replace(/\s+/g, " "), 80);
  return {
    activity: capital(what) || "An activity",
    sabotage: `Sabotage ${target}`,
    make: `Make ${what || "something"}`,
    plunder: `${order.obliterate ? "Obliterate" : "Plunder"} ${place}`,
    grow: order.target === order.faction ? `Grow Followers in ${place}` : `Grow Followers for ${target}`,
    relocate: `Relocate to ${place}`,
    subfaction: `Found ${what || "a subfaction"}`,
  }[order.kind];
}

export const daysLeft = (state: State, order: Order): number =>
  order.stage === "blocked" ? 0 : (order.paused ?? order.due - today(state));

const isTicking = ({ stage, paused }: Order) => stage !== "blocked" && paused === null;

export const isDue = (state: State, order: Order): boolean =>
  order.stage === "running" && order.paused === null && order.due <= today(state);

/** Those that wait to be resolved, in the order in which they must be. */
export const dueOrders = (state: State): Readonly<Order>[] =>
  state
    .all(ORDERS)
    .filter((order) => isDue(state, order))
    .sort((a, b) => a.due - b.due);

export const hasSave = (state: State, { kind, faction }: Pick<Order, "kind" | "faction">): boolean =>
  kind === "relocate" ? state.must(DOMAINS, faction).families > 0 : kind !== "plunder" && kind !== "subfaction";

/** A few words on how a faction stands. */
export function standing(state: State, faction: string): string {
  const order = orderOf(state, faction);
  if (!order) {
    const { veiled, past } = state.must(DOMAINS, faction);
    const idle = today(state) - (past.at(-1)?.to ?? today(state));
    return veiled ? "Veiled" : idle > 0 ? `Idle for ${count(idle, "day")}` : "Idle";
  }
  if (order.paused !== null) return "Paused: no Leader";
  if (order.stage === "blocked") return "Blocked";
  if (order.stage === "overrun") return `Needs ${dollars(order.needed)} by ${shortDate(state, order.due)}`;
  return isDue(state, order) ? "Due today" : `Due ${shortDate(state, order.due)}`;
}

export const due = (state: State): Due[] =>
  state
    .all(ORDERS)
    .filter(isTicking)
    .map((order) => {
      const [name, input] = [nameOf(state, order.faction), { faction: order.faction }];
      if (order.stage === "overrun") {
        return { day: order.due, title: `${name}: the loan window closes`, step: { command: "domains.extend", input } };
      }
      const roll = order.kind === "plunder" || hasSave(state, order);
      return {
        day: order.due,
        title: `${name}: ${titleOf(state, order)}`,
        step: { command: "domains.resolve", input },
        roll,
      };
    });
