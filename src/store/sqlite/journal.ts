/** The journal of a campaign file: its packs, and then the loose entries. */
import { type EntryLine, type JournalPack, journalPacks } from "../../campaign/host/packs.ts";
import type { Entry } from "../../campaign/host/store.ts";
import type { Connection } from "./connection.ts";
import { gzip } from "./gzip.ts";
import { addPack, type Batch, deletePack, linesOf, MOST_LOOSE, parsedLine } from "./packs.ts";

type Label = Omit<JournalPack<never>, "items"> & { pack: number };

/** Those that hold any entry in the range, oldest first. */
export function journalLabels(db: Connection, from = 0, to = Number.MAX_SAFE_INTEGER): Label[] {
  const sql = `SELECT pack, first, last, first_group AS "group" FROM journal_packs
    WHERE last >= ? AND first <= ? ORDER BY last`;
  return db.all(sql, from, to);
}

export function readJournal(db: Connection, from: number, to: number): Entry[] {
  const packed = journalLabels(db, from, to).flatMap(({ pack, first }) =>
    linesOf(db, pack).slice(Math.max(0, from - first), to - first + 1),
  );
  const loose = db.parsed<Entry>("SELECT json FROM journal WHERE seq BETWEEN ? AND ? ORDER BY seq", from, to);
  return [...packed.map((line) => JSON.parse(line.toString())), ...loose];
}

export function readGroupEnd(db: Connection, group: number): Entry | undefined {
  const [loose] = db.parsed<Entry>("SELECT json FROM journal WHERE first = ? ORDER BY seq DESC LIMIT 1", group);
  if (loose) return loose;
  const sql = "SELECT pack FROM journal_packs WHERE last >= ?1 AND first_group <= ?1 ORDER BY last DESC LIMIT 1";
  const pack = db.value<number>(sql, group);
  const entries = pack === undefined ? [] : linesOf(db, pack).map((line): Entry => JSON.parse(line.toString()));
  return entries.findLast((entry) => entry.group === group);
}

export const packedEntries = (lines: readonly EntryLine[]): JournalPack<Uint8Array>[] =>
  Array.from(journalPacks(lines), (pack) => ({ ...pack, items: gzip(pack.items) }));

function addPacks(db: Connection, packs: readonly JournalPack<Uint8Array>[]): void {
  for (const { first, last, group, items } of packs)
    db.run("INSERT INTO journal_packs VALUES (?, ?, ?, ?)", last, first, group, addPack(db, items));
}

export function addEntries(db: Connection, { packs, loose }: Batch<EntryLine, JournalPack<Uint8Array>>): void {
  // No loose entry may come before a packed one.
  if (packs.length > 0 || (db.value("SELECT total(octet_length(json)) FROM journal") as number) > MOST_LOOSE) {
    addPacks(db, packedEntries(db.texts("SELECT json FROM journal ORDER BY seq").map(parsedLine<Entry>)));
    db.run("DELETE FROM journal");
  }
  addPacks(db, packs);
  for (const { item, json } of loose) db.run("INSERT INTO journal VALUES (?, ?, ?)", item.seq, item.group, json);
}

export function deleteEntriesAfter(db: Connection, seq: number): void {
  db.run("DELETE FROM journal WHERE seq > ?", seq);
  for (const label of journalLabels(db, seq + 1)) {
    const kept = label.first > seq ? [] : linesOf(db, label.pack).slice(0, seq - label.first + 1);
    db.run("DELETE FROM journal_packs WHERE last = ?", label.last);
    deletePack(db, label.pack);
    addPacks(db, packedEntries(kept.map(String).map(parsedLine<Entry>)));
  }
}
