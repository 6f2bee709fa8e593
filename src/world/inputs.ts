/** Typed forms of the shared world's values, for commands and world files. */

import * as z from "zod";
import { fields, flag, listOf, name, oneOf, typed, whole } from "../engine/fields.ts";
import { COLOURS, EMBLEMS } from "./crests.ts";
import type { HouseRule, HouseValue } from "./house.ts";
import { VISIBILITIES } from "./visibility.ts";

export const visibility = oneOf(VISIBILITIES);
export const colour = oneOf(COLOURS);
export const emblem = oneOf(EMBLEMS);

export const id = typed<string, z.ZodString>(z.string(), "an id of letters, digits and dashes", (words) =>
  /^[a-z0-9][\w-]{0,63}$/i.test(words) ? words : undefined,
);

/** `{ year, month, day }`, or a line such as `14 Reaping 212`. */
export const date = fields(
  { year: whole(-1e9, 1e9).optional(), month: name.optional(), day: whole(1, 10_000).optional() },
  (line: string) => {
    const [, day, month, year] = /^(?:(\d+)(?:st|nd|rd|th)?\s+(?:of\s+)?)?(.*?)(?:,?\s+(-?\d+))?$/s.exec(line) ?? [];
    return /^-?\d+$/.test(line) ? { year: line } : { day, month, year };
  },
);

/** Each month as `{ name, days }`, or a line such as `Reaping 31`. */
export const months = listOf(
  fields({ name, days: whole(1, 10_000).default(30) }, (line: string) => {
    const [, month, days] = /^(.*?)(?:\s+(\d+))?$/s.exec(line) ?? [];
    return { name: month, days };
  }),
  400,
).refine((all) => all.length > 0, "needs at least one month.");

export function houseValue(rule: HouseRule): z.ZodType<HouseValue> {
  if ("choices" in rule) return oneOf(Object.keys(rule.choices));
  return "least" in rule ? whole(rule.least, rule.most) : flag;
}
