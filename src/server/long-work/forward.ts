/** Hands each route that reads or writes a whole file to a second process, so that the server goes on answering. */
import { type Context, Hono } from "hono";
import { LIMITS } from "../../engine/limits.ts";
import { upTo } from "../api/bodies.ts";
import type { Folder } from "../folder/folder.ts";
import type { WorkerProcess } from "./process.ts";

const EXPORTS = ["/campaigns/:file/export", "/campaigns/:file/export/bytes"];
const IMPORTS = ["/import", "/import/preview", "/campaigns/:file/import"];
const COPIES = ["/campaigns/:file/copy", "/backups/:file/restore", "/rescued/:file/restore"];

export function longRoutes(worker: WorkerProcess, folder: Folder, warn: (message: string) => void): Hono {
  async function forward(c: Context): Promise<Response> {
    const { url, method } = c.req;
    const sent = method === "POST" ? new Uint8Array(await c.req.arrayBuffer()) : null;
    const { body, previews, warnings, ...reply } = await worker.run({ folder: folder.path, url, method, body: sent });
    for (const message of warnings) warn(message);
    for (const { file, preview } of previews) await folder.campaign(file).host.takePreview(preview);
    return new Response(body, reply);
  }
  return new Hono().on("GET", EXPORTS, forward).on("POST", [...IMPORTS, ...COPIES], upTo(LIMITS.importBytes), forward);
}
