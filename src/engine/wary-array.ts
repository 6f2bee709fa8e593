import * as z from "zod";

/** Checking stops past this many faults, because each costs memory, and a search for its line and its nearest match. */
export const MOST_FAULTS = 100;

/** `z.array`, but it stops after `MOST_FAULTS`, where zod's own would keep a fault for each of a million wrong items. */
export function waryArray<S extends z.ZodType>(item: S): z.ZodArray<S> {
  const array = z.array(item);
  const { run } = array._zod;
  array._zod.run = (payload, context) => {
    const given: unknown = payload.value;
    if (!Array.isArray(given)) return run(payload, context);
    const items: unknown[] = [];
    for (let at = 0; at < given.length && payload.issues.length <= MOST_FAULTS; at++) {
      const { value, issues } = item._zod.run({ value: given[at], issues: [] }, context) as z.core.ParsePayload;
      items.push(value);
      if (issues.length > 0) payload.issues.push(...z.core.util.prefixIssues(at, issues));
    }
    payload.value = items;
    return payload;
  };
  return array;
}
