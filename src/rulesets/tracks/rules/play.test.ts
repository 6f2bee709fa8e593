import { expect, test } from "vitest";
import { cleanRefusal, exported, ofFaction, refusal, scene, stateOf, worldOf } from "../../../../test/support/scene.ts";
import { factionNamed, forecast, memoryCampaign, stanceOf, standingOf } from "../../../index.ts";
import { readSystem } from "../files/system.ts";
import { clocksOf, resourcesOf } from "./records.ts";
import { odds } from "./roll.ts";

const gangs = (more = {}) =>
  scene({
    factions: [
      { name: "Tally", tracks: { stats: { tier: 2, hold: "weak" }, clocks: ["Buy the quay 0/24", "Hide 0/4"] } },
      { name: "Eels", tracks: { stats: { tier: 0 }, clocks: ["Dive 0/24"] } },
    ],
    ...more,
  });

const mice = (more = {}) =>
  scene({
    rules: { tracks: { system: "mausritter" } },
    factions: [
      {
        name: "Cat",
        tracks: { resources: ["Claws", "Gold"], clocks: [{ name: "Tax", against: "Rats", gain: "Tolls" }] },
      },
      { name: "Rats", tracks: { resources: ["Tunnels"] } },
    ],
    ...more,
  });

const filled = (campaign, name) =>
  ofFaction(campaign, name, (state, id) => clocksOf(state, id).map((each) => each.filled));
const held = (campaign, name) =>
  ofFaction(campaign, name, (state, id) => resourcesOf(state, id).map((each) => each.name));
const rolls = async (campaign) => (await campaign.chronicle({ source: "tracks" })).length;

test.each([
  ["Tally", [3, 1], 1],
  ["Tally", [2, 5], 2],
  ["Tally", [6, 5], 3],
  ["Tally", [6, 6], 5],
  ["Eels", [6, 3], 1],
  ["Eels", [6, 6], 3],
])("%s roll %j, and tick %i", async (faction, dice, ticks) => {
  const campaign = await gangs();
  await campaign.dispatch("tracks.roll", { faction }, { dice });
  expect((await filled(campaign, faction))[0]).toBe(ticks);
});

test("an unticked resource of either side stops counting", async () => {
  const campaign = await mice();
  const ways = async (order = {}) =>
    odds(await stateOf(campaign), { faction: "Cat", ...order }).results.map((each) => each.ways);
  expect(await ways()).toEqual([2, 2, 2]);
  expect(await ways({ without: ["gold"] })).toEqual([3, 2, 1]);
  await campaign.dispatch("tracks.clock.edit", { faction: "Cat", clock: "Tax", without: ["Tunnels"] });
  expect(await ways()).toEqual([1, 2, 3]);
});

test("a finished goal adds a resource once, and costs its rival one", async () => {
  const campaign = await mice();
  await campaign.dispatch("tracks.tick", { faction: "Cat", clock: "Tax" });
  const { decisions, stories } = await campaign.dispatch(
    "tracks.roll",
    { faction: "Cat", clock: "Tax" },
    { dice: [5] },
  );
  expect(stories[0].text).toContain("Cat came away with the Tolls.");
  await campaign.dispatch("decide", { decision: decisions[0].id, option: "remove1" });
  for (const by of [-1, 1]) await campaign.dispatch("tracks.tick", { faction: "Cat", clock: "Tax", by });
  expect([await held(campaign, "Cat"), await held(campaign, "Rats")]).toEqual([["Claws", "Gold", "Tolls"], []]);
  expect(
    await cleanRefusal(campaign, () => campaign.dispatch("tracks.roll", { faction: "Cat", clock: "Tax" })),
  ).toMatch(/is finished/);
});

test("the party's harm erases one mark, and great help makes three", async () => {
  const campaign = await mice();
  await campaign.dispatch("tracks.clock.edit", { faction: "Cat", clock: "Tax", segments: 5, filled: 2 });
  await campaign.dispatch("party.harmed", { faction: "Cat" });
  expect(await filled(campaign, "Cat")).toEqual([1]);
  await campaign.dispatch("party.helped", { faction: "Cat", greatly: true });
  expect(await filled(campaign, "Cat")).toEqual([4]);
});

test("factions roll once for each game night, however much time passes", async () => {
  const campaign = await gangs();
  for (const faction of ["Tally", "Eels"]) await campaign.dispatch("autopilot", { faction, control: "auto" });
  await campaign.advance("6m");
  expect(await rolls(campaign)).toBe(2);
  for (const _ of [1, 2]) await campaign.dispatch("played", {});
  await campaign.advance("1m", { auto: true });
  expect(await rolls(campaign)).toBe(6);
});

test("a clock reaches the goal that it was for, and no later one", async () => {
  const campaign = await gangs();
  const finish = async (clock) =>
    (await campaign.dispatch("tracks.tick", { faction: "Tally", clock, by: 24 })).stories.map(({ type }) => type);
  await campaign.dispatch("goal.set", { faction: "Tally", text: "Own the quay" });
  await campaign.dispatch("goal.set", { faction: "Tally", text: "Retire", next: true });
  for (const clock of ["Buy the quay", "Hide"])
    await campaign.dispatch("tracks.clock.edit", { faction: "Tally", clock, goal: true });
  expect(await finish("Buy the quay")).toEqual(["tracks.finished", "goal.reached"]);
  expect(await finish("Hide")).toEqual(["tracks.finished"]);
});

