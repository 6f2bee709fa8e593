/**
 * A pack is a run of rows or journal entries as gzipped JSON Lines, with a label that says what is in it. A file keeps
 * its history in packs and a backup carries them as they are. This module makes their text, and others gzip it.
 */
import { indexOf } from "./row-index.ts";
import { type Cursor, compareRows, type Row } from "./rows.ts";

/** `Bytes` is plain text, gzip, or gzip in base 64. */
export interface JournalPack<Bytes> {
  /** The `seq` of its first entry and of its last. */
  first: number;
  last: number;
  /** That of its first entry. */
  group: number;
  items: Bytes;
}

export interface RowPack<Bytes> {
  first: Cursor;
  last: Cursor;
  /** Every tag that any of its rows has. */
  tags: string;
  /** The tags and the words of each row. */
  index: Bytes;
  items: Bytes;
}

/** An item beside its JSON. */
export interface Line<T> {
  item: T;
  json: string;
}

export type EntryLine = Line<{ seq: number; group: number }>;

export const lineOf = <T>(item: T): Line<T> => ({ item, json: JSON.stringify(item) });

export function* asLines<T>(items: Iterable<T>): Iterable<Line<T>> {
  for (const item of items) yield lineOf(item);
}

export const lengthOf = (lines: readonly Line<unknown>[]): number =>
  lines.reduce((length, { json }) => length + json.length, 0);

/** Gzip looks back only 32 kB, so a longer pack is hardly smaller, and is slower to take one row from. */
const PACK_LENGTH = 64_000;

/** Cuts a list into runs of about one pack each. None is empty. */
export function* runsOf<T>(lines: Iterable<Line<T>>): Iterable<Line<T>[]> {
  let [run, length]: [Line<T>[], number] = [[], 0];
  for (const line of lines) {
    run.push(line);
    length += line.json.length;
    if (length < PACK_LENGTH) continue;
    yield run;
    [run, length] = [[], 0];
  }
  if (run.length > 0) yield run;
}

const textOf = (run: readonly Line<unknown>[]): string => run.map(({ json }) => json).join("\n");

const endsOf = <T>(run: readonly Line<T>[]) => [run[0]?.item, run.at(-1)?.item] as [T, T];

export function* journalPacks(lines: readonly EntryLine[]): Iterable<JournalPack<string>> {
  for (const run of runsOf(lines)) {
    const [first, last] = endsOf(run);
    yield { first: first.seq, last: last.seq, group: first.group, items: textOf(run) };
  }
}

const cursorOf = ({ day, rank }: Cursor): Cursor => ({ day, rank });

/** The rows in each are oldest first. */
export function* rowPacks(lines: readonly Line<Row>[]): Iterable<RowPack<string>> {
  for (const run of runsOf(lines.toSorted((a, b) => compareRows(a.item, b.item)))) {
    const [first, last] = endsOf(run);
    const rows = run.map(({ item }) => item);
    yield { first: cursorOf(first), last: cursorOf(last), ...indexOf(rows), items: textOf(run) };
  }
}
