/** A job as one viewer reads it. */

import type { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { infinitive, lowered } from "../../engine/text/grammar.ts";
import { named } from "../../engine/text/names.ts";
import { capital, clip, count, figure, midSentence, sentence } from "../../engine/text/words.ts";
import { CALENDAR, dateOf, shortDate } from "../calendar/calendar.ts";
import { GOALS } from "../goals/records.ts";
import { type Cast, readSlots, refTo } from "../party/slots.ts";
import { PEOPLE } from "../people/records.ts";
import { FACTIONS, PLACES } from "../records.ts";
import { GM, Lens } from "../visibility.ts";
import { causeOf, isOpen, JOBS, type Job, openJobs } from "./records.ts";

export const JOB_TEXTS = ["title", "task", "ignored"] as const;
const LONGEST_TITLE = 70;

type Casting = Pick<Job, "employer" | "patron" | "place" | "against" | "opponent" | "person">;

export const castOfJob = ({ employer, patron, place, against, opponent, person }: Casting): Cast => ({
  person: { ref: refTo(PEOPLE, person), or: "a certain person" },
  patron: { ref: refTo(PEOPLE, patron), or: "their agent" },
  opponent: { ref: refTo(PEOPLE, opponent), or: "the other side’s agent" },
  employer: { ref: refTo(FACTIONS, employer), or: "" },
  against: { ref: refTo(FACTIONS, against), or: "their enemies" },
  place: { ref: refTo(PLACES, place), or: "a certain place" },
});

/** The goal, clock or other work that it is about, as a noun: “the plan to raise the bell”. */
function workOf(lens: Lens, job: Job): string {
  const { kind, id } = causeOf(job);
  const goal = kind === GOALS.name && lens.state.get(GOALS, id);
  const known = goal
    ? lens.sightOf(GOALS, goal) !== "secret" && goal.text
    : lens.find(kind, id) && lens.nameOf(kind, id);
  if (!known) return "their secret work";
  const words = clip(known.replace(/\s+/g, " ").replace(/\.$/, ""), 90);
  const deed = infinitive(words);
  return deed ? `the plan to ${deed}` : `“${words}”`;
}

export const payText = ({ pay, favour }: Pick<Job, "pay" | "favour">): string =>
  pay > 0 ? `$${figure(pay)}${favour && `, and ${lowered(favour)}`}` : capital(favour) || "Goodwill";

export function jobWords(lens: Lens, job: Job) {
  const cast = castOfJob(job);
  const read = (text: string) => readSlots(lens, text, cast).replaceAll("{work}", () => workOf(lens, job));
  const nameIn = (slot: string) => {
    const ref = cast[slot]?.ref;
    return (ref && lens.nameOf(ref.kind, ref.id)) ?? null;
  };
  const [task, faction] = [read(job.task), nameIn("employer") ?? ""];
  return {
    title: read(job.title) || clip(task.replace(/\s+/g, " ").replace(/\.$/, ""), LONGEST_TITLE),
    task,
    ignored: read(job.ignored),
    faction,
    patron: nameIn("patron") ?? faction,
    place: nameIn("place"),
    against: nameIn("against"),
    opponent: nameIn("opponent"),
    pay: payText(job),
  };
}

/** For the GM. */
export function describeJob(state: State, job: Job) {
  const lens = new Lens(state, GM);
  const words = jobWords(lens, job);
  const whom = (job.counts === "helped" ? words.faction : words.against) ?? "nobody";
  const person = state.get(PEOPLE, job.person ?? "")?.name ?? "nobody";
  const great = job.greatly ? " greatly" : "";
  const counts = {
    helped: `helping ${midSentence(whom)}${great}`,
    harmed: `harming ${midSentence(whom)}${great}`,
    freed: `freeing ${person}`,
    captured: `capturing ${person}`,
    killed: `killing ${person}`,
    brokered: `brokering terms with ${midSentence(whom)}`,
  }[job.counts];
  const { id, visibility, pay: money, deadline } = job;
  const pitch = `${words.patron}: ${sentence(words.task || words.title)} By ${shortDate(state, deadline)}, for ${lowered(sentence(words.pay))}`;
  const secret = new Lens(state, null).sightOf(JOBS, job) === "secret";
  return {
    id,
    number: jobsInOrder(state).findIndex((each) => each.id === id) + 1,
    state: job.state,
    ...words,
    money,
    deadline: dateOf(state.one(CALENDAR), deadline),
    counts,
    pitch,
    visibility,
    secret,
  };
}
export type JobListing = ReturnType<typeof describeJob>;

/** Those that are open, as they are numbered, and then those that have ended, the latest first. */
export const jobsInOrder = (state: State): Readonly<Job>[] => [
  ...openJobs(state),
  ...state
    .all(JOBS)
    .filter((job) => !isOpen(job))
    .sort((a, b) => (b.ended ?? 0) - (a.ended ?? 0) || b.rank - a.rank),
];

export const jobsOf = (state: State): JobListing[] => jobsInOrder(state).map((job) => describeJob(state, job));

/** By its id, its number in the list, or its title. */
export function jobNamed(state: State, typed: string): Readonly<Job> {
  const jobs = jobsInOrder(state);
  const found = state.get(JOBS, typed) ?? (/^\d+$/.test(typed) ? jobs[Number(typed) - 1] : undefined);
  if (found) return found;
  if (/^\d+$/.test(typed)) refuse(`There is no job ${typed}: the list has ${count(jobs.length, "job")}.`);
  const titles = jobsOf(state).map(({ id, title }) => ({ id, name: title }));
  return state.must(JOBS, named(titles, typed, "There is no job").id);
}
