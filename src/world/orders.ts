import type { Call } from "../engine/command.ts";
import type { State } from "../engine/state.ts";

/** Who sends orders from a seat, by name: a faction's player or a league player. */
interface Sender {
  faction: string | null;
  player: string | null;
}

/** One command that a seat has asked for, and how it reads to the GM and to the sender. */
export interface Ordered extends Call {
  line: string;
}

/** What a ruleset lets a live seat send. `View` is its part of a player view. */
export interface Orders<View = unknown> {
  /** Those who can be seated without being a faction. */
  players?(state: State): { id: string; name: string }[];
  /**
   * Rebuilds each call from the fields that a seat may set, or refuses it. Each input has passed its command's schema.
   * It is given the view and never the state, so that a refusal cannot tell a secret.
   */
  read(own: View, sender: Sender, calls: Call[], knownFactions: string[]): Ordered[];
}
