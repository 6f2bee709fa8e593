import { nameKey, suggestion } from "../engine/names.ts";
import { refuse } from "../engine/refusal.ts";
import { type State, single } from "../engine/state.ts";
import { count } from "../engine/words.ts";
import type { Calendar } from "./schema.ts";

const MONTHS = "Frost Thaw Sowing Lambing Blossom Shearing Haysel Reaping Gleaning Rime Embers Longnight";

export const CALENDAR = single<Calendar>("calendar", {
  id: "calendar",
  months: MONTHS.split(" ").map((name) => ({ name, days: 30 })),
  epoch: 0,
});

/** Records hold day numbers, and only the calendar turns them into dates. */
export const TODAY = single("today", { id: "today", day: 0 });
export const today = (state: State): number => state.one(TODAY).day;

export interface CalendarDate {
  year: number;
  /** By name. */
  month: string;
  day: number;
}

/** A date as typed: what is left out is taken from today. */
export interface TypedDate {
  year?: number | undefined;
  month?: string | undefined;
  day?: number | undefined;
}

export const yearLength = (calendar: Calendar): number => calendar.months.reduce((sum, { days }) => sum + days, 0);

export function dateOf(calendar: Calendar, dayNumber: number): CalendarDate {
  const length = yearLength(calendar);
  const years = Math.floor((dayNumber - calendar.epoch) / length);
  let left = dayNumber - calendar.epoch - years * length;
  for (const month of calendar.months) {
    if (left < month.days) return { year: years + 1, month: month.name, day: left + 1 };
    left -= month.days;
  }
  throw new Error("A day fell outside its year");
}

function monthIndex(calendar: Calendar, month: string): number {
  const names = calendar.months.map(({ name }) => name);
  const index = names.findIndex((name) => nameKey(name) === nameKey(month));
  if (index >= 0) return index;
  if (/^\d+$/.test(month) && names[Number(month) - 1] !== undefined) return Number(month) - 1;
  return refuse(`There is no month called “${month}”.${suggestion(month, names)}`);
}

export function dayNumberOf(calendar: Calendar, date: CalendarDate): number {
  const index = monthIndex(calendar, date.month);
  const { name, days } = calendar.months[index] as Calendar["months"][number];
  if (date.day < 1 || date.day > days) refuse(`${name} has ${count(days, "day")}, so there is no ${date.day} ${name}.`);
  const earlier = calendar.months.slice(0, index).reduce((sum, month) => sum + month.days, 0);
  return calendar.epoch + (date.year - 1) * yearLength(calendar) + earlier + date.day - 1;
}

export function typedDay(state: State, typed: TypedDate): number {
  const calendar = state.one(CALENDAR);
  const now = dateOf(calendar, today(state));
  const month = typed.month ?? (typed.year === undefined ? now.month : "1");
  return dayNumberOf(calendar, { year: typed.year ?? now.year, month, day: typed.day ?? 1 });
}

/** For something still to come: with no year given, a date that has gone by this year means next year's. */
export function comingDay(state: State, typed: TypedDate): number {
  const day = typedDay(state, typed);
  const goneBy = typed.year === undefined && typed.month !== undefined && day < today(state);
  return goneBy ? addYears(state.one(CALENDAR), day, 1) : day;
}

/** The same day of a later month, or that month's last day. */
export function addMonths(calendar: Calendar, dayNumber: number, months: number): number {
  const from = dateOf(calendar, dayNumber);
  const index = monthIndex(calendar, from.month) + months;
  const month = calendar.months[index % calendar.months.length] as Calendar["months"][number];
  const year = from.year + Math.floor(index / calendar.months.length);
  return dayNumberOf(calendar, { year, month: month.name, day: Math.min(from.day, month.days) });
}

export const addYears = (calendar: Calendar, dayNumber: number, years: number): number =>
  addMonths(calendar, dayNumber, years * calendar.months.length);

export const dateText = (date: CalendarDate): string => `${date.day} ${date.month} ${date.year}`;

export const longDate = (state: State, dayNumber: number): string => dateText(dateOf(state.one(CALENDAR), dayNumber));

/** Leaves the year out when it is this year. */
export function shortDate(state: State, dayNumber: number): string {
  const calendar = state.one(CALENDAR);
  const date = dateOf(calendar, dayNumber);
  return date.year === dateOf(calendar, today(state)).year ? `${date.day} ${date.month}` : dateText(date);
}