test("a truce holds the autopilot back, and a roll by hand breaks it", async () => {
  const campaign = await mice();
  await campaign.dispatch("tie.truce", { faction: "Cat", other: "Rats", for: "6m" });
  await campaign.dispatch("goal.set", { faction: "Cat", text: "Ruin the rats", aim: "ruin", target: "Rats" });
  expect((await campaign.dispatch("tracks.autoplay", { factions: ["Cat"] })).rolls).toEqual([]);
  const { stories } = await campaign.dispatch("tracks.roll", { faction: "Cat", clock: "Tax" });
  expect(stories[0].type).toBe("pact.broken");
});

test.each(["plain", "country", "city"])(
  "forty bare sheets are rolled and told at once, in the %s voice",
  async (voice) => {
    const factions = Array.from({ length: 40 }, (_, at) => ({
      name: `Gang ${at}`,
      tracks: { stats: { tier: at % 7 } },
    }));
    const campaign = await scene({ voice, factions });
    const { stories } = await campaign.dispatch("tracks.autoplay", {});
    expect(new Set(stories.map(({ roles }) => roles.actor.name)).size).toBe(40);
    expect(new Set(stories.map(({ text }) => text.replace(/Gang \d+/g, ""))).size).toBeGreaterThan(12);
  },
);

test("a forecast gives a clock's chance of filling", async () => {
  const campaign = await scene({ factions: [{ name: "Tally", tracks: { stats: { tier: 2 }, clocks: ["Hide 0/3"] } }] });
  await campaign.dispatch("rules.set", { ruleset: "tracks", rule: "nightDays", value: 60 });
  const { chances } = await forecast(await stateOf(campaign), { months: 1, trials: 2000, threads: 1 });
  expect(chances.find(({ topic }) => topic === "fills").chance).toBeCloseTo(11 / 36, 1);
});

test("changing the system loses no value, even by way of a world file", async () => {
  const campaign = await gangs();
  const text =
    "name: Low\nstats: [{ name: tier, most: 1 }]\nroll: { dice: tier, die: 6 }\nresults: [{ segments: 1 }] # mine";
  await campaign.dispatch("tracks.system.import", { system: readSystem(text), text });
  expect(odds(await stateOf(campaign), { faction: "Tally" }).total).toBe(6);
  const twin = await memoryCampaign({ text: await exported(campaign) });
  await twin.dispatch("rules.set", { ruleset: "tracks", rule: "system", value: "forged" });
  const { factions, tracks } = await worldOf(twin);
  expect([factions[0].tracks.stats, tracks.typed]).toEqual([{ Tier: "2", Hold: "weak" }, text]);
});

test("a world file's wrong stat is refused by line", async () => {
  const text = "factions:\n  - name: Tally\n    tracks:\n      stats:\n        tier: 9\n        teir: 1";
  expect(await refusal(scene(text))).toMatch(
    /line 5: Tier must be a whole number from 0 to 6.*line 6: .* no stat “teir”/s,
  );
});

test("a list with Tier and Hold comes in as sheets, with ties and the party's standing, and goes out again", async () => {
  const campaign = await scene();
  const text = `Name,Tier,Hold,Description,Leader,Allies,Enemies,Status,Clocks
Tallymen,II,Strong,Debt collectors,Mother Ink,Eel Kings,Bell Wardens,-1,Buy the quay 3/8
Eel Kings,III,Weak,River smugglers,Old Slip,Tallymen,,2,`;
  await campaign.import({ text, label: "gangs.csv" });
  const sheets = async (each) =>
    (await worldOf(each)).factions.flatMap(({ tracks, cards, fields }) =>
      tracks ? [[tracks.stats, tracks.clocks.length, cards, fields]] : [],
    );
  const expected = [
    [{ Tier: "2", Hold: "strong" }, 1, undefined, undefined],
    [{ Tier: "3", Hold: "weak" }, 0, undefined, undefined],
  ];
  expect(await sheets(campaign)).toEqual(expected);
  const state = await stateOf(campaign);
  const [tally, eels, bells] = ["Tallymen", "Eel Kings", "Bell Wardens"].map((name) => factionNamed(state, name).id);
  expect([stanceOf(state, tally, eels), stanceOf(state, tally, bells)]).toEqual(["ally", "rival"]);
  expect([standingOf(state, tally), standingOf(state, eels)]).toEqual([-1, 2]);
  const again = await scene();
  await again.import({ text: await exported(campaign, "csv"), label: "again.csv" });
  expect(await sheets(again)).toEqual(expected);
});

test.each([
  ["gangs", "tracks"],
  ["own-game", "tracks"],
  ["war", "regions"],
])("the example %s plays on by itself", async (example, source) => {
  const campaign = await memoryCampaign({ example, seed: "test" });
  await campaign.advance("3m", { auto: true });
  expect((await campaign.chronicle({ source })).length).toBeGreaterThan(3);
});
