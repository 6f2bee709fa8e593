/** Whatever is written can be read, however a campaign has grown. */
import { expect, test } from "vitest";
import { writeBackup } from "../src/formats/backup/write.ts";
import { createCampaign, LIMITS, memoryCampaign } from "../src/index.ts";
import { REMINDERS } from "../src/world/records.ts";
import { everything, refusal, scene, stateOf, tempFolder } from "./support/scene.ts";

const times = (amount: number, each) => Array.from({ length: amount }, (_, at) => each(at));
const reopened = async (campaign, format) =>
  memoryCampaign({ text: (await campaign.export({ format, json: true })).text });

test("a world file holds more than 10,000 reminders", async () => {
  const campaign = await scene({ reminders: times(10_000, (at) => ({ text: at })) });
  await campaign.dispatch("reminder.add", { text: "One more" });
  expect((await stateOf(await reopened(campaign, "world"))).size(REMINDERS)).toBe(10_001);
});

test.each([
  [
    "its size",
    { factions: times(499, (at) => ({ name: at, notes: "n".repeat(LIMITS.text) })) },
    ["faction.add", { name: "Last", notes: "n".repeat(LIMITS.text) }],
    /past the limit of 10 MB\. Export a backup/,
  ],
  [
    "one of its lists",
    { factions: [{ name: "Guild", cards: { assets: times(1_000, (at) => `Ship ${at} d6`) } }] },
    ["cards.asset.add", { faction: "Guild", name: "Last" }],
    /“assets” has 1,001 items, past the limit of 1,000\. Export a backup/,
  ],
])(
  "a campaign that outgrows a world file by %s is refused one, and is backed up whole",
  async (_, world, growth, cause) => {
    const campaign = await scene(world);
    await campaign.dispatch(...growth);
    expect(await refusal(campaign.export({ format: "world" }))).toMatch(cause);
    expect(await everything(await reopened(campaign, "backup"))).toEqual(await everything(campaign));
  },
);

test("a world file of too many values is refused before it is parsed", async () => {
  expect(await refusal(scene(`places: [${"a,".repeat(LIMITS.worldFileMarks)}]`))).toMatch(/1,500,000 commas/);
});

test.each([
  ["on disk", (start) => createCampaign(`${tempFolder()}/a.meanwhile`, start)],
  ["in memory", memoryCampaign],
])("a backup that would be too large leaves out only the undo history, and says so (%s)", async (_, make) => {
  const campaign = await make({ text: "factions: [Guild]" });
  for (const letter of "abcdef")
    await campaign.dispatch("faction.edit", { faction: "Guild", notes: letter.repeat(9_000) });
  await campaign.dispatch("story.add", { headline: "Kept" });
  const { store } = campaign.host;
  expect((await writeBackup(store)).note).toBeUndefined();

  const { text, note } = await writeBackup(store, 20_000);
  expect(note).toMatch(/leaves out the undo history/);
  const twin = await memoryCampaign({ text });
  expect(await everything(twin)).toEqual(await everything(campaign));
  expect(await refusal(twin.undo())).toMatch(/nothing to undo/);
  await twin.dispatch("place.add", { name: "Well" });
  await twin.undo();
  expect(await refusal(writeBackup(store, 5_000))).toMatch(/even with no undo history/);
  await campaign.close();
});

test("an advance of more steps than are read at once undoes and redoes whole", async () => {
  const campaign = await scene({
    rules: { cards: { turnDays: 1 } },
    factions: [{ name: "Guild", cards: { assets: "Barges d12" } }],
  });
  const start = await everything(campaign);
  await campaign.advance("2y", { auto: true });
  const end = await everything(campaign);
  expect((await campaign.journal(1e6)).length).toBeGreaterThan(1_000);
  await campaign.undo();
  expect(await everything(campaign)).toEqual(start);
  await campaign.redo();
  expect(await everything(campaign)).toEqual(end);
});

test("a table that is too long to import says so", async () => {
  const assets = times(1_000, (at) => `Ship ${at} d6`);
  const campaign = await scene({ factions: times(10, (at) => ({ name: at, cards: { assets } })) });
  expect((await campaign.export({ format: "csv" })).note).toBeUndefined();
  await campaign.dispatch("cards.add", { name: "Last", assets: ["Punts d6"] });
  expect((await campaign.export({ format: "csv" })).note).toMatch(/10,000 rows/);
});
