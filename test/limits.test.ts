/** Whatever is written can be read, however a campaign has grown. */
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import * as z from "zod";
import { checked, listOf, name } from "../src/engine/fields.ts";
import { MOST_FAULTS } from "../src/engine/limits.ts";
import { writeBackup } from "../src/formats/backup/write.ts";
import { firstFault } from "../src/formats/problems.ts";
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

test("a world file of too many values is refused before it is checked", async () => {
  expect(await refusal(scene(`name: a\nplaces: [&a [${"a,".repeat(1_000)}]${", *a".repeat(1_500)}]`))).toMatch(
    /line 2: .*1,500,000 keys and items/,
  );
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

test("a long history is packed by each store, and comes back whole", async () => {
  const path = `${tempFolder()}/a.meanwhile`;
  const campaign = await scene("factions: [Guild]");
  for (let nth = 0; nth < 70; nth++)
    await campaign.dispatch("story.add", { headline: nth, text: "龍\n".repeat(9_000) });
  await campaign.dispatch("campaign.picture", { picture: `data:image/png;base64,${"A".repeat(2_100_000)}` });
  await campaign.undo();
  const { text } = await campaign.export({ format: "backup" });
  const { rows, journal } = JSON.parse(text);
  expect(new Set([...rows.story, ...journal].map((part) => typeof part))).toEqual(new Set(["string"]));

  for (const spoilt of [journal[1].slice(0, 99), btoa("plain"), gzipSync("{}").toString("base64"), journal[0]]) {
    expect(await refusal(createCampaign(path, { text: text.replace(journal[1], spoilt) }))).toMatch(/damaged backup/);
    expect(readdirSync(dirname(path))).toEqual([]);
  }
  const [entry] = await campaign.host.store.journal(2, 2);
  const coded = gzipSync(JSON.stringify({ ...entry, label: "\u001b[2J" })).toString("base64");
  expect(await refusal(memoryCampaign({ text: text.replace(journal[1], coded) }))).toMatch(/control character/);

  // The seal spares the first from being unpacked, and a JSON tool has broken that of the second.
  for (const [at, backup] of [text, JSON.stringify(JSON.parse(text), null, 1)].entries()) {
    const twin = await createCampaign(`${path}${at}`, { text: backup });
    expect(await twin.host.store.contents()).toEqual(await campaign.host.store.contents());
    expect(await twin.chronicle({ search: "69" })).toMatchObject([{ headline: "69" }]);
    const again = await memoryCampaign({ text: (await twin.export({ format: "backup" })).text });
    expect(await again.host.store.contents()).toEqual(await campaign.host.store.contents());
    await twin.close();
  }
});

test("no more than a hundred faults are listed, and input past the limit is refused unread", () => {
  const wrong = (amount: number) => new Array(amount).fill([]);
  expect(() => checked(listOf(name, 1e6), wrong(1_000))).toThrow(new RegExp(`^(.+\\n){${MOST_FAULTS - 1}}.+$`));
  expect(() => checked(listOf(name, 1e7), wrong(LIMITS.inputItems))).toThrow(/limit of 1,500,000 keys and items/);
  const [long, faults] = [
    [...times(20_000, String), [], "a", []],
    (items) => listOf(name, 1e6).safeParse(items).error.issues,
  ];
  expect(faults(long).map(({ path }) => path)).toEqual([[20_000], [20_002]]);
  expect(faults(wrong(20_000))).toHaveLength(MOST_FAULTS + 1);
  const schema = z.object({ names: z.array(z.string()) });
  expect(firstFault(schema, { names: ["a", 1] }).path).toEqual(["names", 1]);
  expect(firstFault(schema, { names: wrong(1e6) }).path).toEqual(["names", 0]);
  expect(firstFault(schema, { names: new Array(1e6).fill("a") })).toBeUndefined();
});

test.each([
  ["empty items", `factions:\n${"-\n".repeat(1_000_000)}`, /line 2: This is past the limit of 300,000 items/],
  ["keys", `state: { dice: { ${times(LIMITS.worldFileItems + 1, (at) => `k${at}`)} } }`, /limit of 300,000 keys/],
  [
    "items, through aliases",
    `factions: [{ name: A, cards: &c { assets: [${times(1_000, (at) => `S${at}`)}] } }, ${times(300, (at) => `{ name: F${at}, cards: *c }`)}]`,
    /limit of 300,000 assets/,
  ],
])("a world file of too many %s is refused", async (_, text, limit) => {
  expect(await refusal(scene(text))).toMatch(limit);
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
