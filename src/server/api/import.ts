/** The routes that take a whole file. They stand before the limit on other bodies, which is far lower. */

import { type Context, Hono } from "hono";
import type { Host } from "../../campaign/host/host.ts";
import { LocalHost } from "../../campaign/host/local-host.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { WireImport, WireRefusal } from "../../formats/import/reading.ts";
import { decodeText } from "../../formats/text.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { MemoryStore } from "../../store/memory.ts";
import { type Campaigns, newContents, randomId } from "../campaigns.ts";
import { upTo } from "./bodies.ts";

const importers = () => import("../../formats/import/index.ts");

type Upload = Awaited<ReturnType<typeof upload>>;

async function upload(c: Context) {
  const label = c.req.query("label") || "The file";
  const typed = c.req.query("options");
  const { optionsIn } = await import("../../formats/import/options.ts");
  const file = { bytes: new Uint8Array(await c.req.arrayBuffer()), label };
  return {
    file,
    name: label.replace(/\.\w+$/, "") || undefined,
    chosenName: c.req.query("name"),
    options: typed === undefined ? undefined : optionsIn(typed),
  };
}

async function preview(host: Host, { file, options }: Upload): Promise<WireImport> {
  const id = randomId();
  const { state, ...rest } = await (await importers()).previewImport(host, file, id, options);
  return { ...rest, id, records: state.toRecords() };
}

/** Null for a world file or a backup, which needs no preview. */
async function previewOnBlank(sent: Upload): Promise<WireImport | null> {
  if (!(await (await importers()).isImport(RULESETS, sent.file))) return null;
  return preview(new LocalHost(new MemoryStore(await newContents({})), RULESETS), sent);
}

/** A page that sends options can change them, and so is told how a refused list was read. */
async function orLayout<T>({ options }: Upload, work: Promise<T>): Promise<T | WireRefusal> {
  return work.catch(async (error) => {
    if (!options || !(error instanceof (await importers()).ListRefusal)) throw error;
    return { problem: error.message, layout: error.layout };
  });
}

async function start(campaigns: Campaigns, sent: Upload): Promise<string> {
  // Tried on a blank campaign first, so that a refused file leaves no empty one behind.
  const tried = await previewOnBlank(sent);
  const { bytes, label } = sent.file;
  if (!tried) return campaigns.create({ text: decodeText(bytes, label), label, name: sent.name });
  const file = await campaigns.create({ name: sent.chosenName || tried.report.title || sent.name });
  const { host } = await campaigns.campaign(file);
  const { id } = await preview(host, sent);
  await host.send({ kind: "keep", preview: id, id });
  return file;
}

export function importRoutes(campaigns: Campaigns) {
  const limit = upTo(LIMITS.importBytes);
  return new Hono()
    .post("/import", limit, async (c) => c.json({ file: await start(campaigns, await upload(c)) }))
    .post("/import/preview", limit, async (c) => {
      const sent = await upload(c);
      return c.json(await orLayout(sent, previewOnBlank(sent)));
    })
    .post("/campaigns/:file/import", limit, async (c) => {
      const { host } = await campaigns.campaign(c.req.param("file"));
      const sent = await upload(c);
      return c.json(await orLayout(sent, preview(host, sent)));
    });
}
