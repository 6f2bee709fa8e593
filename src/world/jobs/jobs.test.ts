import { expect, test } from "vitest";
import { cleanRefusal, ofFaction, scene, stateOf, worldOf } from "../../../test/support/scene.ts";
import { hooksFor } from "../../campaign/hooks.ts";
import { standingOf } from "../party/records.ts";
import { OMENS } from "../seasons/records.ts";
import { jobsOf } from "./words.ts";

const WORLD = {
  today: "1 Thaw 212",
  rules: { world: { seasons: "off" } },
  places: [{ name: "Ford", holder: "Widows", visibility: "known" }],
  factions: [
    { name: "Pikes", goal: { text: "XSEIZE", aim: "take", target: "Ford" } },
    { name: "Widows", visibility: "known", domains: { leader: "Pell", families: 100, treasury: 5000 } },
  ],
  party: "The Crew",
};

const jobs = async (campaign, state?) => jobsOf(await stateOf(campaign)).filter((job) => !state || job.state === state);
const holding = async (campaign) => (await jobs(campaign)).find(({ faction }) => faction === "Widows");

test("both sides of a goal offer a job, with pay that they can afford", async () => {
  const campaign = await scene(WORLD);
  expect(await jobs(campaign)).toMatchObject([
    {
      title: "Hold Ford",
      patron: "Pell",
      place: "Ford",
      against: "Pikes",
      pay: "$300",
      counts: "harming Pikes greatly",
    },
    { title: "Open the way into Ford", patron: "Pikes", money: 0, counts: "helping Pikes greatly" },
  ]);
  expect((await hooksFor(await stateOf(campaign)))[0]).toMatch(/^Pell: .*Ford.* By \d+ \w+, for \$300\.$/);
  expect(await hooksFor(await stateOf(await scene({ ...WORLD, party: undefined })))).toEqual(
    await hooksFor(await stateOf(campaign)),
  );
});

test("a goal that is an order is worked into a job's words, and any other is quoted", async () => {
  const titleFor = async (goal) => (await jobs(await scene({ factions: [{ name: "Pikes", goal }], party: "Crew" })))[0];
  expect((await titleFor("Open a school")).title).toBe("Help with the plan to open a school");
  expect((await titleFor("A school")).title).toBe("Help with “A school”");
});

test("a job that is done pays, and counts as its deed", async () => {
  const campaign = await scene(WORLD);
  await campaign.dispatch("job.done", { job: "hold ford" });
  expect([await ofFaction(campaign, "Pikes", standingOf), await ofFaction(campaign, "Widows", standingOf)]).toEqual([
    -2, 1,
  ]);
  expect((await worldOf(campaign)).factions[1].domains.treasury).toBe(4700);
  expect(await cleanRefusal(campaign, () => campaign.dispatch("job.fail", { job: "Hold Ford" }))).toBe(
    "“Hold Ford” is done already.",
  );
});

test("players read a job only once it is revealed, with no secret name in it", async () => {
  const campaign = await scene(WORLD);
  expect((await campaign.view()).party.jobs).toEqual([]);
  await campaign.dispatch("job.edit", { job: "Hold Ford", task: "Keep Pikes out of Ford", visibility: "open" });
  expect((await campaign.view()).party.jobs).toMatchObject([
    { task: "Keep their enemies out of Ford", patron: "Widows" },
  ]);
  await campaign.dispatch("faction.edit", { faction: "Pikes", name: "The Halberds", visibility: "known" });
  expect((await campaign.view()).party.jobs[0].task).toBe("Keep the Halberds out of Ford");
});

test("a job lapses with its cause, which the players learn a day later if that was secret", async () => {
  const campaign = await scene(WORLD);
  await campaign.dispatch("job.take", { job: "Hold Ford" });
  const before = await campaign.view();
  await campaign.dispatch("goal.drop", { faction: "Pikes", goal: "XSEIZE" });
  expect((await jobs(campaign)).map(({ state }) => state)).toEqual(["lapsed", "lapsed"]);
  expect(await campaign.view()).toEqual(before);
  await campaign.dispatch("calendar.pass", { days: 1 });
  expect((await campaign.view()).party.jobs).toEqual([]);
});

test("a job lapses after its deadline, is not offered again at once, and comes back with a new one", async () => {
  const campaign = await scene(WORLD);
  const { id } = await holding(campaign);
  await campaign.dispatch("job.edit", { job: id, in: "5d" });
  await campaign.dispatch("calendar.pass", { days: 5 });
  expect((await holding(campaign)).state).toBe("offered");
  await campaign.dispatch("calendar.pass", { days: 1 });
  expect(await holding(campaign)).toMatchObject({ id, state: "lapsed" });
  await campaign.dispatch("job.edit", { job: id, in: "1d" });
  expect(await holding(campaign)).toMatchObject({ id, state: "offered" });
});

test("a foretold upheaval is a job, and doing it calls the upheaval off", async () => {
  const omens = [{ kind: "revolt", subject: "Widows", place: "Ford", day: "20 Thaw 212" }];
  const campaign = await scene({ ...WORLD, seasons: { omens } });
  expect((await jobs(campaign))[0]).toMatchObject({ title: "Calm Ford", deadline: { day: 20, month: "Thaw" } });
  await campaign.dispatch("job.done", { job: "1" });
  expect((await stateOf(campaign)).all(OMENS)).toEqual([]);
});

test("a climax that is held is a job with 30 days to run", async () => {
  const cards = { assets: ["Spears d12"], clocks: [{ name: "March", segments: 2, filled: 1, goal: true }] };
  const pikes = { ...WORLD.factions[0], cards, autopilot: { control: "auto" } };
  const campaign = await scene({ ...WORLD, factions: [pikes, { name: "Widows" }] });
  expect((await campaign.advance("1d", { dice: [12] })).question.text).toMatch(/about to reach their goal/);
  await campaign.answer("hold");
  const offered = (await jobs(campaign, "offered")).filter(({ faction }) => faction === "Widows");
  expect(offered).toMatchObject([{ title: "The last chance to stop Pikes", deadline: { day: 1 } }]);
  const { result } = await campaign.dispatch("job.done", { job: offered[0].id });
  expect(result.effects.find(({ key }) => key === "sheet").text).toBe("“March” goes back to 0 of 2");
});
