import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { afterAll, vi } from "vitest";
import { Campaign } from "../../src/campaign/campaign.ts";
import { RemoteHost } from "../../src/kit/client/remote-host.ts";
import { transport } from "../../src/kit/client/transport.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { api, errorReply } from "../../src/server/api/api.ts";

/** Starts a server, and returns the way to put any local campaign behind it and reach it as a browser does. */
export async function overHttp() {
  const shelved = [];
  const app = new Hono()
    .route("/api", api({ campaign: (file) => shelved[file], leaving: new Set() }))
    .onError((error, c) => errorReply(c, error, console.error));
  const server = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" });
  await once(server, "listening");
  transport.fetch = (path, asking) => fetch(`http://127.0.0.1:${server.address().port}/${path}`, asking);
  for (const name of ["addEventListener", "removeEventListener"]) vi.stubGlobal(name, () => {});
  vi.stubGlobal("document", new EventTarget());
  afterAll(() => {
    server.close().closeAllConnections();
    vi.unstubAllGlobals();
  });

  return (local) => {
    const host = new RemoteHost(String(shelved.push(local) - 1), RULESETS, () => {});
    // The store is there for a test to look into, and `close` reaches it as stopping the server would.
    const close = () => RemoteHost.prototype.close.call(host).then(() => local.close());
    return new Campaign(Object.assign(host, { store: local.host.store, close }), () => crypto.randomUUID());
  };
}
