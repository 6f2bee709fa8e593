import { accessSync, constants, statSync } from "node:fs";
import { basename } from "node:path";
import { FORMAT } from "../../campaign/host/store.ts";
import { refuse } from "../../engine/refusal.ts";
import { Connection, releaseReservation } from "./connection.ts";
import { damaged } from "./faults.ts";
import { APPLICATION_ID } from "./format.ts";
import { writeWhole } from "./moves.ts";
import { setStrayJournalAside } from "./stray-journal.ts";
import { writeIdentity } from "./tables.ts";

const pragma = (db: Connection, name: string) => db.value<number>(`PRAGMA ${name}`) ?? 0;

export const formatOf = (db: Connection): number => pragma(db, "user_version");

/** SQLite reads the missing end of a last page as zeros, and says nothing. */
const isCutShort = (db: Connection, path: string): boolean =>
  db.transaction("DEFERRED", () => pragma(db, "page_count") * pragma(db, "page_size") > statSync(path).size);

/** False once something else has been written over an open file, such as a campaign of another format. */
export const isCurrent = (db: Connection, path: string): boolean =>
  pragma(db, "application_id") === APPLICATION_ID && formatOf(db) === FORMAT && !isCutShort(db, path);

/** The copy is the same campaign, as a backup is, unless it is given an identity of its own. */
export function copyTo(db: Connection, path: string, identity?: string): void {
  releaseReservation();
  writeWhole(path, (partial) => {
    db.run("VACUUM INTO ?", partial);
    if (identity !== undefined) new Connection(partial).closeAfter((copy) => writeIdentity(copy, identity));
  });
}

/** Opens a campaign file. A newer format is refused untouched. */
export function openFile(path: string): Connection {
  const notCampaign = `“${basename(path)}” is not a Meanwhile campaign.`;
  if (!statSync(path).isFile()) refuse(notCampaign);
  accessSync(path, constants.R_OK);
  setStrayJournalAside(path);
  const db = new Connection(path);
  try {
    // Nothing reaches the file until the journal is complete, so a leftover one can always be checked.
    db.exec("PRAGMA cache_spill = OFF");
    if (pragma(db, "application_id") !== APPLICATION_ID) refuse(notCampaign);
    if (isCutShort(db, path)) throw damaged(path);
    const format = formatOf(db);
    if (format > FORMAT) {
      refuse(
        `“${basename(path)}” was saved in a newer format (${format}) than this Meanwhile reads (${FORMAT}). Update Meanwhile to open it.`,
      );
    }
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
