/** What a ruleset tells the narrator about its events, beyond their words. No wording has a say in it. */
import type { Facts, Value } from "../../engine/event.ts";
import type { State } from "../../engine/records/state.ts";
import type { ThreadKind } from "./records.ts";

/** How one event is news. All of it is optional. */
export interface Angle {
  /** What is at stake. Left out, it is a feud where the target is another faction, and else the actor's `work`. */
  stake?: ThreadKind | undefined;
  /** The record, such as a clock, that has a thread to itself. */
  subject?: { id: string; name?: string | undefined } | null | undefined;
  /** It is a consequence, and stays in the thread of its cause. */
  follows?: boolean;
  /** The kinds of thread that it ends. */
  ends?: readonly ThreadKind[] | undefined;
  /** Whether it went the actor's way. */
  won?: boolean | undefined;
  /** Its `place` changed hands. */
  took?: boolean;
  /** It is only a sign of what may come. */
  brews?: boolean;
  /** It takes the place of any earlier one of its type in the same item. */
  replaces?: boolean;
  /** It is for the chronicle alone. Left out, that is so of an event whose weight is 1. */
  routine?: boolean;
  /** Added to its weight when the gazette is laid out. */
  interest?: number;
  /** It was a fight in the open, so the players of both factions hear of it at once. */
  battle?: boolean;
  /** Further facts for its words, worked out from its values. */
  more?: Record<string, Value>;
}

export interface NewsRules {
  angle(event: Facts): Angle | undefined;
  /** What a faction has coming, against `foe` if there is one. The value `day` dates it. */
  next?(state: State, faction: string, about: { foe: string | undefined; last: Facts }): Facts | undefined;
}
