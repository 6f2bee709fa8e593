import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { Forecast } from "../campaign/forecast/report.ts";
import { type ForecastOptions, type Lane, marksFor, runForecast, usualTrials } from "../campaign/forecast/run.ts";
import { Trials } from "../campaign/forecast/trials.ts";
import { givenKeys } from "../engine/given.ts";
import { LIMITS } from "../engine/limits.ts";
import { State } from "../engine/records/state.ts";
import { refuse } from "../engine/refusal.ts";
import { RULESETS } from "../rulesets/index.ts";
import { rulesetsInPlay, rulesetsOf } from "../world/ruleset.ts";

export interface ThreadOptions {
  /** As many as there are cores, if left out. The answer is the same on any number. */
  threads?: number | undefined;
  signal?: AbortSignal | undefined;
}

const WORKER = new URL("../../dist/forecast/forecast-worker.js", import.meta.url);

const usualThreads = () => Math.min(availableParallelism(), 8);

/** A ruleset that was handed in cannot cross to a worker, so it is played here, with a pause before each slice. */
function laneHere(state: State): Lane {
  const trials = new Trials(rulesetsOf(state));
  return {
    prepare: (records, marks) => trials.prepare(records, marks),
    async run(first, count) {
      await setImmediate();
      return trials.run(first, count);
    },
  };
}

/** Starts threads for `work`, which may run one forecast at a time of `state` or of a state made from it. */
export async function inThreads<T>(
  state: State,
  { threads = usualThreads(), signal }: ThreadOptions,
  work: (forecast: (state: State, options: ForecastOptions) => Promise<Forecast>) => Promise<T>,
): Promise<T> {
  const on = (lanes: Lane[]) =>
    work((each, options) => runForecast(each, { ...options, signal }, lanes, () => performance.now()));
  if (!rulesetsInPlay(state).every((ruleset) => RULESETS.some((shipped) => shipped === ruleset)))
    return on([laneHere(state)]);
  // With no flags of the parent's: `--input-type`, for one, would stop a worker from starting.
  const workers = Array.from({ length: threads }, () => new Worker(WORKER, { execArgv: [] }));
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
    for (const worker of workers) worker.once("error", reject);
  });
  try {
    return await Promise.race([on(workers.map((worker) => wrap<Lane>(nodeEndpoint(worker)))), stopped]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Plays many futures of a state in worker threads, and changes nothing. For a what-if, pass a preview's state. */
export async function forecast(state: State, asked: ForecastOptions & ThreadOptions): Promise<Forecast> {
  if (!(state instanceof State)) refuse("A forecast needs the “state” of a snapshot or a preview.");
  const options = givenKeys("options", asked, { onProgress: "a function" });
  if (options.signal && !(options.signal instanceof AbortSignal)) refuse("“signal” must be an AbortSignal.");
  const { threads = usualThreads(), trials = usualTrials(state), signal } = options;
  if (!Number.isInteger(threads) || threads < 1 || threads > LIMITS.threads)
    refuse(`Give from 1 to ${LIMITS.threads} threads.`);
  marksFor(state, options);
  signal?.throwIfAborted();
  return inThreads(state, { threads: Math.min(threads, trials), signal }, (run) => run(state, options));
}
