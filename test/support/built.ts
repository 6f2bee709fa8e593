/** The built program, for the unit tests and the browser tests alike. */
import type { ChildProcess } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../dist/node/meanwhile.js", import.meta.url));

const LINK = /http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]+/;

/** Waits for the link that a server prints. */
export async function linkFrom(server: ChildProcess): Promise<string> {
  for await (const line of createInterface(server.stdout)) {
    const link = LINK.exec(line)?.[0];
    if (link) return link;
  }
  throw new Error("The server ended without printing its link");
}
