/** An order on its due day, and how one that is blocked goes on. */

import type { Play } from "../../../../engine/command.ts";
import { stream } from "../../../../engine/dice/streams.ts";
import type { Facts } from "../../../../engine/event.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { today } from "../../../../world/calendar/calendar.ts";
import { reportFall } from "../../../../world/fate/fortunes.ts";
import { goalOf } from "../../../../world/goals/records.ts";
import { announce } from "../../../../world/notices.ts";
import { breakPact } from "../../../../world/ties/pacts.ts";
import type { Action, Terms } from "../actions/action.ts";
import { activity } from "../actions/activity.ts";
import { grow } from "../actions/grow.ts";
import { make } from "../actions/make.ts";
import { plunder } from "../actions/plunder.ts";
import { relocate } from "../actions/relocate.ts";
import { sabotage } from "../actions/sabotage.ts";
import { subfaction } from "../actions/subfaction.ts";
import { answered, offer, option } from "../decisions.ts";
import { eventOf, factionRef, facts, type Report, say, titleFacts } from "../facts.ts";
import { makeHeadway } from "../goal.ts";
import { type OrderKind, RESULTS, type SaveResult } from "../numbers.ts";
import { anger } from "../reactions/attitudes.ts";
import { suggestNext } from "../reactions/suggest.ts";
import { DOMAINS, nameOf, ORDERS, type Order, seatedIn } from "../records.ts";
import { betrayedBy } from "./breach.ts";
import { dueOrders, hasSave, isDue, remember, resume, standing } from "./due.ts";
import { dropOrder } from "./give.ts";
import { type Modifier, modifierOf, rollSave, type Save, saveFacts, saveModifiers, saveOdds, sumOf } from "./save.ts";

const ACTIONS: Record<OrderKind, Action> = { activity, sabotage, make, plunder, grow, relocate, subfaction };

export type Outlook =
  | { obstacle: string }
  | { certain: string }
  | { modifier: number; total: number; rows: { result: SaveResult; count: number; means: string }[] };

/** What may come of an order, on today's numbers, with its exact odds. */
export function outlookOf(state: State, order: Terms): Outlook {
  const { obstacle, means } = ACTIONS[order.kind];
  const problem = obstacle(state, order);
  if (problem) return { obstacle: say(state, problem) };
  if (!hasSave(state, order)) return { certain: means(state, order, "pass") };
  const modifier = modifierOf(state, order);
  const { total, counts } = saveOdds(modifier);
  return {
    modifier,
    total,
    rows: RESULTS.map((result) => ({ result, count: counts[result] ?? 0, means: means(state, order, result) })),
  };
}

export function stall(draft: Draft, order: Order, problem: Facts): void {
  const { faction } = order;
  draft.edit(ORDERS, order.id).stage = "blocked";
  const retarget = option("target", "solve", { faction }, { asks: "target" });
  offer(draft, "vanished", {
    factions: [faction],
    about: [order.id],
    values: { order: titleFacts(order), problem },
    options: [
      option("drop", "cancel", { faction }),
      order.kind === "sabotage" ? retarget : option("solved", "solve", { faction }),
    ],
  });
}

export function finish(draft: Draft, order: Order): void {
  dropOrder(draft, order);
  suggestNext(draft, order.faction);
}

/** Refuses an order that is not due, or that another comes before. */
export function requireTurn(state: State, order: Order): void {
  const { faction } = order;
  if (!isDue(state, order))
    refuse(`The order of ${nameOf(state, faction)} is not ready to resolve. ${standing(state, faction)}.`);
  const [first] = dueOrders(state);
  if (first && first.id !== order.id)
    refuse(`The order of ${nameOf(state, first.faction)} comes first, so resolve that one.`);
}

