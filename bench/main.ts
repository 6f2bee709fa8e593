/** `npm run bench`, or `npm run bench -- opening script` for some groups only. */

import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { chromiumPath } from "../scripts/chromium.js";
import { named } from "../src/engine/text/names.ts";
import { makeCampaign } from "./campaigns.ts";
import type { Group, Row, Workshop } from "./row.ts";
import { clicks } from "./rows/clicks.ts";
import { commandLine } from "./rows/command-line.ts";
import { domains } from "./rows/domains.ts";
import { features } from "./rows/features.ts";
import { firstForecast, forecasts } from "./rows/forecast.ts";
import { gazette } from "./rows/gazette.ts";
import { imports } from "./rows/import.ts";
import { lairs } from "./rows/lairs.ts";
import { library } from "./rows/library.ts";
import { limits } from "./rows/limits.ts";
import { opening } from "./rows/opening.ts";
import { prose } from "./rows/prose.ts";
import { regions } from "./rows/regions.ts";
import { script } from "./rows/script.ts";
import { seats } from "./rows/seats.ts";
import { growth, storage } from "./rows/storage.ts";
import { truth } from "./rows/truth.ts";
import { waiting } from "./rows/waiting.ts";
import { warbands } from "./rows/warbands.ts";
import { world } from "./rows/world.ts";

const GROUPS: Record<string, Group> = {
  clicks,
  library,
  opening,
  commandLine,
  script,
  seats,
  waiting,
  regions,
  forecasts,
  firstForecast,
  domains,
  warbands,
  lairs,
  imports,
  features,
  world,
  truth,
  prose,
  gazette,
  storage,
  growth,
  limits,
};

const all = Object.entries(GROUPS).map(([name, run]) => ({ id: name, name, run }));
const asked = process.argv.slice(2).map((name) => named(all, name, "There is no group"));

const folder = mkdtempSync(join(tmpdir(), "meanwhile-bench-"));
const originals = new Map<string, string>();
let browser: Browser | undefined;

const workshop: Workshop = {
  async campaign(size, make) {
    const key = JSON.stringify([size, Boolean(make)]);
    const original = originals.get(key) ?? join(folder, `${originals.size}.meanwhile`);
    if (!originals.has(key)) await (make ? make(original) : makeCampaign(original, size));
    originals.set(key, original);
    const copy = join(mkdtempSync(join(folder, "copy-")), "Benchmark.meanwhile");
    copyFileSync(original, copy);
    return copy;
  },
  async browser() {
    browser ??= await chromium.launch({ executablePath: chromiumPath() });
    return browser;
  },
};

const line = (work: string, target: string, figure: string, verdict = "") =>
  console.log(`${work.padEnd(52)} ${target.padEnd(16)} ${figure.padEnd(18)} ${verdict}`.trimEnd());

const report = ({ work, figure, target }: Row) =>
  line(work, target?.text ?? "", figure, target && (target.met ? "met" : "MISSED"));

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]}, Node ${process.version}\n`);
line("Work", "Target", "Figure");
try {
  for (const { run } of asked.length > 0 ? asked : all) for (const row of await run(workshop)) report(row);
} finally {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
}
