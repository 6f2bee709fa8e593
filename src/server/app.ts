import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { SaveFailure } from "../campaign/store.ts";
import { UNSAVED } from "../campaign/wire.ts";
import { Refusal } from "../engine/refusal.ts";
import { explainFault } from "../store/sqlite/faults.ts";
import { api } from "./api.ts";
import { NotFound } from "./files.ts";
import type { Folder } from "./folder.ts";
import { admit, type Gate, gmOnly, ownPagesOnly } from "./guards.ts";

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

export function createApp(folder: Folder, gate: Gate, webRoot: string, warn: (message: string) => void): Hono {
  return new Hono()
    .use(headers, ownPagesOnly(gate))
    .get("/", admit(gate))
    .use("/api/*", gmOnly(gate))
    .route("/api", api(folder))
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
    .onError((thrown, c) => {
      const error = explainFault(thrown, folder.path);
      if (error instanceof Refusal) {
        const status = error instanceof SaveFailure ? UNSAVED : error instanceof NotFound ? 404 : 422;
        return c.json({ error: error.message }, status);
      }
      warn(thrown.stack ?? thrown.message);
      return c.json({ error: `Meanwhile hit a fault of its own, and changed nothing: ${thrown.message}` }, 500);
    });
}
