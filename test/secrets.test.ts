import fc from "fast-check";
import { expect, test } from "vitest";
import { lensFor } from "../src/campaign/lens.ts";
import { FACTIONS, factionNamed } from "../src/world/records.ts";
import { Chooser } from "./kits/kit.ts";
import { check, GAMES, runs, tryTo } from "./support/runs.ts";
import { refusal, scene, stateOf } from "./support/scene.ts";

const VIEWERS = GAMES.flatMap(([id, game]) =>
  ["players", ...game.kits.slice(0, 2).map(({ viewer }) => viewer)].map((name) => [id, name, game]),
);

/** All that a viewer can be given. */
async function output(campaign, viewer: string): Promise<string> {
  const queries = [{}, { limit: 2 }, { search: "o" }, { search: "e", limit: 1 }, { search: "rolled" }];
  const views = await Promise.all(queries.map((query) => campaign.view(viewer, query)));
  const files = await Promise.all([false, true].map((json) => campaign.export({ format: "world", json, as: viewer })));
  return JSON.stringify([views, files]);
}

const lensOf = async (campaign, viewer) => lensFor(await stateOf(campaign), viewer === "players" ? null : viewer);

test.each(VIEWERS)(
  "%s: what is hidden from %s changes no byte of their output, and revealing a thing does",
  async (_, name, { kits, startingWorld, played }) => {
    const viewer = name === "players" ? name : factionNamed(await stateOf(await startingWorld()), name).id;
    const [offered, worked] = [new Set(), new Set()];
    let revealed = 0;
    const property = fc.asyncProperty(runs, fc.noShrink(fc.integer()), async (run, seed) => {
      const any = new Chooser(seed);
      const campaign = await played(run);
      fc.pre(viewer === "players" || Boolean((await stateOf(campaign)).get(FACTIONS, viewer)));
      const before = await output(campaign, viewer);
      for (const kit of kits) {
        for (let step = 0; step < 12; step++) {
          const move = any.of(kit.secretMoves(any, await lensOf(campaign, viewer), await campaign.chronicle()));
          if (!move) break;
          offered.add(move.command);
          if (typeof (await tryTo(campaign, { kind: "command", ...move, auto: true })) !== "string")
            worked.add(move.command);
        }
        expect(await output(campaign, viewer)).toBe(before);
      }
      for (const kit of kits) {
        const move = any.of(kit.reveals(await lensOf(campaign, viewer), await campaign.chronicle()));
        if (!move) continue;
        await campaign.dispatch(move.command, move.input);
        expect(await output(campaign, viewer)).not.toBe(before);
        await campaign.undo();
        revealed++;
      }
    });
    await check(property, 40);
    // The one faction that these moves may delete is no secret to its own player.
    expect([...offered].filter((name) => !worked.has(name) && name !== "faction.delete")).toEqual([]);
    expect(revealed).toBeGreaterThan(20);
  },
);

const GUILD = {
  name: "Guild",
  visibility: "open",
  notes: "XNOTES",
  cards: {
    goal: "Own the light",
    scheme: "Tax the dark",
    assets: [{ name: "Barges", die: 8, visibility: "open" }, "XSPIES d12", "XGOLD d4"],
    clocks: [
      { name: "XMURDER", reward: "XCROWN" },
      { name: "Dig", filled: 3, visibility: "known" },
    ],
  },
};
const MOTHS = { name: "XMOTHS", cards: { assets: [{ name: "XRAIDERS", die: 8, visibility: "open" }] } };

test("half secrets give no count, total or gap away", async () => {
  const campaign = await scene({ factions: [MOTHS, GUILD] });
  const card = { faction: "Guild", goal: "Own the light", strength: "", weakness: "" };
  expect((await campaign.view()).cards).toEqual([
    { ...card, assets: [{ name: "Barges", die: 8 }], clocks: [{ name: "Dig" }] },
  ]);
  expect((await campaign.view("guild")).cards[0]).toMatchObject({ scheme: "Tax the dark", assets: { length: 3 } });
  expect(await output(campaign, "Guild")).not.toMatch(/XNOTES|XMOTHS/);
});

test("a telltale name is in no output, even with every story about it open", async () => {
  const campaign = await scene({ factions: [GUILD, MOTHS] });
  const order = { faction: "Guild", asset: "XSPIES", what: "XPLOT", clock: "XMURDER" };
  await campaign.dispatch("cards.act", order, { dice: [9] });
  await campaign.dispatch("cards.act", { ...order, against: "XMOTHS", defender: "XRAIDERS" }, { dice: [5, 8] });
  await campaign.dispatch("cards.counter", { faction: "XMOTHS", what: "XREVENGE" });
  await campaign.dispatch("cards.war", { faction: "Guild", enemy: "XMOTHS", visibility: "open" });
  await campaign.dispatch("cards.clock.edit", { faction: "Guild", clock: "XMURDER", filled: 4 });
  await campaign.dispatch("cards.reach", { faction: "XMOTHS" });
  for (const { id } of await campaign.chronicle()) {
    await campaign.dispatch("story.edit", { story: id, visibility: "open", publicHeadline: "" });
  }
  expect((await campaign.view()).stories).toHaveLength(6);
  expect(await output(campaign, "players")).not.toMatch(/X[A-Z]{4}/);
  expect((await campaign.view("players", { search: "XMURDER" })).stories).toEqual([]);
  expect(await refusal(campaign.export({ format: "backup", as: "players" }))).toMatch(/holds every secret/);

  await campaign.dispatch("faction.edit", { faction: "XMOTHS", visibility: "known" });
  expect((await campaign.view("players", { search: "war" })).stories[0].headline).toBe("War between Guild and XMOTHS");
});

test("a secret struck from a story's headline is gone for players too", async () => {
  const campaign = await scene();
  const story = { headline: "XMOTHS did it", text: "XPLOT", publicText: "A fire", visibility: "open" };
  const { id } = (await campaign.dispatch("story.add", story)).result;
  await campaign.dispatch("story.edit", { story: id, headline: "Someone did it" });
  expect((await campaign.view()).stories).toMatchObject([{ headline: "Someone did it", text: "A fire" }]);
});
