import type { LocalHost } from "../campaign/local-host.ts";
import { suggestion } from "../engine/names.ts";
import { refuse } from "../engine/refusal.ts";
import { writeBackup } from "./backup.ts";
import { toJson, toYaml, worldOf } from "./world-file/write.ts";

export interface ExportOptions {
  format: keyof typeof FORMATS;
  /** JSON in place of YAML. */
  json?: boolean | undefined;
  /** `players` or a faction's name: only what that viewer may know. */
  as?: string | undefined;
  /** The thing to export, for a format that holds one thing. */
  of?: string | undefined;
}

export interface Exported {
  /** Empty when there are `bytes`. */
  text: string;
  bytes?: Uint8Array<ArrayBuffer>;
  /** With its dot. */
  extension: string;
  /** For its file, where that is not named after the campaign. */
  name?: string | undefined;
}

/** Turns an SVG into a PNG. */
export type Rasterise = (svg: string) => Promise<Uint8Array<ArrayBuffer>>;

interface Format {
  /** It holds one thing, and so takes `of`. */
  ofOne?: true;
  write(host: LocalHost, options: Omit<ExportOptions, "format">, rasterise?: Rasterise): Promise<Exported>;
}

const world: Format = {
  async write(host, { json, as: viewer }) {
    const data =
      viewer === undefined ? worldOf(await host.game(), (await host.snapshot()).state) : await host.view({ viewer });
    return json ? { text: toJson(data), extension: ".json" } : { text: toYaml(data), extension: ".yaml" };
  },
};

const backup: Format = {
  async write(host, { as: viewer }) {
    if (viewer !== undefined) refuse("A backup holds every secret, so there is no version of it for players.");
    return { text: writeBackup(await host.store.contents()), extension: ".backup.json" };
  },
};

const svg: Format = {
  ofOne: true,
  write: async (host, options) => (await import("./pictures/svg.ts")).writeSvg(host, options),
};

const png: Format = {
  ofOne: true,
  async write(host, options, rasterise = () => refuse("A PNG cannot be made here. Export the SVG.")) {
    const { text, name } = await svg.write(host, options);
    return { text: "", bytes: await rasterise(text), extension: ".png", name };
  },
};

const FORMATS = { world, backup, svg, png };

export const EXPORT_FORMATS = Object.keys(FORMATS) as ExportOptions["format"][];

export async function exportCampaign(
  host: LocalHost,
  { format, ...options }: ExportOptions,
  rasterise?: Rasterise,
): Promise<Exported> {
  if (!EXPORT_FORMATS.includes(format)) refuse(`There is no format “${format}”.${suggestion(format, EXPORT_FORMATS)}`);
  if (options.of !== undefined && !FORMATS[format].ofOne)
    refuse(`The ${format} format holds the whole campaign, so it takes no “of”.`);
  return FORMATS[format].write(host, options, rasterise);
}
