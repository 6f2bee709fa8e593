import type { Call } from "../engine/command.ts";
import type { Kind, State } from "../engine/records/state.ts";

import { FACTIONS } from "./records.ts";

/** Who sends orders from a seat, by name: a faction's player or a league player. */
export interface Sender {
  faction: string | null;
  player: string | null;
}

/** One command that a seat has asked for, and how it reads to the GM and to the sender. */
export interface Ordered extends Call {
  line: string;
}

interface Named {
  id: string;
  name: string;
}

/** What a field of an order names. */
export interface Reference {
  kind: Kind<Named>;
  /** Those that the sending faction could mean, if not all of the kind. */
  among?(state: State, faction: string): readonly Named[];
  /** The id of a record that a view shows under an alias. Any other name comes back as it is. */
  unalias?(state: State, name: string): string;
}

/** What a ruleset lets a live seat send. `View` is its part of a player view. */
export interface Orders<View = unknown> {
  /** Those who can be seated without being a faction. */
  players?: { kind: Kind<Named>; active(state: State): readonly Named[] };
  /**
   * Rebuilds each call from the fields that a seat may set, or refuses it. Each input has passed its command's schema.
   * It is given the view and never the state, so that a refusal cannot tell a secret.
   */
  read(own: View, sender: Sender, calls: Call[], knownFactions: string[]): Call[];
  /** Words a call from `read`. Its references hold stand-ins, which may be compared and must be written as they are. */
  line(call: Call, own: View, sender: Sender): string;
  /** By field, at any depth of an input. A letter keeps these by id, so that it outlives a rename. */
  references: Record<string, Reference>;
  /** The turn, order or game that these calls, sent now by this faction, are for. Only `lapse` reads it. */
  occasion(state: State, faction: string, calls: readonly Call[]): string;
  /** Tells the GM why orders for that occasion cannot be carried out now, if they cannot. */
  lapse(state: State, faction: string, occasion: string): string | undefined;
}

/** For orders that a faction gives once a turn: they are for this turn, or for the next if it has `done` so already. */
export function onceATurn(
  turnOf: (state: State) => number,
  isDone: (state: State, faction: string) => boolean,
  done: string,
): Pick<Orders, "occasion" | "lapse"> {
  const nextTurnOf = (state: State, faction: string) => turnOf(state) + Number(isDone(state, faction));
  return {
    occasion: (state, faction) => String(nextTurnOf(state, faction)),
    lapse(state, faction, occasion) {
      const [meant, now] = [Number(occasion), turnOf(state)];
      if (meant > now) return `These orders are for turn ${meant}, which has not begun.`;
      if (meant === nextTurnOf(state, faction)) return undefined;
      const why = meant < now ? "which is over" : `in which ${state.must(FACTIONS, faction).name} has ${done}`;
      return `These orders were for turn ${meant}, ${why}. Return them.`;
    },
  };
}
