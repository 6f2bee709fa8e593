/** One future: Advance, going the whole way, on a draft that is never saved and tables that tell nothing. */

import type { Call, Play, Result } from "../../engine/command.ts";
import { SEED } from "../../engine/dice/streams.ts";
import type { Table } from "../../engine/dice/table.ts";
import { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import type { QuickSteps, Simulation } from "../../world/autopilot-parts.ts";
import { TODAY } from "../../world/calendar/calendar.ts";
import { heldUntil } from "../../world/climaxes.ts";
import { takeOption, withdrawOrphans } from "../../world/decisions.ts";
import { type Followers, listenerFor } from "../../world/notices.ts";
import type { Decision, DecisionOption } from "../../world/schema.ts";
import { Queue, type Scheduled, schedule } from "../advance.ts";

/** What all the trials of a forecast share. */
export interface Setting {
  start: State;
  /** The rulesets in play, in the order of the list, and then the world. One with no simulation is played, but not watched. */
  parts: { ruleset: Scheduled; simulation?: Simulation<unknown> | undefined }[];
  /** One for each part. */
  followers: (Followers | undefined)[];
  /** By name. `part` is the place of its ruleset among the parts, or -1 for a command of the world's. */
  commands: ReadonlyMap<string, { part: number; run(play: Play, input: unknown): Result }>;
}

/** A step that leaves itself due would otherwise hang the forecast. */
const MOST_STEPS_A_DAY = 100_000;

/** One ruleset's part in a trial. */
class Run extends Queue {
  /** Which of its chances had come about when they were last tested. */
  private readonly met: boolean[] = [];
  private readonly watchful: boolean | undefined;
  private quick: QuickSteps<unknown> | undefined;
  private untouched = true;
  private knownDay: number | undefined;
  private knownWrites = 0;

  constructor(
    ruleset: Scheduled,
    readonly simulation: Simulation<unknown> | undefined,
    readonly play: Play,
  ) {
    super(ruleset, { state: play.draft, auto: true });
    this.watchful = simulation?.chances.some(({ ever }) => ever);
  }

  override nextDay(today: number): number {
    const quick = this.quickSteps();
    if (quick) return Math.max(quick.nextDay(today), heldUntil(this.play.draft, this.ruleset.id));
    const { selfContained, dueFrom } = this.simulation ?? {};
    const writes = dueFrom ? this.play.draft.writesTo(dueFrom) : 0;
    if (this.knownDay === undefined || !(selfContained || dueFrom) || writes !== this.knownWrites)
      this.knownDay = super.nextDay(today);
    this.knownWrites = writes;
    return this.knownDay;
  }

  /** Returns how many faction turns it played. */
  step(): number {
    if (this.watchful) this.happened();
    if (this.quick) return this.quick.step();
    const step = this.due?.step as Call;
    const turns = this.simulation?.turnsIn?.(this.play.draft, step) ?? 1;
    this.play.call(step);
    withdrawOrphans(this.play.draft);
    return turns;
  }

  /** Leaves the records true, and forgets what a command may be about to change. */
  release(): void {
    this.quick?.writeBack();
    this.quick = this.knownDay = undefined;
    this.untouched = false;
  }

  /** Its own rules are about to change the kept form, or the records if there is none. */
  keep(): void {
    this.untouched = false;
  }

  readyFor(command: string): void {
    if (this.simulation?.keptThrough?.has(command)) this.keep();
    else this.release();
  }

  happened(): boolean[] {
    const held = this.quickSteps()?.held ?? this.play.draft;
    this.simulation?.chances.forEach((chance, at) => {
      this.met[at] = (chance.ever && this.met[at]) || chance.holds(held);
    });
    return this.met;
  }

  /** Writes each series' value now to every `stride`th place, from `first`. */
  readSeries(into: Float64Array, first: number, stride: number): void {
    const [held, series = []] = [this.quickSteps()?.held ?? this.play.draft, this.simulation?.series];
    for (let at = 0; at < series.length; at++) into[first + at * stride] = series[at]?.value(held) ?? 0;
  }

  private quickSteps(): QuickSteps<unknown> | undefined {
    this.quick ??= this.simulation?.quick?.(this.play, this.untouched);
    return this.quick;
  }
}

export class Trial {
  readonly auto = true;
  state!: Draft;
  /** One for each of the setting's parts. */
  runs!: Run[];
  /** How many faction turns it has played. */
  turns = 0;
  private tried!: Set<string>;
  /** The suggestions that were refused after some of their work was done. */
  private readonly passedOver: string[] = [];

  /** Each ruleset has dice of its own, so that a what-if in one does not shift the chances in another. */
  constructor(
    private readonly setting: Setting,
    private readonly tableOf: (ruleset: string) => Table,
    private readonly salt = "",
  ) {
    this.begin();
  }

  playUntil(day: number): void {
    let steps = 0;
    for (const step of schedule(this, this.runs, day, this.tried)) {
      if (step.kind === "pass") {
        this.state.editOne(TODAY).day += step.days;
        steps = 0;
      } else if (++steps > MOST_STEPS_A_DAY) throw new Error("A step of the forecast is due for ever");
      else if (step.kind === "due") this.turns += step.queue.step();
      else if (!this.decide(step.decision)) {
        // The draft cannot be dropped as a command's is. The same dice lead here again, and the suggestion is passed over.
        this.passedOver.push(step.decision.id);
        this.begin();
        this.playUntil(day);
        return;
      }
    }
  }

  /** Makes true the records of each ruleset whose profile and answers cannot be read from its kept form. */
  makeReadable(): void {
    for (const run of this.runs) if (!run.simulation?.keptThrough) run.release();
  }

  private begin(): void {
    this.state = new Draft(this.setting.start, true);
    // The autopilot's choices and the world's passing dice come from the seed, and must vary as the other dice do.
    this.state.editOne(SEED).text += this.salt;
    this.runs = this.setting.parts.map(
      ({ ruleset, simulation }) => new Run(ruleset, simulation, this.playOf(ruleset.id)),
    );
    this.state.listener = listenerFor(this.setting.followers, (at) => {
      const run = this.runs[at] as Run;
      if (run.simulation?.readsAll) this.makeReadable();
      else if (!run.simulation?.keptThrough) run.release();
      else run.keep();
      return run.play;
    });
    this.tried = new Set(this.passedOver);
    this.turns = 0;
  }

  /** False if a refusal has left half-done work on the draft. */
  private decide(decision: Decision): boolean {
    const option = decision.options.find(({ key }) => key === decision.suggested) as DecisionOption;
    // The world comes last, and takes whatever is no ruleset's.
    const { play } = this.runs.find(({ ruleset }) => ruleset.id === decision.source) ?? (this.runs.at(-1) as Run);
    const { writes } = this.state;
    if (attempt(() => takeOption(play, decision, option)).refusal) return this.state.writes === writes;
    withdrawOrphans(this.state);
    return true;
  }

  private playOf(source: string): Play {
    const call = ({ command, input }: Call) => {
      const { part, run } = this.setting.commands.get(command) ?? refuse(`There is no command “${command}”.`);
      // A ruleset's command touches only its own records, but one of the world's may touch anybody's.
      if (part >= 0) this.runs[part]?.readyFor(command);
      else for (const each of this.runs) each.readyFor(command);
      return run(play, input);
    };
    const play: Play = { draft: this.state, table: this.tableOf(source), call };
    return play;
  }
}
