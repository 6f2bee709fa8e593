/**
 * A lean backup leaves out the packs that newer backups hold, and lists each by its id and hash as borrowed. A pack
 * keeps its id in every copy of a file, and the hash tells it from another that has since taken that id.
 */
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { refuse } from "../../engine/refusal.ts";
import type { Connection } from "./connection.ts";
import { onDisk } from "./faults.ts";
import { BORROWED_TABLE, isLean } from "./format.ts";
import { inspect } from "./inspect.ts";
import { journalLabels } from "./journal.ts";
import { replaceWhole } from "./moves.ts";
import { readHead } from "./tables.ts";

interface Pack {
  row_index: Uint8Array | null;
  items: Uint8Array;
}

interface Loan {
  id: number;
  hash: string;
}

const hashOf = ({ row_index, items }: Pack): string =>
  createHash("sha256")
    .update(items)
    .update(row_index ?? "")
    .digest("base64");

const loansOf = (db: Connection): Loan[] => (isLean(db) ? db.all("SELECT id, hash FROM borrowed") : []);

/** Those of the packs that a file holds. One that cannot be read holds none. */
function heldAt(path: string, loans: readonly Loan[]): Map<Loan, Pack> {
  if (loans.length === 0) return new Map();
  const held = (db: Connection) =>
    loans.flatMap((loan) => {
      const [pack] = db.all<Pack>("SELECT row_index, items FROM packs WHERE id = ?", loan.id);
      return pack && hashOf(pack) === loan.hash ? [[loan, pack] as const] : [];
    });
  try {
    return new Map(inspect(path, (db) => db.transaction("DEFERRED", () => held(db))));
  } catch {
    return new Map();
  }
}

/** Puts back as many of the packs as the lenders hold. */
function takeBack(copy: Connection, loans: readonly Loan[], lenders: readonly string[]): void {
  let wanted = loans;
  for (const lender of lenders) {
    const held = heldAt(lender, wanted);
    for (const [{ id }, { row_index, items }] of held) {
      copy.run("INSERT INTO packs VALUES (?, ?, ?)", id, row_index, items);
      copy.run("DELETE FROM borrowed WHERE id = ?", id);
    }
    wanted = wanted.filter((loan) => !held.has(loan));
  }
}

/** Changes a copy in memory, which then takes the file's place. */
function rewrite(path: string, change: (copy: Connection) => void): void {
  inspect(path, (db) => db.mirror()).closeAfter((copy) => {
    change(copy);
    onDisk(path, () => replaceWhole(path, (partial) => copy.run("VACUUM INTO ?", partial)));
  });
}

/** Leaves out the packs that every one of `lenders` holds. A file that is lean already, or has no packs, is left alone. */
export function makeLean(path: string, lenders: readonly string[]): void {
  if (inspect(path, (db) => isLean(db) || !db.hasTable("packs"))) return;
  rewrite(path, (copy) => {
    const { seq } = readHead(copy);
    // A list of backups shows the last change of each.
    const [latest] = journalLabels(copy, seq, seq);
    const packs = copy.each<Pack & { id: number }>("SELECT * FROM packs WHERE id IS NOT ?", latest?.pack ?? null);
    let shared = Array.from(packs, (pack) => ({ id: pack.id, hash: hashOf(pack) }));
    for (const lender of lenders) shared = [...heldAt(lender, shared).keys()];
    copy.exec(BORROWED_TABLE);
    for (const { id, hash } of shared) copy.run("INSERT INTO borrowed VALUES (?, ?)", id, hash);
    // Nobody will send one of its requests again, so it needs the stamps but not the replies.
    copy.exec("DELETE FROM packs WHERE id IN (SELECT id FROM borrowed); UPDATE receipts SET gzip = NULL");
  });
}

/** Before some backups are deleted: gives each that is kept whatever it borrows and no other that is kept holds. */
export function handDown(leaving: readonly string[], kept: readonly string[]): void {
  const safe = new Set<string>();
  for (const path of kept) {
    let lacking = inspect(path, loansOf).filter(({ id, hash }) => !safe.has(`${id} ${hash}`));
    for (const { id, hash } of lacking) safe.add(`${id} ${hash}`);
    for (const other of kept) {
      const held = heldAt(other, lacking);
      lacking = lacking.filter((loan) => !held.has(loan));
    }
    if (leaving.some((lender) => heldAt(lender, lacking).size > 0))
      rewrite(path, (copy) => takeBack(copy, lacking, leaving));
  }
}

/** A copy in memory of a lean backup, with all that it borrows. */
export function madeWhole(db: Connection, lenders: readonly string[]): Connection {
  const copy = db.mirror();
  takeBack(copy, loansOf(copy), lenders);
  if (loansOf(copy).length > 0) {
    copy.close();
    refuse(
      `“${basename(db.path)}” shares its history with newer backups, which are missing or damaged. Put them back in its folder, or restore another.`,
    );
  }
  copy.exec("DROP TABLE borrowed");
  return copy;
}
