import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Outcome } from "../../campaign/host/host.ts";
import type { Row, RowQuery } from "../../campaign/host/rows.ts";
import {
  type Commit,
  type Contents,
  type Entry,
  FORMAT,
  type Head,
  type Incoming,
  type Outdated,
  type PackedContents,
  type Store,
} from "../../campaign/host/store.ts";
import { refuse } from "../../engine/refusal.ts";
import { Connection } from "./connection.ts";
import { fillTables, readContents, readPacked } from "./contents.ts";
import { damaged, explainRead, hasMoved, onDisk } from "./faults.ts";
import { clearTables, isLean } from "./format.ts";
import { readGroupEnd, readJournal } from "./journal.ts";
import { writeWhole } from "./moves.ts";
import { copyTo, formatOf, isCurrent, openFile } from "./open.ts";
import { preparing } from "./prepare.ts";
import { readRows } from "./rows.ts";
import { setStrayJournalAside } from "./stray-journal.ts";
import { readHead, readReceipt, readRecords, writeCommit, writeIdentity } from "./tables.ts";
import { isUpToDate, upgradeFile } from "./upgrade.ts";

const WATCH_EVERY_MS = 100;

/** For this long after a change, another may leave the file's times as they were. FAT counts in two seconds. */
const COARSEST_FILE_TIME_MS = 2_200;

/** An idle file is let go, because on Windows nothing can replace, rename or delete one that is open. */
const HOLD_MS = 500;

const LEAN =
  "is an older backup, which shares its history with newer ones. Leave it among them, and restore it from the first screen.";

function fingerprint(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return "unreadable";
  }
}

function fillNew(db: Connection, contents: Incoming): void {
  // A file that fails is thrown away, so it needs no rollback on disk. Neither setting is saved in it.
  db.exec("PRAGMA journal_mode = MEMORY; PRAGMA cache_size = -65536");
  db.transaction("IMMEDIATE", () => {
    clearTables(db);
    fillTables(db, contents);
    writeIdentity(db, crypto.randomUUID());
  });
}

/** Writes a new campaign file. Never overwrites. */
export function createCampaignFile(path: string, contents: Incoming): void {
  onDisk(path, () => writeWhole(path, (partial) => new Connection(partial).closeAfter((db) => fillNew(db, contents))));
}

/** One campaign in one SQLite file, which other programs may have open, or replace, at any time. */
export class SqliteStore implements Store {
  readonly path: string;
  private open: { db: Connection; inode: bigint; changed: bigint } | undefined;
  private closed = false;
  private idle: NodeJS.Timeout | undefined;

  constructor(path: string) {
    // An absolute path, since SQLite reads `:memory:` and `file:` as something other than a file.
    this.path = resolve(path);
  }

  async head(): Promise<Head> {
    return this.use(readHead);
  }

  async load(): ReturnType<Store["load"]> {
    const loaded = this.read((db) => {
      if (isLean(db)) refuse(`“${basename(this.path)}” ${LEAN}`);
      const format = formatOf(db);
      return (format < FORMAT || isUpToDate(db)) && { format, head: readHead(db), records: readRecords(db) };
    });
    if (loaded) return loaded;
    // Its records are of this format already, and only want packing.
    await this.upgrade((old) => ({ ...old, journal: old.journal() }));
    return this.load();
  }

  async upgrade(migrate: (old: Outdated) => Incoming): Promise<void> {
    this.use((db) => upgradeFile(db, this.path, migrate));
  }

  async rows(query: RowQuery): Promise<Row[]> {
    return this.read((db) => readRows(db, query));
  }

  async journal(from: number, to: number): Promise<Entry[]> {
    return from > to ? [] : this.read((db) => readJournal(db, from, to));
  }

  async groupEnd(first: number): Promise<Entry | undefined> {
    return this.read((db) => readGroupEnd(db, first));
  }

  async receipt(stamp: string): Promise<Outcome | undefined> {
    return this.use((db) => readReceipt(db, stamp));
  }

  readonly prepare = preparing;

  async commit(commit: Commit): Promise<boolean> {
    return this.use((db) => {
      try {
        const written = db.transaction("IMMEDIATE", () => writeCommit(db, commit));
        // Holds the write lock for the retry, which a writer that never pauses would otherwise beat every time.
        if (!written) db.reserve();
        return written;
      } catch (error) {
        // The file was replaced a moment ago. The host catches up with the new one and tries again.
        if (hasMoved(error)) return false;
        throw error;
      }
    });
  }

  async contents(): Promise<Contents> {
    return this.read(readContents);
  }

  async packed(): Promise<PackedContents> {
    return this.use(readPacked);
  }

  /** Writes a whole copy as a new campaign file. Never overwrites. */
  copyTo(path: string): void {
    this.use((db) => {
      // First, so that damage is blamed on this file and not on the copy.
      if (!db.isIntact()) throw damaged(this.path);
      onDisk(path, () => copyTo(db, path, crypto.randomUUID()));
    });
  }

  watch(listener: () => void): () => void {
    let [seen, since] = ["", 0];
    const timer = setInterval(() => {
      const now = fingerprint(this.path);
      if (now !== seen) [seen, since] = [now, performance.now()];
      if (performance.now() - since < COARSEST_FILE_TIME_MS) listener();
    }, WATCH_EVERY_MS);
    return () => clearInterval(timer);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.letGo();
  }

  private letGo(): void {
    clearTimeout(this.idle);
    this.open?.db.close();
    this.open = undefined;
  }

  /** In one transaction, for another writer may pack what is loose between two queries. */
  private read<T>(work: (db: Connection) => T): T {
    return this.use((db) => db.transaction("DEFERRED", () => work(db)));
  }

  protected use<T>(work: (db: Connection) => T): T {
    if (this.closed) refuse("This campaign has been closed.");
    try {
      const { ino: inode, ctimeNs: changed } = statSync(this.path, { bigint: true });
      setStrayJournalAside(this.path);
      if (this.open?.inode === inode && this.open.changed !== changed) {
        // A copy written over the file can carry the same change counter, which SQLite trusts its cache by.
        this.open.db.exec("PRAGMA shrink_memory");
        if (isCurrent(this.open.db, this.path)) this.open.changed = changed;
      }
      if (this.open?.inode !== inode || this.open.changed !== changed) {
        this.letGo();
        this.open = { db: openFile(this.path), inode, changed };
        this.idle = setTimeout(() => this.letGo(), HOLD_MS).unref();
      }
      this.idle?.refresh();
      return work(this.open.db);
    } catch (error) {
      throw explainRead(error, this.path);
    }
  }
}
