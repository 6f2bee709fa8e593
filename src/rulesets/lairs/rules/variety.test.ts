import { expect, test } from "vitest";
import { GNAW, gnawPack } from "../../../../test/support/lairs.ts";
import { scene, stateOf } from "../../../../test/support/scene.ts";
import { reasonsToCome } from "./key/reasons.ts";
import { officersOf, wanderers } from "./key/running.ts";
import { goalText, LAIRS } from "./records.ts";
import { BUILT_IN, builtIn, treasureTables } from "./template/built-in.ts";

const ROLLED = { support: undefined, features: undefined };

const picked = ({ features }) => features.flatMap(({ bond, letter }) => (bond === "held" ? [] : letter)).join("");

test("the app's own dice repeat a feature only when each has been taken", async () => {
  const { sheet } = await gnawPack([3], { features: undefined });
  expect(new Set(picked(await sheet())).size).toBe(6);
});

test("the GM's dice give the features that they show", async () => {
  const { sheet } = await gnawPack([3, 1, 1, 2, 2, 3, 4, 5, 6], { features: undefined });
  expect(picked(await sheet())).toBe("AABBCDEF");
  const same = await gnawPack([3, 1, 1, 1, 1, 1, 1, 1, 1], { features: undefined });
  expect(picked(await same.sheet())).toBe("AAAAAAAA");
});

test.each(BUILT_IN)("five %s lairs of one theme share no text, clue, name, goal, alarm or person", async (template) => {
  const campaign = await scene();
  const { themes, ratings } = builtIn(template);
  const order = { template, theme: themes[0].name, rating: ratings.at(-1).rating };
  for (let nth = 0; nth < 5; nth++) await campaign.dispatch("lairs.create", order);
  const state = await stateOf(campaign);
  const lairs = state.all(LAIRS).filter((lair) => lair.template === template);
  const lines = lairs.flatMap((lair) => [
    ...new Set(lair.areas.flatMap(({ name, text }) => (/Area \d/.test(name) ? [] : text))),
    ...[lair.name, lair.history, goalText(state, lair), lair.alarm, ...lair.lures],
    ...lair.clues.map(({ text }) => text),
    ...officersOf(state, lair).flatMap(({ person }) => [person.name, person.wants]),
  ]);
  const shared = lines.filter((line, at) => lines.indexOf(line) < at);
  // A kobold lair may have two ambush areas.
  expect(shared.length).toBeLessThanOrEqual(template === "kobold" ? 2 : 0);
  for (const lair of lairs) {
    expect(lair.clues.map(({ to }) => to)).toEqual(["history", "goal", "theme", "theme"]);
    expect(officersOf(state, lair).map(({ office }) => office)).toEqual(["leader", "lieutenant"]);
    expect([wanderers(lair).length, reasonsToCome(state, lair).length]).toEqual([6, 3]);
  }
});

test("a clue follows the goal, however it is changed, unless the GM wrote the clue", async () => {
  const { campaign, sheet, give } = await gnawPack([3, 9, 3]);
  const clue = async () => (await sheet()).clues.find(({ to }) => to === "goal");
  const { area, text } = await clue();
  expect(text).toContain("flour");
  await campaign.dispatch("goal.set", { faction: GNAW.name, text: "Win $& lose." });
  expect(await clue()).toMatchObject({ area, text: expect.stringContaining("“Win $& lose”.") });
  await give("area.edit", { area, clue: "Mine" });
  await give("edit", { goal: "Sleep" });
  expect((await clue()).text).toBe("Mine");
});

test("a reroll gives new texts to all but the areas that are written, locked or explored", async () => {
  const { sheet, give } = await gnawPack();
  await give("area.edit", { area: "Midden", text: "Mine" });
  await give("area.edit", { area: "Shrine", locked: true });
  await give("area.edit", { area: "Main Entrance", explored: true });
  const before = (await sheet()).areas;
  await give("roll");
  const same = (await sheet()).areas.filter((area) => before.some(({ text }) => text === area.text));
  expect(same.map(({ name }) => name).filter((name) => !name.startsWith("Ambush"))).toEqual([
    "Main Entrance",
    "Midden",
    "Shrine",
  ]);
  await expect(give("area.edit", { area: "Midden", roll: true })).rejects.toThrow("You wrote");
});

test("no valuable is in two hoards of one lair", async () => {
  const { sheet, give } = await gnawPack();
  const { valuables } = treasureTables().hoards["5-10"];
  for (let roll = 0; roll < 20; roll++) {
    await give("hoard.set", { hoard: "II", roll: true });
    const { hoards } = await sheet();
    expect(valuables.filter(({ name }) => hoards.every(({ contents }) => contents.includes(name)))).toEqual([]);
  }
});

test("no item is rolled for a formation of beasts", async () => {
  const { sheet, give } = await gnawPack([], { ...ROLLED, template: "red-dragon", theme: "furnace-heart", rating: 14 });
  expect((await sheet()).formations.map(({ prefix }) => prefix)).toContain("WY");
  for (let roll = 0; roll < 20; roll++) {
    await give("roll", { step: "treasure" });
    expect((await sheet()).items.filter(({ owner }) => /^(HH|WY|LF)/.test(owner))).toEqual([]);
  }
});

test("a theme's histories and goals follow the template's", async () => {
  const { sheet } = await gnawPack([3, 11, 10]);
  expect(await sheet()).toMatchObject({
    history: expect.stringContaining("menagerie"),
    goal: expect.stringContaining("griffon"),
  });
});
