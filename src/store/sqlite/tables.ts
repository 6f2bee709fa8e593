/** The head, identity, records and receipts of a campaign file, and a save. */
import type { Outcome } from "../../campaign/host/host.ts";
import { type Commit, type Head, RECEIPTS_KEPT, sameHead } from "../../campaign/host/store.ts";
import { groupBy } from "../../engine/group-by.ts";
import type { Stored } from "../../engine/records/state.ts";
import type { Connection } from "./connection.ts";
import { IDENTITY_TABLE } from "./format.ts";
import { gunzip } from "./gzip.ts";
import { addEntries, deleteEntriesAfter } from "./journal.ts";
import { preparedFor } from "./prepare.ts";
import { rollbackOf } from "./rollback-file.ts";
import { addRows, deleteRows } from "./rows.ts";

export function readHead(db: Connection): Head {
  const [saved] = db.parsed<Head & { journal?: string }>("SELECT json FROM head");
  if (!Number.isInteger(saved?.revision) || !Number.isInteger(saved?.seq)) throw new SyntaxError("There is no head.");
  const { journal: _nonce, ...head } = saved as Head & { journal?: string };
  return head;
}

/** It starts with the nonce of the save's rollback journal, for `stray-journal.ts`. */
export function writeHead(db: Connection, head: Head): void {
  const write = (json: object) => db.run("INSERT OR REPLACE INTO head VALUES (1, ?)", JSON.stringify(json));
  // SQLite makes the journal at the first write.
  write({});
  write({ journal: rollbackOf(db.path)?.nonce, ...head });
}

export function readIdentity(db: Connection): string | undefined {
  return db.hasTable("identity") ? db.value("SELECT id FROM identity") : undefined;
}

export function writeIdentity(db: Connection, id: string): void {
  db.exec(IDENTITY_TABLE);
  db.run("INSERT OR REPLACE INTO identity VALUES (1, ?)", id);
}

/** One string for each kind, because crossing into the driver once a record costs more than parsing it. */
export function readRecords(db: Connection): Record<string, Stored[]> {
  const pair = "'[' || json_quote(kind) || ',[' || group_concat(json) || ']]'";
  return Object.fromEntries(db.parsed<[string, Stored[]]>(`SELECT ${pair} AS json FROM records GROUP BY kind`));
}

export function writeRecord(db: Connection, kind: string, id: string, record: Stored | null): void {
  if (record) db.run("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", kind, id, JSON.stringify(record));
  else db.run("DELETE FROM records WHERE kind = ? AND id = ?", kind, id);
}

export function readReceipt(db: Connection, stamp: string): Outcome | undefined {
  const packed = db.value<Uint8Array | null>("SELECT gzip FROM receipts WHERE stamp = ?", stamp);
  return packed ? JSON.parse(gunzip(packed).toString()) : undefined;
}

/** False when the head is not the expected one. */
export function writeCommit(db: Connection, commit: Commit): boolean {
  const { expect, head, changes } = commit;
  if (!sameHead(expect, readHead(db))) return false;
  const { rows, entries, receipt } = preparedFor(commit);
  writeHead(db, head);
  for (const { kind, id, after, paged } of changes) if (!paged) writeRecord(db, kind, id, after);
  const replaced = changes.filter(({ paged, before }) => paged && before);
  for (const [kind, ofKind] of groupBy(replaced, ({ kind }) => kind))
    deleteRows(
      db,
      kind,
      ofKind.map(({ id }) => id),
    );
  for (const [kind, batch] of rows) addRows(db, kind, batch);
  if (commit.entries.length > 0) {
    deleteEntriesAfter(db, expect.seq);
    addEntries(db, entries);
  }
  db.run("INSERT OR REPLACE INTO receipts VALUES (?, ?, ?)", head.revision, head.stamp, receipt);
  db.run("DELETE FROM receipts WHERE revision <= ?", head.revision - RECEIPTS_KEPT);
  return true;
}
