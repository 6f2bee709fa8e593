import { searchKey } from "../engine/names.ts";
import type { Visibility } from "../world/visibility.ts";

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
  headline?: string;
  text?: string;
  detail?: string;
  harm?: string;
  choice?: string;
}

export interface RowQuery {
  kind: string;
  id?: string | undefined;
  /** A faction's id. */
  faction?: string | undefined;
  source?: string | undefined;
  /** True for what is known or open, false for what is secret. */
  revealed?: boolean | undefined;
  /** Every word must be found. */
  search?: string | undefined;
  before?: Cursor | undefined;
  after?: Cursor | undefined;
  limit?: number | undefined;
}

export const compareRows = (a: Cursor, b: Cursor): number => a.day - b.day || a.rank - b.rank;

export const isRevealed = (row: Row): boolean => row.visibility === "known" || row.visibility === "open";

export const wordsOf = ({ headline, text, detail, harm, choice }: Omit<Row, keyof Cursor | "id">): string =>
  searchKey([headline, text, detail, harm, choice].join(" "));

export const searchTerms = (search = ""): string[] => searchKey(search).split(" ").filter(Boolean);

export function saysAll(row: Parameters<typeof wordsOf>[0], terms: readonly string[]): boolean {
  const words = terms.length > 0 ? wordsOf(row) : "";
  return terms.every((term) => words.includes(term));
}

/** What a query means. A store with indexes of its own must agree with it. */
export function matches(row: Row, query: RowQuery): boolean {
  const { id, faction, source, revealed, before, after } = query;
  return (
    (id === undefined || row.id === id) &&
    (faction === undefined || (row.factions?.includes(faction) ?? false)) &&
    (source === undefined || row.source === source) &&
    (revealed === undefined || isRevealed(row) === revealed) &&
    (!before || compareRows(row, before) < 0) &&
    (!after || compareRows(row, after) > 0) &&
    saysAll(row, searchTerms(query.search))
  );
}
