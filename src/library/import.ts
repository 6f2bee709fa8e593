import { basename } from "node:path";
import type { Campaign } from "../campaign/campaign.ts";
import { type ImportFile, type Previewed, previewImport } from "../formats/import/index.ts";
import { readText } from "./read-text.ts";

export interface ImportPreview extends Previewed {
  /** Commits exactly what was previewed. Refused if the campaign has changed since. */
  keep(): Promise<Previewed>;
}

export async function previewFile(campaign: Campaign, from: string | ImportFile): Promise<ImportPreview> {
  const file = typeof from === "string" ? { text: readText(from), label: basename(from) } : from;
  const id = crypto.randomUUID();
  const previewed = await previewImport(campaign.host, file, id);
  return { ...previewed, keep: () => campaign.send({ kind: "keep", preview: id }).then(() => previewed) };
}
