/** Puts what the rules report into words. Nothing that it writes is ever read by a rule. */

import { hash, SEED, STREAMS, stream } from "../engine/dice/streams.ts";
import type { Event, Facts, Narrating, Ref, Wording } from "../engine/event.ts";
import type { Draft } from "../engine/records/draft.ts";
import type { State } from "../engine/records/state.ts";
import { longDate, today } from "../world/calendar/calendar.ts";
import { rowStamp } from "../world/chronicle.ts";
import { PEOPLE } from "../world/people/records.ts";
import { FACTIONS, PLACES, STORIES } from "../world/records.ts";
import type { SavedStory } from "../world/schema.ts";
import type { Angle } from "../world/threads/angle.ts";
import { currentName } from "../world/wording.ts";
import { Composer } from "./compose.ts";
import { factsOf, withLeaders } from "./facts.ts";
import { nameless, wordRumour } from "./rumour.ts";
import { isRoutine, joinThread } from "./threading.ts";
import type { Voiced } from "./voices.ts";

const STAND_INS: Record<string, string> = {
  [FACTIONS.name]: "somebody",
  [PLACES.name]: "somewhere",
  [PEOPLE.name]: "someone",
};

/** For the one wording of what players saw for themselves, should a name in it be hidden afterwards. */
const inPublic = (wording: Wording): Wording =>
  nameless(wording).map((part) =>
    typeof part === "string" || "day" in part ? part : { ...part, or: part.or ?? STAND_INS[part.kind] ?? "something" },
  );

/** The narrator of one command. `before` has the names of what the command has deleted. */
export class Narrator implements Narrating {
  /** Those that it has written, in order. */
  readonly stories: SavedStory[] = [];
  private readonly causes: (string | undefined)[] = [];
  private readonly composer: Composer;

  constructor(
    private readonly voiced: Voiced,
    private readonly draft: Draft,
    private readonly before: State,
    private readonly angleOf: (event: Facts) => Angle = () => ({}),
  ) {
    this.composer = new Composer(voiced, { nameOf: this.nameOf, pick: (key, wordings) => this.next(key, wordings) });
  }

  word(facts: Facts, part = "text"): Wording {
    const wording = this.composer.part(this.composer.scopeOf(facts), part);
    return part === "rumour" ? inPublic(wording) : wording;
  }

  because<T>(cause: string | undefined, work: () => T): T {
    this.causes.push(cause);
    try {
      return work();
    } finally {
      this.causes.pop();
    }
  }

  tell(event: Event): string {
    const { draft } = this;
    const { type, weight, values = {}, causes = [] } = event;
    const angle = this.angleOf(event);
    const cast = isRoutine(angle, event) && !angle.brews ? (event.roles ?? {}) : withLeaders(draft, event.roles);
    const scope = this.composer.scopeOf(
      factsOf({ type, roles: cast, values: { ...values, ...event.smallPrint } }, angle),
    );
    const [headline, text, detail, harm] = ["headline", "text", "detail", "harm"].map((part) =>
      this.composer.part(scope, part),
    ) as [Wording, Wording, Wording, Wording];
    if (headline.length === 0) throw new Error(`No headline of ${type} fits its facts`);
    const roles = Object.entries(cast).flatMap(([role, ref]) => (ref ? [[role, ref] as const] : []));
    const concerned = event.factions ?? roles.flatMap(([, { kind, id }]) => (kind === FACTIONS.name ? id : []));
    const factions = [...new Set(concerned)];
    const story = draft.put(STORIES, {
      ...rowStamp(draft),
      source: type.split(".")[0] as string,
      type,
      roles: Object.fromEntries(roles.map(([role, ref]) => [role, { ...ref, name: this.nameOf(ref) ?? "" }])),
      values: JSON.parse(JSON.stringify(values)),
      causes: [...new Set([...this.causes, ...causes].flatMap((id) => id ?? []))],
      factions,
      headline,
      text,
      detail,
      harm,
      weight,
      ...(angle.battle && { battle: true }),
      visibility: event.public ? "open" : "secret",
      rumour: event.public
        ? { headline: inPublic(headline), text: inPublic(text) }
        : wordRumour(this.voiced, scope, longDate(draft, today(draft)), this.nameOf),
    });
    const cause = this.stories.findLast(({ id }) => story.causes.includes(id))?.thread;
    if (!event.public || angle.stake) Object.assign(story, joinThread(draft, story, angle, cause));
    this.stories.push(story);
    return story.id;
  }

  private readonly nameOf = (ref: Ref): string | undefined =>
    currentName(this.draft, ref) ?? currentName(this.before, ref) ?? ref.name;

  /**
   * Takes each wording of a list in turn, from a start that differs between campaigns, so that none comes again until
   * all have been used. It draws on a stream of its own, and so never shifts a die.
   */
  private next<T>(key: string, wordings: readonly T[]): T {
    const id = stream("world", "wording", key);
    const drawn = this.draft.get(STREAMS, id)?.drawn ?? 0;
    this.draft.put(STREAMS, { id, drawn: drawn + 1 });
    return wordings[(hash(this.draft.one(SEED).text + key) + drawn) % wordings.length] as T;
  }
}