/** `save` is null when the order has none, or meets an obstacle. */
export function resolveOrder(play: Play, order: Order): { save: Save | null; obstacle: Facts | null } {
  const { draft, table } = play;
  const { faction } = order;
  const action = ACTIONS[order.kind];
  const obstacle = action.obstacle(draft, order);
  if (obstacle) {
    stall(draft, order, obstacle);
    return { save: null, obstacle };
  }
  const modifiers = saveModifiers(draft, order);
  const save = hasSave(draft, order) ? rollSave(table, sumOf(modifiers), stream("domains", faction, "save")) : null;
  if (save && draft.must(DOMAINS, faction).edge !== 0) draft.edit(DOMAINS, faction).edge = 0;
  const result = save?.result ?? "pass";
  remember(draft, order, save?.result ?? "done", save?.total);
  for (const other of betrayedBy(draft, order)) breakPact(draft, faction, other, { causes: [order.story] });
  const towns = order.kind === "plunder" ? [order.place ?? "", ...order.also] : [];
  const atRisk = [
    faction,
    order.target ?? faction,
    ...towns.flatMap((town) => seatedIn(draft, town).map(({ id }) => id)),
  ].filter((id) => draft.must(DOMAINS, id).families > 0);
  const tell = action.resolve(play, order, result);
  const succeeded = draft.must(ORDERS, order.id).stage === "running" && result !== "failure" && result !== "fumble";
  if (draft.must(ORDERS, order.id).stage === "running") {
    if (order.kind === "relocate" || (result !== "failure" && result !== "fumble")) angerHarmed(play, order);
    finish(draft, order);
  } else draft.edit(ORDERS, order.id).began = today(draft);
  const story = report(play, order, tell, save, modifiers);
  for (const id of atRisk) if (draft.must(DOMAINS, id).families === 0) reportFall(draft, id, { by: faction, story });
  if (succeeded) makeHeadway(draft, order, story);
  if (succeeded && order.kind === "make") announceWork(draft, order, story);
  return { save, obstacle: null };
}

/** Those that the GM has named, but for any that the action has angered by itself. */
export function angerHarmed(play: Play, { faction, harms, kind, target, place, also }: Order): void {
  const seat = (id: string) => play.draft.must(DOMAINS, id).capital ?? "";
  const counted = (id: string) =>
    kind === "sabotage" ? id === target : kind === "plunder" && [place, ...also].includes(seat(id));
  for (const id of harms) if (!counted(id)) anger(play, id, faction);
}

export function report(
  { draft, table }: Play,
  order: Order,
  tell: () => Report,
  save: Save | null = null,
  modifiers: Modifier[] = [],
): string | undefined {
  return table.emit(() => {
    const { target = order.target, others = [], values, smallPrint, ...told } = tell();
    // An activity that bears the name of the goal is one step toward it, and not the whole.
    const goal = goalOf(draft, order.faction)?.text === order.what ? order.what : undefined;
    return eventOf(order.faction, {
      ...told,
      target,
      place: order.place,
      others: [...others, ...order.harms],
      causes: [order.story],
      values: { ...values, goal, result: save?.result },
      smallPrint: { ...smallPrint, save: save && saveFacts(save, modifiers) },
    });
  });
}

/** Another ruleset may have a use for what has been made. */
export function announceWork(draft: Draft, { faction, what: work }: Order, story: string | undefined): void {
  const facts = { type: "domains.made", roles: { actor: factionRef(faction) }, values: { work } };
  if (work) announce(draft, "swing", { from: "domains", topic: "made", faction, facts, story, work });
}

export function solve(draft: Draft, order: Order, days = 0): void {
  if (order.stage !== "blocked") refuse(`The order of ${nameOf(draft, order.faction)} is not blocked.`);
  const obstacle = ACTIONS[order.kind].obstacle(draft, order);
  if (obstacle) refuse(say(draft, obstacle));
  resume(draft, order, days);
  for (const topic of ["blocked", "vanished"] as const) answered(draft, topic, order.faction, facts("settled.solved"));
}
