import { mkdirSync, realpathSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createAdaptorServer } from "@hono/node-server";
import { loadGame } from "../campaign/game.ts";
import { Refusal, refuse } from "../engine/refusal.ts";
import { RULESETS } from "../rulesets/index.ts";
import { explainFault } from "../store/sqlite/faults.ts";
import { ownNames } from "./access/addresses.ts";
import type { Gate } from "./access/guards.ts";
import { gmToken } from "./access/token.ts";
import { createApp } from "./app.ts";
import { BACKUPS } from "./folder/backups.ts";
import { Folder } from "./folder/folder.ts";
import { WorkerProcess } from "./long-work/process.ts";
import { DEFAULT_PORT } from "./port.ts";
import { Roster } from "./seats/roster.ts";

export interface ServeOptions {
  /** Made if it is not there. */
  folder: string;
  /** 0 for any free one. */
  port?: number | undefined;
  /** Lets other devices on the network reach it, over plain HTTP. */
  lan?: boolean | undefined;
  /** False leaves the process for exports and imports unstarted until the first of them. */
  warmUp?: boolean | undefined;
  /** Hears of a failed backup or a fault. */
  warn?: ((message: string) => void) | undefined;
}

export interface RunningServer {
  /** With no token in it. */
  origin: string;
  /** Lets a browser in as the GM. */
  link: string;
  token: string;
  folder: string;
  /** Where other devices reach it, under `lan`. */
  lanOrigin: string | null;
  /** Stops listening, and backs up what has changed. */
  close(): Promise<void>;
}

/** The second process starts once the first page has had the machine to itself. */
const WARM_UP_AFTER_MS = 2_000;

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const built = (path: string) => join(DIST, path);

function listen(server: Server, port: number, lan: boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const other = "Choose another with --port.";
      if (error.code === "EADDRINUSE")
        reject(new Refusal(`Port ${port} is in use, perhaps by Meanwhile already. ${other}`));
      else
        reject(error.code === "EACCES" ? new Refusal(`There is no permission to use port ${port}. ${other}`) : error);
    });
    server.listen(port, lan ? "0.0.0.0" : "127.0.0.1", resolve);
  });
}

function openFolder(path: string, warn: (message: string) => void): { folder: Folder; token: string } {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return { folder: new Folder(realpathSync(path), warn), token: gmToken(path) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST")
      refuse(`${path} is a file. Serve the folder that it is in.`);
    throw explainFault(error, path);
  }
}

/** Serves the web app and a folder of campaigns, on loopback only unless `lan`. */
export async function serve({
  folder: path,
  port = DEFAULT_PORT,
  lan = false,
  warmUp = true,
  warn = console.error,
}: ServeOptions): Promise<RunningServer> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) refuse(`There is no port ${port}. Choose from 1 to 65535.`);
  const { folder, token } = openFolder(path, warn);
  const gate: Gate = {
    token,
    lan,
    roster: new Roster(folder.path),
    port: () => (server.address() as AddressInfo | null)?.port ?? port,
    origins: () => ownNames(lan).flatMap((name) => URL.parse(`http://${name}:${gate.port()}`)?.origin ?? []),
  };
  const worker = new WorkerProcess(built("node/worker.js"));
  const app = createApp(folder, gate, worker, built("web"), warn);
  const server: Server = createAdaptorServer({ fetch: app.fetch }) as Server;
  await listen(server, port, lan);

  // The rules load now, so that the first roll is as quick as the rest.
  await Promise.all([folder.backUp(), loadGame(RULESETS), import("../campaign/host/play.ts")]);
  const timer = setInterval(() => folder.backUp(), BACKUPS.everyMinutes * 60_000);
  const warming = warmUp ? setTimeout(() => worker.start(), WARM_UP_AFTER_MS) : undefined;
  const origin = `http://127.0.0.1:${gate.port()}`;
  return {
    origin,
    link: `${origin}/?token=${token}`,
    token,
    folder: folder.path,
    lanOrigin: lan ? (gate.origins()[0] as string) : null,
    async close() {
      clearInterval(timer);
      clearTimeout(warming);
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([closed, worker.close()]);
      await folder.close();
    },
  };
}
