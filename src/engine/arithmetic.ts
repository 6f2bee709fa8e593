export const sum = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The higher of two middle values, and undefined for none. */
export const median = (values: readonly number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[values.length >> 1];
