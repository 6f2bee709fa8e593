import { refuseSpareDice } from "../../engine/dice/tables.ts";
import { LIMITS } from "../../engine/limits.ts";
import { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Ruleset, requireRulesets } from "../../world/ruleset.ts";
import type { Game } from "../game.ts";
import type { NewsAnswers, NewsQuery } from "../news.ts";
import { forgetUndone, lettersOnDesk } from "../seats/inbox.ts";
import { PushedRows } from "../seats/pushed-rows.ts";
import type { PlayerView } from "../views.ts";
import { cancel, redo, undo } from "./history.ts";
import type { Host, JournalLine, Outcome, Request, Snapshot, Update, ViewQuery } from "./host.ts";
import { type Pacing, pacer } from "./pacing.ts";
import { type Basis, outcomeOf, type Pending } from "./pending.ts";
import { Queue } from "./queue.ts";
import { type Row, type RowQuery, readRows } from "./rows.ts";
import { FORMAT, type Head, SaveFailure, type Store, sameHead } from "./store.ts";

type Listener = Parameters<Host["subscribe"]>[0];

/** A preview as plain data, for another host of the same campaign to keep. */
export interface HandedPreview {
  id: string;
  from: Head;
  pending: Pending;
}

/** How often a request is worked out afresh because another writer got in first. */
const MOST_TRIES = 500;

const CANCELLED = "Cancelled, with nothing changed.";

function snapshotOf({ head, state }: Basis): Snapshot {
  const { revision, stamp, undo, redo, paused, inbox, seq } = head;
  const letters = lettersOnDesk(inbox, seq, state);
  return { revision, stamp, undo, redo, question: paused?.question ?? null, letters, state };
}

function checkDice(dice: readonly number[] = []): void {
  if (dice.length > LIMITS.dice) refuse(`That is past the limit of ${LIMITS.dice} dice.`);
  for (const face of dice) if (!Number.isInteger(face) || face < 1) refuse(`No die can show ${face}.`);
}

/** A letter that arrives leaves the campaign as it was, so work that did not touch the inbox can still be saved. */
const stillHolds = (pending: Pending, from: Basis, now: Basis): boolean =>
  from === now || (from.state === now.state && !pending.inbox);

/** The host over a store in this process. The rules are loaded only when a request needs them. */
export class LocalHost implements Host {
  private basis: Basis | undefined;
  private loaded: Promise<Game> | undefined;
  private previewed: { id: string; from: Basis; pending: Pending } | undefined;
  private readonly queue = new Queue();
  /** Set while long work makes way for quick work, which may cancel it. */
  private resting: { cancelled: boolean } | undefined;
  private abandoned = false;
  private readonly listeners = new Set<Listener>();
  private readonly following = new Set<Parameters<Host["onProgress"]>[0]>();
  private readonly pushed = new PushedRows({ rows: (query) => this.store.rows(query) });
  private unwatch: (() => void) | undefined;

  constructor(
    readonly store: Store,
    private readonly rulesets: readonly Ruleset[],
    private readonly pacing?: Pacing,
  ) {}

  readonly game = (): Promise<Game> => {
    this.loaded ??= import("../game.ts").then(({ loadGame }) => loadGame(this.rulesets));
    return this.loaded;
  };

  snapshot(): Promise<Snapshot> {
    return this.read(async (basis) => snapshotOf(basis));
  }

  send(request: Request): Promise<Outcome> {
    const carryOut = () => this.carryOut(request);
    if (request.kind === "post" || request.kind === "return") return this.queue.addQuick(carryOut);
    if (request.kind !== "cancel") return this.queue.add(carryOut);
    return this.queue.addQuick(async () => {
      if (!this.resting) return carryOut();
      this.resting.cancelled = true;
      return outcomeOf(CANCELLED);
    });
  }

  preview(request: Request): Promise<{ outcome: Outcome; state: State }> {
    return this.queue.add(async () => {
      const from = await this.catchUp();
      const pending = await this.workOut(from, request);
      this.previewed = { id: request.id, from, pending };
      return { outcome: pending.outcome, state: from.state.apply(pending.changes) };
    });
  }

  /** Undefined once the campaign has moved on. */
  lastPreview(): HandedPreview | undefined {
    const { previewed } = this;
    return previewed && previewed.from === this.basis ? { ...previewed, from: previewed.from.head } : undefined;
  }

  /** Lets `keep` commit what another host has previewed, unless the campaign has moved on. */
  takePreview(handed: HandedPreview): Promise<void> {
    return this.read(async (from) => {
      if (sameHead(from.head, handed.from)) this.previewed = { ...handed, from };
    });
  }

  rows(query: RowQuery): Promise<Row[]> {
    return this.read(({ state, store }) => readRows(state, store, query));
  }

  journal({ before = Number.POSITIVE_INFINITY, limit }: Parameters<Host["journal"]>[0]): Promise<JournalLine[]> {
    return this.read(async ({ store, head }) => {
      const last = Math.min(before - 1, head.seq);
      const entries = await store.journal(Math.max(1, last - limit + 1), last);
      return entries.map(({ changes: _changes, ...line }) => line).reverse();
    });
  }

