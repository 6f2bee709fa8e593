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

const DATE_LINES = [
  /^(?<year>-?\d+)-(?<month>\d+)-(?<day>\d+)$/,
  /^(?<day>\d+)(?:st|nd|rd|th)? (?:of )?(?<month>.*?)(?:,? (?<year>-?\d+))?$/i,
  /^(?<month>.*?) (?<day>\d+)(?:st|nd|rd|th)?,? (?<year>-?\d+)$/i,
  /^(?<month>.*?) (?<day>\d+)(?:st|nd|rd|th)$/i,
  /^(?:(?<month>.*?),? )?(?<year>-?\d+)$/,
];

function dateLine(line: string): object | string {
  const { day, month, year } = DATE_LINES.map((form) => form.exec(line)?.groups).find(Boolean) ?? { month: line };
  if (day !== undefined || !/^\d\d?$/.test(year ?? "")) return { day, month, year };
  const example = month ?? "Reaping";
  return `is unclear: ${year} could be a day or a year. Write “${year} ${example}” or “1 ${example} ${year}”.`;
}

/** `{ year, month, day }`, or a line such as `14 Reaping 212`, `Reaping 14, 212` or `212-08-14`. */
export const date = fields(
  { year: whole(-1e9, 1e9).optional(), month: name.optional(), day: whole(1, 10_000).optional() },
  dateLine,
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
