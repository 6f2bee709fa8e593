/**
 * Campaigns as each format saved them, in a file, a backup and a browser, beside the worlds that they exported then. None
 * is ever written again: each later version must open them whole.
 */
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMAT } from "../src/campaign/host/store.ts";
import { createCampaign, memoryCampaign } from "../src/library/create.ts";
import { SqliteStore } from "../src/store/sqlite/store.ts";
import { campaignOn, FORMS, thawed } from "./support/frozen.ts";
import { exported, scene, tempFolder, unwind, worldOf } from "./support/scene.ts";

/** With its decisions as data, to which a later format may add. */
const opening = (world) => ({
  ...world,
  state: {
    ...world.state,
    decisions: world.state.decisions?.map(({ date, saved }) => ({ date, ...JSON.parse(saved) })),
  },
});

/** People, goals and pacts are made from old records, and so get new ids. */
const withoutIds = (key: string, value) =>
  ["people", "pacts", "goal", "nextGoals"].includes(key) && typeof value === "object"
    ? JSON.parse(JSON.stringify(value, (inner, each) => (inner === "id" ? undefined : each)))
    : value;

/** Keys of format 1 that are still read, but are now written elsewhere. */
const MOVED = {
  domains: ["hostile", "friendly", "liege", "debts", "controller"],
  lairs: ["goal"],
  autopilot: ["rivals", "allies", "control", "temperament"],
};

/**
 * What a campaign must hold, given the world that it exported in format 1: all of that which has not moved, and each
 * person, tie, pact and goal that reading that world gives. Format 1 named every region, so its regions open as known.
 */
async function upgraded(world) {
  const unmoved = (holder) =>
    Object.fromEntries(
      Object.entries(holder).flatMap(([key, block]) => {
        const kept = MOVED[key] && Object.entries(block).filter(([inner]) => !MOVED[key].includes(inner));
        return !kept ? [[key, block]] : kept.length > 0 ? [[key, Object.fromEntries(kept)]] : [];
      }),
    );
  const read = JSON.parse(JSON.stringify(await worldOf(await scene(world)), withoutIds));
  const only = (holder, ...keys) =>
    Object.fromEntries(keys.flatMap((key) => (holder[key] ? [[key, holder[key]]] : [])));
  return {
    ...opening(world),
    ...only(read, "people", "ties", "pacts"),
    factions: world.factions.map((faction, at) => ({
      ...unmoved(faction),
      ...only(read.factions[at], "autopilot", "goal", "nextGoals"),
    })),
    places: world.places.map((place, at) => ({
      ...unmoved(place),
      ...only(read.places[at], "holder"),
      ...(place.regions && place.visibility === "secret" && { visibility: "known" }),
    })),
  };
}

describe.each(Object.keys(FORMS))("a format 1 %s", (form) => {
  const opened = async (name) => campaignOn(await FORMS[form](name));

  describe.each(["format-1", "format-1-waiting"])("of %s", (name) => {
    const then = JSON.parse(thawed(`${name}.json`));

    test("holds the same world and chronicle, and every record fits today's schemas", async () => {
      const campaign = await opened(name);
      const restored = await memoryCampaign({ text: await exported(campaign, "backup") });
      expect(await campaign.chronicle()).toMatchObject(then.chronicle);
      expect(opening(await worldOf(campaign))).toMatchObject(await upgraded(then.world));
      expect(await worldOf(restored)).toEqual(await worldOf(campaign));
      expect((await campaign.host.store.load()).format).toBe(FORMAT);
    });

    test("plays on, and undoes to its beginning", async () => {
      const campaign = await opened(name);
      expect((await campaign.advance("1m", { auto: true })).stories).not.toEqual([]);
      await unwind(campaign);
      expect(opening(await worldOf(campaign))).toMatchObject(await upgraded(then.beginning));
    });
  });

  test("has stories that follow a rename, and are found by the new name", async () => {
    const campaign = await opened("format-1");
    const naming = async (search) => (await campaign.chronicle({ search })).filter(({ source }) => source === "cards");
    const before = await naming("Wick Guild");
    await campaign.dispatch("faction.edit", { faction: "The Wick Guild", name: "The Lamp League" });
    const words = (stories) => stories.map(({ headline, text }) => `${headline} ${text}`).join();
    expect(words(before)).toContain("Wick Guild");
    expect(words(await naming("Lamp League"))).toBe(words(before).replaceAll("Wick Guild", "Lamp League"));
  });

  test("keeps what was undone, a waiting question and a waiting letter", async () => {
    const [first, second] = [await opened("format-1-waiting"), await opened("format-1-waiting")];
    expect((await first.redo()).summary).toMatch(/Undone/);
    expect((await second.answer("Clerks", { dice: [9, 1] })).stories[0].detail).toMatch(/Nets/);
    const [letter] = (await second.snapshot()).letters;
    expect(letter).toMatchObject({ from: "Guild", note: "At dawn" });
    const { stories } = await second.send({ kind: "accept", letter: letter.id }, { dice: [8] });
    expect(stories[0].detail).toMatch(/Barges/);
  });
});

