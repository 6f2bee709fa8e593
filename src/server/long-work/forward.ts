/** Hands each route that reads or writes a whole file to a second process, so that the server goes on answering. */
import { Readable } from "node:stream";
import { type Context, Hono } from "hono";
import { LIMITS } from "../../engine/limits.ts";
import { upTo } from "../api/bodies.ts";
import type { Folder } from "../folder/folder.ts";
import type { Job, WorkerProcess } from "./process.ts";

const EXPORTS = ["/campaigns/:file/export", "/campaigns/:file/export/bytes"];
const IMPORTS = ["/import", "/import/preview", "/campaigns/:file/import"];
const COPIES = ["/campaigns/:file/copy", "/backups/:file/restore", "/rescued/:file/restore"];

export function longRoutes(worker: WorkerProcess, folder: Folder, warn: (message: string) => void): Hono {
  async function forward(c: Context): Promise<Response> {
    const { url } = c.req;
    const method = c.req.method === "POST" ? "POST" : "GET";
    const sent: Job["body"] = [];
    await c.req.raw.body?.pipeTo(new WritableStream({ write: (piece) => void sent.push(piece) }));
    const { body, previews, warnings, ...reply } = await worker.run({ folder: folder.path, url, method, body: sent });
    for (const message of warnings) warn(message);
    for (const { file, preview } of previews) await folder.campaign(file).host.takePreview(preview);
    return new Response(Readable.toWeb(Readable.from(body)) as ReadableStream, reply);
  }
  return new Hono().on("GET", EXPORTS, forward).on("POST", [...IMPORTS, ...COPIES], upTo(LIMITS.importBytes), forward);
}
