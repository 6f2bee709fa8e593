import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Draft } from "../../engine/draft.ts";
import { fields, name, text, typed, whole } from "../../engine/fields.ts";
import { LIMITS } from "../../engine/limits.ts";
import { nameKey } from "../../engine/names.ts";
import { refuse } from "../../engine/refusal.ts";
import { CALENDAR, dateOf, dayNumberOf, longDate, TODAY, today, typedDay } from "../calendar.ts";
import { rowStamp } from "../chronicle.ts";
import { date, months } from "../inputs.ts";
import { CAMPAIGN, PICTURES } from "../records.ts";
import { type Calendar, PICTURE_URL } from "../schema.ts";
import { dayAfter } from "../span.ts";

export const pictureUrl = typed<string, z.ZodString>(
  z
    .string()
    .max(Math.ceil((LIMITS.pictureBytes * 4) / 3) + 40, `is past the limit of ${LIMITS.pictureBytes / 1e6} MB.`),
  "a PNG, JPEG, WebP, GIF or SVG picture as a data: URL",
  (url) => (PICTURE_URL.test(url) ? url : undefined),
);

export function setPicture(draft: Draft, url: string | undefined): void {
  draft.editOne(CAMPAIGN).picture = url ? draft.put(PICTURES, { ...rowStamp(draft), url }).id : null;
}

export function setMonths(draft: Draft, newMonths: Calendar["months"]): void {
  const twice = newMonths.find((month, at) => newMonths.findIndex((m) => nameKey(m.name) === nameKey(month.name)) < at);
  if (twice) refuse(`Two months are called “${twice.name}”.`);
  const old = draft.one(CALENDAR);
  const now = dateOf(old, today(draft));
  // Today keeps its date: the month of the same name, or else the one in the same place.
  const place = Math.min(
    old.months.findIndex((month) => month.name === now.month),
    newMonths.length - 1,
  );
  const month = newMonths.find((each) => each.name === now.month) ?? (newMonths[place] as Calendar["months"][number]);
  const calendar = { ...old, months: newMonths };
  const day = dayNumberOf(calendar, { year: now.year, month: month.name, day: Math.min(now.day, month.days) });
  draft.put(CALENDAR, { ...calendar, epoch: old.epoch + today(draft) - day });
}

export const campaignCommands = {
  "campaign.edit": command({
    about: "Change the campaign's name or notes",
    input: fields({
      name: name.optional().describe("A new name"),
      notes: text.optional().describe("For the GM alone, always"),
    }),
    run: ({ draft }, changes) => ({ summary: `Edit ${draft.patch(CAMPAIGN, CAMPAIGN.initial.id, changes).name}` }),
  }),

  "campaign.picture": command({
    about: "Set the picture over the gazette, or take it away",
    args: ["picture"],
    input: fields({ picture: pictureUrl.optional().describe("The picture") }),
    run({ draft }, { picture }) {
      setPicture(draft, picture);
      return { summary: picture ? "Set the campaign's picture" : "Take the campaign's picture away" };
    },
  }),

  "calendar.months": command({
    about: "Name the months and set their lengths; today keeps its date",
    args: ["months"],
    input: fields({ months: months.describe("Each month in order, such as “Reaping 31”") }),
    run({ draft }, input) {
      setMonths(draft, input.months);
      return { summary: "Change the months" };
    },
  }),

  "calendar.today": command({
    about: "Set today's date with no time passing; every other date moves with it",
    args: ["date"],
    input: fields({ date: date.describe("Such as “14 Reaping 212”") }),
    run({ draft }, input) {
      const shift = today(draft) - typedDay(draft, input.date);
      draft.editOne(CALENDAR).epoch += shift;
      return { summary: `Set the date to ${longDate(draft, today(draft))}` };
    },
  }),

  "calendar.pass": command({
    about: "Let days pass and resolve nothing; the next advance catches up",
    args: ["days"],
    input: fields({ days: whole(1, 1_000_000_000) }),
    run({ draft }, { days }) {
      draft.editOne(TODAY).day = dayAfter(draft, `${days}d`);
      return { summary: `Time passes until ${longDate(draft, today(draft))}` };
    },
  }),
};
