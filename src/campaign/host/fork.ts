import type { Call, Command, Play, Result } from "../../engine/command.ts";
import { STREAMS } from "../../engine/dice/streams.ts";
import { Pause, type Script, ScriptedTable } from "../../engine/dice/tables.ts";
import type { Facts, Narrating, Wording } from "../../engine/event.ts";
import { checked } from "../../engine/fields.ts";
import { Draft } from "../../engine/records/draft.ts";
import { reversed, type State, type Stored } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { suggestion } from "../../engine/text/names.ts";
import { clip } from "../../engine/text/words.ts";
import { today } from "../../world/calendar/calendar.ts";
import { climaxOf, climaxQuestion, holdStep } from "../../world/climaxes.ts";
import { refreshDecisions, withdrawOrphans } from "../../world/decisions.ts";
import { askForLostTargets } from "../../world/goals/goals.ts";
import { offerHeldJob } from "../../world/jobs/held.ts";
import { followRenames } from "../../world/links.ts";
import { listenerFor } from "../../world/notices.ts";
import { tendParty } from "../../world/party/tend.ts";
import { claimTouched } from "../../world/seasons/unclaimed.ts";
import { noteTieChanges } from "../../world/ties/history.ts";
import { keepFormerNames } from "../../world/visibility.ts";
import { followersOf, proposeCrossovers } from "../crossovers.ts";
import type { Game } from "../game.ts";
import { closeIssue } from "../news.ts";
import type { Basis } from "./pending.ts";
import type { Entry, Paused, Store } from "./store.ts";

export interface Job extends Call {
  answers?: readonly string[];
  /** It is a step of an advance, which asks before a climax. */
  mayHold?: boolean;
  /** For a reroll: the entries to take back first, newest first. */
  replaces?: readonly Entry[];
}

/** Commands run one after another in memory. Nothing is saved until the host commits `entries`. */
export class Fork {
  readonly entries: Entry[] = [];
  result: Result | null = null;
  paused: Paused | null = null;
  /** Its commands are the steps of an advance, and not the GM's own. */
  advancing = false;

  constructor(
    readonly game: Game,
    private readonly store: Pick<Store, "rows">,
    public state: State,
    /** The `seq` of the last saved entry. */
    private readonly seq: number,
    /** The physical dice that are left. */
    public script: Script,
    readonly auto: boolean,
    readonly pace?: Basis["pace"],
  ) {}

  /** False when a question has paused the command. */
  async run(job: Job): Promise<boolean> {
    let draft = new Draft(this.state);
    const command = this.commandNamed(job.command);
    const input = checked(command.input, job.input) as Call["input"];
    for (const { kind, id } of command.needs?.(input, this.state) ?? []) {
      for (const row of await this.store.rows({ kind: kind.name, id })) draft.lend(kind.name, row);
    }
    for (const entry of job.replaces ?? []) takeBack(draft, entry);
    const before = job.replaces ? this.state.apply(draft.changes()) : this.state;

    let narrator = this.game.narrate(draft, before);
    const table = new ScriptedTable(draft, this.script, job.answers, this.auto);
    const reroll = Boolean(job.replaces);
    const call: Play["call"] = (inner) => {
      const innerCommand = this.commandNamed(inner.command);
      return innerCommand.run(play, checked(innerCommand.input, inner.input));
    };
    const play: Play = { draft, table, call };
    draft.listener = listenerFor(followersOf(this.game.parts), () => play);

    try {
      this.result = command.run(play, input);
      const climax = job.mayHold ? climaxOf(draft) : undefined;
      if (climax && table.ask(climaxQuestion(climax)) === "hold") {
        const facts = draft.climax as Facts;
        draft = diceWoundOn(this.state, draft);
        narrator = this.game.narrate(draft, before);
        holdStep(draft, job, climax);
        offerHeldJob(draft, facts);
        this.result = { summary: `Held: ${climax}` };
      }
    } catch (error) {
      if (!(error instanceof Pause)) throw error;
      const rolled = table.rolls.map(({ face, physical }) => (physical ? face : null));
      const waiting = { question: error.question, answers: table.answers, rolled, spare: table.spare() };
      this.paused = { command: job.command, input, ...waiting, reroll, advance: null };
      this.result = null;
      return false;
    }

    const { stories } = narrator;
    if (job.replaces) for (const story of stories) story.detail = withRerolls(story.detail, job.replaces, narrator);
    if (!this.advancing) claimTouched(draft, input);
    keepFormerNames(before, draft);
    followRenames(before, draft);
    noteTieChanges(draft, stories);
    withdrawOrphans(draft);
    askForLostTargets(before, draft);
    proposeCrossovers(this.game.parts, before, draft, stories);
    tendParty(before, draft, this.game.parts);
    refreshDecisions(before, draft, stories);
    await closeIssue(this.game, before, draft, this.store);
    this.script = table.spare();
    const changes = draft.changes();
    if (changes.length === 0) return true;

    this.state = this.state.apply(changes);
    const { summary } = this.result;
    const { answers, rolls } = table;
    const place = { seq: this.seq + this.entries.length + 1, group: this.seq + 1, day: today(this.state) };
    this.entries.push({
      ...place,
      label: summary,
      summary,
      command: job.command,
      input,
      answers,
      rolls,
      reroll,
      changes,
    });
    return true;
  }

  private commandNamed(name: string): Command {
    const { commands } = this.game;
    return (
      commands.get(name) ?? refuse(`There is no command “${clip(name, 60)}”.${suggestion(name, [...commands.keys()])}`)
    );
  }
}

/** A draft with nothing of `played` but its dice, so that they fall afresh. */
function diceWoundOn(state: State, played: Draft): Draft {
  const draft = new Draft(state);
  for (const { after } of played.changesTo(STREAMS)) if (after) draft.put<Stored>(STREAMS, after);
  return draft;
}

/** Undoes an entry inside a draft, but leaves the dice wound on so that they fall afresh. */
function takeBack(draft: Draft, entry: Entry): void {
  for (const { kind, id, before, after, paged } of reversed(entry.changes)) {
    if (kind === STREAMS.name) continue;
    if (paged && before && !draft.get({ name: kind }, id)) draft.lend(kind, before);
    const of = { name: kind, ...(paged && { paged }) };
    if (after) draft.put(of, after);
    else draft.remove(of, id);
  }
}

function withRerolls(detail: Wording, replaced: readonly Entry[], narrator: Narrating): Wording {
  const falls = replaced.map(({ rolls }) => rolls.map(({ face }) => face).join(", ")).reverse();
  return [
    ...detail,
    ...(detail.length > 0 ? [" "] : []),
    ...narrator.word({ type: "world.rerolled", values: { falls } }),
  ];
}
