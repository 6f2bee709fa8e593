/** What a seat is sent in place of its whole page. It follows from two pages alone, so it tells no more than they do. */
import { hasParts } from "../../engine/has-parts.ts";

/** Each value that has changed, under the path to it. The first patch of a stream has the whole page, under no path. */
export type Patch = [path: string[], value: unknown][];

type Parts = Record<string, unknown>;

export function patchBetween(before: unknown, after: unknown): Patch {
  const patch: Patch = [];
  const path: (string | number)[] = [];
  function step(key: string | number, old: unknown, now: unknown): void {
    if (old === now) return;
    path.push(key);
    compare(old, now);
    path.pop();
  }
  function compare(old: unknown, now: unknown): void {
    if (Array.isArray(old) && Array.isArray(now) && old.length === now.length) {
      for (let at = 0; at < now.length; at++) step(at, old[at], now[at]);
    } else if (hasParts(old) && hasParts(now) && !Array.isArray(old) && !Array.isArray(now) && sameKeys(old, now)) {
      for (const key in now) step(key, old[key], now[key]);
    } else patch.push([path.map(String), now]);
  }
  if (before !== after) compare(before, after);
  return patch;
}

/** As JSON has them, which leaves out what is undefined. */
function sameKeys(old: Parts, now: Parts): boolean {
  for (const key in now) if ((old[key] === undefined) !== (now[key] === undefined)) return false;
  for (const key in old) if (old[key] !== undefined && now[key] === undefined) return false;
  return true;
}

/** Shares with `page` whatever the patch leaves alone. */
export function patched<T>(page: T | undefined, patch: Patch): T {
  const set = (whole: unknown, [key, ...rest]: string[], value: unknown): unknown => {
    if (key === undefined) return value;
    const part = set((whole as Parts)[key], rest, value);
    return Array.isArray(whole) ? Object.assign([...whole], { [key]: part }) : { ...(whole as Parts), [key]: part };
  };
  return patch.reduce<unknown>((whole, [path, value]) => set(whole, path, value), page) as T;
}
