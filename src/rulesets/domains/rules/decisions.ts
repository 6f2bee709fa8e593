/** What this ruleset puts on the Desk. */

import { generator, nextKey, stream } from "../../../engine/dice/streams.ts";
import { SilentTable } from "../../../engine/dice/tables.ts";
import type { Facts } from "../../../engine/event.ts";
import type { Draft } from "../../../engine/records/draft.ts";
import type { Stored } from "../../../engine/records/record-set.ts";
import { remembered } from "../../../engine/remembered.ts";
import {
  option as commandOption,
  decisionsOn,
  type NewOption,
  type OptionInput,
  raise,
  settle,
} from "../../../world/decisions.ts";
import { DECISIONS } from "../../../world/records.ts";
import { factionRef, facts, type Values } from "./facts.ts";

/** `order` is any suggestion of a new order for its first faction. */
export type Topic =
  "order" | "loan" | "blame" | "blocked" | "vanished" | "breach" | "disaster" | "landmarks" | "claim" | "event";

/** One string for each, which a trial then looks up without reading it again. */
const commandCalled = remembered((name) => `domains.${name}`);

/** With no `label`, it has one under its key in the decision's words. */
export const option: typeof commandOption = (key, command, input, more) =>
  commandOption(key, commandCalled(command), input, more);

/** An option for which the GM names the faction. */
export const someoneElse = (command: string, input: OptionInput, field: string): NewOption =>
  option("other", command, input, { asks: field });

export const factionLabel = (id: string): Facts => facts("name", { of: factionRef(id) });

function naming(input: OptionInput, field: string, id: string): OptionInput {
  // A spread with a computed key is a call into V8's runtime, and was 1% of a forecast.
  const named = Object.assign({}, input);
  named[field] = id;
  return named;
}

/** An option for each of some factions, keyed `${key}1` and on, and one for any other. Its id goes in `field`. */
export const factionOptions = (
  key: string,
  command: string,
  input: OptionInput,
  field: string,
  among: readonly Stored[],
) => [
  ...among.map(({ id }, at) =>
    option(`${key}${at + 1}`, command, naming(input, field, id), { label: factionLabel(id) }),
  ),
  someoneElse(command, input, field),
];

interface Offer {
  /** The first is its `actor`. */
  factions: string[];
  options: NewOption[];
  values?: Values;
  /** The key of its words under `domains.ask`, if that is not its topic. */
  words?: string;
  about?: string[];
  /** The first option, unless another is named. */
  suggested?: string | null;
}

export function offer(draft: Draft, topic: Topic, given: Offer): void {
  const { factions, options, values = {}, words = topic, about, suggested = options[0]?.key as string } = given;
  raise(draft, {
    source: "domains",
    topic,
    factions,
    about: about ? factions.concat(about) : factions,
    facts: { type: `domains.ask.${words}`, roles: { actor: factionRef(factions[0]) }, values },
    options,
    suggested,
    // What a faction does next, and whether it borrows, is for its player to say.
    forPlayer: topic === "order" || topic === "loan",
  });
}

/** Closes the decisions that a command has answered, whether or not it came from one of them. */
export function answered(draft: Draft, topic: Topic, faction: string, choice: Facts): void {
  for (const open of decisionsOn(draft, "domains", topic, faction)) settle(draft, open, choice);
}

/** Takes off the Desk each option that names a faction or place which is gone. */
export function dropOptionsNaming(draft: Draft, id: string): void {
  for (const open of draft.where(DECISIONS, "source", "domains")) {
    if (open.about.includes(id)) continue;
    const options = open.options.filter(({ call }) => !call || !Object.values(call.input).flat().includes(id));
    if (options.length === open.options.length) continue;
    const suggested = options.find(({ key }) => key === open.suggested) ?? options.at(-1);
    if (suggested) draft.patch(DECISIONS, open.id, { options, suggested: open.suggested && suggested.key });
    else settle(draft, open, { type: "decision.withdrawn" });
  }
}

/** Suggestions have dice of their own, so that they never use up the GM's physical ones. */
export const suggestionTable = (draft: Draft, faction: string): SilentTable =>
  new SilentTable(generator(nextKey(draft, stream("domains", faction, "suggest"))));