  view(query: ViewQuery): Promise<PlayerView> {
    return this.read(async ({ state }) => {
      const [{ playerView }, game] = await Promise.all([import("../views.ts"), this.game()]);
      return playerView(game, state, this.pushed, query);
    });
  }

  news<Q extends NewsQuery>(query: Q): Promise<NewsAnswers[Q["ask"]]> {
    return this.read(async ({ store, state }) => {
      const [{ answerNews }, game] = await Promise.all([import("../news.ts"), this.game()]);
      return (await answerNews(game, state, store, query)) as NewsAnswers[Q["ask"]];
    });
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    // A file that cannot be read just now, as in the middle of a sync, is tried again on its next change.
    const look = () => void this.snapshot().catch(() => {});
    this.unwatch ??= this.store.watch(look);
    // Without a state to start from, the first change would pass for the opening one.
    if (!this.basis) look();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.stopWatching();
    };
  }

  onProgress(listener: (day: number | null) => void): () => void {
    this.following.add(listener);
    return () => this.following.delete(listener);
  }

  /** Cancels all long work, running or waiting, so that `close` need not wait for it. */
  abandon(): void {
    this.abandoned = true;
  }

  close(): Promise<void> {
    this.stopWatching();
    return this.queue.add(() => this.store.close());
  }

  private read<T>(work: (basis: Basis) => Promise<T>): Promise<T> {
    return this.queue.addQuick(async () => work(await this.catchUp()));
  }

  private async carryOut(request: Request): Promise<Outcome> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const from = await this.catchUp();
      const receipt = await this.store.receipt(request.id);
      if (receipt) return receipt;
      const pending = await this.workOut(from, request);
      const now = this.basis as Basis;
      if (stillHolds(pending, from, now) && (await this.commit(now, pending, request.id))) return pending.outcome;
    }
    throw new SaveFailure("Another program keeps changing this campaign, so nothing was saved. Try again.");
  }

  private stopWatching(): void {
    this.unwatch?.();
    this.unwatch = undefined;
  }

  private async catchUp(): Promise<Basis> {
    if (this.basis && sameHead(this.basis.head, await this.store.head())) return this.basis;
    const { format, head, records } = await this.store.load();
    this.pushed.forget();
    requireRulesets(records, this.rulesets);
    if (format === FORMAT) return this.moveTo(head, State.of(records, this.rulesets), null);
    const [{ migrated }, { migrations }] = await Promise.all([import("./migrate.ts"), this.game()]);
    await this.store.upgrade((old) => migrated(old, migrations));
    return this.catchUp();
  }

  private moveTo(head: Head, state: State, update: Update | null): Basis {
    const opening = !this.basis;
    this.basis = { store: this.store, head, state, game: this.game };
    const snapshot = snapshotOf(this.basis);
    // A listener that throws is reported as unhandled, and cannot make a saved change look refused.
    if (!opening) for (const listener of this.listeners) void (async () => listener(snapshot, update))();
    return this.basis;
  }

  private async workOut(basis: Basis, request: Request): Promise<Pending> {
    const { kind, dice } = request;
    checkDice(dice);
    if (kind === "undo" || kind === "redo" || kind === "cancel") {
      refuseSpareDice(dice ?? []);
      return { undo, redo, cancel }[kind](basis);
    }
    if (request.kind !== "keep") return this.play(basis, request);
    const { previewed } = this;
    if (previewed?.id === request.preview && stillHolds(previewed.pending, previewed.from, basis))
      return previewed.pending;
    return refuse("The campaign has moved on since that preview. Preview it again.");
  }

  private async play(basis: Basis, request: Request): Promise<Pending> {
    const { play } = await import("./play.ts");
    let reported = false;
    const report = (day: number | null) => {
      reported = true;
      for (const listener of this.following) listener(day);
    };
    const pace = this.pacing && pacer(this.pacing, { report, afterRest: () => this.makeWay() });
    try {
      const pending = await play({ ...basis, pace }, request);
      const { entries, changes, outcome: receipt } = pending;
      // Packing a long advance takes long too, and must make way as its steps did.
      const day = entries.length > 1 ? entries.at(-1)?.day : undefined;
      if (day !== undefined)
        for (const _ of this.store.prepare?.({ entries, changes, receipt }) ?? []) await pace?.(day);
      return pending;
    } finally {
      if (reported) report(null);
    }
  }

  private async makeWay(): Promise<void> {
    const resting = { cancelled: this.abandoned };
    this.resting = resting;
    await this.queue.makeWay();
    this.resting = undefined;
    if (resting.cancelled) refuse(CANCELLED);
  }

  private async commit(basis: Basis, pending: Pending, stamp: string): Promise<boolean> {
    if (!pending.head) return true;
    const { entries, changes, outcome } = pending;
    const expect = basis.head;
    const inbox = pending.inbox ?? (entries.length > 0 ? forgetUndone(expect.inbox, expect.seq) : expect.inbox);
    const head = { ...pending.head, inbox, revision: expect.revision + 1, stamp };
    if (!(await this.store.commit({ expect, head, entries, changes, receipt: outcome }))) return false;
    this.pushed.forget(changes);
    const from = { revision: expect.revision, stamp: expect.stamp };
    const state = pending.head === expect ? basis.state : basis.state.apply(changes);
    this.moveTo(head, state, { from, changes: changes.filter(({ paged }) => !paged) });
    return true;
  }
}
