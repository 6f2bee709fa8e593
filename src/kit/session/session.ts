import { Dices, type LucideIcon } from "lucide-react";
import { createContext, use } from "react";
import { agenda } from "../../campaign/agenda.ts";
import { Campaign, type Preview } from "../../campaign/campaign.ts";
import type { CommandName, InputOf } from "../../campaign/game.ts";
import type { Action, Options, Outcome, Request, Snapshot } from "../../campaign/host/host.ts";
import type { RowQuery } from "../../campaign/host/rows.ts";
import { SaveFailure } from "../../campaign/host/store.ts";
import type { Gazette } from "../../campaign/news.ts";
import type { Call } from "../../engine/command.ts";
import type { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Story } from "../../world/schema.ts";
import { RemoteHost } from "../client/remote-host.ts";
import type { FormDraft } from "../forms/draft.tsx";
import type { WebRuleset } from "../screens.ts";
import { toast, toastError } from "../ui/toasts.tsx";
import { type Baseline, Clash, recordsOverwritten, storyOverwritten } from "./clash.ts";
import { Edits } from "./edits.ts";
import { go, tabOf } from "./route.ts";
import { nextTask, signal } from "./signal.ts";

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const requestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** In the app the GM makes each Save, so an advance stops short of it. */
const watched = ({ kind }: Action, options?: Options) =>
  kind === "advance" || kind === "answer" ? { beforeRolls: true, ...options } : options;

/** A save that is quicker than this would only make its label flicker. */
const NOTICED_MS = 150;

/** One open campaign in this tab. */
export class Session extends Campaign {
  declare readonly host: RemoteHost;
  readonly edits: Edits;
  readonly current = signal<Snapshot | undefined>(undefined, nextTask);
  readonly connected = signal(true);
  readonly saving = signal<"saved" | "saving" | "failed">("saved");
  /** Takes down the last announcement, whose Undo must not outlive the campaign on screen. */
  withdrawNews = () => {};
  private written: { stamp: string | undefined; stories: Story[] } = { stamp: undefined, stories: [] };
  /** Each story as it was last read, which is how the GM sees it. */
  private readonly read = new Map<string, Story>();
  private issue: { of: Snapshot | undefined; gazette: Promise<Gazette> } | undefined;
  private typing: Baseline | undefined;

  constructor(
    readonly file: string,
    readonly rulesets: readonly WebRuleset[],
  ) {
    super(new RemoteHost(file, rulesets, (connected) => this.noteConnection(connected)), requestId);
    this.edits = new Edits(this);
  }

  /** A change that failed for want of the server has been reported, and is not to be held against the next. */
  private noteConnection(connected: boolean): void {
    if (connected && !this.connected.get()) this.saving.set("saved");
    this.connected.set(connected);
  }

  override async send(action: Action, options?: Options): Promise<Outcome> {
    const slow = setTimeout(() => this.saving.set("saving"), NOTICED_MS);
    try {
      const request = { ...action, ...watched(action, options), id: options?.id ?? requestId() };
      const baseline = this.typing;
      // What was typed earlier goes first, so that it cannot land on top of this.
      this.edits.retry();
      const check =
        baseline && request.kind === "command"
          ? (now: Snapshot) => this.refuseClash(baseline, now, request)
          : undefined;
      const outcome = await this.host.send(request, check);
      this.written = { stamp: this.current.get()?.stamp, stories: outcome.stories };
      if (outcome.stopped) await this.showRoll(outcome.stopped);
      this.saving.set("saved");
      return outcome;
    } catch (error) {
      this.saving.set(error instanceof SaveFailure ? "failed" : "saved");
      throw error;
    } finally {
      clearTimeout(slow);
    }
  }

  override preview(action: Action, options?: Options): Promise<Preview> {
    return super.preview(action, watched(action, options));
  }

  override async chronicle(query?: Omit<RowQuery, "kind">): Promise<Story[]> {
    const stories = await super.chronicle(query);
    for (const story of stories) this.read.set(story.id, story);
    return stories;
  }

  /** The Desk and the prep sheet both read it, and it changes only when the campaign does. */
  override gazette(): Promise<Gazette> {
    const now = this.current.get();
    if (!this.issue || this.issue.of !== now) {
      this.issue = { of: now, gazette: super.gazette() };
      this.issue.gazette.catch(() => {
        this.issue = undefined;
      });
    }
    return this.issue.gazette;
  }

