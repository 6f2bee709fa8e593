/** Lays out the news since the last game night: one item for each thread that moved, the biggest change first. */
import type { Facts } from "../../engine/event.ts";
import { groupBy } from "../../engine/group-by.ts";
import { isWritten, PLAYED, WRITTEN } from "../../world/chronicle.ts";
import type { SavedStory } from "../../world/schema.ts";
import { type Thread, threadTitle, threadWithId } from "../../world/threads/records.ts";
import type { Visibility } from "../../world/visibility.ts";
import { spell } from "../../world/wording.ts";
import { isRoutine } from "../threading.ts";
import { ItemWriter } from "./item.ts";
import { spellItem } from "./names.ts";
import { type Moved, type Newsroom, winnerOf } from "./newsroom.ts";

export const MOST_ITEMS = 7;
const MOST_BRIEF = 8;
/** So many get an item however slight they are. */
const FEWEST_ITEMS = 3;
const NEWSWORTHY = 3;
const LOOK_BACK = 3;

export interface GazetteItem {
  headline: string;
  text: string;
  /** What is coming; empty when nothing is. */
  next: string;
  /** Null for a story that stands alone, such as one that the GM wrote. */
  thread: string | null;
  title: string;
  /** The ids of the stories that it tells or cites, oldest first. */
  events: string[];
  /** The id of the one that is its headline. The day, small print and visibility are that story's. */
  story: string;
  source: string;
  /** The id of a place that changed hands in it. */
  taken: string | null;
  day: number;
  detail: string;
  harm: string;
  visibility: Visibility;
  /** What the players were told of it was `partial` or `false`. */
  rumour: string | null;
  factions: string[];
  /** The days on which the thread has lately moved, and that of `next`. */
  days: number[];
  nextDay: number | null;
}

type Candidate = { thread: Thread | undefined; stories: SavedStory[]; lead: SavedStory; weight: number };
export type StoryReader = (id: string) => Promise<SavedStory | undefined>;

/** The weightiest and then the latest, unless the other side has since undone it. */
function leadOf({ angleOf }: Newsroom, stories: SavedStory[]): Pick<Candidate, "lead" | "weight"> {
  const isUndone = (story: SavedStory, at: number) => {
    const [winner, place] = [winnerOf(angleOf, story), story.roles.place?.id];
    const undoes = (later: SavedStory) =>
      later.roles.place?.id === place && (winnerOf(angleOf, later) ?? winner) !== winner;
    return Boolean(winner && place) && stories.slice(at + 1).some(undoes);
  };
  // How far a clock had come is no longer true once another side has had the better of it.
  const isSetBack = ({ roles: { clock, actor } }: SavedStory, at: number) =>
    clock &&
    stories
      .slice(at + 1)
      .some(
        (later) => later.roles.clock?.id === clock.id && ![actor?.id, undefined].includes(winnerOf(angleOf, later)),
      );
  const scored = stories.map((story, at) => ({
    lead: story,
    weight: story.weight + (angleOf(story as Facts).interest ?? 0),
    bias: (isSetBack(story, at) ? -5 : isUndone(story, at) ? -2 : 0) + (story.typed?.includes("headline") ? 9 : 0),
  }));
  return scored.reduce((best, each) => (each.weight + each.bias >= best.weight + best.bias ? each : best));
}

/** Each further item about a faction counts for a little less, so that one faction cannot fill the page. */
function inOrder(candidates: Candidate[]): Candidate[] {
  const told = new Map<string, number>();
  const worth = ({ thread, stories, lead, weight }: Candidate) =>
    weight +
    Math.min(stories.length - 1, 3) / 4 +
    (thread?.pinned ? 20 : 0) +
    (thread?.headline || thread?.text || lead.source === WRITTEN ? 0.9 : 0) +
    (lead.factions.length > 1 ? 0.3 : 0) -
    0.4 * Math.max(0, ...lead.factions.map((id) => told.get(id) ?? 0));
  const [left, ordered] = [candidates.toReversed(), [] as Candidate[]];
  while (left.length > 0 && ordered.length < MOST_ITEMS + MOST_BRIEF) {
    const next = left.reduce((best, each) => (worth(each) > worth(best) ? each : best));
    ordered.push(...left.splice(left.indexOf(next), 1));
    for (const id of next.lead.factions) told.set(id, (told.get(id) ?? 0) + 1);
  }
  return [...ordered, ...left];
}

async function withPast(room: Newsroom, read: StoryReader, moved: Omit<Moved, "earlier" | "causes">): Promise<Moved> {
  const { stories, lead } = moved;
  const fresh = new Set(room.fresh.map(({ id }) => id));
  const earlier: SavedStory[] = [];
  for (let id = stories[0]?.follows; id && earlier.length < LOOK_BACK; id = earlier.at(-1)?.follows) {
    const story = await read(id);
    if (!story) break;
    earlier.push(story);
  }
  const causes: SavedStory[] = [];
  const sought = [...new Set([...(stories[0]?.causes ?? []), ...lead.causes])];
  for (const id of sought) {
    const story = stories.some((each) => each.id === id) ? undefined : await read(id);
    if (!story || story.day > (stories[0]?.day ?? 0)) continue;
    if (!fresh.has(id) || story.weight > 1) causes.push(story);
    // An order is no news, but its reason is.
    if (story.weight <= 1 && sought.length < 2 * LOOK_BACK)
      sought.push(...story.causes.filter((each) => !sought.includes(each)));
  }
  return { ...moved, earlier, causes };
}

