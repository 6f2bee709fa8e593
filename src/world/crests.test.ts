import { expect, test } from "vitest";
import { scene, stateOf } from "../../test/support/scene.ts";
import { COLOURS } from "./crests.ts";
import { FACTIONS, factionNamed } from "./records.ts";

const NAMES = ["Bakers", "Carters", "Dyers", "Eelers", "Fullers", "Glovers", "Hatters", "Inkers"];
const crestOf = async (campaign, name) => factionNamed(await stateOf(campaign), name).crest;
const colours = async (campaign) => new Set((await stateOf(campaign)).all(FACTIONS).map(({ crest }) => crest.colour));

test("a new crest is the same whether or not a secret faction has it already", async () => {
  const alone = await scene();
  await alone.dispatch("faction.add", { name: "Guild" });
  const crest = await crestOf(alone, "Guild");

  const watched = await scene({ factions: [{ name: "Moths", crest }] });
  await watched.dispatch("faction.add", { name: "Guild" });
  expect(await crestOf(watched, "Guild")).toEqual(crest);
  expect(await crestOf(await scene({ factions: [{ name: "Moths", crest }, { name: "Guild" }] }), "Guild")).toEqual(
    crest,
  );
});

test("factions that the players know take a colour each", async () => {
  const campaign = await scene();
  for (const name of NAMES) await campaign.dispatch("faction.add", { name, visibility: "known" });
  expect((await colours(campaign)).size).toBe(COLOURS.length);
});

test("so do those on the map, however they come to it", async () => {
  const joined = await scene({ factions: NAMES.map((name) => ({ name, crest: { colour: "wine" } })) });
  for (const faction of NAMES) await joined.dispatch("regions.join", { faction });
  const generated = await scene();
  await generated.dispatch("regions.generate", { factions: NAMES.length });
  const written = await scene({ factions: NAMES.map((name) => ({ name, regions: { resources: 1 } })) });
  for (const campaign of [joined, generated, written]) expect((await colours(campaign)).size).toBe(COLOURS.length);
  expect((await crestOf(joined, "Bakers")).colour).toBe("wine");
});
