import fc from "fast-check";
import { expect, test } from "vitest";
import { FACTION_COLOURS } from "../src/kit/drawing/palette.ts";
import { memoryCampaign } from "../src/library/create.ts";
import { PLAYED } from "../src/world/chronicle.ts";
import { answersNameNoSecret } from "../src/world/migrations/answers.ts";
import { DECISIONS, FACTIONS, factionNamed, PLACES } from "../src/world/records.ts";
import { Lens } from "../src/world/visibility.ts";
import { Chooser } from "./kits/kit.ts";
import { everyExport, seatAt } from "./support/outputs.ts";
import { check, GAMES, runs, tryTo } from "./support/runs.ts";
import { refusal, scene, stateOf } from "./support/scene.ts";

const VIEWERS = GAMES.flatMap(([id, game]) =>
  ["players", ...game.kits.slice(0, 2).map(({ viewer }) => viewer)].map((name) => [id, name, game]),
);

async function viewsOf(campaign, viewer: string): Promise<string> {
  const queries = [{}, { limit: 2 }, { search: "o" }, { search: "e", limit: 1 }, { search: "rolled" }];
  const views = await Promise.all(queries.map((query) => campaign.view(viewer, query)));
  const files = await Promise.all([false, true].map((json) => campaign.export({ format: "world", json, as: viewer })));
  return JSON.stringify([views, files]);
}

/** All that a viewer can be given. */
const output = async (campaign, viewer: string) =>
  JSON.stringify([await viewsOf(campaign, viewer), await everyExport(campaign, viewer)]);

const lensOf = async (campaign, viewer) => new Lens(await stateOf(campaign), viewer === "players" ? null : viewer);

/** `watch` is given each campaign before its secrets change, and returns the way to read the viewer's output. */
async function keepsSecrets({ kits, startingWorld, reopened }, name, numRuns, watch, isSecret = (..._) => true) {
  const viewer = name === "players" ? name : factionNamed(await stateOf(await startingWorld()), name).id;
  const [offered, worked] = [new Set(), new Set()];
  let revealed = 0;
  const property = fc.asyncProperty(runs, fc.noShrink(fc.integer()), async (run, seed) => {
    const any = new Chooser(seed);
    const campaign = await reopened(run);
    fc.pre(viewer === "players" || Boolean((await stateOf(campaign)).get(FACTIONS, viewer)));
    const read = await watch(campaign, viewer, any);
    const before = await read();
    for (const kit of kits) {
      for (let step = 0; step < 12; step++) {
        const stories = await campaign.chronicle();
        const moves = kit.secretMoves(any, await lensOf(campaign, viewer), stories);
        const move = any.of(moves.filter((each) => isSecret(each, stories)));
        if (!move) break;
        offered.add(move.command);
        if (typeof (await tryTo(campaign, { kind: "command", ...move, auto: true })) !== "string")
          worked.add(move.command);
      }
      expect(await read()).toEqual(before);
    }
    for (const kit of kits) {
      const move = any.of(kit.reveals(await lensOf(campaign, viewer), await campaign.chronicle()));
      if (!move) continue;
      await campaign.dispatch(move.command, move.input);
      expect(await read()).not.toEqual(before);
      await campaign.undo();
      revealed++;
    }
  });
  await check(property, numRuns);
  return { revealed, worked: worked.size, failed: [...offered].filter((command) => !worked.has(command)) };
}

test.each(VIEWERS)(
  "%s: what is hidden from %s changes no byte of their view, and revealing a thing does",
  async (_, name, game) => {
    const { failed, revealed } = await keepsSecrets(
      game,
      name,
      40,
      (campaign, viewer) => () => viewsOf(campaign, viewer),
    );
    // The one faction that these moves may delete is no secret to its own player.
    expect(failed.filter((command) => command !== "faction.delete")).toEqual([]);
    expect(revealed).toBeGreaterThan(20);
  },
);

/** The gazette runs from the last game night. Its notes are secret, but the players were there. */
const leavesGameNights = (move, stories) =>
  move?.command !== "played" && !stories.some(({ id, source }) => source === PLAYED && id === move?.input.story);

