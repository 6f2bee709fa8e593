/** Which of the factions and people that the world has made the GM has never had to do with. Only those are ever forgotten. */
import type { Call } from "../../engine/command.ts";
import type { Draft } from "../../engine/records/draft.ts";
import { nameKey } from "../../engine/text/names.ts";
import { PEOPLE } from "../people/records.ts";
import { FACTIONS, UNCLAIMED } from "../records.ts";

/** For a faction or person whose name the app chose. */
export function markUnclaimed(draft: Draft, id: string): void {
  if (!draft.throwaway) draft.put(UNCLAIMED, { id });
}

/** After any command that is no step of an advance: whatever it named, changed or told a story of is the GM's for good. */
export function claimTouched(draft: Draft, input: Call["input"]): void {
  if (draft.size(UNCLAIMED) === 0) return;
  const typed = nameKey(JSON.stringify(input));
  const changed = JSON.stringify(draft.changes());
  const ids = new Set(`${typed} ${changed}`.match(/\w+/g));
  for (const { id } of draft.all(UNCLAIMED)) {
    const record = draft.get(FACTIONS, id) ?? draft.get(PEOPLE, id);
    if (!record || ids.has(id) || typed.includes(nameKey(record.name).replace(/^the /, "")))
      draft.remove(UNCLAIMED, id);
  }
}
