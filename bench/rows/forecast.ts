import { figure } from "../../src/engine/text/words.ts";
import { forecast, memoryCampaign } from "../../src/index.ts";
import { withDemo } from "../app.ts";
import { clicker, drawn } from "../errand.ts";
import { ROUNDS, slowBurn } from "../planner/games.ts";
import { type Group, type Row, underMs, type Workshop } from "../row.ts";
import { percentile } from "../timing.ts";

const HEATS = 5;
/** A few seconds’ worth, for each heat starts new threads, whose code is cold. */
const TRIALS = 6_000;
/** Turns a second in version 0.1.0, on the machine that `docs/performance.md` describes. */
const RELEASED_RATE = { regions: 390_000, demo: 65_000 };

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

/** From a click on the Desk, in a browser that has loaded nothing of the forecast yet. */
async function firstAnswer(workshop: Workshop): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) {
    await withDemo(workshop, async ({ page, screen }) => {
      await page.goto(screen(""));
      await page.getByRole("button", { name: "Advance", exact: true }).click();
      const click = await clicker(page.getByRole("link", { name: "Forecast" }));
      const began = performance.now();
      await click();
      await drawn(page, ".forecast-status", "trials");
      times.push(performance.now() - began);
    });
  }
  return percentile(times, 50);
}

export const firstForecast: Group = async (workshop) => [
  underMs("A forecast's first answer on screen, for the demo", await firstAnswer(workshop), 300),
];

export const forecasts: Group = async () => {
  const state = await slowBurn("benchmark");
  const rate = async (threads: number) => {
    const { factionTurns, seconds } = await forecast(state, { months: ROUNDS, trials: TRIALS * threads, threads });
    return factionTurns / seconds;
  };
  const rates = { one: [] as number[], two: [] as number[] };
  for (let heat = 0; heat < HEATS; heat++) {
    rates.one.push(await rate(1));
    rates.two.push(await rate(2));
  }
  const [one, two] = [percentile(rates.one, 50), percentile(rates.two, 50)];
  const { state: demo } = await (await memoryCampaign({ example: "tallow-coast", seed: "forecast" })).snapshot();
  const demoRate = async (threads: number) => {
    const { factionTurns, seconds } = await forecast(demo, { months: 12, trials: 1_000, threads });
    return factionTurns / seconds;
  };
  const [alone, shared] = [await demoRate(1), await demoRate(2)];
  return [
    atLeastTimes("A forecast of the demo's year, one thread", alone, RELEASED_RATE.demo, 1.5),
    atLeastTimes("The same on two threads, against one", shared, alone, 1.7),
    atLeastTimes("A regions forecast under fog, one thread", one, RELEASED_RATE.regions, 0.7),
    atLeastTimes("The same on two threads, against one", two, one, 1.6),
    underMs("The demo's year with the quick policy", await demoYear("quick"), 500),
    underMs("The demo's year with the planner", await demoYear("planner"), 8_000),
  ];
};
