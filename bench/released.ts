import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { forecast, memoryCampaign } from "../src/index.ts";

/** Version 0.1.0. */
const COMMIT = "38976a8";

export interface Library {
  forecast: typeof forecast;
  memoryCampaign: typeof memoryCampaign;
}

/** The last release's library, to time in the same run. It is built from the history once, in the temporary folder. */
export async function releasedLibrary(): Promise<Library> {
  const folder = join(tmpdir(), `meanwhile-${COMMIT}`);
  if (!existsSync(join(folder, "dist/forecast/forecast-worker.js"))) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive --output "${join(folder, "source.tar")}" ${COMMIT}`);
    execSync("tar -xf source.tar && npm ci --ignore-scripts --silent && npm run --silent build:node", { cwd: folder });
  }
  return import(/* @vite-ignore */ pathToFileURL(join(folder, "dist/library/index.js")).href);
}
