import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import type { Host } from "../campaign/host.ts";
import { statusOf, type WireReply, type WireSnapshot, type WireUpdate, wireUpdate } from "../campaign/wire.ts";
import { LIMITS } from "../engine/limits.ts";
import type { ExportOptions } from "../formats/exports.ts";
import { decodeText } from "../formats/text.ts";
import { backupsOf } from "./backups.ts";
import { body, journalBody, requestBody, rowsBody, startBody, viewBody } from "./bodies.ts";
import type { Folder } from "./folder.ts";

const upTo = (maxSize: number) =>
  bodyLimit({ maxSize, onError: (c) => c.json({ error: `That is past the limit of ${maxSize / 1e6} MB.` }, 413) });

/** Room for a picture, which grows by a third as text. */
const COMMAND_BYTES = LIMITS.pictureBytes * 1.5;

function events(c: Context, folder: Folder, file: string): Response {
  const { host } = folder.campaign(file);
  return streamSSE(c, async (stream) => {
    const tell = (update: WireUpdate) => void stream.writeSSE({ data: JSON.stringify(update) });
    const stop = host.subscribe((snapshot, update) => tell(wireUpdate(snapshot, update)));
    // Left open, the stream would stay silent for good, even once the campaign is restored.
    const end = (deleted: string) => deleted === file && stream.abort();
    folder.leaving.add(end);
    try {
      const ended = new Promise<void>((resolve) => stream.onAbort(resolve));
      // Tells a page that has just reconnected whether it missed anything.
      tell(wireUpdate(await host.snapshot(), null));
      await ended;
    } finally {
      folder.leaving.delete(end);
      stop();
    }
  });
}

async function send(c: Context, host: Host): Promise<Response> {
  const request = await body(c, requestBody);
  let update: WireUpdate | undefined;
  const stop = host.subscribe((snapshot, step) => {
    if (snapshot.stamp === request.id) update = wireUpdate(snapshot, step);
  });
  try {
    const outcome = await host.send(request);
    return c.json({ outcome, update: update ?? wireUpdate(await host.snapshot(), null) } satisfies WireReply);
  } finally {
    stop();
  }
}

/** The GM's routes. Every one of them sits behind the token. */
export function api(folder: Folder): Hono {
  const file = (c: Context) => c.req.param("file") as string;
  const host = (c: Context) => folder.campaign(file(c)).host;
  return new Hono()
    .post("/import", upTo(LIMITS.importBytes), async (c) => {
      const label = c.req.query("label") || "The file";
      const text = decodeText(new Uint8Array(await c.req.arrayBuffer()), label);
      return c.json({ file: await folder.create({ text, label, name: label.replace(/\.\w+$/, "") || undefined }) });
    })
    .use(upTo(COMMAND_BYTES))
    .get("/campaigns", async (c) => c.json(await folder.library()))
    .post("/campaigns", async (c) => c.json({ file: await folder.create(await body(c, startBody)) }))
    .post("/trash/:file/restore", (c) => c.json({ file: folder.restoreTrashed(file(c)) }))
    .post("/backups/:file/restore", async (c) => c.json({ file: await folder.restoreBackup(file(c)) }))
    .delete("/campaigns/:file", async (c) => c.json({ file: await folder.delete(file(c)) }))
    .post("/campaigns/:file/copy", async (c) => c.json({ file: await folder.copy(file(c)) }))
    .get("/campaigns/:file/backups", (c) => c.json(backupsOf(folder.path, file(c))))
    .get("/campaigns/:file", async (c) => {
      const snapshot = await host(c).snapshot();
      return c.json({ status: statusOf(snapshot), records: snapshot.state.toRecords() } satisfies WireSnapshot);
    })
    .get("/campaigns/:file/events", (c) => events(c, folder, file(c)))
    .post("/campaigns/:file/send", (c) => send(c, host(c)))
    .post("/campaigns/:file/preview", async (c) => {
      const { outcome, state } = await host(c).preview(await body(c, requestBody));
      return c.json({ outcome, records: state.toRecords() });
    })
    .post("/campaigns/:file/rows", async (c) => c.json(await host(c).rows(await body(c, rowsBody))))
    .post("/campaigns/:file/journal", async (c) => c.json(await host(c).journal(await body(c, journalBody))))
    .post("/campaigns/:file/view", async (c) => c.json(await host(c).view(await body(c, viewBody))))
    .get("/campaigns/:file/export", async (c) => {
      const { format = "", json, as } = c.req.query();
      const options = { format: format as ExportOptions["format"], json: json !== undefined, as };
      return c.json(await folder.campaign(file(c)).export(options));
    });
}
