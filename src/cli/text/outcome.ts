import type { Outcome } from "../../campaign/host/host.ts";
import type { State } from "../../engine/records/state.ts";
import { count } from "../../engine/text/words.ts";
import { dim, hanging, joined, paragraphs, section, spaced, summaryLines, toType } from "../../kit/terminal/layout.ts";
import { CALENDAR, dateOf, longDate, shortDate, today } from "../../world/calendar/calendar.ts";
import { fallsDue } from "../../world/calendar/reminders.ts";
import { REMINDERS } from "../../world/records.ts";
import { partsInPlay } from "../rulesets.ts";
import type { Session } from "../session.ts";
import { decisionsLines } from "./desk.ts";
import { dated, settledLines, storyLines } from "./stories.ts";

/** A request's outcome, with the campaign on either side of it. */
export interface Happened {
  outcome: Outcome;
  before: State;
  after: State;
  preview?: boolean;
}

const fellDue = ({ before, after }: Happened) =>
  after
    .all(REMINDERS)
    .flatMap((each) => {
      const due = fallsDue(after, each, today(before), today(after));
      return due ? { ...each, ...due } : [];
    })
    .sort((a, b) => a.day - b.day);

/** A command's own result lies at the top level, beside what every request reports. */
export function outcomeJson(happened: Happened): object {
  const { result, ...outcome } = happened.outcome;
  const date = (day: number) => dateOf(happened.after.one(CALENDAR), day);
  const reminders = fellDue(happened).map(({ id, text, day, every, times }) => ({
    id,
    text,
    date: date(day),
    ...(every && { every, times }),
  }));
  const preview = happened.preview && { preview: true };
  return { ...outcome, today: date(today(happened.after)), reminders, ...preview, ...result };
}

const howToGoOn = (session: Session): string[] => [
  `  ${spaced(toType(session.command("suggest")), dim("# What the autopilot would do"))}`,
  `  ${spaced(toType(session.command("advance 1m --auto")), dim("# Let it play the next month"))}`,
];

export function outcomeLines(session: Session, happened: Happened): string[] {
  const { outcome, before, after, preview } = happened;
  const { summary, question, stories, decisions, settled, stopped } = outcome;
  // A paused command has done nothing yet, and its summary is only its question.
  if (summary === question?.text) return [];
  const timePassed = today(before) !== today(after);
  const raised = new Set(decisions.map(({ id }) => id));
  const reminders = fellDue(happened).flatMap(({ day, text, times }) =>
    hanging(
      `  ${dim(shortDate(after, day))}  `,
      spaced(text, times > 1 && dim(`the latest of ${count(times, "time")}`)),
    ),
  );
  const undecided = () => decisions.flatMap(({ headline }) => hanging("  ", headline));
  return paragraphs(
    summaryLines(summary, preview),
    timePassed ? dated(after, stories, storyLines) : joined(stories.map(storyLines)),
    section("Settled", settled.flatMap(settledLines)),
    section("Reminders", reminders),
    preview ? section("To decide", undecided()) : decisionsLines(session, after, ({ id }) => raised.has(id)),
    [
      ...hanging("", stopped && `Stopped on ${longDate(after, today(after))} for you to play: ${stopped}.`),
      ...partsInPlay(after).flatMap((part) => part.afterwards?.(before, after) ?? []),
      ...(stopped && !preview ? howToGoOn(session) : []),
    ],
  );
}
