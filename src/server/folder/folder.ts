import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Kept, Library, Listing, Trouble } from "../../campaign/host/wire.ts";
import { State } from "../../engine/records/state.ts";
import type { Start } from "../../formats/start.ts";
import { EXTENSION, LocalCampaign } from "../../library/open.ts";
import { explainFault } from "../../store/sqlite/faults.ts";
import { inspect, profileOf } from "../../store/sqlite/inspect.ts";
import { MirroredStore } from "../../store/sqlite/mirrored-store.ts";
import { createCampaignFile } from "../../store/sqlite/store.ts";
import { CAMPAIGN } from "../../world/records.ts";
import { type Campaigns, listingOf, NotFound, nameOfCopy, newContents } from "../campaigns.ts";
import { Backups } from "./backups.ts";
import { campaignFiles, freeName, pathIn } from "./files.ts";
import { keptIn, shown } from "./kept.ts";
import { Trash } from "./trash.ts";

/** Closes a campaign without waiting for a long advance, which is cancelled. */
async function letGo(campaign: LocalCampaign | undefined): Promise<void> {
  campaign?.host.abandon();
  await campaign?.close();
}

/** The campaigns in the served folder, each with one host that all tabs share. */
export class Folder implements Campaigns {
  private readonly opened = new Map<string, LocalCampaign>();
  readonly leaving = new Set<(file: string) => void>();
  private readonly trash: Trash;
  private readonly kept: Backups;

  constructor(
    readonly path: string,
    private readonly warn: (message: string) => void = () => {},
    now = Date.now,
  ) {
    this.trash = new Trash(path);
    this.kept = new Backups(path, this.trash, now);
  }

  campaign(file: string): LocalCampaign {
    const path = pathIn(this.path, file);
    const campaign = this.opened.get(file) ?? this.open(file, path);
    this.opened.set(file, campaign);
    return campaign;
  }

  async library(): Promise<Library> {
    await this.catchUp();
    const missing = this.kept.missing().map((series) => series.map(shown));
    const campaigns = await Promise.all(campaignFiles(this.path).map((file) => this.listing(file)));
    return {
      folder: this.path,
      campaigns: campaigns.sort((a, b) => b.saved - a.saved),
      missing,
      rescued: keptIn(this.kept.rescued).map(shown),
      trash: this.trash.all().map(shown),
    };
  }

  /** What a page that has this campaign open must be told of its file. */
  async trouble(file: string): Promise<Trouble> {
    await this.catchUp([file]);
    if (!campaignFiles(this.path).includes(file)) return { gone: true, rescued: [] };
    const { problem, noBackup } = await this.listing(file);
    const rescued = keptIn(this.kept.rescued, file).map(shown);
    return { gone: false, problem, noBackup, rescued, displaced: this.kept.displacedBy(file)?.name };
  }

  backups(file: string): Kept[] {
    // It also moves the backups of a renamed file to the new name.
    this.kept.missing();
    return this.kept.of(file).map(shown);
  }

  async backUp(): Promise<void> {
    await this.catchUp();
    try {
      this.kept.backUpChanged(this.warn);
    } catch (error) {
      this.warn(`No backups: ${(explainFault(error, this.kept.path) as Error).message}`);
    }
  }

  async create(start: Start): Promise<string> {
    const contents = await newContents(start);
    const file = freeName(this.path, State.of(contents.records).one(CAMPAIGN).name);
    createCampaignFile(join(this.path, file + EXTENSION), contents);
    return file;
  }

  copy(file: string): Promise<string> {
    return this.copyIn(pathIn(this.path, file), "copy");
  }

  /** A backup comes back beside the campaign, never over it. That of a missing campaign comes back as itself. */
  async restoreBackup(backup: string): Promise<string> {
    const path = pathIn(this.kept.path, backup);
    const [newest] = this.missingSeries(backup) ?? [];
    if (!newest) return this.copyIn(path, "restored");
    const file = freeName(this.path, newest.of);
    this.copyFile(path, file);
    return file;
  }

  /** The rescued state becomes a campaign beside the one that replaced it. */
  async restoreRescued(rescued: string): Promise<string> {
    const path = pathIn(this.kept.rescued, rescued);
    const file = await this.copyIn(path, "rescued");
    rmSync(path);
    return file;
  }

  async delete(file: string): Promise<string> {
    const path = pathIn(this.path, file);
    // Reading rolls back any half-written change, whose journal file would not follow it to the trash.
    await this.listing(file);
    await letGo(this.opened.get(file));
    this.opened.delete(file);
    for (const listener of this.leaving) listener(file);
    this.kept.missing();
    return this.trash.add(path, file, this.kept.of(file));
  }

  /** The newest backup stands for the campaign in the trash. */
  deleteMissing(backup: string): string {
    const [newest, ...older] = this.missingSeries(backup) ?? [];
    if (!newest) throw new NotFound("That campaign is no longer missing.");
    return this.trash.add(newest.path, newest.of, older);
  }

  deleteRescued(rescued: string): string {
    const path = pathIn(this.kept.rescued, rescued);
    const of = keptIn(this.kept.rescued).find(({ file }) => file === rescued)?.of ?? rescued;
    return this.trash.add(path, `${of} (rescued)`, []);
  }

  restoreTrashed(trashed: string): string {
    return this.trash.restore(trashed, this.kept.path);
  }

  /** Backs up what has changed, once no more can change. */
  async close(): Promise<void> {
    await this.catchUp();
    await Promise.all([...this.opened.values()].map(letGo));
    this.opened.clear();
    await this.backUp();
  }

  private open(file: string, path: string): LocalCampaign {
    const store = new MirroredStore(path, (last) => {
      try {
        this.kept.keepLast(file, last);
        this.kept.rescueIfReplaced(file);
        return true;
      } catch (error) {
        this.warn(`The last state of ${file} could not be kept: ${(error as Error).message}`);
        return false;
      }
    });
    return new LocalCampaign(store);
  }

  /** Has each open campaign look at its file, so that what it last saw is kept if the file has gone or changed. */
  private async catchUp(files = [...this.opened.keys()]): Promise<void> {
    await Promise.allSettled(files.map((file) => this.opened.get(file)?.snapshot()));
  }

  private missingSeries(backup: string) {
    return this.kept.missing().find((series) => series.some(({ file }) => file === backup));
  }

  private copyFile(from: string, file: string, identity?: string): void {
    this.kept.copyOut(from, join(this.path, file + EXTENSION), identity);
  }

  private async copyIn(path: string, mark: string): Promise<string> {
    const name = nameOfCopy(inspect(path, profileOf).name, mark);
    const file = freeName(this.path, name);
    this.copyFile(path, file, crypto.randomUUID());
    await this.campaign(file).dispatch("campaign.edit", { name });
    return file;
  }

  private async listing(file: string): Promise<Listing> {
    const saved = statSync(join(this.path, file + EXTENSION), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const listing = await listingOf(this, file, saved);
    this.kept.rescueIfReplaced(file);
    const name = (listing.problem && this.kept.of(file)[0]?.name) || listing.name;
    return { ...listing, name, noBackup: this.kept.failures.get(file)?.reason };
  }
}
