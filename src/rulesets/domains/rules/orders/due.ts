/** The timeline: where each order stands on the calendar, what to call it, and what is kept of it once it has ended. */

import type { Call } from "../../../../engine/command.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { remembered } from "../../../../engine/remembered.ts";
import { capital, clip, count, midSentence } from "../../../../engine/text/words.ts";
import { autoplays } from "../../../../world/autopilot.ts";
import { shortDate, today } from "../../../../world/calendar/calendar.ts";
import { FACTIONS, PLACES } from "../../../../world/records.ts";
import type { Due } from "../../../../world/ruleset.ts";
import { currentName } from "../../../../world/wording.ts";
import { dollars, PAST_KEPT } from "../numbers.ts";
import {
  canBeOrdered,
  DOMAINS,
  type Domain,
  inListOrder,
  isIdle,
  leaderName,
  nameOf,
  ORDERS,
  type Order,
  orderOf,
  type PastOrder,
} from "../records.ts";

type Namer = (kind: string, id: string) => { name: string | undefined } | undefined;

const brief = remembered((what) => clip(what.replace(/\s+/g, " "), 80));
const opening = remembered((what) => capital(brief(what)));

export type Titled = Pick<Order, "kind" | "faction" | "what" | "target" | "place" | "obliterate">;

/** As much of the order's own words as its title holds. */
export const titleWords = ({ kind, what }: Titled): string =>
  kind === "activity"
    ? opening(what)
    : kind === "make"
      ? midSentence(brief(what))
      : kind === "subfaction"
        ? brief(what)
        : "";

/** `find` lets a player's view leave out the names that its viewer does not know. */
export function titleOf(
  state: State,
  order: Titled,
  find: Namer = (name, id) => state.get({ name } as typeof PLACES, id),
): string {
  const { kind, faction, target, place } = order;
  if (kind === "activity") return titleWords(order) || "An activity";
  if (kind === "make") return `Make ${titleWords(order) || "something"}`;
  if (kind === "subfaction") return `Found ${titleWords(order) || "a subfaction"}`;
  if (kind === "sabotage" || (kind === "grow" && target !== faction)) {
    const whom = find(FACTIONS.name, target ?? "")?.name ?? "a faction";
    return kind === "grow" ? `Grow Followers for ${whom}` : `Sabotage ${whom}`;
  }
  const where = find(PLACES.name, place ?? "")?.name ?? "a settlement";
  if (kind === "plunder") return `${order.obliterate ? "Obliterate" : "Plunder"} ${where}`;
  return kind === "grow" ? `Grow Followers in ${where}` : `Relocate to ${where}`;
}

export const daysLeft = (state: State, order: Order): number =>
  order.stage === "blocked" ? 0 : (order.paused ?? order.due - today(state));

export const isTicking = ({ stage, paused }: Order) => stage !== "blocked" && paused === null;

/** Its days are passing: it is not blocked, paused or waiting for a loan. */
export const isRunning = ({ stage, paused }: Order): boolean => stage === "running" && paused === null;

export const isDue = (state: State, order: Order): boolean => isRunning(order) && order.due <= today(state);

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
  if (order.paused !== null) return leaderName(state, faction) ? "Paused: its Leader is busy" : "Paused: no Leader";
  if (order.stage === "blocked") return "Blocked";
  if (order.stage === "overrun") return `Needs ${dollars(order.needed)} by ${shortDate(state, order.due)}`;
  return isDue(state, order) ? "Due today" : `Due ${shortDate(state, order.due)}`;
}

export const stepFor = ({ stage, faction }: Order): Call => ({
  command: stage === "overrun" ? "domains.extend" : "domains.resolve",
  input: { faction },
});

/** The Idle factions that Advance gives an order. `all` is an advance that goes the whole way. */
export function waitingForOrders(state: State, all: boolean): readonly Readonly<Domain>[] {
  const resting = state.where(DOMAINS, "veiled", true).filter(({ id }) => !orderOf(state, id));
  if (state.size(ORDERS) + resting.length === state.size(DOMAINS)) return [];
  const waits = (each: Domain) => isIdle(state, each) && autoplays(state, each.id, all) && canBeOrdered(state, each);
  return inListOrder(state, FACTIONS, state.where(DOMAINS, "veiled", false).filter(waits));
}

function firstToFallDue(state: State): Readonly<Order>[] {
  let first: Readonly<Order> | undefined;
  for (const order of state.all(ORDERS)) if (isTicking(order) && (!first || order.due < first.due)) first = order;
  return first ? [first] : [];
}

export function due(state: State, soonest = false): Due[] {
  const orders = (soonest ? firstToFallDue(state) : state.all(ORDERS).filter(isTicking)).map((order): Due => {
    const [name, day, step] = [nameOf(state, order.faction), order.due, stepFor(order)];
    if (order.stage === "overrun") return { day, title: `${name}: the loan window closes`, step };
    const roll = order.kind === "plunder" || hasSave(state, order);
    return { day, title: `${name}: ${titleOf(state, order)}`, step, roll };
  });
  const idle = waitingForOrders(state, true);
  if (idle.length === 0) return orders;
  const playing = (all: boolean) => ({ command: "domains.autoplay", input: { all } });
  const step = idle.some(({ id }) => autoplays(state, id, false)) ? playing(false) : undefined;
  // They do not hold Advance up: the GM may let a faction rest.
  const title = `${count(idle.length, "domain")} with no order`;
  return [...orders, { day: today(state), title, step, unattended: playing(true) }];
}

/** Sets an order running again, to fall due in so many days. One that has no Leader stays paused. */
export const resume = (draft: Draft, { id, paused }: Order, days: number): Order =>
  draft.patch(ORDERS, id, { stage: "running", due: today(draft) + days, paused: paused === null ? null : days });

/** `amount` is the total of a Save, or the size of a loan. */
export function remember(draft: Draft, order: Order, outcome: PastOrder["outcome"], amount?: number): void {
  const { past } = draft.edit(DOMAINS, order.faction);
  past.push({
    from: Math.min(order.began, today(draft)),
    to: today(draft),
    kind: order.kind,
    what: titleWords(order) || undefined,
    target: order.target ?? undefined,
    place: order.place ?? undefined,
    obliterate: order.obliterate || undefined,
    outcome,
    amount,
  });
  while (past.length > PAST_KEPT) past.shift();
}

function noteOf({ outcome, amount }: PastOrder): string {
  if (outcome === "loan") return `Finished with a loan of ${dollars(amount ?? 0)}`;
  if (amount === undefined || !outcome) return capital(outcome ?? "");
  return `Save of ${amount}${outcome === "seven" ? "" : `: ${capital(outcome)}`}`;
}

/** A past order as it reads today, unless the GM has given it words. */
export function pastWords(state: State, faction: string, ended: PastOrder): { title: string; note: string } {
  const { kind = "activity", what = "", target = null, place = null, obliterate = false, outcome } = ended;
  const order = { kind, faction, what, target, place, obliterate };
  const title =
    outcome === "loan" ? "Loan" : titleOf(state, order, (kind, id) => ({ name: currentName(state, { kind, id }) }));
  return { title: ended.title ?? title, note: ended.note ?? noteOf(ended) };
}