  /** The mark of the ruleset that a story or a tab belongs to. */
  iconOf(source: string): LucideIcon {
    return this.rulesets.find(({ id }) => id === source)?.icon ?? Dices;
  }

  /** To be taken as the GM begins to type. */
  baseline(): Baseline {
    return { state: (this.current.get() as Snapshot).state, stories: new Map(this.read), era: this.host.era };
  }

  /** The command that `save` starts with fails with a `Clash` if it would write over a change made since `baseline`. */
  typedOver<T>(baseline: Baseline | undefined, save: () => Promise<T>): Promise<T> {
    this.typing = baseline;
    try {
      return save();
    } finally {
      this.typing = undefined;
    }
  }

  /** Saves a dialog. A clash holds it back only until the GM has been told. */
  async saveDraft(draft: FormDraft, save: () => Promise<unknown>): Promise<void> {
    try {
      await this.typedOver(draft.baseline, save);
      draft.baseline = this.baseline();
    } catch (error) {
      if (!(error instanceof Clash)) throw error;
      draft.baseline = this.baseline();
      refuse(`${error.message} Nothing is saved yet. Press again to put yours in its place.`);
    }
  }

  private async refuseClash(baseline: Baseline, now: Snapshot, request: Call & Request): Promise<void> {
    if (baseline.era === this.host.era) return;
    const story = request.command === "story.edit" && baseline.stories.get(String(request.input.story));
    const [retold] = story ? await this.chronicle({ id: story.id }) : [];
    const theirs =
      story && retold
        ? storyOverwritten(story, retold, request.input)
        : recordsOverwritten(baseline.state, now.state, (await this.host.preview(request)).state);
    if (theirs.length > 0) throw new Clash(theirs);
  }

  /** The stories of the latest change, if this tab made it, so that they are drawn with it and not a request later. */
  justWritten(): Story[] {
    return this.written.stamp === this.current.get()?.stamp ? this.written.stories : [];
  }

  /** Opens the tab of the roll that an advance has stopped for. */
  private async showRoll(stopped: string): Promise<void> {
    const waiting = agenda((await this.snapshot()).state).find(({ roll, title }) => roll && title === stopped);
    if (waiting) go(tabOf(waiting.source));
  }

  /** A command from a control that has no place of its own for a refusal: that goes in a toast. */
  tell<N extends CommandName>(command: N, input: InputOf<N>): Promise<Outcome | undefined> {
    return this.dispatch(command, input).catch(toastError);
  }

  /** The `remove` of a form dialog. */
  removal<N extends CommandName>(label: string, command: N, input: InputOf<N>) {
    return { label, run: () => this.announce(this.dispatch(command, input)) };
  }

  /** Undoes or redoes one change, and says which. */
  retrace(kind: "undo" | "redo"): Promise<unknown> {
    return this.send({ kind }).then(({ summary }) => toast(summary), toastError);
  }

  /**
   * Reports a change whose effect may be out of sight, and offers to take it back. Given a promise, it puts a refusal
   * in a toast, so a form that shows its own awaits the change first.
   */
  announce(change: Outcome | Promise<Outcome>): Promise<Outcome | undefined> {
    return Promise.resolve(change).then((outcome) => {
      const stamp = this.current.get()?.stamp;
      const undo = () => {
        if (this.current.get()?.stamp === stamp) this.undo().catch(toastError);
        else toast("There have been changes since. Use the Undo button to step back through them.");
      };
      // An advance that stopped where it stood changed nothing, and Undo would take back the change before it.
      const idle = outcome.stopped && this.current.get()?.undo !== outcome.summary;
      this.withdrawNews = toast(
        [outcome.summary, outcome.stopped].filter(Boolean).join(". "),
        idle ? undefined : { label: "Undo", run: undo },
      );
      return outcome;
    }, toastError);
  }
}

export const SessionContext = createContext<Session | null>(null);

export const useSession = (): Session => use(SessionContext) as Session;

/** Inside the shell, which draws nothing until the campaign has loaded. */
export const useSnapshot = (): Snapshot => useSession().current.use() as Snapshot;

export const useWorld = (): State => useSnapshot().state;

/** `part` must give the same object for as long as it is unchanged, as a record or `state.all` does. */
export const useWorldPart = <P>(part: (state: State) => P): P =>
  useSession().current.usePart((snapshot) => part((snapshot as Snapshot).state));
