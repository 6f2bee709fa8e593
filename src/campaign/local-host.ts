import { LIMITS } from "../engine/limits.ts";
import { refuse } from "../engine/refusal.ts";
import { State } from "../engine/state.ts";
import { refuseSpareDice } from "../engine/tables.ts";
import type { Ruleset } from "../world/ruleset.ts";
import type { Game } from "./game.ts";
import { cancel, redo, undo } from "./history.ts";
import type { Host, JournalLine, Outcome, Request, Snapshot, Update, ViewQuery } from "./host.ts";
import { forgetUndone, waitingIn } from "./inbox.ts";
import { type Pacing, pacer } from "./pacing.ts";
import type { Ground, Plan } from "./plan.ts";
import { oneAtATime } from "./queue.ts";
import type { Row, RowQuery } from "./rows.ts";
import { RULESETS } from "./rulesets.ts";
import { type Head, SaveFailure, type Store, sameHead } from "./store.ts";
import type { PlayerView } from "./views.ts";

type Listener = Parameters<Host["subscribe"]>[0];

/** How often a request is worked out afresh because another writer got in first. */
const MOST_TRIES = 500;

function snapshotOf({ head, state }: Ground): Snapshot {
  const { revision, stamp, undo, redo, paused, inbox, seq } = head;
  return { revision, stamp, undo, redo, question: paused?.question ?? null, letters: waitingIn(inbox, seq), state };
}

function checkDice(dice: readonly number[] = []): void {
  if (dice.length > LIMITS.dice) refuse(`That is past the limit of ${LIMITS.dice} dice.`);
  for (const face of dice) if (!Number.isInteger(face) || face < 1) refuse(`No die can show ${face}.`);
}

/** The host over a store in this process. The rules are loaded only when a request needs them. */
export class LocalHost implements Host {
  private ground: Ground | undefined;
  private loaded: Promise<Game> | undefined;
  private previewed: { id: string; basis: Head; plan: Plan } | undefined;
  private readonly inTurn = oneAtATime();
  private readonly listeners = new Set<Listener>();
  private readonly following = new Set<(day: number) => void>();
  private unwatch: (() => void) | undefined;

  constructor(
    readonly store: Store,
    private readonly rulesets: readonly Ruleset[] = RULESETS,
    private readonly pacing?: Pacing,
  ) {}

  readonly game = (): Promise<Game> => {
    this.loaded ??= import("./game.ts").then(({ loadGame }) => loadGame(this.rulesets));
    return this.loaded;
  };

  snapshot(): Promise<Snapshot> {
    return this.inTurn(async () => snapshotOf(await this.catchUp()));
  }

  send(request: Request): Promise<Outcome> {
    return this.inTurn(async () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const ground = await this.catchUp();
        const receipt = await this.store.receipt(request.id);
        if (receipt) return receipt;
        const plan = await this.plan(ground, request);
        if (await this.commit(ground, plan, request.id)) return plan.outcome;
      }
      throw new SaveFailure("Another program keeps changing this campaign, so nothing was saved. Try again.");
    });
  }

  preview(request: Request): Promise<{ outcome: Outcome; state: State }> {
    return this.inTurn(async () => {
      const ground = await this.catchUp();
      const plan = await this.plan(ground, request);
      this.previewed = { id: request.id, basis: ground.head, plan };
      return { outcome: plan.outcome, state: ground.state.apply(plan.changes) };
    });
  }

  rows(query: RowQuery): Promise<Row[]> {
    return this.store.rows(query);
  }

  async journal({ before = Number.POSITIVE_INFINITY, limit }: Parameters<Host["journal"]>[0]): Promise<JournalLine[]> {
    const last = Math.min(before - 1, (await this.store.head()).seq);
    const entries = await this.store.journal(Math.max(1, last - limit + 1), last);
    return entries.map(({ changes: _changes, ...line }) => line).reverse();
  }

  view(query: ViewQuery): Promise<PlayerView> {
    return this.inTurn(async () => {
      const [{ playerView }, game] = await Promise.all([import("./views.ts"), this.game()]);
      return playerView(game, (await this.catchUp()).state, this.store, query);
    });
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    // A file that cannot be read just now, as in the middle of a sync, is tried again on its next change.
    const look = () => void this.snapshot().catch(() => {});
    this.unwatch ??= this.store.watch(look);
    // Without a state to start from, the first change would pass for the opening one.
    if (!this.ground) look();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.stopWatching();
    };
  }

  onProgress(listener: (day: number) => void): () => void {
    this.following.add(listener);
    return () => this.following.delete(listener);
  }

  close(): Promise<void> {
    this.stopWatching();
    return this.inTurn(() => this.store.close());
  }

  private stopWatching(): void {
    this.unwatch?.();
    this.unwatch = undefined;
  }

  private async catchUp(): Promise<Ground> {
    if (this.ground && sameHead(this.ground.head, await this.store.head())) return this.ground;
    const { head, records } = await this.store.load();
    return this.moveTo(head, State.of(records), null);
  }

  private moveTo(head: Head, state: State, update: Update | null): Ground {
    const opening = !this.ground;
    this.ground = { store: this.store, head, state, game: this.game };
    const snapshot = snapshotOf(this.ground);
    // A listener that throws is reported as unhandled, and cannot make a saved change look refused.
    if (!opening) for (const listener of this.listeners) void (async () => listener(snapshot, update))();
    return this.ground;
  }

  private async plan(ground: Ground, request: Request): Promise<Plan> {
    const { kind, dice } = request;
    checkDice(dice);
    if (kind === "undo" || kind === "redo" || kind === "cancel") {
      refuseSpareDice(dice ?? []);
      return { undo, redo, cancel }[kind](ground);
    }
    if (request.kind !== "keep") {
      const { play } = await import("./play.ts");
      const report = (day: number) => {
        for (const listener of this.following) listener(day);
      };
      return play({ ...ground, pace: this.pacing && pacer(this.pacing, report) }, request);
    }
    if (this.previewed?.id === request.preview && sameHead(this.previewed.basis, ground.head))
      return this.previewed.plan;
    return refuse("The campaign has moved on since that preview. Preview it again.");
  }

  private async commit(ground: Ground, plan: Plan, stamp: string): Promise<boolean> {
    if (!plan.head) return true;
    const { entries, changes, outcome } = plan;
    const expect = ground.head;
    const inbox = plan.inbox ?? (entries.length > 0 ? forgetUndone(expect.inbox, expect.seq) : expect.inbox);
    const head = { ...plan.head, inbox, revision: expect.revision + 1, stamp };
    if (!(await this.store.commit({ expect, head, entries, changes, receipt: outcome }))) return false;
    // A letter that arrives leaves the campaign as it was, so a preview can still be kept.
    if (this.previewed && plan.head === expect && sameHead(this.previewed.basis, expect)) this.previewed.basis = head;
    const from = { revision: expect.revision, stamp: expect.stamp };
    this.moveTo(head, ground.state.apply(changes), { from, changes: changes.filter(({ paged }) => !paged) });
    return true;
  }
}
