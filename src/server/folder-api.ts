import { type ErrorHandler, Hono } from "hono";
import { explainFault } from "../store/sqlite/faults.ts";
import { api, errorReply } from "./api/api.ts";
import type { Folder } from "./folder/folder.ts";

/** The GM's routes over a folder: those of the static build, and those for what can befall a file on disk. */
export const folderApi = (folder: Folder) =>
  new Hono()
    .get("/campaigns/:file/trouble", async (c) => c.json(await folder.trouble(c.req.param("file"))))
    .post("/rescued/:file/restore", async (c) => c.json({ file: await folder.restoreRescued(c.req.param("file")) }))
    .delete("/rescued/:file", (c) => c.json({ file: folder.deleteRescued(c.req.param("file")) }))
    .delete("/missing/:file", (c) => c.json({ file: folder.deleteMissing(c.req.param("file")) }))
    .route("/", api(folder));

export const faultReply =
  (folder: Folder, warn: (message: string) => void): ErrorHandler =>
  (error, c) =>
    errorReply(c, explainFault(error, (error as NodeJS.ErrnoException).path ?? folder.path) as Error, warn);
