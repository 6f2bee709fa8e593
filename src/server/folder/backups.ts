import { copyFileSync, existsSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { sameHead } from "../../campaign/host/store.ts";
import type { Kept } from "../../campaign/host/wire.ts";
import { groupBy } from "../../engine/group-by.ts";
import { EXTENSION } from "../../library/open.ts";
import type { Connection } from "../../store/sqlite/connection.ts";
import { onDisk } from "../../store/sqlite/faults.ts";
import { isLean } from "../../store/sqlite/format.ts";
import { checkWhole, continues, inspect, profileOf } from "../../store/sqlite/inspect.ts";
import { handDown, madeWhole, makeLean } from "../../store/sqlite/lean.ts";
import { clearPartials, move, writeWhole } from "../../store/sqlite/moves.ts";
import { copyTo } from "../../store/sqlite/open.ts";
import { campaignFiles, isFolder, ownFolder } from "./files.ts";
import { datedPath, isReadable, keptIn, profileAt, type Readable, seriesIn } from "./kept.ts";
import type { Trash } from "./trash.ts";

export const BACKUPS = {
  everyMinutes: 10,
  newest: 6,
  days: 14,
  months: 12,
  whole: 3,
  leanFromBytes: 2_000_000,
} as const;

/** The newest few, then the last of each recent day and month on which there was play. A break thins nothing. */
export function worthKeeping<K extends Kept>(newestFirst: readonly K[]): Set<K> {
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

/** One campaign's backups, newest first. */
type Series = [Readable, ...Readable[]];

/** The dated copies of a folder's campaigns, and the newer states that were rescued from older copies. */
export class Backups {
  readonly path: string;
  readonly rescued: string;
  /** By file, why its last backup failed. */
  readonly failures = new Map<string, { reason: string; version: number | undefined }>();

  constructor(
    private readonly folder: string,
    private readonly trash: Trash,
    private readonly now = Date.now,
  ) {
    this.path = join(folder, "backups");
    this.rescued = join(folder, "rescued");
  }

  of(file: string): Readable[] {
    return seriesIn(this.path, file, this.liveProfile(file)?.identity);
  }

  /** Gives each renamed file its backups, and returns those of campaigns that are in neither the folder nor the trash. */
  missing(): Series[] {
    const live = new Map(campaignFiles(this.folder).map((file) => [file, this.liveProfile(file)]));
    const holders = [...[...live].map(([of, profile]) => ({ of, profile })), ...this.trash.all()];
    const all = groupBy(keptIn(this.path).filter(isReadable), ({ of, profile }) => `${profile.identity}/${of}`);
    return ([...all.values()] as Series[]).filter((series) => {
      const [newest] = series;
      const isHeld = ({ of, profile }: (typeof holders)[number]) =>
        of === newest.of && seriesIn(this.path, of, profile?.identity)[0]?.file === newest.file;
      if (holders.some(isHeld)) return false;
      const [heir] =
        [...live].find(
          ([file, profile]) => profile?.identity === newest.profile.identity && this.isRenamed(newest, file),
        ) ?? [];
      if (heir !== undefined) for (const { path, at } of series) move(path, datedPath(this.path, heir, at));
      return heir === undefined;
    });
  }

  /** The newest backup of a missing campaign that this file held before the one that it holds now. */
  displacedBy(file: string): Readable | undefined {
    if (keptIn(this.path, file).length === this.of(file).length) return undefined;
    return this.missing().find(([{ of }]) => of === file)?.[0];
  }

  /** Backs up each campaign that has changed since its last backup. One that fails does not stop the rest. */
  backUpChanged(warn: (message: string) => void): void {
    for (const folder of [this.folder, this.path, this.rescued].filter(isFolder))
      clearPartials(folder, (name) => name.includes(EXTENSION));
    this.missing();
    for (const file of campaignFiles(this.folder)) {
      this.backUp(file, "changed");
      if (this.failures.has(file)) warn(`No backup of ${file}: ${this.failures.get(file)?.reason}`);
    }
  }

  /** If the file lacks what its newest backup holds, that backup is copied to where it will not be thinned out. */
  rescueIfReplaced(file: string): void {
    if (campaignFiles(this.folder).includes(file)) this.backUp(file, "replaced");
  }

  /** Saves the last state seen of a file that has been replaced, damaged or deleted. */
  keepLast(file: string, last: Connection): void {
    const profile = profileOf(last);
    const [newest] = seriesIn(this.path, file, profile.identity);
    if (newest && inspect(newest.path, (db) => continues(db, profile))) return;
    checkWhole(last);
    this.add(file, last, newest);
  }

  /** Checks a campaign file or a backup, and writes a copy that stands alone. */
  copyOut(from: string, to: string, identity?: string): void {
    const copy = (db: Connection) => {
      checkWhole(db);
      onDisk(to, () => copyTo(db, to, identity));
    };
    const lenders = () => [
      ...keptIn(this.path).map(({ path }) => path),
      ...campaignFiles(this.folder).map((file) => this.livePath(file)),
    ];
    inspect(from, (db) => (isLean(db) ? madeWhole(db, lenders()).closeAfter(copy) : copy(db)));
  }

  private backUp(file: string, when: "changed" | "replaced"): void {
    // A damaged file is read through again only once it has changed.
    const version = statSync(this.livePath(file), { throwIfNoEntry: false })?.ctimeMs;
    if (when === "replaced" && this.failures.has(file) && this.failures.get(file)?.version === version) return;
    try {
      inspect(this.livePath(file), (db) => {
        const profile = profileOf(db);
        const [newest] = seriesIn(this.path, file, profile.identity);
        // Heads are compared and not times, which sync tools and coarse clocks get wrong.
        const isKept = newest && sameHead(newest.profile, profile);
        if (isKept && !this.failures.has(file)) return;
        const replaced = newest && !continues(db, newest.profile);
        if (when === "replaced" && !replaced && !this.failures.has(file)) return;
        if (replaced) this.rescue(newest);
        checkWhole(db);
        if (!isKept) this.add(file, db, newest);
        this.failures.delete(file);
      });
      if (when === "changed") this.thin(file);
    } catch (error) {
      this.failures.set(file, { reason: (error as Error).message, version });
    }
  }

  private add(file: string, db: Connection, newest: Kept | undefined): void {
    // Dated after the newest even if the clock has gone back, or thinning could throw this one away.
    const path = datedPath(ownFolder(this.path), file, Math.max(this.now(), (newest?.at ?? 0) + 1));
    onDisk(path, () => copyTo(db, path));
  }

  private thin(file: string): void {
    const backups = this.of(file);
    const keep = worthKeeping(backups);
    const paths = (wanted: boolean) => backups.filter((each) => keep.has(each) === wanted).map(({ path }) => path);
    const [kept, surplus] = [paths(true), paths(false)];
    if (surplus.length > 0) handDown(surplus, kept);
    for (const path of surplus) rmSync(path);
    const large = kept.slice(BACKUPS.whole).filter((path) => statSync(path).size > BACKUPS.leanFromBytes);
    for (const path of large) makeLean(path, kept.slice(0, BACKUPS.whole));
  }

  private rescue({ path }: Readable): void {
    const aside = join(ownFolder(this.rescued), basename(path));
    if (!existsSync(aside)) writeWhole(aside, (partial) => copyFileSync(path, partial));
  }

  /** A copy that has its own name and its own backups is another campaign, though it began as this one. */
  private isRenamed({ profile }: Readable, file: string): boolean {
    const isOwn = this.of(file).length > 0 && this.liveProfile(file)?.name !== profile.name;
    return !isOwn && inspect(this.livePath(file), (db) => continues(db, profile));
  }

  private livePath(file: string): string {
    return join(this.folder, file + EXTENSION);
  }

  private liveProfile(file: string) {
    return campaignFiles(this.folder).includes(file) ? profileAt(this.livePath(file)) : undefined;
  }
}