test.each(GAMES.flatMap(([id, game]) => ["players", game.kits[1].viewer].map((name) => [id, name, game])))(
  "%s: what is hidden from %s changes no byte of any export or of any reply to their seat",
  async (_, name, game) => {
    const watch = async (campaign, viewer, any) => {
      // Orders drawn from the whole state, as if the player had guessed its secret names.
      const [state, stories] = [await stateOf(campaign), await campaign.chronicle()];
      const commands = game.kits.flatMap((kit) => kit.favourites ?? []).filter((command) => game.moves[command]);
      const guess = (command) => ({ command, input: game.moves[command](any, state, stories) });
      const seat = await seatAt(
        campaign,
        viewer,
        [1, 2, 3, 4].map(() => guess(any.of(commands))),
      );
      return async () => ({ ...(await everyExport(campaign, viewer)), seat: await seat() });
    };
    const { revealed, worked } = await keepsSecrets(game, name, 3, watch, leavesGameNights);
    expect(Math.min(revealed, worked)).toBeGreaterThan(1);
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

/** Gives each decision that takes the GM's words some that tell nothing. Returns their topics. */
async function writeAnswers(campaign): Promise<string[]> {
  const open = (await stateOf(campaign)).all(DECISIONS);
  const written = open.filter(({ options }) => options.some(({ call }) => call?.command === "story.add"));
  for (const { id } of written)
    await campaign.dispatch("decide", { decision: id, option: "write", text: "So it goes." });
  return written.map(({ topic }) => topic);
}

async function openStories(campaign) {
  const stories = (await campaign.chronicle()).map(({ id }) => id);
  await campaign.dispatch("story.reveal", { stories });
}

test("with every faction and place of the demo secret, a year of all five rulesets names none of them", async () => {
  const campaign = await memoryCampaign({ example: "tallow-coast", seed: "masks" });
  await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: "quick" });
  const state = await stateOf(campaign);
  for (const [key, kind] of Object.entries({ faction: FACTIONS, place: PLACES })) {
    for (const [at, { id }] of state.all(kind).entries())
      await campaign.dispatch(`${key}.edit`, { [key]: id, name: `XNAME ${at}`, visibility: "secret" });
  }
  for (let season = 0; season < 4; season++) {
    await campaign.advance("3m", { auto: true });
    await writeAnswers(campaign);
  }
  for (const { id } of state.all(PLACES))
    await tryTo(campaign, { kind: "command", command: "regions.reveal", input: { region: id } });
  await openStories(campaign);
  const view = await campaign.view();
  expect([view.factions, view.places, view.warbands.sides.map(({ faction }) => faction)]).toEqual([
    [],
    [],
    [null, null, null],
  ]);
  expect(view.regions.regions.filter(({ seen }) => seen?.assets.length > 0)).not.toEqual([]);
  expect((await output(campaign, "players")).match(/.{0,80}XNAME.{0,40}/)?.[0]).toBeUndefined();
  // Every map defines the patterns of all the colours.
  const map = (await campaign.export({ format: "svg", as: "players" })).text.replace(/<pattern.*<\/pattern>/s, "");
  for (const { crest } of state.all(FACTIONS)) expect(map).not.toContain(FACTION_COLOURS[crest.colour].fill);
});

test("the story of a success at a cost names its faction only once that is known", async () => {
  const campaign = await scene({ rules: { cards: { four: "costlySuccess" } }, factions: [MOTHS] });
  await campaign.dispatch("cards.act", { faction: "XMOTHS", asset: "XRAIDERS", what: "XPLOT" }, { dice: [4] });
  expect(await writeAnswers(campaign)).toEqual(["cost"]);
  await openStories(campaign);
  const [{ id }] = await campaign.chronicle();
  await campaign.dispatch("story.edit", { story: id, text: "A boat sank.", publicHeadline: "" });
  const latest = async () => (await campaign.view()).stories[0];
  expect(await latest()).toMatchObject({ headline: "A price to pay for somebody", text: "A boat sank." });
  expect(await output(campaign, "players")).not.toMatch(/X[A-Z]{4}/);
  await campaign.dispatch("faction.edit", { faction: "XMOTHS", visibility: "known" });
  expect((await latest()).headline).toBe("A price to pay for XMOTHS");

  const [today] = await campaign.chronicle();
  expect(answersNameNoSecret.records.story({ ...today, rumour: null })).toEqual(today);
});

test("an open faction's rolled goal is secret until the GM reveals it, in a world file too", async () => {
  const campaign = await scene({ factions: [GUILD] });
  const goalFor = async (viewer, of = campaign) => (await of.view(viewer)).cards[0].goal;
  await campaign.dispatch("cards.reach", { faction: "Guild" });
  await campaign.dispatch("decide", { decision: "1", option: "roll" });
  const rolled = await goalFor("Guild");
  expect(rolled).not.toBe("Own the light");
  expect(await output(campaign, "players")).not.toContain(rolled);
  expect(await goalFor("players", await memoryCampaign(await campaign.export({ format: "world" })))).toBe("");
  await campaign.dispatch("goal.edit", { faction: "Guild", visibility: "known" });
  expect(await goalFor("players")).toBe(rolled);
  await campaign.dispatch("cards.goal", { faction: "Guild" });
  await campaign.dispatch("cards.goal", { faction: "Guild", goal: "Rest" });
  expect(await goalFor("players")).toBe("Rest");
});

test("setting up a league makes its patrons known and says so, and one that is hidden again stays hidden", async () => {
  const campaign = await scene({ factions: [MOTHS] });
  const { summary } = await campaign.dispatch("warbands.setup", { players: ["Ada", "Ben", "Cy"], law: "XMOTHS" });
  expect(summary).toBe("Set up a league of 3, and make XMOTHS known to the players");
  expect((await campaign.view()).warbands.sides[0].faction.name).toBe("XMOTHS");
  await campaign.dispatch("faction.edit", { faction: "XMOTHS", visibility: "secret" });
  await campaign.dispatch("warbands.side", { side: "law", faction: "XMOTHS", henchman: "Guards" });
  await campaign.dispatch("warbands.player.add", { name: "Di" }, { auto: true });
  expect(await output(campaign, "players")).not.toMatch(/X[A-Z]{4}/);
});
