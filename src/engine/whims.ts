/** Choices that vary like dice but draw none, so that asking again is no reroll and says nothing of the dice to come. */
import { remembered } from "./remembered.ts";
import { hash } from "./streams.ts";

export const textHash = remembered((text) => hash(text) | 0);

/** Stirs a whole number into a mood. */
export function stir(mood: number, amount: number): number {
  const mixed = Math.imul(mood ^ (mood >>> 15) ^ Math.imul(amount, 0x9e3779b1), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
}

/** From 0 up to 1, and the same for the same mood and topic. */
export const whimOf = (mood: number, topic: string): number => (stir(stir(mood, 1), textHash(topic)) >>> 0) / 2 ** 32;

/** What `take` makes of the first `most` items that it accepts, going round the list from where the whim points. */
export function handfulOf<T, R>(
  items: readonly T[],
  most: number,
  whim: number,
  take: (item: T) => R | undefined,
): R[] {
  const taken: R[] = [];
  const first = Math.floor(whim * items.length);
  for (let step = 0; step < items.length && taken.length < most; step++) {
    const one = take(items[(first + step) % items.length] as T);
    if (one !== undefined) taken.push(one);
  }
  return taken;
}