function plainItem({ state, angleOf }: Newsroom, { thread, lead, stories }: Candidate): GazetteItem {
  const { id, day, visibility, rumour } = lead;
  const [headline = "", text = "", detail = "", harm = ""] = [lead.headline, lead.text, lead.detail, lead.harm].map(
    (each) => spell(state, each),
  );
  return {
    headline,
    text,
    next: "",
    thread: thread?.id ?? null,
    title: thread ? threadTitle(state, thread) : "",
    events: stories.map((story) => story.id),
    story: id,
    day,
    detail,
    harm,
    visibility,
    rumour: visibility === "secret" ? null : (rumour?.told?.truth ?? null),
    factions: lead.factions,
    source: lead.source,
    taken: (angleOf(lead as Facts).took && lead.roles.place?.id) || null,
    days: stories.map((story) => story.day),
    nextDay: null,
  };
}

async function fullItem(room: Newsroom, read: StoryReader, candidate: Candidate): Promise<GazetteItem> {
  const { thread, stories, lead } = candidate;
  const item = plainItem(room, candidate);
  if (!thread) return item;
  const moved = await withPast(room, read, { thread, stories, lead });
  const writer = new ItemWriter(room, moved);
  const headline = writer.headline(true) ?? [];
  const untold = stories.slice(stories.findIndex(({ id }) => id === thread.typedAfter) + 1);
  const text = writer.text(thread.text ? untold : undefined);
  const next = writer.next();
  const spelt = spellItem(room.state, headline, text, next.wording);
  return {
    ...item,
    headline: thread.headline || spelt.headline,
    text: [thread.text, spelt.text].filter(Boolean).join(" "),
    next: thread.next || spelt.next,
    events: thread.text ? item.events : writer.events,
    days: [...moved.earlier.map(({ day }) => day).reverse(), ...item.days],
    nextDay: next.day,
  };
}

function briefItem(room: Newsroom, candidate: Candidate): GazetteItem | undefined {
  const { thread } = candidate;
  const item = plainItem(room, candidate);
  if (!thread) return item;
  const headline = new ItemWriter(room, { ...candidate, thread, earlier: [], causes: [] }).headline(false);
  if (!headline && !thread.headline) return undefined;
  return { ...item, headline: thread.headline || spell(room.state, headline ?? []), text: thread.text };
}

/** Finds the thread in whose item each of these stories is told, which is most often its own. */
function threadFinder({ state, angleOf, fresh }: Newsroom, news: SavedStory[]) {
  const byId = new Map(fresh.map((story) => [story.id, story]));
  const bySubject = new Map(news.map((story) => [angleOf(story as Facts).subject?.id, story.thread]));
  return function threadOf(story: SavedStory): Thread | undefined {
    // A consequence that a later command told is in a thread of its own, but belongs with its cause.
    const cause = angleOf(story as Facts).follows && byId.get(story.causes.at(-1) ?? "");
    const followed = cause && cause.rank < story.rank && threadOf(cause);
    const own = threadWithId(state, story.thread ?? "");
    if (followed || own?.pinned || own?.muted || own?.headline || own?.text || own?.next) return followed || own;
    // A blow at a clock goes with the news of that clock, or two items would disagree on how it stands.
    const struck = angleOf(story as Facts).won && bySubject.get(story.roles.clock?.id ?? "");
    return (struck && threadWithId(state, struck)) || own;
  };
}

export async function layOutIssue(room: Newsroom, read: StoryReader) {
  const { angleOf, fresh } = room;
  const news = fresh.filter(
    (story) =>
      story.source !== PLAYED && (isWritten(story.source) || story.typed || !isRoutine(angleOf(story as Facts), story)),
  );
  const threadOf = threadFinder(room, news);
  const candidates = [...groupBy(news, (story) => threadOf(story)?.id ?? story.id).values()]
    .map((stories) => ({ thread: threadOf(stories[0] as SavedStory), stories, ...leadOf(room, stories) }))
    .filter(({ thread }) => !thread?.muted);

  const [items, brief] = [[], []] as [GazetteItem[], GazetteItem[]];
  const lesser: Candidate[] = [];
  for (const each of inOrder(candidates)) {
    const { thread, weight, stories } = each;
    const isBig = weight >= NEWSWORTHY || stories.length > 1 || thread?.pinned || items.length < FEWEST_ITEMS;
    if (isBig && items.length < MOST_ITEMS) items.push(await fullItem(room, read, each));
    else lesser.push(each);
  }
  for (const each of lesser) {
    // The GM's own words are never left out.
    const isOwn = each.lead.source === WRITTEN || each.lead.typed || each.thread?.headline || each.thread?.text;
    const item = (isOwn || brief.length < MOST_BRIEF) && briefItem(room, each);
    if (item) brief.push(item);
  }
  return { items, brief, threads: candidates.length };
}
