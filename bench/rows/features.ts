/** Each feature by each way in, on worlds from a new seed every run. A figure is small / usual / large, in ms. */
import { randomUUID } from "node:crypto";
import { copyFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createCampaign, factionNamed, forecast, openCampaign, suggestionsFor } from "../../src/index.ts";
import type { LocalCampaign } from "../../src/library/open.ts";
import { BIN, node, withApp } from "../app.ts";
import { LARGE, type Size, USUAL } from "../campaigns.ts";
import type { Group, Row, Workshop } from "../row.ts";
import { percentile } from "../timing.ts";
import { WEB_FILES } from "../web-files.ts";
import { WEB_PLAY } from "../web-play.ts";
import { firstSight, furnish, SCREENS } from "../web-screens.ts";
import { makeWholeWorld } from "../whole-world.ts";

const SMALL: Size = { factions: 4, places: 8, entries: 0 };
const SIZES = [SMALL, USUAL, LARGE];
const HEATS = 3;
/** The most that the first sight of a screen with a target may take, in ms. */
const FIRST_SIGHT = { usual: 300, large: 600 };

/** `ROWS=backup npm run bench -- features` times only the rows that match. */
const ROWS = new RegExp(process.env.ROWS ?? "");

interface Feature {
  library(campaign: LocalCampaign, folder: string): Promise<unknown>;
  /** The words after `meanwhile`, with `_` for a space and `DIR` for the campaign's folder. */
  line: string;
  /** It is undone after each heat. */
  changes?: true;
}

const stateOf = async (campaign: LocalCampaign) => (await campaign.snapshot()).state;

const exported = (format: Parameters<LocalCampaign["export"]>[0]["format"], of?: string): Feature => ({
  library: (campaign) => campaign.export({ format, of }),
  line: `export --format ${format} -o DIR/${format}${of ? ` --of ${of.replace(" ", "_")}` : ""}`,
});

const readBack = (format: string): Feature => ({
  library: async (_, folder) =>
    (await createCampaign(join(folder, "new.meanwhile"), { from: join(folder, format) })).close(),
  line: `new DIR/new.meanwhile --from DIR/${format}`,
});

const FEATURES: Record<string, Feature> = {
  "Search the chronicle": {
    library: (campaign) => campaign.chronicle({ search: "Leader 2" }),
    line: "log --search Leader_2",
  },
  "The players' view": { library: (campaign) => campaign.view("players"), line: "show --as players" },
  "Suggest orders": {
    async library(campaign) {
      const state = await stateOf(campaign);
      return suggestionsFor(state, factionNamed(state, "Faction 0").id);
    },
    line: "suggest Faction_0",
  },
  "Advance a month": {
    library: (campaign) => campaign.advance("1m", { auto: true }),
    line: "advance 1m --auto",
    changes: true,
  },
  "A league result": {
    library: (campaign) =>
      campaign.dispatch("warbands.result", { winner: "Player 0", losers: ["Player 3"] }, { auto: true }),
    line: "warbands result Player_0 Player_3 --auto",
    changes: true,
  },
  "A new lair": {
    library: (campaign) => campaign.dispatch("lairs.create", { template: "kobold" }),
    line: "lairs create --template kobold",
    changes: true,
  },
  "A forecast of 100 trials": {
    library: async (campaign) => forecast(await stateOf(campaign), { months: 6, trials: 100 }),
    line: "forecast --trials 100",
  },
  "Export a gazette": exported("gazette"),
  "Export a handout": exported("html"),
  "Export a vault": exported("obsidian"),
  "Export the map": exported("svg"),
  "Export a lair as PNG": exported("png", "Lair 0"),
  "Export a world file": exported("world"),
  "Export a backup": exported("backup"),
  "Read that world file": readBack("world"),
  "Restore that backup": readBack("backup"),
};

/** `ready` is not timed, and gives the work that is. */
async function median(ready: () => Promise<() => unknown>, tidy = (): unknown => undefined): Promise<number> {
  const times: number[] = [];
  while (times.length < HEATS) {
    const work = await ready();
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
    await tidy();
  }
  return percentile(times, 50);
}

const wanted = <T>(all: Record<string, T>, way: string) =>
  Object.entries(all)
    .map(([name, each]) => [`${name}, ${way}`, each] as const)
    .filter(([work]) => ROWS.test(work));

async function timeAll(workshop: Workshop, size: Size, note: (work: string, time: number) => void): Promise<void> {
  const path = await workshop.campaign(size);
  const folder = dirname(path);
  const campaign = await openCampaign(path);
  const tidy =
    ({ changes }: Feature) =>
    () =>
      changes ? campaign.undo() : rmSync(join(folder, "new.meanwhile"), { force: true });
  for (const [work, feature] of wanted(FEATURES, "command line")) {
    const words = feature.line.split(" ").map((word) => word.replaceAll("_", " ").replace("DIR", folder));
    const run = () => node(BIN, ...(words[0] === "new" ? [] : ["-c", path]), ...words);
    note(work, await median(async () => run, tidy(feature)));
  }
  for (const [work, feature] of wanted(FEATURES, "library"))
    note(work, await median(async () => () => feature.library(campaign, folder), tidy(feature)));
  await campaign.close();
  await withApp(workshop, size, async (app) => {
    await app.page.goto(app.link);
    for (const [work, ready] of wanted({ ...WEB_FILES, ...WEB_PLAY }, "web"))
      note(work, await median(() => ready(app, folder, size)));
  });
}

const SIGHTS = Object.fromEntries(Object.entries(SCREENS).map(([name, screen]) => [`First sight of ${name}`, screen]));

/** Each heat has a new server and a browser with an empty cache. */
async function timeScreens(workshop: Workshop, size: Size, note: (work: string, time: number) => void): Promise<void> {
  const screens = wanted(SIGHTS, "web");
  if (screens.length === 0) return;
  const original = await workshop.campaign(size);
  await furnish(original);
  async function campaign() {
    const copy = await workshop.campaign(size);
    copyFileSync(original, copy);
    return copy;
  }
  for (const [work, screen] of screens) {
    const times: number[] = [];
    while (times.length < HEATS)
      times.push(await withApp({ ...workshop, campaign }, size, (app) => firstSight(app, screen)));
    note(work, percentile(times, 50));
  }
}

function rowOf(work: string, times: number[]): Row {
  const row = { work, figure: `${times.join(" / ")} ms` };
  if (!wanted(SIGHTS, "web").some(([name, { shows }]) => name === work && shows)) return row;
  const { usual, large } = FIRST_SIGHT;
  const met = times.every((time, at) => time <= (SIZES[at] === LARGE ? large : usual));
  return { ...row, target: { text: `${usual}, large ${large}`, met } };
}

export const features: Group = async (workshop) => {
  const seed = randomUUID();
  const figures = new Map<string, number[]>();
  const whole: Workshop = {
    ...workshop,
    campaign: (size) => workshop.campaign(size, (path) => makeWholeWorld(path, size, seed)),
  };
  const note = (work: string, time: number) => figures.set(work, [...(figures.get(work) ?? []), Math.round(time)]);
  for (const size of SIZES) {
    await timeScreens(whole, size, note);
    await timeAll(whole, size, note);
  }
  return [...figures].map(([work, times]) => rowOf(work, times));
};
