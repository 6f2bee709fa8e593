import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { admit, type Gate, gmOnly, ownPagesOnly } from "./access/guards.ts";
import type { Folder } from "./folder/folder.ts";
import { faultReply, folderApi } from "./folder-api.ts";
import { longRoutes } from "./long-work/forward.ts";
import type { WorkerProcess } from "./long-work/process.ts";
import { postApi } from "./party/post-api.ts";
import { seatingApi } from "./seats/gm-api.ts";
import { seatApi } from "./seats/seat-api.ts";

declare module "../campaign/host/wire.ts" {
  interface Served {
    routes: ReturnType<typeof createApp>;
  }
}

const SELF = ["'self'"];

const headers = secureHeaders({
  strictTransportSecurity: false,
  // Under `no-referrer` some browsers send `Origin: null` from our own pages.
  referrerPolicy: "same-origin",
  contentSecurityPolicy: {
    defaultSrc: SELF,
    imgSrc: [...SELF, "data:", "blob:"],
    styleSrc: [...SELF, "'unsafe-inline'"],
    baseUri: ["'none'"],
    formAction: SELF,
    frameAncestors: ["'none'"],
  },
});

export function createApp(
  folder: Folder,
  gate: Gate,
  worker: WorkerProcess,
  webRoot: string,
  warn: (message: string) => void,
) {
  return new Hono()
    .use(headers, ownPagesOnly(gate))
    .get("/", admit(gate))
    .route("/seat", seatApi(folder, gate.roster, warn))
    .use("/api/*", gmOnly(gate))
    .route("/api", seatingApi(folder, gate))
    .route("/api", postApi(folder))
    .route("/api", longRoutes(worker, folder, warn))
    .route("/api", folderApi(folder))
    .get(
      "/*",
      async (c, next) => {
        // Built assets carry a hash of their contents in their names.
        c.header("Cache-Control", c.req.path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
        await next();
      },
      serveStatic({ root: webRoot }),
    )
    .notFound((c) => c.json({ error: "There is nothing at that address." }, 404))
    .onError(faultReply(folder, warn));
}
