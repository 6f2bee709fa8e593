import fc from "fast-check";
import { expect, test } from "vitest";
import { gnawPack, sheetIn } from "../../../../test/support/lairs.ts";
import { refusal, scene, stateOf, worldOf } from "../../../../test/support/scene.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { isKeptArea, isKeptFeature, isOwnGoal, isOwnRow, isOwnText } from "./making/kept.ts";
import { isKeptItem, keepsContents } from "./making/kept-treasure.ts";
import { lairNamed, STEPS } from "./records.ts";
import { featureTag, joins, unitsOf } from "./sheet.ts";
import { BUILT_IN, builtIn } from "./template/built-in.ts";

const nth = (items, n) => items[n % items.length];
const areaIn = (lair, name) => lair.areas.find((each) => each.name === name);
const unitIn = (lair, tag) => unitsOf(lair).find((each) => each.tag === tag);
const hoardIn = (lair, number) => lair.hoards.find((each) => each.number === number);

/** Each gives a command, its input, and how to read what it did from a later sheet. */
const MARKS = [
  (_, n) => ["edit", { name: `N${n}`, goal: `G${n}`, history: `H${n}` }, (l) => [l.name, l.goal, l.history]],
  (lair, n) => {
    const { name } = lair.areas.at(-1 - (n % 3)) ?? lair.areas[0];
    return ["area.edit", { area: name, text: `Text ${n}` }, (l) => areaIn(l, name)?.text];
  },
  (lair, n) => {
    const { name, x } = nth(lair.areas, n);
    const read = (l) => ["explored", "x", "y"].map((key) => areaIn(l, name)?.[key]);
    return ["area.edit", { area: name, ...(n % 2 ? { explored: true } : { x: x + 48 }) }, read];
  },
  (_, n) => ["area.add", { name: `Room ${n}` }, (l) => areaIn(l, `Room ${n}`)?.name],
  (lair, n) => {
    const { tag } = nth(unitsOf(lair).toReversed(), n % 4);
    const change = nth([{ fallen: true }, { away: true }, { area: nth(lair.areas, n).name }], n);
    return [
      "formation.edit",
      { formation: tag, ...change },
      (l) => [unitIn(l, tag)?.standing, unitIn(l, tag)?.area?.name],
    ];
  },
  (lair, n) => {
    const { prefix } = nth(lair.formations, n);
    return ["formation.set", { prefix, name: `Row ${n}` }, (l) => l.formations.find((row) => row.prefix === prefix)];
  },
  (lair, n) => {
    const feature = nth(lair.features, n);
    const change = nth([{ effect: `Effect ${n}` }, { sprung: true }, { spotted: true }], n);
    const marked = JSON.stringify([feature.letter, feature.area, change]);
    const read = (l) =>
      l.features.some(
        (each) =>
          JSON.stringify([each.letter, each.area, { [Object.keys(change)[0]]: each[Object.keys(change)[0]] }]) ===
          marked,
      );
    return ["feature.edit", { feature: featureTag(lair, feature), ...change }, read];
  },
  (lair, n) => {
    const { number } = nth(lair.hoards, n);
    const [change, keys] = nth(
      [
        [{ contents: `Coins ${n}` }, ["contents"]],
        [{ taken: true }, ["taken", "contents", "area"]],
        [{ area: lair.areas.at(-1).name }, ["area"]],
      ],
      n,
    );
    return ["hoard.set", { hoard: String(number), ...change }, (l) => keys.map((key) => hoardIn(l, number)?.[key])];
  },
  (lair, n) => [
    "item.set",
    { name: `Item ${n}`, owner: unitsOf(lair).at(-2)?.tag },
    (l) => l.items.find(({ name }) => name === `Item ${n}`),
  ],
  (lair, n) => {
    const { from, to, secret } = lair.passages.find(({ tunnel }) => tunnel && n % 2) ?? nth(lair.passages, n);
    const read = (l) => l.passages.find((way) => joins(way, from, to))?.found;
    return ["passage.set", { from, to, found: true, ...(!secret && { secret: true }) }, read];
  },
];

const REROLLS = [
  ...[undefined, undefined, "theme", "theme", ...STEPS].map((step) => () => ["roll", { step }]),
  (lair, n) => ["feature.roll", { feature: featureTag(lair, nth(lair.features, n)) }],
  (lair, n) => ["hoard.set", { hoard: String(nth(lair.hoards, n).number), roll: true }],
  (lair) => ["item.set", { item: String(lair.items.length), rarity: undefined, roll: true }],
];

