/** The layout of a campaign file. */
import { FORMAT } from "../../campaign/host/store.ts";
import type { Connection } from "./connection.ts";

/** "MnWl", in the header of every campaign file. */
export const APPLICATION_ID = 0x4d6e576c;

/** The head is the first table made, and is never dropped, so it stays here. */
export const HEAD_PAGE = 2;

export const IDENTITY_TABLE =
  "CREATE TABLE IF NOT EXISTS identity (one INTEGER PRIMARY KEY CHECK (one = 1), id TEXT NOT NULL)";

/** `rows` and `journal` hold what is loose. In a file with no `packs` table, that is everything. */
const LAYOUT = `
   PRAGMA application_id = ${APPLICATION_ID};
   PRAGMA user_version = ${FORMAT};
   CREATE TABLE IF NOT EXISTS head (one INTEGER PRIMARY KEY CHECK (one = 1), json TEXT NOT NULL);
   CREATE TABLE records (kind TEXT, id TEXT, json TEXT NOT NULL, PRIMARY KEY (kind, id)) WITHOUT ROWID;
   CREATE TABLE rows (
     kind TEXT NOT NULL, id TEXT NOT NULL, day INTEGER NOT NULL, rank INTEGER NOT NULL,
     source TEXT, revealed INTEGER NOT NULL, json TEXT NOT NULL, UNIQUE (kind, id));
   CREATE TABLE journal (seq INTEGER PRIMARY KEY, first INTEGER NOT NULL, json TEXT NOT NULL);
   CREATE TABLE packs (id INTEGER PRIMARY KEY, row_index BLOB, items BLOB NOT NULL);
   CREATE TABLE row_packs (
     pack INTEGER PRIMARY KEY, kind TEXT NOT NULL, first_day INTEGER NOT NULL, first_rank INTEGER NOT NULL,
     day INTEGER NOT NULL, rank INTEGER NOT NULL, tags TEXT NOT NULL);
   CREATE INDEX row_packs_by_date ON row_packs (kind, day, rank);
   CREATE TABLE journal_packs (
     last INTEGER PRIMARY KEY, first INTEGER NOT NULL, first_group INTEGER NOT NULL, pack INTEGER NOT NULL);
   CREATE TABLE receipts (revision INTEGER PRIMARY KEY, stamp TEXT NOT NULL, gzip BLOB);
   CREATE INDEX receipts_by_stamp ON receipts (stamp);`;

/** Only a lean backup has it. See `lean.ts`. */
export const BORROWED_TABLE = "CREATE TABLE borrowed (id INTEGER PRIMARY KEY, hash TEXT NOT NULL)";

export const isLean = (db: Connection): boolean => db.hasTable("borrowed");

/** Leaves the tables of the present format, empty but for the head and the identity. */
export function clearTables(db: Connection): void {
  const others = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('head', 'identity')";
  for (const { name } of db.all<{ name: string }>(others)) db.exec(`DROP TABLE "${name.replaceAll('"', '""')}"`);
  db.exec(LAYOUT);
}
