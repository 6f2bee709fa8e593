import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { serve } from "../../src/server/serve.ts";
import { tempFolder } from "./scene.ts";

/** A server on a free port, over a folder inside `outside`. */
export async function served(outside = tempFolder()) {
  const warnings: string[] = [];
  const server = await serve({
    folder: join(outside, "served"),
    port: 0,
    warmUp: false,
    warn: (message) => warnings.push(message),
  });
  onTestFinished(() => server.close());

  /** Through `node:http`, which sends the path and the Host header just as they are given. */
  async function open(
    method: string,
    path: string,
    body?: unknown,
    headers: object = { authorization: `Bearer ${server.token}` },
  ) {
    const sent = request(server.origin, { method, path, headers, agent: false });
    sent.on("error", () => {}).end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
    return (await once(sent, "response"))[0];
  }

  async function ask(...args: Parameters<typeof open>) {
    const response = await open(...args);
    const { statusCode: status, headers } = response;
    const body = await text(response);
    return { status, headers, body: headers["content-type"]?.includes("json") ? JSON.parse(body) : body };
  }

  const create = async (name: string) => (await ask("POST", "/api/campaigns", { name })).body.file;
  const at = (file: string, rest = "") => `/api/campaigns/${encodeURIComponent(file)}${rest}`;
  const send = (file: string, command: string, input: object) =>
    ask("POST", at(file, "/send"), { kind: "command", command, input, id: crypto.randomUUID() });
  return { ...server, outside, warnings, open, ask, create, at, send };
}
