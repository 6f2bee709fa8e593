/** The served folder of campaigns. */
import type { ExportOptions } from "../../formats/exports.ts";
import type { ImportOptions } from "../../formats/import/lists/choices.ts";
import { requireSize } from "../../formats/text.ts";
import { api, paramOf, reply } from "./http.ts";

const campaign = api.campaigns[":file"];
const named = (file: string) => ({ param: paramOf(file) });
const fileOf = ({ file }: { file: string }) => file;

/** A whole file as the body of a request. */
export function upload(file: File, options?: ImportOptions, name?: string) {
  requireSize(file.size, file.name);
  return [
    { query: { label: file.name, name, options: options && JSON.stringify(options) } },
    { init: { body: file } },
  ] as const;
}

function exportArgs(file: string, { format, json, as, of, undrawn }: ExportOptions) {
  const flags = { ...(json && { json: "" }), ...(undrawn && { undrawn: "" }) };
  return { ...named(file), query: { format, as: as || undefined, of: of || undefined, ...flags } };
}

export const library = {
  list: () => reply(api.campaigns.$get()),
  create: (json: { name: string } | { example: string }) => reply(api.campaigns.$post({ json })).then(fileOf),
  import: async (...sent: Parameters<typeof upload>) => reply(api.import.$post(...upload(...sent))).then(fileOf),
  copy: (file: string) => reply(campaign.copy.$post(named(file))).then(fileOf),
  /** Returns its name in the trash. */
  delete: (file: string) => reply(campaign.$delete(named(file))).then(fileOf),
  restore: (from: "trash" | "backups" | "rescued", file: string) =>
    reply(api[from][":file"].restore.$post(named(file))).then(fileOf),
  /** Moves a missing campaign's backups, or a rescued state, to the trash. */
  discard: (from: "missing" | "rescued", file: string) => reply(api[from][":file"].$delete(named(file))),
  trouble: (file: string) => reply(campaign.trouble.$get(named(file))),
  backups: (file: string) => reply(campaign.backups.$get(named(file))),
  export: (file: string, options: ExportOptions) => reply(campaign.export.$get(exportArgs(file, options))),
  exportBytes: (file: string, options: ExportOptions) => campaign.export.bytes.$get(exportArgs(file, options)),
};
