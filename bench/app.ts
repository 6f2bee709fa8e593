import { execFileSync } from "node:child_process";
import { basename, dirname } from "node:path";
import type { Page } from "@playwright/test";
import type { Size } from "./campaigns.ts";
import type { Workshop } from "./row.ts";
import { BIN, withServer } from "./server.ts";

export { BIN } from "./server.ts";

// Either setting can slow Node's own start severalfold, which would flatter every ratio to it.
const env = { ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined };
export const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { env, maxBuffer: Number.POSITIVE_INFINITY });

export interface App {
  page: Page;
  /** The link that `serve` prints, which leads to the first screen. */
  link: string;
  /** The address of one of the campaign's screens. */
  screen(name: string): string;
}

/** Serves a campaign from a process of its own, as a GM would, to a browser with an empty cache. */
async function withFile<T>(workshop: Workshop, path: string, work: (app: App) => Promise<T>): Promise<T> {
  const context = await (await workshop.browser()).newContext({ viewport: { width: 1440, height: 900 } });
  const file = encodeURIComponent(basename(path, ".meanwhile"));
  return withServer(dirname(path), async (link) => {
    const screen = (name: string) => `${new URL(link).origin}/#/${file}/${name}`;
    try {
      return await work({ page: await context.newPage(), link, screen });
    } finally {
      await context.close();
    }
  });
}

export const withApp = async <T>(workshop: Workshop, size: Size, work: (app: App) => Promise<T>): Promise<T> =>
  withFile(workshop, await workshop.campaign(size), work);

const makeDemo = async (path: string) => void node(BIN, "new", path, "--example", "tallow-coast");

export const withDemo = async <T>(workshop: Workshop, work: (app: App) => Promise<T>): Promise<T> =>
  withFile(workshop, await workshop.campaign({ factions: 0, places: 0, entries: 0 }, makeDemo), work);
