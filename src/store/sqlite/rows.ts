/** The paged records of a campaign file. Packs may overlap in date, for a row can be written or changed out of turn. */
import { type Line, type RowPack, rowPacks } from "../../campaign/host/packs.ts";
import { idTag, indexSearch, tagsWanted } from "../../campaign/host/row-index.ts";
import {
  type Cursor,
  compareRows,
  isBetween,
  isRevealed,
  matches,
  type Row,
  type RowQuery,
} from "../../campaign/host/rows.ts";
import type { Connection } from "./connection.ts";
import { gunzip, gzip } from "./gzip.ts";
import { addPack, type Batch, deletePack, linesOf, MOST_LOOSE, MUCH, parsedLine, rowIndexOf } from "./packs.ts";

type Test = [sql: string, ...values: (string | number)[]];

const where = (tests: Test[]): Test => [
  `WHERE ${tests.map(([sql]) => sql).join(" AND ")}`,
  ...tests.flatMap(([, ...values]) => values),
];

/** Newest first. SQL only spares most of the rest from being parsed. */
function looseRows(db: Connection, query: RowQuery, limit: number): Row[] {
  const { kind, id, source, revealed, after } = query;
  const tests: Test[] = [["kind = ?", kind]];
  if (id !== undefined) tests.push(["id = ?", id]);
  if (source !== undefined) tests.push(["source = ?", source]);
  if (revealed !== undefined) tests.push(["revealed = ?", Number(revealed)]);
  if (after) tests.push(["(day, rank) > (?, ?)", after.day, after.rank]);
  const [sql, ...values] = where(tests);
  const found: Row[] = [];
  for (const json of db.texts(`SELECT json FROM rows ${sql} ORDER BY day DESC, rank DESC`, ...values)) {
    if (found.length >= limit) break;
    const row = JSON.parse(json);
    if (matches(row, query)) found.push(row);
  }
  return found;
}

/** The packs that may hold such a row, each with the place of its newest, and newest first. */
function packsFor(db: Connection, query: RowQuery): Iterable<Cursor & { pack: number }> {
  const { kind, before, after } = query;
  const tests: Test[] = [["kind = ?", kind]];
  if (before) tests.push(["(first_day, first_rank) < (?, ?)", before.day, before.rank]);
  if (after) tests.push(["(day, rank) > (?, ?)", after.day, after.rank]);
  for (const tags of tagsWanted(query)) {
    if (tags.length === 1) tests.push(["instr(tags, ?)", ...tags]);
    else tests.push(["EXISTS (SELECT 1 FROM json_each(?) WHERE instr(tags, value))", JSON.stringify(tags)]);
  }
  const [sql, ...values] = where(tests);
  return db.each(`SELECT pack, day, rank FROM row_packs ${sql} ORDER BY day DESC, rank DESC`, ...values);
}

const newestFirst = (a: Row, b: Row): number => compareRows(b, a);

export function readRows(db: Connection, query: RowQuery): Row[] {
  const { limit = Number.POSITIVE_INFINITY } = query;
  const most = query.id === undefined ? limit : Math.min(limit, 1);
  const found = looseRows(db, query, most);
  if (most === 0 || (query.id !== undefined && found.length > 0)) return found;
  const search = indexSearch(query);
  for (const newest of packsFor(db, query)) {
    const oldestWanted = found.length >= most && found.sort(newestFirst)[most - 1];
    if (oldestWanted && compareRows(oldestWanted, newest) > 0) break;
    const places = search?.(gunzip(rowIndexOf(db, newest.pack)).toString());
    if (places?.length === 0) continue;
    const lines = linesOf(db, newest.pack);
    let room = most;
    for (const line of (places?.map((at) => lines[at]) ?? lines).reverse()) {
      const row: Row = JSON.parse(String(line));
      if (!isBetween(row, query)) continue;
      found.push(row);
      if (--room === 0) break;
    }
    if (query.id !== undefined && found.length > 0) break;
  }
  return found.sort(newestFirst).slice(0, most);
}

export function rowLabels(
  db: Connection,
  kind: string,
): (Omit<RowPack<never>, "index" | "items"> & { pack: number })[] {
  type Saved = Cursor & { pack: number; tags: string; first_day: number; first_rank: number };
  return db
    .all<Saved>("SELECT * FROM row_packs WHERE kind = ? ORDER BY day, rank", kind)
    .map(({ pack, tags, day, rank, first_day, first_rank }) => {
      return { pack, first: { day: first_day, rank: first_rank }, last: { day, rank }, tags };
    });
}

export const packedRows = (lines: readonly Line<Row>[]): RowPack<Uint8Array>[] =>
  Array.from(rowPacks(lines), (pack) => ({ ...pack, index: gzip(pack.index), items: gzip(pack.items) }));

function addPacks(db: Connection, kind: string, packs: readonly RowPack<Uint8Array>[]): void {
  for (const { first, last, tags, index, items } of packs) {
    const values = [addPack(db, items, index), kind, first.day, first.rank, last.day, last.rank, tags];
    db.run("INSERT INTO row_packs VALUES (?, ?, ?, ?, ?, ?, ?)", ...values);
  }
}

export function addRows(db: Connection, kind: string, { packs, loose }: Batch<Line<Row>, RowPack<Uint8Array>>): void {
  const looseBytes = db.value("SELECT total(octet_length(json)) FROM rows WHERE kind = ?", kind) as number;
  // Beside an advance that is packed anyway, a few more go unnoticed.
  if (looseBytes > (packs.length > 0 ? MUCH : MOST_LOOSE)) {
    addPacks(db, kind, packedRows(db.texts("SELECT json FROM rows WHERE kind = ?", kind).map(parsedLine<Row>)));
    db.run("DELETE FROM rows WHERE kind = ?", kind);
  }
  addPacks(db, kind, packs);
  for (const { item, json } of loose) {
    const values = [kind, item.id, item.day, item.rank, item.source ?? null, Number(isRevealed(item)), json];
    db.run("INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?, ?)", ...values);
  }
}

/** A pack that holds any of them is made again without them. */
export function deleteRows(db: Connection, kind: string, ids: readonly string[]): void {
  const wasLoose = (id: string) => db.value("DELETE FROM rows WHERE kind = ? AND id = ? RETURNING 1", kind, id);
  const packed = new Set(ids.filter((id) => !wasLoose(id)));
  for (const id of packed) {
    const sql = "SELECT pack FROM row_packs WHERE kind = ? AND instr(tags, ?) ORDER BY day DESC, rank DESC LIMIT 1";
    const holder = db.value<number>(sql, kind, idTag(id));
    if (holder === undefined) continue;
    const lines = linesOf(db, holder)
      .map(String)
      .map(parsedLine<Row>);
    const kept = lines.filter(({ item }) => !packed.delete(item.id));
    db.run("DELETE FROM row_packs WHERE pack = ?", holder);
    deletePack(db, holder);
    addPacks(db, kind, packedRows(kept));
  }
}
