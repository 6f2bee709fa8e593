import type { Call, Command, Play } from "../../../engine/command.ts";
import { Draft } from "../../../engine/draft.ts";
import { attempt } from "../../../engine/refusal.ts";
import type { State } from "../../../engine/state.ts";
import type { Table } from "../../../engine/table.ts";
import { SilentTable } from "../../../engine/tables.ts";
import { TODAY, today } from "../../../world/calendar.ts";
import type { Simulation } from "../../../world/living.ts";
import { MINDS } from "../../../world/minds.ts";
import { DECISIONS } from "../../../world/records.ts";
import { isTicking, stepFor, waitingForOrders } from "../due.ts";
import { KINDS } from "../numbers.ts";
import { giveOrder, planOrder } from "../orders.ts";
import { extend } from "../overrun.ts";
import { DOMAINS, domainsOf, ORDERS, orderNamed } from "../records.ts";
import { resolveOrder } from "../resolve.ts";
import { rules } from "../rules.ts";
import type { Order } from "../schema.ts";

type Step = (play: Play, input: never) => unknown;

/** What the busiest commands do when they are given no tests, without the summary that nobody will read. */
const STEPS = new Map<string, Step>([
  ...Object.entries<Command>(rules.commands).map(([name, { run }]): [string, Step] => [name, run]),
  ...KINDS.map((kind): [string, Step] => [
    `domains.${kind}`,
    (play, input) => giveOrder(play, planOrder(play.draft, kind, input)),
  ]),
  ["domains.resolve", (play, { faction }: Order) => resolveOrder(play, orderNamed(play.draft, faction))],
  ["domains.extend", ({ draft }, { faction }: Order) => extend(draft, orderNamed(draft, faction))],
]);
const UNTOLD = { summary: "" };

/** Takes each suggestion on the Desk, as an advance that goes the whole way does. */
function takeSuggestions({ draft, call }: Play): void {
  for (let [open] = draft.all(DECISIONS); open; [open] = draft.all(DECISIONS)) {
    const { id, options, suggested, about } = open;
    const chosen = options.find(({ key }) => key === suggested)?.call;
    draft.remove(DECISIONS, id);
    if (chosen && about.every((each) => draft.get(DOMAINS, each) ?? draft.get(ORDERS, each) ?? draft.has(each)))
      attempt(() => call(chosen));
  }
}

/** The orders that fall due soonest, if that is by `last`, as they were given. */
function soonest(state: State, last: number): Order[] {
  let [day, due] = [last, [] as Order[]];
  for (const order of state.all(ORDERS)) {
    if (order.due > day || !isTicking(order)) continue;
    if (order.due < day) [day, due] = [order.due, []];
    due.push(order);
  }
  return due;
}

/** Runs the commands that Advance would, with no checking, saving or words. Returns how many orders fell due. */
export function playUntil(draft: Draft, table: Table, last: number): number {
  const call = ({ command, input }: Call) => {
    (STEPS.get(command) as Step)(play, input as never);
    return UNTOLD;
  };
  const play: Play = { draft, table, call };
  for (let played = 0; ; ) {
    takeSuggestions(play);
    const [now, due] = [today(draft), soonest(draft, last)];
    const day = due[0]?.due;
    if ((day === undefined || day > now) && waitingForOrders(draft, true).length > 0) {
      call({ command: "domains.autoplay", input: { all: true } });
      continue;
    }
    draft.editOne(TODAY).day = Math.max(now, day ?? last);
    if (day === undefined) return played;
    for (const { id } of due) {
      // What came of an earlier one may have had it dropped for a revenge.
      const order = draft.get(ORDERS, id);
      if (!order || order.due !== day || !isTicking(order)) continue;
      call(stepFor(order));
      takeSuggestions(play);
      played++;
    }
  }
}

export function simulation(state: State, marks: readonly number[]): Simulation {
  const setUp = new Draft(state);
  for (const { id } of state.all(MINDS)) setUp.edit(MINDS, id).control = "auto";
  for (const { id, source } of state.all(DECISIONS)) if (source !== "domains") setUp.remove(DECISIONS, id);
  const start = state.apply(setUp.changes());
  const factions = domainsOf(state).map(({ id }) => id);
  return {
    policy:
      "Domains: each Idle faction takes the autopilot’s order, with no test of the Save set, and every suggestion is taken. It survives while it has Families.",
    chances: factions.map((faction) => ({ topic: "survives", faction })),
    series: factions.map((faction) => ({ topic: "families", faction })),
    trial(source, happened, values) {
      const [draft, table] = [new Draft(start, true), new SilentTable(source)];
      // Each would be copied sooner or later, and doing it now spares every list of them from being made again.
      const domains = factions.map((id) => draft.edit(DOMAINS, id));
      let played = 0;
      for (const [mark, day] of marks.entries()) {
        if (mark > 0) played += playUntil(draft, table, day);
        for (const [at, { families }] of domains.entries()) values[at * marks.length + mark] = families;
      }
      for (const [at, { families }] of domains.entries()) if (families > 0) (happened[at] as number)++;
      return played;
    },
  };
}
