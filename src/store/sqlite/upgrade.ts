import { rmSync } from "node:fs";
import { FORMAT, type Incoming, type Outdated, sameHead } from "../../campaign/host/store.ts";
import { Connection } from "./connection.ts";
import { fillTables, readLazily } from "./contents.ts";
import { clearTables } from "./format.ts";
import { copyTo, formatOf } from "./open.ts";
import { readHead } from "./tables.ts";

export const isUpToDate = (db: Connection): boolean => formatOf(db) === FORMAT && db.hasTable("packs");

function readOutdated(db: Connection): Outdated {
  const { journal, ...rest } = readLazily(db);
  return { ...rest, format: formatOf(db), journal: () => journal };
}

/** Keeps a copy beside the file, then fills the file again from that copy in one transaction. */
export function upgradeFile(db: Connection, path: string, migrate: (old: Outdated) => Incoming): void {
  const format = formatOf(db);
  if (isUpToDate(db)) return;
  const kept = `${path}.format-${format}.${Date.now()}.backup`;
  copyTo(db, kept);
  const source = new Connection(kept);
  let upgraded = false;
  try {
    upgraded = db.transaction("IMMEDIATE", () => {
      if (isUpToDate(db) || !sameHead(readHead(db), readHead(source))) return false;
      clearTables(db);
      fillTables(db, migrate(readOutdated(source)));
      return true;
    });
  } finally {
    source.close();
    // The file is as it was, and each new try would leave one more copy.
    if (!upgraded) rmSync(kept);
  }
}