const SEALED = {
  /** Its seal holds, so its packs go into the file unread. */
  async "backup restored to a file"(name) {
    const path = join(tempFolder(), "new.meanwhile");
    await (await createCampaign(path, { text: String(thawed(`${name}.backup.json`)) })).close();
    return new SqliteStore(path);
  },
};

describe.each(Object.entries({ ...FORMS, ...SEALED }))("a format 2 %s", (_, storeOf) => {
  const opened = async () => campaignOn(await storeOf("format-2"));
  const then = JSON.parse(thawed("format-2.json"));

  test("holds the same world and chronicle, finds its stories, and every record fits today's schemas", async () => {
    const campaign = await opened();
    expect(await campaign.chronicle()).toMatchObject(then.chronicle);
    expect(opening(await worldOf(campaign))).toMatchObject(opening(then.world));
    const restored = await memoryCampaign({ text: await exported(campaign, "backup") });
    for (const query of [{ search: "wick guild" }, { faction: "eels" }, { about: "wicks" }, { revealed: true }]) {
      const found = await campaign.chronicle(query);
      expect([found.length > 0, found]).toEqual([true, await restored.chronicle(query)]);
    }
  });

  test("keeps a waiting question and a waiting letter, and plays on", async () => {
    const campaign = await opened();
    expect((await campaign.answer("Clerks", { dice: [9, 1] })).stories[0].detail).toMatch(/Nets/);
    const [letter] = (await campaign.snapshot()).letters;
    expect(letter).toMatchObject({ from: "Guild", note: "At dawn" });
    const { stories } = await campaign.send({ kind: "accept", letter: letter.id }, { dice: [8] });
    expect(stories[0].detail).toMatch(/Barges/);
    expect((await campaign.advance("1m", { auto: true })).stories).not.toEqual([]);
  });

  test("redoes what was undone, and undoes to its beginning", async () => {
    const campaign = await opened();
    expect((await campaign.redo()).summary).toMatch(/Undone/);
    await unwind(campaign);
    expect(opening(await worldOf(campaign))).toMatchObject(opening(then.beginning));
  });
});

test("an older file is kept beside the upgraded one, once, however many open it", async () => {
  const store = FORMS.file("format-1");
  await Promise.all([store, new SqliteStore(store.path)].map((each) => campaignOn(each).snapshot()));
  const [, kept, ...more] = readdirSync(dirname(store.path)).sort();
  expect([kept, more]).toEqual([expect.stringMatching(/^old\.meanwhile\.format-1\.\d+\.backup$/), []]);
  const copy = new SqliteStore(join(dirname(store.path), kept));
  expect((await copy.load()).format).toBe(1);
  await copy.close();
});

test("reading the head of an older file, as a backup does, leaves it untouched", async () => {
  const store = FORMS.file("format-1");
  await store.head();
  await store.close();
  expect(readFileSync(store.path).equals(thawed("format-1.meanwhile"))).toBe(true);
});
