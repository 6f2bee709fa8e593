import type { Draft } from "../engine/draft.ts";
import { newId } from "../engine/streams.ts";
import { today } from "./calendar.ts";
import { DECISIONS, SETTLED } from "./records.ts";
import type { Decision } from "./schema.ts";

/** Puts a decision on the Desk. It blocks nothing. */
export function raise(draft: Draft, decision: Omit<Decision, "id" | "rank" | "day">): Decision {
  return draft.append(DECISIONS, { id: newId(draft), day: today(draft), ...decision });
}

export function settle(draft: Draft, decision: Decision, choice: string): void {
  draft.remove(DECISIONS, decision.id);
  draft.put(SETTLED, { ...decision, day: today(draft), choice });
}

/** Withdraws the decisions that depend on a record which the command has deleted. */
export function withdrawOrphans(draft: Draft): void {
  const removed = new Set(draft.removedIds());
  if (removed.size === 0) return;
  for (const decision of draft.all(DECISIONS)) {
    if ([...decision.factions, ...decision.about].some((id) => removed.has(id))) {
      settle(draft, decision, "Withdrawn");
    }
  }
}
