/** Finds out whether a save would write over what another tab, a seat or the command line changed meanwhile. */

import type { Call } from "../../engine/command.ts";
import { STREAMS } from "../../engine/dice/streams.ts";
import { hasParts } from "../../engine/has-parts.ts";
import { eachKind, type State } from "../../engine/records/state.ts";
import { Refusal } from "../../engine/refusal.ts";
import { clip } from "../../engine/text/words.ts";
import type { Story } from "../../world/schema.ts";

/** What the GM was looking at when they began to type. */
export interface Baseline {
  state: State;
  stories: ReadonlyMap<string, Story>;
  /** The host's `era` at the time. While that is unchanged there is nothing to check. */
  era: object | undefined;
}

const MOST_QUOTED = 300;

/** A save that was held back. Sent again over a new baseline, it goes through. */
export class Clash extends Refusal {
  constructor(theirs: unknown[]) {
    const quoted = theirs.flatMap((each) => (typeof each === "string" && each ? `“${clip(each, MOST_QUOTED)}”` : []));
    super(
      `This was changed elsewhere meanwhile${quoted.length > 0 ? `, to ${quoted.slice(0, 3).join(" and ")}` : ""}.`,
    );
  }
}

const same = (a: unknown, b: unknown) => JSON.stringify(a ?? "") === JSON.stringify(b ?? "");

/** Each value in `now` that has changed since `was`, and that `next` changes again. */
function overwritten(was: unknown, now: unknown, next: unknown): unknown[] {
  if (same(now, next) || same(now, was)) return [];
  if (!hasParts(now) || !hasParts(next)) return [now];
  const before = hasParts(was) ? was : {};
  return Object.keys({ ...now, ...next }).flatMap((key) => overwritten(before[key], now[key], next[key]));
}

/** By kind and id, and without the dice counters, which every roll moves. */
function tree(state: State) {
  const { [STREAMS.name]: _counters, ...records } = state.toRecords();
  return eachKind(records, (list) => Object.fromEntries(list.map((record) => [record.id, record])));
}

/** `next` is the campaign as the save would leave it. */
export const recordsOverwritten = (was: State, now: State, next: State): unknown[] =>
  overwritten(tree(was), tree(now), tree(next));

/** Stories are paged, so no state holds them and the input of `story.edit` has to say what would change. */
export function storyOverwritten(was: Story, now: Story, input: Call["input"]): unknown[] {
  const fields = ({ day, rumour, ...rest }: Story): Record<string, unknown> => ({
    ...rest,
    date: day,
    publicHeadline: rumour && [rumour.headline],
    publicText: rumour && [rumour.text],
  });
  const [before, after] = [fields(was), fields(now)];
  return Object.entries(input).flatMap(([key, value]) =>
    value === undefined || same(before[key], after[key]) || same(value, after[key]) ? [] : [after[key]],
  );
}
