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
