import type { LocalHost } from "../campaign/local-host.ts";
import { suggestion } from "../engine/names.ts";
import { refuse } from "../engine/refusal.ts";
import { writeBackup } from "./backup.ts";
import { toJson, toYaml, worldOf } from "./world-file/write.ts";

export const EXPORT_FORMATS = ["world", "backup"] as const;

export interface ExportOptions {
  format: (typeof EXPORT_FORMATS)[number];
  /** JSON in place of YAML. */
  json?: boolean | undefined;
  /** `players` or a faction's name: only what that viewer may know. */
  as?: string | undefined;
}

export interface Exported {
  text: string;
  /** With its dot. */
  extension: string;
}

export async function exportCampaign(host: LocalHost, { format, json, as: viewer }: ExportOptions): Promise<Exported> {
  if (!EXPORT_FORMATS.includes(format)) refuse(`There is no format “${format}”.${suggestion(format, EXPORT_FORMATS)}`);
  if (format === "backup") {
    if (viewer !== undefined) refuse("A backup holds every secret, so there is no version of it for players.");
    return { text: writeBackup(await host.store.contents()), extension: ".backup.json" };
  }
  const world =
    viewer === undefined ? worldOf(await host.game(), (await host.snapshot()).state) : await host.view({ viewer });
  return json ? { text: toJson(world), extension: ".json" } : { text: toYaml(world), extension: ".yaml" };
}
