import { rmSync } from "node:fs";
import { join } from "node:path";
import { sameHead } from "../campaign/store.ts";
import type { Kept } from "../campaign/wire.ts";
import { EXTENSION } from "../library/open.ts";
import { SqliteStore } from "../store/sqlite/store.ts";
import { campaignFiles, datedPath, keptIn, ownFolder } from "./files.ts";

export const BACKUPS = { everyMinutes: 10, newest: 6, days: 14, months: 12 } as const;

export const backupsFolder = (folder: string): string => join(folder, "backups");

export const backupsOf = (folder: string, file: string): Kept[] =>
  keptIn(backupsFolder(folder)).filter(({ of }) => of === file);

/** The newest few, then the last of each recent day and month on which there was play. A break thins nothing. */
export function worthKeeping(newestFirst: readonly Kept[]): Set<Kept> {
  const lastOfEach = (characters: number, most: number) => {
    const period = (kept: Kept | undefined) => kept && new Date(kept.at).toISOString().slice(0, characters);
    return newestFirst.filter((kept, at) => period(kept) !== period(newestFirst[at - 1])).slice(0, most);
  };
  return new Set([
    ...newestFirst.slice(0, BACKUPS.newest),
    ...lastOfEach("2000-01-01".length, BACKUPS.days),
    ...lastOfEach("2000-01".length, BACKUPS.months),
  ]);
}

async function withStore<T>(path: string, work: (store: SqliteStore) => Promise<T>): Promise<T> {
  const store = new SqliteStore(path);
  return work(store).finally(() => store.close());
}

async function backUp(folder: string, file: string, now: number): Promise<void> {
  const [newest] = backupsOf(folder, file);
  // Heads are compared and not times, which sync tools and coarse clocks get wrong. A damaged backup counts as none.
  const kept =
    newest &&
    (await withStore(join(backupsFolder(folder), newest.file + EXTENSION), (store) => store.head()).catch(() => {}));
  await withStore(join(folder, file + EXTENSION), async (store) => {
    const head = await store.head();
    if (kept && sameHead(kept, head)) return;
    // Dated after the newest even if the clock has gone back, or rotation could throw this one away.
    store.copyTo(datedPath(ownFolder(backupsFolder(folder)), file, Math.max(now, (newest?.at ?? 0) + 1)));
  });
  const backups = backupsOf(folder, file);
  const keep = worthKeeping(backups);
  for (const old of backups) if (!keep.has(old)) rmSync(join(backupsFolder(folder), old.file + EXTENSION));
}

/** Backs up each campaign that has changed since its last backup. One that fails does not stop the rest. */
export async function backUpChanged(folder: string, warn: (message: string) => void, now = Date.now): Promise<void> {
  for (const file of campaignFiles(folder)) {
    await backUp(folder, file, now()).catch((error: Error) => warn(`No backup of ${file}: ${error.message}`));
  }
}
