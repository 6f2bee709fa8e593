export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (let at = 0; at < items.length; at++) total += value(items[at] as T);
  return total;
}

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The higher of two middle values, and undefined for none. */
export const median = (values: readonly number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** The first few that a stable sort would give, without the work of sorting the rest. */
export function foremost<T>(items: readonly T[], most: number, compare: (a: T, b: T) => number): T[] {
  const kept: T[] = [];
  for (const item of items) {
    let at = kept.length;
    for (; at > 0 && compare(item, kept[at - 1] as T) < 0; at--) if (at < most) kept[at] = kept[at - 1] as T;
    if (at < most) kept[at] = item;
  }
  return kept;
}
