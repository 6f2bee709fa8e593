import type { State } from "../../src/engine/records/state.ts";
import { figure } from "../../src/engine/text/words.ts";
import { forecast, memoryCampaign } from "../../src/index.ts";
import { withDemo } from "../app.ts";
import { clicker, drawn } from "../errand.ts";
import { ROUNDS, slowBurn } from "../planner/games.ts";
import { type Library, releasedLibrary } from "../released.ts";
import { type Group, type Row, underMs, type Workshop } from "../row.ts";
import { percentile } from "../timing.ts";

const HEATS = 3;

interface Work {
  start(library: Library): Promise<State>;
  months: number;
  trials(threads: number): number;
}

const DEMO: Work = {
  start: async ({ memoryCampaign }) =>
    (await (await memoryCampaign({ example: "tallow-coast", seed: "forecast" })).snapshot()).state,
  months: 12,
  trials: () => 1_000,
};

const REGIONS: Work = {
  start: ({ memoryCampaign }) => slowBurn("benchmark", memoryCampaign),
  months: ROUNDS,
  // A few seconds’ worth, for each heat starts new threads, whose code is cold.
  trials: (threads) => 6_000 * threads,
};

async function turnsASecond(library: Library, { start, months, trials }: Work, threads: number): Promise<number> {
  const options = { months, trials: trials(threads), threads };
  const { factionTurns, seconds } = await library.forecast(await start(library), options);
  return factionTurns / seconds;
}

/** The three take turns, so that a slow spell of the machine falls on all alike. */
async function ratesOf(work: Work, released: Library) {
  const heats = { old: [] as number[], one: [] as number[], two: [] as number[] };
  while (heats.old.length < HEATS) {
    heats.old.push(await turnsASecond(released, work, 1));
    heats.one.push(await turnsASecond({ forecast, memoryCampaign }, work, 1));
    heats.two.push(await turnsASecond({ forecast, memoryCampaign }, work, 2));
  }
  return { old: percentile(heats.old, 50), one: percentile(heats.one, 50), two: percentile(heats.two, 50) };
}

const atLeastTimes = (work: string, rate: number, base: number, least: number): Row => ({
  work,
  figure: `${figure(Math.round(rate))} turns/s, ${(rate / base).toFixed(2)}x`,
  target: { text: `at least ${least}x`, met: rate >= base * least },
});

async function demoYear(autopilot: string): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) {
    const campaign = await memoryCampaign({ example: "tallow-coast", seed: `year ${times.length}` });
    await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: autopilot });
    const began = performance.now();
    await campaign.advance("1y", { auto: true });
    times.push(performance.now() - began);
  }
  return percentile(times, 50);
}

/** How long a pointer rests on a link before the click. */
const AIMING_MS = 200;

/** From a click on the Desk, in a browser that has loaded nothing of the forecast yet. */
async function firstAnswer(workshop: Workshop, byMouse: boolean): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) {
    await withDemo(workshop, async ({ page, link, screen }) => {
      await page.goto(link);
      await page.goto(screen("desk"));
      await page.getByRole("button", { name: "Advance", exact: true }).click();
      const forecastLink = page.getByRole("link", { name: "Forecast" });
      const click = await clicker(forecastLink);
      if (byMouse) await forecastLink.hover().then(() => page.waitForTimeout(AIMING_MS));
      const began = performance.now();
      await click();
      await drawn(page, ".forecast-status", "trials");
      times.push(performance.now() - began);
    });
  }
  return percentile(times, 50);
}

export const firstForecast: Group = async (workshop) => [
  underMs("The demo's first forecast on screen, by mouse", await firstAnswer(workshop, true), 300),
  underMs("The same with no warning of the click", await firstAnswer(workshop, false), 300),
];

export const forecasts: Group = async () => {
  const released = await releasedLibrary();
  const [demo, regions] = [await ratesOf(DEMO, released), await ratesOf(REGIONS, released)];
  return [
    atLeastTimes("The demo's forecast, one thread, against 0.1.0", demo.one, demo.old, 1.5),
    atLeastTimes("The same on two threads, against one", demo.two, demo.one, 1.7),
    atLeastTimes("A regions forecast, one thread, against 0.1.0", regions.one, regions.old, 0.7),
    atLeastTimes("The same on two threads, against one", regions.two, regions.one, 1.6),
    underMs("The demo's year with the quick policy", await demoYear("quick"), 500),
    underMs("The demo's year with the planner", await demoYear("planner"), 8_000),
  ];
};
