import { mkdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Kept } from "../campaign/wire.ts";
import { EXTENSION } from "../library/open.ts";
import { SqliteStore } from "../store/sqlite/store.ts";
import { campaignFiles, datedPath, keptIn } from "./files.ts";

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

async function backUp(folder: string, file: string, now: number): Promise<void> {
  const path = join(folder, file + EXTENSION);
  const [newest] = backupsOf(folder, file);
  // The time of the last change here: a sync tool keeps the other computer's time of writing.
  if (newest && newest.at > statSync(path).ctimeMs) return;
  const store = new SqliteStore(path);
  try {
    await store.head();
    mkdirSync(backupsFolder(folder), { recursive: true });
    store.copyTo(datedPath(backupsFolder(folder), file, now));
  } finally {
    await store.close();
  }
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
