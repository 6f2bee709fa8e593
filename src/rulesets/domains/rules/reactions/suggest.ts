/** Suggestions for a faction's next order. Each is a legal order on the day that it is made. */

import { pick, type Table } from "../../../../engine/dice/table.ts";
import type { Facts } from "../../../../engine/event.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { takesSuggestions } from "../../../../world/autopilot.ts";
import type { NewOption, OptionInput } from "../../../../world/decisions.ts";
import { bondBetween } from "../../../../world/ties/records.ts";
import { chooseOrder } from "../../autopilot/choose.ts";
import { attitudeOf } from "../attitude.ts";
import { anyOf } from "../content.ts";
import { answered, offer, option, suggestionTable } from "../decisions.ts";
import { factionRef, facts, type Values } from "../facts.ts";
import { MAKE, MONTH, MOST } from "../numbers.ts";
import { canBeOrdered, DOMAINS, type Domain, domainsOf, roomToGrow } from "../records.ts";

const accept = (command: string, input: OptionInput, idea: string, values?: Values) =>
  option("accept", command, input, { label: facts(`idea.${idea}`, values) });

/** Its means name no faction, because its own player reads them and may not know of the other. */
export const strike = (state: State, table: Table, faction: string, target: string): NewOption =>
  accept("sabotage", { faction, target, means: anyOf(state, table, "means") }, "sabotage", {
    target: factionRef(target),
  });

export const canGrow = (state: State, domain: Domain): boolean => domain.families > 0 && roomToGrow(state, domain) > 0;

export const growth = (state: State, table: Table, faction: string): NewOption =>
  accept("grow", { faction, how: anyOf(state, table, "appeals"), switching: "low" }, "grow");

const othersOf = (state: State, actor: Domain) =>
  domainsOf(state).filter(
    (other) => other.id !== actor.id && !other.veiled && attitudeOf(state, actor.id, other.id) !== "friendly",
  );

function build(state: State, table: Table, actor: Domain): NewOption | undefined {
  if (canGrow(state, actor) && table.roll(2, "") === 1) return growth(state, table, actor.id);
  if (actor.families === 0) return undefined;
  const what = anyOf(state, table, "works");
  // About two months of its labour, and never so much that the least time is longer.
  const value = Math.min((actor.families * 2 * MONTH) / MAKE.labour, 2 * MONTH * MAKE.mostADay, MOST.value);
  return accept("make", { faction: actor.id, what, value }, "make", { what });
}

function ideaFor(state: State, table: Table, actor: Domain, face: number): [Facts, NewOption] {
  const others = othersOf(state, actor);
  const isPrey = ({ id, families }: Domain) => families > 0 && !bondBetween(state, actor.id, id);
  const [weakest] = face === 1 ? others.filter(isPrey).sort((a, b) => a.families - b.families) : [];
  if (weakest) return [facts("die.strike"), strike(state, table, actor.id, weakest.id)];
  const built = face === 2 && build(state, table, actor);
  if (built) return [facts("die.build"), built];
  if (face === 3 && others.length > 0) {
    const ally = pick(table, others, "").id;
    const deal = { faction: actor.id, what: anyOf(state, table, "deals"), days: MONTH, aids: [ally] };
    return [facts("die.deal"), accept("activity", deal, "court", { target: factionRef(ally) })];
  }
  const what = anyOf(state, table, "agendas");
  const agenda = { faction: actor.id, what, days: MONTH * table.roll(3, "") };
  return [facts(face > 3 ? "die.agenda" : "die.nothing"), accept("activity", agenda, "agenda", { what })];
}

function byTheAutopilot(state: State, faction: string): [Facts, NewOption] | undefined {
  const idea = takesSuggestions(state, faction) && chooseOrder(state, faction);
  return idea ? [idea.why, option("accept", idea.kind, idea.input, { label: idea.label })] : undefined;
}

/** Asks what an Idle faction does next. `rolled` is the d6, if the GM is in doubt and has rolled it. */
export function suggestNext(draft: Draft, faction: string, rolled?: number): void {
  const actor = draft.must(DOMAINS, faction);
  if (!canBeOrdered(draft, actor)) return;
  answered(draft, "order", faction, facts("settled.again"));
  const [why, idea] =
    (rolled ? ideaFor(draft, suggestionTable(draft, faction), actor, rolled) : byTheAutopilot(draft, faction)) ?? [];
  offer(draft, "order", {
    factions: [faction],
    words: "next",
    values: { why, face: rolled },
    options: [...(idea ? [idea] : []), { key: "order" }, option("veil", "veil", { faction }), { key: "rest" }],
    suggested: idea ? idea.key : null,
  });
}
