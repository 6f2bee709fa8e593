/** How much room the demo takes: its file, its automatic backups, and what opening it loads as the years go by. */
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { figure } from "../../src/engine/text/words.ts";
import { createCampaign } from "../../src/index.ts";
import type { LocalCampaign } from "../../src/library/open.ts";
import { Folder } from "../../src/server/folder/folder.ts";
import { USUAL } from "../campaigns.ts";
import type { Group, Row, Workshop } from "../row.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const atMostMb = (work: string, bytes: number, limit: number): Row => ({
  work,
  figure: `${(bytes / 1e6).toFixed(2)} MB`,
  target: { text: `at most ${limit} MB`, met: bytes <= limit * 1e6 },
});

async function playMonths(campaign: LocalCampaign, months: number): Promise<void> {
  for (let month = 0; month < months; month++) {
    await campaign.dispatch("played", {});
    await campaign.advance("1m", { auto: true });
  }
}

/** The path of the demo, from a new seed, after that play. */
const demo = (workshop: Workshop, months: number, play = (campaign: LocalCampaign) => playMonths(campaign, months)) =>
  workshop.campaign({ ...USUAL, entries: -months }, async (path) => {
    const campaign = await createCampaign(path, { example: "tallow-coast" });
    await play(campaign);
    await campaign.close();
  });

/** The worst case: as many backups as are ever kept, each of a campaign that is at least ten years old. */
async function backups(path: string): Promise<Row> {
  let now = Date.UTC(2030, 0, 1);
  const folder = new Folder(dirname(path), console.warn, () => now);
  for (const wait of [...Array(12).fill(31 * DAY), ...Array(14).fill(DAY), ...Array(6).fill(10 * MINUTE)]) {
    now += wait;
    await folder.campaign("Benchmark").advance("7d", { auto: true });
    await folder.backUp();
  }
  await folder.close();
  const kept = join(folder.path, "backups");
  const sizes = readdirSync(kept).map((file) => statSync(join(kept, file)).size);
  const bytes = sizes.reduce((sum, size) => sum + size);
  return atMostMb(`All ${sizes.length} automatic backups of a ten-year demo`, bytes, 100);
}

export const storage: Group = async (workshop) => {
  const atOnce = await demo(workshop, 1, async (campaign) => void (await campaign.advance("1y", { auto: true })));
  const [byMonths, old] = [await demo(workshop, 12), await demo(workshop, 120)];
  return [
    atMostMb("The demo's file after a year in one advance", statSync(atOnce).size, 1.5),
    atMostMb("The same by months, with game nights", statSync(byMonths).size, 1.5),
    { work: "The same after ten years", figure: `${(statSync(old).size / 1e6).toFixed(2)} MB` },
    await backups(old),
  ];
};

const YEARS = [10, 25, 50];

/** By kind, with the head as one more. */
async function loaded(campaign: LocalCampaign): Promise<Map<string, { count: number; bytes: number }>> {
  const { head, records } = await campaign.host.store.load();
  const sizeOf = (list: object[]) => ({ count: list.length, bytes: Buffer.byteLength(JSON.stringify(list)) });
  return new Map(Object.entries({ head: [head], ...records }).map(([kind, list]) => [kind, sizeOf(list)]));
}

/** A figure is for years 10 / 25 / 50. `KINDS=all` lists the small kinds too. */
export const growth: Group = async (workshop) => {
  const seen: Awaited<ReturnType<typeof loaded>>[] = [];
  await demo(workshop, 600, async (campaign) => {
    for (const [at, year] of YEARS.entries()) {
      await playMonths(campaign, 12 * (year - (YEARS[at - 1] ?? 0)));
      seen.push(await loaded(campaign));
    }
  });
  const kinds = [...new Set(seen.flatMap((sizes) => [...sizes.keys()]))];
  const total = (of: string[], part: "count" | "bytes") =>
    seen.map((sizes) => of.reduce((sum, kind) => sum + (sizes.get(kind)?.[part] ?? 0), 0));
  const rowOf = (work: string, of: string[]): Row => {
    const sizes = total(of, "bytes").map((bytes) => (bytes / 1e3).toFixed(1));
    return { work, figure: `${total(of, "count").map(figure).join(" / ")} records, ${sizes.join(" / ")} kB` };
  };
  const isShown = (kind: string) => process.env.KINDS || kind === "head" || Math.max(...total([kind], "bytes")) > 5_000;
  const [, middle = 0, last = 0] = total(kinds, "bytes");
  return [
    ...kinds.filter(isShown).map((kind) => rowOf(`Loaded: ${kind}`, [kind])),
    { ...rowOf("All that is loaded", kinds), target: { text: "50: 1.15x 25", met: last <= 1.15 * middle } },
  ];
};
