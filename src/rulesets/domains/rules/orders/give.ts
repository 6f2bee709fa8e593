/** Giving an order. `planOrder` changes nothing, so a form or an autopilot can ask it first. */

import type { Play } from "../../../../engine/command.ts";
import { newId } from "../../../../engine/dice/streams.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { named } from "../../../../engine/text/names.ts";
import { today } from "../../../../world/calendar/calendar.ts";
import { decisionsOn } from "../../../../world/decisions.ts";
import { leaderOf, type Person } from "../../../../world/people/records.ts";
import { DECISIONS } from "../../../../world/records.ts";
import { blankTerms, type Estimate, type Terms } from "../actions/action.ts";
import { estimateActivity } from "../actions/activity.ts";
import { estimateGrow } from "../actions/grow.ts";
import { estimateMake } from "../actions/make.ts";
import { estimatePlunder } from "../actions/plunder.ts";
import { estimateRelocate } from "../actions/relocate.ts";
import { estimateSabotage } from "../actions/sabotage.ts";
import { estimateSubfaction } from "../actions/subfaction.ts";
import { answered } from "../decisions.ts";
import { eventOf, facts, say, titleFacts } from "../facts.ts";
import { goalServedBy } from "../goal.ts";
import { dollars, type OrderKind, TEST_KEYS, type Test } from "../numbers.ts";
import {
  DOMAINS,
  type Domain,
  domainNamed,
  factsOf,
  leaderBusyWith,
  leaderName,
  nameOf,
  ORDERS,
  type Order,
  orderOf,
} from "../records.ts";
import { otherFactions } from "../sheets/look-up.ts";
import { remember, titleOf } from "./due.ts";
import type { Judgement, OrderInput } from "./inputs.ts";
import { resumeOrders } from "./oversight.ts";

const ESTIMATES = {
  activity: estimateActivity,
  sabotage: estimateSabotage,
  make: estimateMake,
  plunder: estimatePlunder,
  grow: estimateGrow,
  relocate: estimateRelocate,
  subfaction: estimateSubfaction,
};

const JUDGED = new Set<string>([...TEST_KEYS, "reasons", "boons", "banes", "harms", "visibility"]);

/** An order that may be given. */
export interface Prepared extends Required<Estimate> {
  terms: Terms;
}

export interface Plan extends Prepared {
  /** Its `steps`, in words. */
  working: string[];
}

export function judged<T extends Terms>(state: State, order: T, input: Judgement): T {
  const actor = state.must(DOMAINS, order.faction);
  const facts = factsOf(state, actor.id).map((name) => ({ id: name, name }));
  const chosen = (names?: string[]) =>
    names && [
      ...new Set(
        names.map((name) => named(facts, name, `${leaderName(state, actor.id) || "The Leader"} has no Fact`).name),
      ),
    ];
  const [boons, banes] = [chosen(input.boons), chosen(input.banes)];
  const both = boons?.find((fact) => banes?.includes(fact));
  if (both) refuse(`“${both}” cannot count both for and against.`);
  const each = <V>(value: (test: Test) => V) =>
    Object.fromEntries(TEST_KEYS.map((test) => [test, value(test)]).filter(([, set]) => set));
  return {
    ...order,
    tests: each((test) => input[test] ?? order.tests[test]),
    reasons: each((test) => input.reasons?.findLast((reason) => reason.test === test)?.text ?? order.reasons[test]),
    boons: boons ?? order.boons.filter((fact) => !banes?.includes(fact)),
    banes: banes ?? order.banes.filter((fact) => !boons?.includes(fact)),
    harms: input.harms ? otherFactions(state, actor, input.harms) : order.harms,
    visibility: input.visibility ?? order.visibility,
  };
}

export function requireFreeLeader(state: State, faction: string, leader: Person | undefined): void {
  const other = leader && leaderBusyWith(state, faction, leader);
  if (other)
    refuse(
      `${leader.name} is busy with an order of ${nameOf(state, other.faction)}, and a Leader oversees one at a time.`,
    );
}

