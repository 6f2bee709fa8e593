/** Reads or writes all of a campaign file. */
import { asLines, runsOf } from "../../campaign/host/packs.ts";
import { compareRows, type Row } from "../../campaign/host/rows.ts";
import type { Contents, Entry, Incoming, PackedContents } from "../../campaign/host/store.ts";
import { eachKind } from "../../engine/records/state.ts";
import type { Connection } from "./connection.ts";
import { gunzip } from "./gzip.ts";
import { addEntries, journalLabels, packedEntries } from "./journal.ts";
import { batchOf, itemsOf, linesOf, rowIndexOf } from "./packs.ts";
import { addRows, packedRows, rowLabels } from "./rows.ts";
import { readHead, readRecords, writeHead, writeRecord } from "./tables.ts";

function eachRowKind<T>(db: Connection, list: (kind: string) => T): Record<string, T> {
  const sql = `SELECT DISTINCT kind FROM rows ${db.hasTable("packs") ? "UNION SELECT kind FROM row_packs" : ""}`;
  return Object.fromEntries(db.all<{ kind: string }>(sql).map(({ kind }) => [kind, list(kind)]));
}

const LOOSE_ROWS = "FROM rows WHERE kind = ? ORDER BY day, rank";
const LOOSE_ENTRIES = "FROM journal ORDER BY seq";

/** From a file of any format. Each list is read as it is taken, which may be more than once. */
export function readLazily(db: Connection): Contents<Iterable<Row>, Iterable<Entry>> {
  const list = <T>(labels: () => { pack: number }[], loose: string, ...values: string[]): Iterable<T> => ({
    *[Symbol.iterator]() {
      for (const { pack } of db.hasTable("packs") ? labels() : [])
        for (const line of linesOf(db, pack)) yield JSON.parse(line.toString());
      for (const json of db.decoded(`SELECT CAST(json AS BLOB) AS bytes ${loose}`, ...values)) yield JSON.parse(json);
    },
  });
  return {
    head: readHead(db),
    records: readRecords(db),
    rows: eachRowKind(db, (kind) => list<Row>(() => rowLabels(db, kind), LOOSE_ROWS, kind)),
    journal: list<Entry>(() => journalLabels(db), LOOSE_ENTRIES),
  };
}

export function readContents(db: Connection): Contents {
  const { rows, journal, ...rest } = readLazily(db);
  return { ...rest, rows: eachKind(rows, (list) => [...list].sort(compareRows)), journal: [...journal] };
}

/** Throws a `SyntaxError` if the bytes do not unpack. */
function checked(bytes: Uint8Array | undefined): { base64: string; size: number } {
  return { size: gunzip(bytes).length, base64: Buffer.from(bytes as Uint8Array).toString("base64") };
}

function exported<Pack extends { items: Uint8Array | undefined }, Item>(list: { packs: Pack[]; loose: Item[] }) {
  let size = 0;
  const packs = list.packs.map((pack) => {
    const items = checked(pack.items);
    size += items.size;
    return { ...pack, items: items.base64 };
  });
  return { packs, size, loose: list.loose };
}

/** The packs are checked once the transaction is over, so that a writer need not wait for that. */
export function readPacked(db: Connection): PackedContents {
  const { rows, journal, ...rest } = db.transaction("DEFERRED", () => ({
    head: readHead(db),
    records: readRecords(db),
    rows: eachRowKind(db, (kind) => ({
      packs: rowLabels(db, kind).map(({ pack, ...label }) => ({
        ...label,
        index: rowIndexOf(db, pack),
        items: itemsOf(db, pack),
      })),
      loose: db.parsed<Row>(`SELECT json ${LOOSE_ROWS}`, kind),
    })),
    journal: {
      packs: journalLabels(db).map(({ pack, ...label }) => ({ ...label, items: itemsOf(db, pack) })),
      loose: db.parsed<Entry>(`SELECT json ${LOOSE_ENTRIES}`),
    },
  }));
  return {
    ...rest,
    rows: eachKind(rows, ({ packs, loose }) =>
      exported({ packs: packs.map((pack) => ({ ...pack, index: checked(pack.index).base64 })), loose }),
    ),
    journal: exported(journal),
  };
}

const bytesOf = (base64: string): Uint8Array => Buffer.from(base64, "base64");

const withBytes = <Pack extends { items: string }>(pack: Pack) => ({ ...pack, items: bytesOf(pack.items) });

export function fillTables(db: Connection, { head, records, rows, journal, packs }: Incoming): void {
  writeHead(db, head);
  for (const [kind, items] of Object.entries(records)) for (const item of items) writeRecord(db, kind, item.id, item);
  const packed = new Map(Object.entries(packs?.rows ?? {}));
  for (const [kind, items] of Object.entries(rows))
    if (!packed.has(kind)) for (const run of runsOf(asLines(items))) addRows(db, kind, batchOf(run, packedRows));
  for (const [kind, list] of packed)
    addRows(db, kind, { packs: list.map((pack) => ({ ...withBytes(pack), index: bytesOf(pack.index) })), loose: [] });
  if (packs?.journal) addEntries(db, { packs: packs.journal.map(withBytes), loose: [] });
  else for (const run of runsOf(asLines(journal))) addEntries(db, batchOf(run, packedEntries));
}
