import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const BIN = resolve("dist/node/meanwhile.js");

/** Serves a folder from a process of its own, as a GM would. `work` is given the link that it prints. */
export async function withServer<T>(
  folder: string,
  work: (link: string) => Promise<T>,
  flags: string[] = [],
): Promise<T> {
  const args = [...flags, BIN, "serve", folder, "--port", "0", "--no-open"];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    for await (const line of createInterface(server.stdout)) {
      const link = /http:\S+/.exec(line)?.[0];
      if (link) return await work(link);
    }
    throw new Error("The server did not start");
  } finally {
    server.kill();
    await ended;
  }
}
