/** Rolling a Random Faction Event. It reaches the GM as a decision; `upheaval.ts` carries it out. */

import { foremost } from "../../../../engine/arithmetic.ts";
import type { Play } from "../../../../engine/command.ts";
import { stream } from "../../../../engine/dice/streams.ts";
import type { Table } from "../../../../engine/dice/table.ts";
import { State } from "../../../../engine/records/state.ts";
import { remembered } from "../../../../engine/remembered.ts";
import { today } from "../../../../world/calendar/calendar.ts";
import { roomForNewcomers } from "../../../../world/seasons/pressures.ts";
import { bondBetween } from "../../../../world/ties/records.ts";
import { hostileTo, regardedAs } from "../attitude.ts";
import { inventFaction } from "../content.ts";
import { moneyOwedBy } from "../debts.ts";
import { offer, option, someoneElse, suggestionTable } from "../decisions.ts";
import { factionRef, facts, say } from "../facts.ts";
import { EDGE, RELOCATE } from "../numbers.ts";
import { modifierOf } from "../orders/save.ts";
import { canBeOrdered, DOMAINS, type Domain, domainsOf, isIdle, orderOf } from "../records.ts";

export const EVENT_KEYS = ["advance", "aim", "newcomer", "crisis", "shortage", "truce"] as const;
export type EventKey = (typeof EVENT_KEYS)[number];

/** The highest total of 2d6 that gives each. */
const UP_TO: Record<EventKey, number> = { advance: 2, aim: 4, newcomer: 9, crisis: 10, shortage: 11, truce: 12 };

const FIGURES = { ...EDGE, days: RELOCATE.penaltyDays };

/** Its range, and the title and text of its decision. */
export const describeEvent: (key: EventKey) => { upTo: number; title: string; text: string } = remembered((key) => {
  const part = (name: string) => say(State.of({}), facts(`ask.${key}`, FIGURES), name);
  return { upTo: UP_TO[key as EventKey], title: part("title"), text: part("about") };
});

/** How many factions an event's decision offers. */
const OFFERED = 3;

const highest = (all: readonly Domain[], score: (domain: Domain) => number) =>
  foremost(
    all.map((domain) => ({ domain, score: score(domain) })),
    OFFERED,
    (a, b) => b.score - a.score,
  ).map(({ domain }) => domain);

/** Each pair of which one is Hostile to the other, once, in the order of the list. */
function feuds(state: State, all: readonly Domain[]): [Domain, Domain][] {
  const places = new Map(all.map(({ id }, at) => [id, at]));
  return all.flatMap((one, at) =>
    [...new Set([...regardedAs(state, one.id, "hostile"), ...hostileTo(state, one.id)])]
      .map((id) => places.get(id) ?? -1)
      .filter((place) => place > at)
      .sort((a, b) => a - b)
      .map((place): [Domain, Domain] => [one, all[place] as Domain]),
  );
}

function overreach(state: State, { id }: Domain): number {
  const order = orderOf(state, id);
  return order ? 1_000 - modifierOf(state, order) + 1 - 1 / (2 + Math.max(0, order.due - today(state))) : 0;
}

/** Who it might fall on, likeliest first: a faction, and for an aim or a truce another. */
function castFor(state: State, event: EventKey, against: string | undefined): [Domain, Domain?][] {
  const all = domainsOf(state).filter(({ veiled }) => !veiled);
  const victim = all.find(({ id }) => id === against);
  if (event === "aim") {
    const free = all
      .filter((each) => each !== victim && isIdle(state, each) && canBeOrdered(state, each))
      .slice(0, OFFERED);
    return free.flatMap((each): [Domain, Domain][] => {
      const foe = victim ?? highest(all, ({ families }) => families).find((other) => other !== each);
      return foe && !bondBetween(state, each.id, foe.id) ? [[each, foe]] : [];
    });
  }
  // At its worst, a truce is between others.
  if (event === "truce")
    return feuds(state, all).sort(
      (a, b) => Number(a.includes(victim as Domain)) - Number(b.includes(victim as Domain)),
    );
  const unrest = (each: Domain) =>
    moneyOwedBy(state, each.id).length +
    hostileTo(state, each.id).filter((id) => !state.get(DOMAINS, id)?.veiled).length +
    1 / (2 + each.treasury);
  const score =
    event === "crisis"
      ? (each: Domain) => overreach(state, each)
      : event === "shortage"
        ? unrest
        : ({ families }: Domain) => families;
  return [...(victim ? [victim] : []), ...highest(all, score).filter((each) => each !== victim)].map((each) => [each]);
}

function natureOfAdvance(table: Table, dice: string) {
  const [field, fate] = [table.roll(6, dice), table.roll(6, dice)];
  return facts("nature", { field, fate, kind: Math.ceil(field / 2), common: fate <= 3 });
}

/** `against` is the faction whose Fumble has it read at its worst. */
export function rollEvent({ draft, table }: Play, against?: string): EventKey {
  const dice = stream("domains", "gm", "event");
  const total = table.roll(6, dice) + table.roll(6, dice);
  const event = EVENT_KEYS.find((key) => total <= UP_TO[key]) as EventKey;
  const nature = event === "advance" ? natureOfAdvance(table, dice) : null;
  const founds = event === "advance" || event === "newcomer";
  const newcomer = founds ? inventFaction(draft, suggestionTable(draft, "gm")) : undefined;
  const input = { event, ...newcomer };
  const options = castFor(draft, event, against)
    .slice(0, OFFERED)
    .map(([one, other], at) => {
      const label = facts("cast", { event, one: factionRef(one.id), other: factionRef(other?.id) });
      const cast = { faction: one.id, ...(other && { other: other.id }) };
      return option(`cast${at + 1}`, "upheaval", { ...input, ...cast }, { label });
    });
  const apt = options.length > 0 && !(founds && roomForNewcomers(draft) <= 0);
  if (event !== "truce")
    options.push(
      someoneElse("upheaval", { ...input, ...(event === "aim" && against && { other: against }) }, "faction"),
    );
  offer(draft, "event", {
    factions: against ? [against] : [],
    words: event,
    values: { ...FIGURES, total, nature, name: newcomer?.name },
    options: [...options, { key: "pass" }],
    suggested: apt ? "cast1" : "pass",
  });
  return event;
}
