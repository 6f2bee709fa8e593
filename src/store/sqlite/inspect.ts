/** Questions about a campaign file of any format, asked without upgrading it. */
import { isDeepStrictEqual } from "node:util";
import type { Entry, Head } from "../../campaign/host/store.ts";
import { SEED } from "../../engine/dice/streams.ts";
import { CAMPAIGN } from "../../world/records.ts";
import type { Connection } from "./connection.ts";
import { explainRead } from "./faults.ts";
import { gunzip } from "./gzip.ts";
import { readJournal } from "./journal.ts";
import { openFile } from "./open.ts";
import { readHead, readIdentity } from "./tables.ts";

/** Which campaign a file holds, and how far it has been played. */
export interface Profile extends Pick<Head, "revision" | "stamp" | "seq"> {
  /** Kept by its backups and through any renaming of the file. A copy made in Meanwhile has a new one. */
  identity: string;
  name: string;
  /** The last change that is not undone. */
  last: Pick<Entry, "day" | "summary"> | undefined;
}

export function inspect<T>(path: string, ask: (db: Connection) => T): T {
  try {
    return openFile(path).closeAfter(ask);
  } catch (error) {
    throw explainRead(error, path);
  }
}

function entryAt(db: Connection, seq: number): Profile["last"] {
  const [entry] = db.hasTable("packs")
    ? readJournal(db, seq, seq)
    : db.parsed<Entry>("SELECT json FROM journal WHERE seq = ?", seq);
  return entry && { day: entry.day, summary: entry.summary };
}

export function profileOf(db: Connection): Profile {
  const one = <T>({ name, initial }: { name: string; initial: T }) =>
    db.parsed<T>("SELECT json FROM records WHERE kind = ?", name)[0] ?? initial;
  return db.transaction("DEFERRED", () => {
    const { revision, stamp, seq } = readHead(db);
    // A campaign begun in format 1 has only its seed to go by.
    const identity = readIdentity(db) ?? `seed ${one(SEED).text}`;
    return { identity, name: one(CAMPAIGN).name, revision, stamp, seq, last: entryAt(db, seq) };
  });
}

/** Whether this is that state of the campaign, or was reached from it: not an older copy, nor one that went its own way. */
export function continues(db: Connection, earlier: Profile): boolean {
  const now = profileOf(db);
  if (now.identity !== earlier.identity) return false;
  // An upgrade takes a revision of its own, under the same stamp.
  if (now.stamp === earlier.stamp) return true;
  if (now.revision <= earlier.revision) return false;
  const stampAt = (revision: number) => db.value<string>("SELECT stamp FROM receipts WHERE revision = ?", revision);
  const stamp = stampAt(earlier.revision);
  if (stamp !== undefined) return stamp === earlier.stamp;
  // Receipts start afresh in a new or upgraded file, and only the latest are kept.
  const startsHere = [1, 2].some((later) => stampAt(earlier.revision + later) !== undefined);
  return startsHere || isDeepStrictEqual(entryAt(db, earlier.seq), earlier.last);
}

/** Reads every page, saved text and pack, and throws a `SyntaxError` if one is damaged. */
export function checkWhole(db: Connection): void {
  db.transaction("DEFERRED", () => {
    if (!db.isIntact()) throw new SyntaxError("The file's pages do not agree.");
    for (const [table, keys] of Object.entries({
      head: "''",
      records: "kind || id",
      rows: "kind || id",
      journal: "''",
    })) {
      // What is not JSON is given as a byte that is not UTF-8.
      db.checkText(`SELECT iif(json_valid(json), CAST(${keys} || json AS BLOB), x'ff') AS bytes FROM ${table}`);
    }
    if (!db.hasTable("packs")) return;
    for (const pack of db.each<{ items: Uint8Array; row_index: Uint8Array | null }>("SELECT * FROM packs")) {
      gunzip(pack.items);
      if (pack.row_index) gunzip(pack.row_index);
    }
  });
}
