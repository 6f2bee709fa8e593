import { distance } from "fastest-levenshtein";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { remembered } from "./remembered.ts";
import { clip, list } from "./words.ts";

interface Named {
  id: string;
  name: string;
}

/** Two names with the same key are the same name. Accents count, so Łódź and Lodz stay distinct. */
export const nameKey = remembered((name) =>
  name.normalize("NFC").toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ").trim(),
);

/** Looser than `nameKey`: for searching, where an accent left out should still find the word. */
export const searchKey = (text: string): string => nameKey(text).normalize("NFKD").replace(/\p{M}/gu, "");

function nearest(typed: string, names: readonly string[]): string | undefined {
  const wanted = searchKey(typed.slice(0, LIMITS.name));
  let best: string | undefined;
  let least = 0.6;
  for (const name of names) {
    const key = searchKey(name);
    const apart = distance(wanted, key) / Math.max(wanted.length, key.length);
    const score = wanted.length > 2 && (key.includes(wanted) || wanted.includes(key)) ? apart / 4 : apart;
    if (score < least) [best, least] = [name, score];
  }
  return best;
}

/** What to add after saying that a name is unknown: the nearest one, or a short list of them all. */
export function suggestion(typed: string, names: readonly string[]): string {
  const near = nearest(typed, names);
  if (near !== undefined) return ` Did you mean “${near}”?`;
  return names.length > 0 && names.length <= 16 ? ` Choose from ${list(names, "or")}.` : "";
}

export function lookUp<T extends Named>(items: readonly T[], nameOrId: string): T | undefined {
  for (const item of items) if (item.id === nameOrId) return item;
  const key = nameKey(nameOrId);
  return items.find((item) => nameKey(item.name) === key);
}

/** `missing` opens the refusal: "There is no faction", "The Wick Guild has no asset". */
export function named<T extends Named>(items: readonly T[], nameOrId: string, missing: string): T {
  const found = lookUp(items, nameOrId);
  if (found) return found;
  const names = items.map((item) => item.name);
  return refuse(`${missing} called “${clip(nameOrId, 80)}”.${suggestion(nameOrId, names)}`);
}

/** `taken` opens the refusal: "There is already a faction". `self` is the record being renamed. */
export function requireFreeName(items: readonly Named[], name: string, taken: string, self?: string): void {
  const key = nameKey(name);
  const other = items.find((item) => item.id !== self && nameKey(item.name) === key);
  if (other) refuse(`${taken} called “${other.name}”.`);
  // An id is looked up before a name, so this one could never be reached by its name.
  const holder = items.find((item) => item.id !== self && item.id === name);
  if (holder) refuse(`${taken} with the id “${name}”: ${holder.name}.`);
}
