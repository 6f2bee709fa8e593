import { isLeagueOnly } from "../campaign/league-only.ts";
import type { LocalHost } from "../campaign/local-host.ts";
import type { Kept, Library, Listing } from "../campaign/wire.ts";
import { LIMITS } from "../engine/limits.ts";
import { Refusal } from "../engine/refusal.ts";
import type { State } from "../engine/state.ts";
import { clip } from "../engine/words.ts";
import type { Exported, ExportOptions } from "../formats/exports.ts";
import type { Start } from "../formats/start.ts";
import { longDate, today } from "../world/calendar.ts";
import { CAMPAIGN, FACTIONS } from "../world/records.ts";

export class NotFound extends Refusal {}

export interface Opened {
  host: LocalHost;
  export(options: ExportOptions): Promise<Exported>;
}

/** Where campaigns are kept: a folder behind the server, or IndexedDB in the static build. Each goes by a `file`. */
export interface Shelf {
  /** Each hears the name of a campaign whose host has closed on its way to the trash. */
  leaving: Set<(file: string) => void>;
  campaign(file: string): Opened | Promise<Opened>;
  library(): Promise<Library>;
  backups(file: string): Kept[];
  create(start: Start): Promise<string>;
  copy(file: string): Promise<string>;
  /** Returns its name in the trash. */
  delete(file: string): Promise<string>;
  restoreTrashed(file: string): string | Promise<string>;
  restoreBackup(file: string): Promise<string>;
}

export const nameOfCopy = (state: State, mark: string): string =>
  `${clip(state.one(CAMPAIGN).name, LIMITS.name - 20)} (${mark})`;

/** A campaign that will not open is listed with the reason. */
export async function listingOf(shelf: Shelf, file: string, saved: number): Promise<Listing> {
  try {
    const { state } = await (await shelf.campaign(file)).host.snapshot();
    const factions = state.all(FACTIONS);
    const crests = factions.slice(0, 8).map(({ crest }) => crest);
    const { name } = state.one(CAMPAIGN);
    return {
      file,
      name,
      today: isLeagueOnly(state) ? "A league" : longDate(state, today(state)),
      factions: factions.length,
      crests,
      saved,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { file, name: file, today: "", factions: 0, crests: [], saved, problem: error.message };
  }
}
