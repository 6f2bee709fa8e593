import { Campaign } from "../campaign/campaign.ts";
import { LocalHost } from "../campaign/local-host.ts";
import type { Store } from "../campaign/store.ts";
import type { Exported, ExportOptions } from "../formats/exports.ts";
import type { ImportFile, Previewed } from "../formats/import/index.ts";
import { REAL_TIME } from "../store/pacing.ts";
import { SqliteStore } from "../store/sqlite/store.ts";
import type { ImportPreview } from "./import.ts";

export const EXTENSION = ".meanwhile";

/** A campaign whose rules run in this process. */
export class LocalCampaign extends Campaign {
  declare readonly host: LocalHost;

  constructor(store: Store) {
    super(new LocalHost(store, undefined, REAL_TIME), () => crypto.randomUUID());
  }

  /** Brings in an Azgaar map, a Fantasy Calendar export or a CSV file, by path or as text, as one change. */
  async import(from: string | ImportFile): Promise<Previewed> {
    return (await this.previewImport(from)).keep();
  }

  async previewImport(from: string | ImportFile): Promise<ImportPreview> {
    return (await import("./import.ts")).previewFile(this, from);
  }

  async export(options: ExportOptions): Promise<Exported> {
    const rasterise = async (svg: string, scale?: number) => (await import("./png.ts")).rasterise(svg, scale);
    return (await import("../formats/exports.ts")).exportCampaign(this.host, options, rasterise);
  }
}

/** Opens a `.meanwhile` file. The web app and other programs may have it open too. */
export async function openCampaign(path: string): Promise<LocalCampaign> {
  const campaign = new LocalCampaign(new SqliteStore(path));
  await campaign.snapshot();
  return campaign;
}
