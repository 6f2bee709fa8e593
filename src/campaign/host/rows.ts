import type { Wording } from "../../engine/event.ts";
import type { State } from "../../engine/records/state.ts";
import { searchKey } from "../../engine/text/names.ts";
import { PLAYED, told } from "../../world/chronicle.ts";
import { reworded } from "../../world/decisions.ts";
import { FORMER, SETTLED, STORIES } from "../../world/records.ts";
import type { PastThread, SavedStory, Settled } from "../../world/schema.ts";
import { PAST_THREADS, threadWithId } from "../../world/threads/records.ts";
import type { Visibility } from "../../world/visibility.ts";

/** A place in a list of rows, which is ordered by day and then by rank. */
export interface Cursor {
  day: number;
  rank: number;
}

/** A paged record. The optional fields are those that a query can filter on. */
export interface Row extends Cursor {
  id: string;
  source?: string;
  visibility?: Visibility;
  factions?: string[];
  about?: string[];
  thread?: string | undefined;
  battle?: true | undefined;
  roles?: object;
  headline?: string | Wording;
  text?: string | Wording;
  detail?: string | Wording;
  harm?: string | Wording;
  choice?: string;
}

export interface RowQuery {
  kind: string;
  id?: string | undefined;
  /** A faction's id. */
  faction?: string | undefined;
  /** The id of any record. It must have a role in the row, or be in its headline or text: small print is not enough. */
  about?: string | undefined;
  source?: string | undefined;
  /** The id of a thread. `readRows` adds those that were merged into it, as `threads`. */
  thread?: string | undefined;
  threads?: string[] | undefined;
  /** Only the fights that both sides saw. */
  battle?: true | undefined;
  /** True for what is known or open, false for what is secret. */
  revealed?: boolean | undefined;
  /** Every word must be found. */
  search?: string | undefined;
  /** For each word of `search`, the ids of the records that now go by it. A row that refers to one has that word. */
  namesakes?: string[][] | undefined;
  before?: Cursor | undefined;
  after?: Cursor | undefined;
  limit?: number | undefined;
}

export const compareRows = (a: Cursor, b: Cursor): number => a.day - b.day || a.rank - b.rank;

export const isRevealed = (row: Row): boolean => row.visibility === "known" || row.visibility === "open";

const asWritten = (words: string | Wording = ""): string =>
  typeof words === "string"
    ? words
    : words.map((part) => (typeof part === "string" ? part : "day" in part ? " " : part.name)).join("");

export const wordsOf = ({ headline, text, detail, harm, choice }: Omit<Row, keyof Cursor | "id">): string =>
  searchKey([headline, text, detail, harm, choice].map(asWritten).join(" "));

export const searchTerms = (search = ""): string[] => searchKey(search).split(" ").filter(Boolean);

/** Adds the id of each reference to a record that lies anywhere in `value`. */
function addIds(ids: Set<string>, value: unknown): Set<string> {
  if (typeof value !== "object" || value === null) return ids;
  if ("id" in value && "kind" in value) return ids.add(value.id as string);
  for (const part of Array.isArray(value) ? value : Object.values(value)) addIds(ids, part);
  return ids;
}

/** The records that `about` finds a row by. */
export const idsAbout = ({ roles, headline, text }: Row): Set<string> => addIds(new Set(), [roles, headline, text]);

/** The records whose present names a search finds a row by. */
export const idsNamed = (row: Omit<Row, keyof Cursor | "id">): Set<string> =>
  addIds(new Set([...(row.factions ?? []), ...(row.about ?? [])]), Object.values(row));

export function saysAll(
  row: Parameters<typeof wordsOf>[0],
  terms: readonly string[],
  namesakes: string[][] = [],
): boolean {
  if (terms.length === 0) return true;
  const words = wordsOf(row);
  let named: Set<string> | undefined;
  const isNamed = (id: string) => {
    named ??= idsNamed(row);
    return named.has(id);
  };
  return terms.every((term, at) => words.includes(term) || namesakes[at]?.some(isNamed));
}

export const isBetween = (row: Cursor, { before, after }: RowQuery): boolean =>
  (!before || compareRows(row, before) < 0) && (!after || compareRows(row, after) > 0);

/** What a query means. A store with indexes of its own must agree with it. */
export function matches(row: Row, query: RowQuery): boolean {
  const { id, faction, about, source, revealed, threads, battle } = query;
  return (
    (id === undefined || row.id === id) &&
    (faction === undefined || (row.factions?.includes(faction) ?? false)) &&
    (source === undefined || row.source === source) &&
    (revealed === undefined || isRevealed(row) === revealed) &&
    (!threads || threads.includes(row.thread ?? "")) &&
    (!battle || row.battle === true) &&
    isBetween(row, query) &&
    (about === undefined || idsAbout(row).has(about)) &&
    (!query.search || saysAll(row, searchTerms(query.search), query.namesakes))
  );
}

/** A word that is in more names than this says little of who is meant, and is sought in the text alone. */
const MOST_NAMESAKES = 50;

function namesakesOf(state: State, search: string): string[][] {
  const named: { id: string; key: string }[] = [];
  for (const [kind, records] of Object.entries(state.toRecords())) {
    for (const { id, name } of records as { id: string; name?: string }[])
      if (name) named.push({ id: kind === FORMER.name ? id.slice(id.indexOf(" ") + 1) : id, key: searchKey(name) });
  }
  return searchTerms(search).map((term) => {
    const ids = named.filter(({ key }) => key.includes(term)).map(({ id }) => id);
    return ids.length > MOST_NAMESAKES ? [] : ids;
  });
}

export interface RowSource {
  rows(query: RowQuery): Promise<Row[]>;
}

/** Where the last game night stands among the stories. */
export async function lastGame(store: RowSource): Promise<Cursor | undefined> {
  const [game] = await store.rows({ kind: STORIES.name, source: PLAYED, limit: 1 });
  return game && { day: game.day, rank: game.rank };
}

async function idsOfThread(state: State, store: RowSource, id: string): Promise<string[]> {
  const thread =
    threadWithId(state, id) ?? ((await store.rows({ kind: PAST_THREADS.name, id }))[0] as PastThread | undefined);
  return thread ? [thread.id, ...thread.merged] : [id];
}

/** Rows as the GM reads them: found by today's names, and spelt with those and today's dates. */
export async function readRows(state: State, store: RowSource, query: RowQuery): Promise<Row[]> {
  const rows = await store.rows({
    ...query,
    ...(query.search && { namesakes: namesakesOf(state, query.search) }),
    ...(query.thread && { threads: await idsOfThread(state, store, query.thread) }),
  });
  if (query.kind === STORIES.name) return rows.map((row) => told(state, row as SavedStory));
  return query.kind === SETTLED.name ? rows.map((row) => reworded(state, row as Settled)) : rows;
}