test("what the GM wrote, marked or moved survives any rerolls", async () => {
  const moves = (all, minLength) =>
    fc.array(fc.tuple(fc.constantFrom(...all), fc.nat(99)), { minLength, maxLength: minLength + 2 });
  let rerolled = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...BUILT_IN),
    fc.nat(),
    moves(MARKS, 6),
    moves(REROLLS, 4),
    async (template, seed, marks, rerolls) => {
      const campaign = await scene({}, String(seed));
      const { rating } = builtIn(template).ratings[1];
      await campaign.dispatch("lairs.create", { name: "F", template, rating });
      const sheet = async () => sheetIn(await stateOf(campaign), "F");
      const give = (verb, input) => campaign.dispatch(`lairs.${verb}`, { faction: "F", ...input });
      const readers = [];
      for (const [mark, n] of marks) {
        const [verb, input, read] = mark(await sheet(), n);
        await give(verb, input);
        readers.push(read);
      }
      const marked = await sheet();
      for (const [reroll, n] of rerolls) {
        const [verb, input] = reroll(await sheet(), n);
        await give(verb, input).then(
          () => rerolled++,
          (error) => expect(error).toBeInstanceOf(Refusal),
        );
        const now = await sheet();
        expect(readers.map((read) => read(now))).toEqual(readers.map((read) => read(marked)));
      }
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: Number(process.env.RUNS ?? 20), endOnFailure: true });
  expect(rerolled).toBeGreaterThan(50);
});

test.each(BUILT_IN)("nothing in a freshly rolled %s is taken for the GM's", async (name) => {
  const campaign = await scene();
  const template = builtIn(name);
  await campaign.dispatch("lairs.create", { name: "F", template: name, rating: template.ratings.at(-1).rating });
  const lair = lairNamed(await stateOf(campaign), "F");
  const sheet = { lair, template };
  expect([
    ...["name", "alignment", "history"].filter((key) => isOwnText(sheet, key)),
    ...(isOwnGoal({ ...sheet, draft: await stateOf(campaign) }) ? ["goal"] : []),
    ...lair.formations.filter((row) => isOwnRow(template, row)),
    ...lair.areas.filter((area) => isKeptArea(sheet, area)),
    ...lair.features.filter((feature) => isKeptFeature(sheet, feature)),
    ...lair.hoards.filter(keepsContents),
    ...lair.items.filter((item) => isKeptItem(lair, template, item)),
  ]).toEqual([]);
});

test.each(["areas", "map"])("with the %s locked, a new theme or features leave the rooms as they are", async (step) => {
  const { sheet, give } = await gnawPack();
  await give("lock", { step });
  const rooms = async () => (await sheet()).areas.map(({ name, x, y }) => [name, x, y]);
  const before = await rooms();
  for (const again of ["features", "theme", "features", "theme"]) await give("roll", { step: again });
  expect(await rooms()).toEqual(before);
});

test("text is kept on a sheet that has no marks of editing, as older saves and typed files have none", async () => {
  const world = await worldOf((await gnawPack()).campaign);
  const typed = world.factions[0].lairs;
  typed.goal = "Mine";
  typed.areas.find(({ name }) => name === "Beast Pens").text = "Mine";
  typed.areas.find(({ name }) => name === "Ambush Area").text = "Mine";
  typed.features[0].effect = "Mine";
  typed.formations[2].name = "Mine";
  typed.hoards[0].contents += "; Mine";
  typed.items.at(-1).text = "Mine";
  const campaign = await scene(world);
  for (const step of ["theme", undefined, "theme", "areas", undefined])
    await campaign.dispatch("lairs.roll", { faction: "The Gnaw Pack", step });
  const { clues: _, ...kept } = sheetIn(await stateOf(campaign), "The Gnaw Pack");
  expect(JSON.stringify(kept).match(/Mine\b/g)).toHaveLength(7);
  expect(await refusal(campaign.dispatch("lairs.roll", { faction: "The Gnaw Pack", step: "goal" }))).toMatch(
    /You wrote/,
  );
});

test("a renamed area is not listed a second time", async () => {
  const { sheet, give } = await gnawPack();
  await give("area.edit", { area: "Shrine", name: "The Altar" });
  await give("roll", { step: "areas" });
  expect((await sheet()).areas.filter(({ role }) => role === "shrine")).toMatchObject([{ name: "The Altar" }]);
});
