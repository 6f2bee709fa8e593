/** The one loop that moves a world on. Advance runs its steps on a fork, and a forecast on a silent draft. */

import type { State } from "../engine/records/state.ts";
import { Refusal, refuse } from "../engine/refusal.ts";
import { today } from "../world/calendar/calendar.ts";
import { dayAfter } from "../world/calendar/span.ts";
import { heldUntil, stepKey, withHolds } from "../world/climaxes.ts";
import { nextSuggested } from "../world/decisions.ts";
import { WORLD } from "../world/due.ts";
import { type Due, type Ruleset, rulesetsOf } from "../world/ruleset.ts";
import type { Decision } from "../world/schema.ts";
import { HOLDS, worldHouse } from "../world/seasons/records.ts";
import { agenda, nextStop } from "./agenda.ts";
import type { Fork, Job } from "./host/fork.ts";

/** `auto` goes the whole way: it takes the Desk's suggestions, and stops for nobody. */
interface World {
  readonly state: State;
  readonly auto: boolean;
}

export type Scheduled = Pick<Ruleset, "id" | "inPlay" | "due">;

/** One ruleset's place in the schedule. */
export class Queue {
  /** What `nextDay` last found. */
  due: Due | undefined;

  constructor(
    readonly ruleset: Scheduled,
    protected readonly world: World,
  ) {}

  /** The day of the first thing that would be run or stopped for, or infinity. */
  nextDay(_today: number): number {
    const { state, auto } = this.world;
    let first: Due | undefined;
    for (const due of this.ruleset.inPlay(state)
      ? withHolds(state, this.ruleset.due(state, state.size(HOLDS) === 0))
      : []) {
      if ((due.step || (auto ? due.unattended : due.byHand)) && (!first || due.day < first.day)) first = due;
    }
    this.due = auto && first?.unattended ? { ...first, step: first.unattended } : first;
    return first?.day ?? Number.POSITIVE_INFINITY;
  }
}

type Step<Q> = { kind: "decide"; decision: Decision } | { kind: "pass"; days: number } | { kind: "due"; queue: Q };

/**
 * Each thing to do until `target`, which the caller does before it asks for the next. On a shared day the later queue
 * goes first. A suggestion that is refused stays on the Desk, and `tried` keeps it from coming again.
 */
export function* schedule<Q extends Queue>(
  world: World,
  queues: readonly Q[],
  target: number,
  tried = new Set<string>(),
): Generator<Step<Q>> {
  for (;;) {
    const decision = nextSuggested(world.state, tried, world.auto);
    if (decision) {
      tried.add(decision.id);
      yield { kind: "decide", decision };
      continue;
    }
    const now = today(world.state);
    let first: Q | undefined;
    let day = target;
    for (const queue of queues) {
      const next = queue.nextDay(now);
      // Quiet upkeep waits behind a hand-played turn, so that an advance which cannot move changes nothing.
      if (next > day || (next === day && queue.due?.quiet && first?.due && !first.due.step)) continue;
      first = queue;
      day = next;
    }
    if (day > now) yield { kind: "pass", days: day - now };
    else if (first) yield { kind: "due", queue: first };
    else return;
  }
}

export function targetOf(fork: Fork, span: string | undefined): number {
  if (span !== undefined) return dayAfter(fork.state, span);
  const now = today(fork.state);
  const next = nextStop(agenda(fork.state), now) ?? refuse("Nothing is due. Say how far to go, such as 45d, 3m or 1y.");
  return dayAfter(fork.state, `${Math.max(0, next.day - now)}d`);
}

/** `byHand` is the title of the turn that the GM must play once the job has run. */
interface Begun {
  job: Job;
  byHand: string | null;
}

/**
 * Runs what is due, one small command at a time, until `target`, a question or a hand-played turn.
 * Returns the title of that turn. `resumed` is a step that was waiting on a question.
 */
export async function advance(fork: Fork, target: number, beforeRolls = false, resumed?: Begun) {
  fork.advancing = true;
  /** Undefined if the advance goes on. */
  const run = async ({ job, byHand }: Begun) => {
    const before = fork.state;
    await fork.run({ ...job, mayHold: worldHouse(before).climaxes === "ask" });
    if (fork.paused) {
      fork.paused.advance = { target, byHand, group: null };
      return null;
    }
    if (fork.state === before) throw new Error(`${job.command} changed nothing, so it would be due for ever`);
    return byHand && !fork.auto && heldUntil(fork.state, stepKey(job)) <= today(before) ? byHand : undefined;
  };
  const queues = [...rulesetsOf(fork.state), WORLD].map((ruleset) => new Queue(ruleset, fork));
  let stop = resumed && (await run(resumed));
  if (stop !== undefined) return stop;
  for (const step of schedule(fork, queues, target)) {
    await fork.pace?.(today(fork.state));
    if (step.kind === "pass")
      await run({ job: { command: "calendar.pass", input: { days: step.days } }, byHand: null });
    else if (step.kind === "decide") {
      const input = { decision: step.decision.id, option: step.decision.suggested };
      await fork.run({ command: "decide", input }).catch((error) => error instanceof Refusal || Promise.reject(error));
    } else {
      const { step: job, roll, byHand, title } = step.queue.due as Due;
      stop = !job || (roll && beforeRolls && !fork.auto) ? title : await run({ job, byHand: byHand ? title : null });
      if (stop !== undefined) return stop;
    }
  }
  return null;
}
