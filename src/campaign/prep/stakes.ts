/** What each job is worth: a forecast of the world as it is, beside one with the job done. */
import type { State } from "../../engine/records/state.ts";
import { Refusal } from "../../engine/refusal.ts";
import { isPlural, pluralVerb } from "../../engine/text/grammar.ts";
import { capital, midSentence } from "../../engine/text/words.ts";
import { GOALS } from "../../world/goals/records.ts";
import { causeOf, type Job, openJobs } from "../../world/jobs/records.ts";
import { rulesetsOf } from "../../world/ruleset.ts";
import type { Forecast } from "../forecast/report.ts";
import type { ForecastOptions } from "../forecast/run.ts";
import { loadGame } from "../game.ts";
import { Fork } from "../host/fork.ts";
import { looksAhead } from "../suggestions.ts";
import { STAKE_MONTHS, type Stake, type Stakes, TELLING } from "./outlook.ts";

const TRIALS = { quick: 200, lookingAhead: 12 };
const MOST_JOBS = 8;

type Chance = Forecast["chances"][number];

const keyOf = ({ ruleset, topic, faction, subject }: Chance) => `${ruleset} ${topic} ${faction} ${subject?.id}`;

/** `good` is whether the job's employer wants it to happen. */
function outcomeText({ topic, name, subject }: Chance, good: boolean): string {
  if (topic === "holder") return `${subject?.name} ${good ? "is held by" : "is kept from"} ${midSentence(name)}`;
  const does = (verb: string) => `${name} ${isPlural(name) ? pluralVerb(verb) : verb}`;
  const goal = `${isPlural(name) ? "their" : "its"} goal`;
  if (topic === "survives") return does(good ? "stands" : "falls");
  if (topic === "reaches") return good ? `${does("reaches")} ${goal}` : `${does("falls")} short of ${goal}`;
  return `“${subject?.name}” is ${good ? "finished" : "not finished"}`;
}

/** The chances that a job could bear on, the nearest to its purpose first. */
function chancesFor(state: State, job: Job, { chances }: Forecast): Chance[] {
  const { employer, against, place } = job;
  const world = (topic: string, faction: string | null, subject?: string | null) =>
    chances.filter(
      (each) =>
        each.ruleset === "world" &&
        each.topic === topic &&
        each.faction === faction &&
        (subject === undefined || each.subject?.id === subject),
    );
  const { id } = causeOf(job);
  const own = chances.filter(({ topic, subject }) => subject?.id === id && (topic === "reaches" || topic === "fills"));
  const holding = world("holder", employer, place);
  const aim = state.get(GOALS, id)?.aim;
  const isForLand = aim ? aim === "take" || aim === "keep" : own.length === 0;
  const sides = job.counts === "helped" ? [employer, against] : [against, employer];
  return [
    ...(isForLand ? holding : []),
    ...own,
    ...sides.flatMap((side) => [...world("reaches", side), ...world("survives", side)]),
  ];
}

const isTelling = ({ ignored, done }: Stake) => done - ignored >= TELLING;

const inDoubt = ({ ignored }: Stake) => ignored > TELLING && ignored < 1 - TELLING;

function stakeOf(state: State, job: Job, ignored: Forecast, done: Forecast): Stake | undefined {
  const after = new Map(done.chances.map((each) => [keyOf(each), each.chance]));
  const stakes = chancesFor(state, job, ignored).map((each): Stake => {
    const good = each.faction === job.employer;
    const wanted = (chance: number) => (good ? chance : 1 - chance);
    // What the deed has itself finished, or put out of reach, is no longer watched.
    const chance = after.get(keyOf(each)) ?? (each.topic === "holder" ? each.chance : Number(good));
    const what = capital(outcomeText(each, good));
    return { job: job.id, what, months: ignored.months, ignored: wanted(each.chance), done: wanted(chance) };
  });
  return stakes.find(isTelling) ?? stakes.find(inDoubt) ?? stakes[0];
}

/** `onProgress` is given the answer so far, first for the world as it is and then after each job. */
export async function workOutStakes(
  state: State,
  forecast: (state: State, options: ForecastOptions) => Promise<Forecast>,
  onProgress?: (stakes: Stakes) => void,
): Promise<Stakes> {
  const soon = { months: STAKE_MONTHS.soon, trials: TRIALS[looksAhead(state) ? "lookingAhead" : "quick"] };
  const later = { ...soon, months: STAKE_MONTHS.later };
  const ignored = await forecast(state, soon);
  let ignoredLonger: Forecast | undefined;
  const { until, trials, error, chances } = ignored;
  const stakes: Stakes = { until, trials, error, chances, jobs: [] };
  const game = await loadGame(rulesetsOf(state));
  for (const job of openJobs(state).slice(0, MOST_JOBS)) {
    onProgress?.(stakes);
    const fork = new Fork(game, { rows: async () => [] }, state, 0, [], true);
    // One whose deed would be refused has no stake to show.
    const ran = await fork
      .run({ command: "job.done", input: { job: job.id } })
      .catch((fault) => (fault instanceof Refusal ? false : Promise.reject(fault)));
    let stake = ran ? stakeOf(state, job, ignored, await forecast(fork.state, soon)) : undefined;
    if (stake && !isTelling(stake) && !inDoubt(stake)) {
      ignoredLonger ??= await forecast(state, later);
      stake = stakeOf(state, job, ignoredLonger, await forecast(fork.state, later));
    }
    if (stake) stakes.jobs.push(stake);
  }
  return stakes;
}
