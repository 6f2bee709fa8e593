/** Failures that users of other tools have met, where no one feature's tests cover the whole case. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { createCampaign, memoryCampaign, openCampaign, today } from "../src/index.ts";
import { isTicking, pastWords } from "../src/rulesets/domains/rules/orders/due.ts";
import { CALENDAR } from "../src/world/calendar/calendar.ts";
import { kindsOf } from "../src/world/kinds/installed.ts";
import { VOICE } from "../src/world/voice.ts";
import { spell } from "../src/world/wording.ts";
import { moves, strike, war } from "./support/regions.ts";
import { GAMES, WHOLE_GAME } from "./support/runs.ts";
import { everything, stateOf, tempFolder, worldOf } from "./support/scene.ts";
import { leagueScene } from "./support/warbands.ts";

test("a turn that is interrupted between Move and Attack reopens on the same step, with the same dice", async () => {
  const { campaign: unbroken } = await war({ red: { Keep: "013" }, blue: { Field: "003" } });
  const path = join(tempFolder(), "war.meanwhile");
  const first = await createCampaign(path, { text: (await unbroken.export({ format: "backup" })).text });
  for (const each of [unbroken, first]) await each.dispatch("regions.move", moves("3 mgt Keep Field"));
  await first.close();

  const reopened = await openCampaign(path);
  const steps = async (each) => (await worldOf(each)).state.regions;
  expect(await steps(reopened)).toEqual({ ...(await steps(unbroken)), turn: "Red", step: "attack" });
  const attack = async (each) => (await each.dispatch("regions.attack", strike("Field mgt Blue mgt"))).rolls;
  const rolls = await attack(unbroken);
  expect(rolls.length).toBeGreaterThan(1);
  expect(await attack(reopened)).toEqual(rolls);
  await reopened.close();
});

test("a deleted region leaves no reference behind, and undo brings back its tokens and borders", async () => {
  const { campaign, play, board, tokens } = await war({ red: { Keep: "130", Field: "011" }, blue: { Field: "002" } });
  await play("brief", { from: "Keep", to: "Field" }, [1]);
  const before = await everything(campaign);
  const { id } = before.records.place.find(({ name }) => name === "Field");
  const map = structuredClone(await board());
  await campaign.dispatch("place.delete", { place: "Field" });
  expect(JSON.stringify({ ...(await everything(campaign)).records, former: [] })).not.toContain(id);
  expect(await WHOLE_GAME.danglingIn(campaign)).toEqual([]);
  await campaign.undo();
  expect(await everything(campaign)).toEqual(before);
  expect([await tokens("Blue", "Field"), structuredClone(await board())]).toEqual(["002", map]);
});

test("one league game changes wins, scars and patrons, and one undo takes back all three", async () => {
  const { campaign, run, result, agent, league } = await leagueScene();
  await run("hire", { player: "Ada", opponents: ["Cy"], special: true, agent: "Judge" });
  const before = await everything(campaign);
  await result("Ada", "Cy", { scars: ["Judge 13"] });
  expect((await league()).standings[0]).toMatchObject({ name: "Ada", wins: 5 });
  expect(await agent("Judge")).toMatchObject({ scars: ["Cannot run"], patronOf: ["Ada"] });
  await campaign.undo();
  expect(await everything(campaign)).toEqual(before);
});

/** Where two values differ. Day numbers are each campaign's own, so they may differ by `shift`, and ranks only give an order. */
function differences(one, other, shift: number, path = ""): string[] {
  if (one && other && typeof one === "object" && typeof other === "object") {
    const keys = [...new Set([...Object.keys(one), ...Object.keys(other)])].filter(
      (key) => !["rank", "epoch"].includes(key),
    );
    return keys.flatMap((key) => differences(one[key], other[key], shift, `${path}.${key}`));
  }
  return one === other || (typeof one === "number" && one - other === shift) ? [] : [`${path}: ${one}, ${other}`];
}

/** By kind and id, less the pictures and what serves only the chronicle, which a world file leaves out. */
async function recordsOf(campaign) {
  const {
    map: _picture,
    former: _former,
    // All that comes from a world file is the GM's, so the world never forgets it.
    unclaimed: _toForget,
    hooks = [],
    campaign: [named],
    ...rest
  } = (await everything(campaign)).records;
  const written = hooks.filter(({ texts }) => texts.some(Boolean));
  // An order that is paused or blocked has no due day until it starts again.
  rest["domains.order"] = (rest["domains.order"] ?? []).map((order) =>
    isTicking(order) ? order : { ...order, due: null },
  );
  const state = await stateOf(campaign);
  // A past order against one that has been deleted is written as its words.
  const isLost = ({ target, place }) => [target, place].some((id) => id && !state.has(id));
  const asTold = (faction) => (ended) =>
    isLost(ended) || ended.title ? { from: ended.from, to: ended.to, ...pastWords(state, faction, ended) } : ended;
  rest["domains.domain"] = (rest["domains.domain"] ?? []).map((each) => ({
    ...each,
    past: each.past.map(asTold(each.id)),
  }));
  for (const { name, fields } of kindsOf(state).filter(({ name }) => rest[name])) {
    const asWritten = (key, value) =>
      fields[key]?.isStory ? null : fields[key]?.type === "wording" ? spell(state, value) : value;
    rest[name] = rest[name].map((record) =>
      Object.fromEntries(Object.entries(record).map(([key, value]) => [key, asWritten(key, value)])),
    );
  }
  const kinds = {
    calendar: [CALENDAR.initial],
    voice: [VOICE.initial],
    ...rest,
    hooks: written,
    campaign: [{ ...named, picture: null }],
  };
  return Object.fromEntries(
    Object.entries(kinds).flatMap(([kind, items]) => items.map((item) => [`${kind} ${item.id}`, item])),
  );
}

test.each(GAMES)("%s: whatever play has set, a world file drops no field of any record", async (_, game) => {
  for (let run = 0; run < 4; run++) {
    const campaign = await game.played(Array.from({ length: 80 }, (_, step) => run * 1_000 + step));
    const twin = await memoryCampaign({ text: (await campaign.export({ format: "world" })).text });
    const shift = today(await stateOf(campaign)) - today(await stateOf(twin));
    expect(differences(await recordsOf(campaign), await recordsOf(twin), shift)).toEqual([]);
  }
});
