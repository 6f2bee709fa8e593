/** What people put in one cell. */
import type * as z from "zod";
import { nameKey } from "../../../engine/text/names.ts";
import { LINK } from "../../../world/links.ts";

/** Reads a cell, or answers undefined for one that does not fit. */
export type Reader<T> = (text: string) => T | undefined;

export const by =
  <S extends z.ZodType>(schema: S): Reader<z.output<S>> =>
  (text) =>
    schema.safeParse(plainNumber(unlinked(text))).data;

/** A column in scientific format saves 700 as `7.00E+02`. */
export const plainNumber = (cell: string): string =>
  /^-?\d(\.\d+)?E[+-]\d\d$/.test(cell) ? String(Number(cell)) : cell;

/** The note that a link leads to, without its folder or heading. */
export const targetOf = (link: string): string =>
  link
    .replace(/[#^].*|\\$/g, "")
    .replace(/^.*\/|\.md$/g, "")
    .trim();

/** Each `[[link]]` as the words that it shows. */
export const unlinked = (text: string): string =>
  text.replace(LINK, (_, target: string, shown = "") => shown.slice(1).trim() || targetOf(target));

/** The keys of a name as typed, and with a leading “The” added or dropped. */
export function keysOf(name: string): [typed: string, other: string] {
  const key = nameKey(name);
  return [key, key.startsWith("the ") ? key.slice("the ".length) : `the ${key}`];
}

/** Terminal escapes and the like, which no field can hold. A spreadsheet's soft line break is a vertical tab. */
export const printable = (cell: string): string =>
  cell.replace(/\r\n?|[\v\f]/g, "\n").replace(/(?![\n\t])(?:\p{Cc}\[[\d;]*m|[\p{Cc}\p{Cs}])/gu, "");

/** Items apart by new lines, semicolons or bars; by commas where there are none of those and `isOne` says no. */
export function itemsIn(cell = "", isOne: (text: string) => boolean = () => false): string[] {
  if (isOne(cell)) return [cell];
  // No mark inside brackets parts anything.
  const masked = cell.replace(/\([^()\n]*\)|\[\[[^[\]\n]*\]\]/g, (inside) => "x".repeat(inside.length));
  let from = 0;
  return masked
    .split(/[\n;|]/.test(masked) ? /[\n;|]/ : ",")
    .map(({ length }) => {
      from += length + 1;
      return cell.slice(from - length - 1, from - 1).trim();
    })
    .map((item, at) => item.replace(at > 0 ? /^(?:[-*•]|and|&) +/ : /^[-*•] +/, ""))
    .filter(Boolean);
}

const VAGUE =
  /^(?:none|no ?one|nobody|unknown|various|several|many|all|every\w+|most|tb[acd]|n\/?a|yes|no|independent|unaffiliated|neutral|contested|disputed|unclaimed|vacant|wandering)\b/i;

/** “Many gangs” names nobody, but “Many Hands” may. */
function namesNobody(words: string): boolean {
  const [opening] = VAGUE.exec(words) ?? [];
  return opening !== undefined && !/^ \p{Lu}/u.test(words.slice(opening.length));
}

const MOST_WORDS = 8;

const couldBeName = (words: string) =>
  /^[^\p{Ll}]/u.test(words) &&
  /\p{L}/u.test(words) &&
  words.length <= 80 &&
  words.split(" ").length <= MOST_WORDS &&
  !/(?:\p{L}{4}\.|[!?])$|:/u.test(words) &&
  !namesNobody(words);

export interface Mention {
  name: string;
  /** Whatever else is said of it, such as `(owes us)`. */
  remark: string;
}

/** The names in a cell such as `Eel Kings (owe us), [[Bell Wardens]]`. Undefined for one that holds anything else. */
export function mentionsIn(cell: string, isKnown: (name: string) => boolean, one = false): Mention[] | undefined {
  const whole = (text: string) => isKnown(text) || (one && !/[\n;]|\[\[/.test(text));
  const mentions = itemsIn(cell, whole).flatMap((item): (Mention | undefined)[] => {
    if (isKnown(item)) return [{ name: item, remark: "" }];
    const links = [...item.matchAll(LINK)].map(([, target = ""]) => targetOf(target));
    const beside = /^(?:[\s,&]|and)*$/.test(item.replace(LINK, "")) ? "" : unlinked(item);
    if (links.length > 0)
      return links.map((name) => (name && name.length <= 80 ? { name, remark: beside } : undefined));
    const [, name = item, remark = ""] = /^([^(]*?) (?:\(|[-–—] )(.*?)\)?$/.exec(item.slice(0, 2_000)) ?? [];
    return [isKnown(name) || couldBeName(name.replace(/^the /, "The ")) ? { name, remark } : undefined];
  });
  return mentions.length > 0 && mentions.every((each) => each !== undefined) ? mentions : undefined;
}

const CLOCK = /[([]?(\d{1,2}) ?(?:\/|of) ?(\d{1,2})[)\]]?|[([](\d{1,2})(?:[- ]\w+)?[)\]]$/;

/** Clocks such as `Buy the quay 3/8` or `Buy the quay (8)`. Undefined for a cell that holds anything else. */
export function clocksIn(cell: string): { name: string; filled: number; segments: number }[] | undefined {
  const parts = itemsIn(unlinked(cell));
  const clocks = (parts.every((part) => CLOCK.test(part)) ? parts : unlinked(cell).split(/[\n;]/)).map((item) => {
    const [mark = "", filled = 0, segments, size] = CLOCK.exec(item.trim()) ?? [];
    const name = item.replace(mark, " ").replace(/^[\s:,–—-]+|[\s:,–—-]+$/g, "");
    return { name, filled: Number(filled), segments: Number(segments ?? size) };
  });
  return clocks.every(({ name, filled, segments }) => filled <= segments && name.length <= 180) ? clocks : undefined;
}
