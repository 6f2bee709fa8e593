import { expect, test } from "vitest";
import { everything, refusal, scene, stateOf } from "../../test/support/scene.ts";
import { memoryCampaign } from "./create.ts";
import { forecast } from "./forecast.ts";

const demo = () => memoryCampaign({ example: "tallow-coast", seed: "fore" });

test("it gives the same answer on any number of threads, reports progress, and changes nothing", async () => {
  const campaign = await demo();
  const before = await everything(campaign);
  const progress = [];
  const run = async (threads) => {
    const { seconds: _seconds, ...report } = await forecast(await stateOf(campaign), {
      months: 4,
      trials: 150,
      threads,
      onProgress: (done) => progress.push(done),
    });
    return report;
  };
  const one = await run(1);
  expect(one.chances.some(({ chance }) => chance > 0 && chance < 1)).toBe(true);
  expect(progress.at(-1)).toBe(1);
  expect(await run(3)).toEqual(one);
  expect(await everything(campaign)).toEqual(before);
});

test("it can be cancelled", async () => {
  const stop = new AbortController();
  const options = { months: 12, trials: 1_000_000, threads: 1, signal: stop.signal, onProgress: () => stop.abort() };
  await expect(forecast(await stateOf(await demo()), options)).rejects.toThrow("aborted");
});

test("what is past a limit, or has nothing to play, is refused", async () => {
  const state = await stateOf(await scene());
  expect(await refusal(forecast(state, { months: 1, trials: 1_000_001 }))).toContain("1,000,000 trials");
  expect(await refusal(forecast(state, { months: 1_201, trials: 1 }))).toContain("100 years");
  expect(await refusal(forecast(state, { months: 0.5, trials: 1 }))).toContain("whole number of months");
  expect(await refusal(forecast(state, { months: 1, trials: 1 }))).toContain("nothing to forecast");
});
