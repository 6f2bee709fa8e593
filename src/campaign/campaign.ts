import type { Call, Result } from "../engine/command.ts";
import { given, givenKeys } from "../engine/given.ts";
import { copy } from "../engine/records/draft.ts";
import type { State } from "../engine/records/state.ts";
import { PLAYED } from "../world/chronicle.ts";
import { STORIES } from "../world/records.ts";
import type { Ruleset } from "../world/ruleset.ts";
import type { Story } from "../world/schema.ts";
import type { CommandName, InputOf, ResultOf } from "./game.ts";
import { givenQuery, givenRequest } from "./host/given.ts";
import type { Action, Host, JournalLine, Options, Outcome, Snapshot, ViewQuery } from "./host/host.ts";
import type { RowQuery } from "./host/rows.ts";
import type { Gazette, Reason } from "./news.ts";
import type { PlayerView } from "./views.ts";

export interface Preview {
  outcome: Outcome;
  /** The campaign as it would be. */
  state: State;
  /** Commits exactly what was previewed. Refused if the campaign has changed since. */
  keep(): Promise<Outcome>;
}

/** An open campaign: the typed face of a host. Every change resolves once it is saved. */
export class Campaign<Extra extends Ruleset = never> {
  constructor(
    readonly host: Host,
    private readonly newId: () => string,
  ) {}

  snapshot(): Promise<Snapshot> {
    return this.host.snapshot();
  }

  dispatch<N extends CommandName<Extra>>(
    command: N,
    input: InputOf<N, Extra>,
    options?: Options,
  ): Promise<Outcome<ResultOf<N, Extra> & Result>> {
    return this.send({ kind: "command", command, input: input as Call["input"] }, options) as Promise<
      Outcome<ResultOf<N, Extra> & Result>
    >;
  }

  answer(value: string, options?: Options): Promise<Outcome> {
    return this.send({ kind: "answer", value }, options);
  }

  /** Stops a long advance, which is then refused. With none running, drops the open question and its command. */
  cancel(): Promise<Outcome> {
    return this.send({ kind: "cancel" });
  }

  /** `span` is such as `45d`, `3m` or `1y`. Without one it goes as far as the next thing due. */
  advance(span?: string, options?: Options): Promise<Outcome> {
    return this.send({ kind: "advance", span }, options);
  }

  undo(): Promise<Outcome> {
    return this.send({ kind: "undo" });
  }

  redo(): Promise<Outcome> {
    return this.send({ kind: "redo" });
  }

  /** Replaces the last roll with a fresh one, and says so in the chronicle. */
  reroll(options?: Options): Promise<Outcome> {
    return this.send({ kind: "reroll" }, options);
  }

  async send(action: Action, options?: Options): Promise<Outcome> {
    const request = givenRequest(action, options);
    return this.host.send({ ...request, id: options?.id == null ? this.newId() : String(options.id) });
  }

  async preview(action: Action, options?: Options): Promise<Preview> {
    const id = this.newId();
    const preview = await this.host.preview({ ...givenRequest(action, options), id });
    return { ...preview, keep: () => this.send({ kind: "keep", preview: id }) };
  }

  /** Stories, newest first. */
  async chronicle(query: Omit<RowQuery, "kind"> = {}): Promise<Story[]> {
    return (await this.host.rows({ ...givenQuery(query), kind: STORIES.name })) as Story[];
  }

  /** The last game night, and the newest stories since. */
  async sinceLastGame(limit?: number): Promise<{ game: Story | undefined; stories: Story[] }> {
    const [game] = await this.chronicle({ source: PLAYED, limit: 1 });
    return { game, stories: await this.chronicle({ after: game && { day: game.day, rank: game.rank }, limit }) };
  }

  /** The GM's news since the last game night. The players' is `view("players", { fresh: true })`. */
  gazette(): Promise<Gazette> {
    return this.host.news({ ask: "gazette" });
  }

  /** A story, and each step back through what led to it. */
  async why(story: string): Promise<Reason[]> {
    return this.host.news({ ask: "why", story: given("story", story, "text") });
  }

  async journal(limit = 50, before?: number): Promise<JournalLine[]> {
    const page = givenKeys("page", { before }, { before: "a whole number" });
    return this.host.journal({ ...page, limit: given("limit", limit, "a whole number") });
  }

  /** Only what `viewer` may know: `players`, or a faction's name. */
  async view(viewer = "players", query: Omit<ViewQuery, "viewer"> = {}): Promise<PlayerView<Extra>> {
    const view = await this.host.view({ ...givenQuery(query), viewer: given("viewer", viewer, "text") });
    // Views share their parts, and the caller may change this one.
    return copy(view) as PlayerView<Extra>;
  }

  /** Hears of every change, from this program or another. Returns the way to stop. */
  subscribe(listener: (snapshot: Snapshot) => void): () => void {
    given("listener", listener, "a function");
    return this.host.subscribe((snapshot) => listener(snapshot));
  }

  close(): Promise<void> {
    return this.host.close();
  }
}
