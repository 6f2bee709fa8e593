/** Undo and redo apply stored changes, and run no rules. */
import { refuse } from "../engine/refusal.ts";
import { reversed } from "../engine/state.ts";
import { type Ground, netChanges, outcomeOf, type Plan } from "./plan.ts";
import type { Entry, Store } from "./store.ts";

export const entryAt = async (store: Store, seq: number): Promise<Entry | undefined> =>
  (await store.journal(seq, seq))[0];

export function cancel({ head }: Ground): Plan {
  if (!head.paused) refuse("No question is waiting.");
  const outcome = outcomeOf(`Dropped the question: ${head.paused.question.text}`);
  return { head: { ...head, paused: null }, entries: [], changes: [], outcome };
}

export async function undo(ground: Ground): Promise<Plan> {
  const { store, head } = ground;
  // The last thing the GM did was start that command, so it is what they mean to take back.
  if (head.paused && head.paused.advance?.group == null) return cancel(ground);
  const last = (await entryAt(store, head.seq)) ?? refuse("There is nothing to undo.");
  const group = await store.group(last.group);
  const earlier = await entryAt(store, last.group - 1);
  return {
    head: { seq: last.group - 1, undo: earlier?.label ?? null, redo: last.label, paused: null },
    entries: [],
    changes: netChanges(reversed(group.flatMap(({ changes }) => changes))),
    outcome: outcomeOf(`Undone: ${last.label}`),
  };
}

export async function redo({ store, head }: Ground): Promise<Plan> {
  const group = await store.group(head.seq + 1);
  const last = group.at(-1) ?? refuse("There is nothing to redo.");
  const next = await entryAt(store, last.seq + 1);
  const nextLabel = next && (await store.group(next.group)).at(-1)?.label;
  return {
    head: { seq: last.seq, undo: last.label, redo: nextLabel ?? null, paused: null },
    entries: [],
    changes: netChanges(group.flatMap(({ changes }) => changes)),
    outcome: outcomeOf(`Redone: ${last.label}`),
  };
}