/** Refuses unless the faction can take an order now. */
export function requireFree(state: State, actor: Domain, replace = false): void {
  const name = nameOf(state, actor.id);
  const leader = leaderOf(state, actor.id) ?? refuse(`${name} has no Leader to give the order.`);
  const own = orderOf(state, actor.id);
  if (own && !replace) refuse(`${name} is busy with “${titleOf(state, own)}”. Cancel that order first, or replace it.`);
  requireFreeLeader(state, actor.id, leader);
}

export function prepareOrder<K extends OrderKind>(state: State, kind: K, input: OrderInput<K>): Prepared {
  const actor = domainNamed(state, input.faction);
  requireFree(state, actor, input.replace);
  const estimate = ESTIMATES[kind] as (state: State, actor: Domain, input: unknown) => Estimate;
  const { terms, days, cost = 0, steps } = estimate(state, actor, input);
  if (cost > actor.treasury)
    refuse(`That costs ${dollars(cost)}, and ${nameOf(state, actor.id)} has only ${dollars(actor.treasury)}.`);
  const prepared = Object.assign(blankTerms(actor.id, kind, today(state)), terms);
  prepared.due += days;
  const isJudged = Object.keys(input).some((field) => JUDGED.has(field));
  return { terms: isJudged ? judged(state, prepared, input) : prepared, days, cost, steps };
}

export function planOrder<K extends OrderKind>(state: State, kind: K, input: OrderInput<K>): Plan {
  const prepared = prepareOrder(state, kind, input);
  return { ...prepared, working: prepared.steps.map((step) => say(state, step)) };
}

export function dropOrder(draft: Draft, order: Order): void {
  draft.remove(ORDERS, order.id);
  if ((leaderOf(draft, order.faction)?.leads.length ?? 0) > 1) resumeOrders(draft);
}

export function cancelOrder(draft: Draft, order: Order): void {
  if (order.began < today(draft)) remember(draft, order, "cancelled");
  dropOrder(draft, order);
}

/** The story that this order takes revenge for or repays, whether or not it was given from that decision. */
const provocation = (state: State, { faction, target, aids }: Terms) =>
  decisionsOn(state, "domains", "order", faction).find((open) => open.factions[1] === (target ?? aids[0] ?? ""))?.story;

/** Takes `terms` as the stored order, without a copy, so a prepared order must be given only once. */
export function giveOrder({ draft, table }: Play, { terms, days, cost, steps }: Prepared): Order {
  const { faction, kind, target, place, what, due } = terms;
  const old = orderOf(draft, faction);
  if (old) cancelOrder(draft, old);
  const cause = provocation(draft, terms) ?? goalServedBy(draft, terms)?.story;
  if (old?.kind === "make" && old.began < today(draft)) {
    const values = { work: titleFacts(old), instead: titleFacts(terms) };
    table.emit(() => eventOf(faction, { key: "abandoned", weight: 2, values, causes: [cause] }));
  }
  const domain = draft.edit(DOMAINS, faction);
  domain.treasury -= cost;
  domain.veiled = false;
  const story = table.emit(() =>
    eventOf(faction, {
      key: `ordered.${kind}`,
      weight: 1,
      target,
      place,
      factions: [faction],
      values: { what, days, cost, due },
      smallPrint: { title: titleFacts(terms), working: steps, means: (kind === "sabotage" || kind === "grow") && what },
      causes: [cause],
    }),
  );
  for (const id of (draft.size(DECISIONS) > 0 && leaderOf(draft, faction)?.leads) || [])
    answered(draft, "order", id, id === faction ? titleFacts(terms) : facts("settled.busy"));
  return draft.adopt(
    ORDERS,
    Object.assign(terms, { id: newId(draft), rank: draft.nextRank(ORDERS), story: story ?? null }),
  );
}
