import { clamp } from "../../engine/arithmetic.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { figure, list } from "../../engine/text/words.ts";
import { today } from "../../world/calendar/calendar.ts";
import { dayAfter } from "../../world/calendar/span.ts";
import { WORLD } from "../../world/due.ts";
import { rulesetsOf } from "../../world/ruleset.ts";
import { looksAhead } from "../suggestions.ts";
import { type Forecast, reportOf } from "./report.ts";
import type { Tally } from "./tally.ts";
import type { Outline, Trials } from "./trials.ts";

export interface ForecastOptions {
  months: number;
  /** `usualTrials` if left out. */
  trials?: number | undefined;
  /** From 0 to 1. */
  onProgress?: ((done: number) => void) | undefined;
}

/** A `Trials`, as it is reached in another thread. */
export interface Lane {
  prepare(...args: Parameters<Trials["prepare"]>): Promise<Outline[]>;
  run(...args: Parameters<Trials["run"]>): Promise<Tally>;
}

export const USUAL_TRIALS = { quick: 1_000, lookingAhead: 40 };

export const usualTrials = (state: State): number => USUAL_TRIALS[looksAhead(state) ? "lookingAhead" : "quick"];

const MOST_MARKS = 12;
/** How long a lane is given at a time: short enough for smooth progress and a quick cancel. */
const SLICE_MS = 60;

/** Refuses what is past a limit, before any thread is started. Returns the days on which series are read. */
export function marksFor(state: State, { months, trials = usualTrials(state) }: ForecastOptions): number[] {
  if (!Number.isInteger(months) || months < 1) refuse("A forecast needs a whole number of months, from 1.");
  if (!Number.isInteger(trials) || trials < 1) refuse("A forecast needs a whole number of trials, from 1.");
  if (trials > LIMITS.trials) refuse(`That is past the limit of ${figure(LIMITS.trials)} trials.`);
  const steps = Math.min(months, MOST_MARKS);
  const later = Array.from({ length: steps }, (_, at) =>
    dayAfter(state, `${Math.round(((at + 1) * months) / steps)}m`),
  );
  return [today(state), ...later];
}

interface Running extends ForecastOptions {
  signal?: { throwIfAborted(): void } | undefined;
  /** Is shown the answer so far: once there are the `fewest` trials, and again whenever they have doubled. */
  early?: { fewest: number; show(forecast: Forecast): void };
}

/** "If the PCs do nothing." It changes nothing. `now` is a clock in milliseconds, which only paces the work. */
export async function runForecast(
  state: State,
  options: Running,
  lanes: readonly Lane[],
  now: () => number,
): Promise<Forecast> {
  const { months, trials = usualTrials(state), onProgress, signal, early } = options;
  const marks = marksFor(state, options);
  const records = state.toRecords();
  const [outlines = []] = await Promise.all(lanes.map((lane) => lane.prepare(records, marks)));
  signal?.throwIfAborted();
  if (outlines.every(({ ruleset }) => ruleset === WORLD.id)) {
    const able = rulesetsOf(state).flatMap(({ id, autopilot }) => (autopilot?.forecast ? id : []));
    refuse(`There is nothing to forecast. It takes factions with ${list(able, "or")}.`);
  }

  const tallies: Tally[] = [];
  let [given, done, nextAnswer] = [0, 0, early?.fewest ?? trials];
  const started = now();
  const answer = () => ({
    months,
    seconds: (now() - started) / 1000,
    ...reportOf(state, outlines, tallies, marks, done),
  });
  const work = async (lane: Lane) => {
    for (let size = 1; given < trials; ) {
      const [first, began] = [given, now()];
      const count = Math.min(size, Math.ceil((trials - given) / lanes.length));
      given += count;
      tallies.push(await lane.run(first, count));
      signal?.throwIfAborted();
      size = clamp(Math.floor((SLICE_MS * count) / Math.max(1, now() - began)), 1, size * 4);
      done += count;
      onProgress?.(done / trials);
      if (done < nextAnswer || done === trials) continue;
      nextAnswer = 2 * done;
      early?.show(answer());
    }
  };
  await Promise.all(lanes.map(work));
  return answer();
}
