import { describe, expect, test } from "vitest";
import { refusal, scene, stateOf } from "../../test/support/scene.ts";
import { STORES } from "../../test/support/stores.ts";
import { readVoice } from "../formats/voice-file.ts";
import { memoryCampaign } from "../library/create.ts";
import { LocalCampaign } from "../library/open.ts";
import { sampleOf } from "../narrator/own-wordings.ts";
import { listsOf, shippedVoice } from "../narrator/voices.ts";
import { rumourOffers } from "../world/rumours.ts";
import { liveThreads, THREADS, threadTitle } from "../world/threads/records.ts";
import { Lens } from "../world/visibility.ts";

const card = (asset: string, more = {}) => ({ assets: [`${asset} d8`], ...more });
const WORLD = {
  today: "1 Sowing 3",
  factions: [
    {
      name: "The Salt League",
      visibility: "open",
      cards: card("Barges", { clocks: [{ name: "Buy the ferry", segments: 4 }] }),
    },
    { name: "The Reed Cutters", visibility: "open", cards: card("Punts") },
    { name: "The Herons", visibility: "known" },
    { name: "XMOTHS", cards: card("Spies") },
  ],
  people: [{ name: "Reeve Odo", role: "Reeve", faction: "The Salt League", leads: true }],
  ties: [{ from: "The Salt League", to: "The Reed Cutters", stance: "rival", because: "They cut the tow ropes" }],
};

async function act(campaign, order: object, ...dice: number[]) {
  const { stories } = await campaign.dispatch(
    "cards.act",
    { faction: "The Salt League", asset: "Barges", ...order },
    { dice },
  );
  await campaign.dispatch("cards.turn", {});
  return stories[0];
}
const FIGHT = { against: "The Reed Cutters", defender: "Punts", what: "Seize the ford" };
const WORK = { clock: "Buy the ferry" };
const items = async (campaign) => (await campaign.gazette()).items;
const news = async (campaign, viewer = "players") => (await campaign.view(viewer, { fresh: true })).stories;

describe("threads", () => {
  test("each is one item, which says why, names a person, and keeps the dice out of its prose", async () => {
    const campaign = await scene(WORLD);
    const [first, work, second] = [
      await act(campaign, FIGHT, 5, 8),
      await act(campaign, WORK, 6),
      await act(campaign, FIGHT, 8, 5),
    ];
    expect([first.thread === second.thread, first.thread === work.thread]).toEqual([true, false]);
    const [feud, plan, ...rest] = await items(campaign);
    expect(rest).toEqual([]);
    expect(feud).toMatchObject({ thread: first.thread, events: [first.id, second.id], story: second.id });
    expect(feud.text).toMatch(/“They cut the tow ropes\.”.*Reeve Odo/);
    expect(feud.headline).toMatch(/seizes the ford/);
    expect(feud.text.match(/Reeve Odo/g)).toHaveLength(1);
    expect(plan).toMatchObject({ title: "Buy the ferry", events: [work.id] });
    expect(`${feud.text} ${plan.text}`).not.toMatch(/d8|rolled/);
  });

  test("a goal that a clock reaches is one item, and ends its thread", async () => {
    const goal = { text: "Take the Well", aim: "take", target: "The Well" };
    const clocks = [{ name: "Buy the ferry", segments: 4, filled: 3, goal: true }];
    const campaign = await scene({
      places: ["The Well"],
      factions: [{ name: "The Salt League", goal, cards: card("Barges", { clocks }) }],
    });
    await act(campaign, WORK, 6);
    const [item, ...rest] = await items(campaign);
    expect([item.events.length, rest]).toEqual([2, []]);
    expect(item.text.match(/take the Well/gi)).toHaveLength(1);
    expect(liveThreads(await stateOf(campaign))).toEqual([]);
  });

  test("a clock that an enemy has since set back is one item, which does not call it nearly done", async () => {
    const clocks = [{ name: "Buy the ferry", segments: 4, filled: 2 }];
    const [league, ...others] = WORLD.factions;
    const campaign = await scene({ ...WORLD, factions: [{ ...league, cards: card("Barges", { clocks }) }, ...others] });
    const work = await act(campaign, WORK, 6);
    const order = { faction: "The Reed Cutters", asset: "Punts", against: "The Salt League", defender: "Barges" };
    const blow = await act(campaign, { ...order, erase: "Buy the ferry" }, 8, 2);
    expect([work.type, blow.type]).toEqual(["cards.headway", "cards.sabotage"]);
    const [item, ...rest] = await items(campaign);
    expect([item.story, item.events, rest]).toEqual([blow.id, [work.id, blow.id], []]);
    expect(`${item.headline} ${item.text}`).not.toMatch(/all but|one more|about to|in sight|do it now|last of it/i);
  });

  test("the GM's words for a deed are printed once, and of two moves only the later is told", async () => {
    const campaign = await scene({ ...WORLD, party: "The Gulls" });
    await campaign.dispatch("party.harmed", { faction: "The Herons", greatly: true, what: "They sank the punts" });
    await campaign.dispatch("party.harmed", { faction: "The Herons" });
    await campaign.advance("4m", { auto: true });
    const { text, detail } = (await items(campaign)).find(({ title }) => title === "The Herons and the party");
    expect((await campaign.chronicle()).filter(({ type }) => type === "party.move").length).toBeGreaterThan(1);
    expect([text.match(/sank the punts/g).length, text.match(/They want/g).length]).toEqual([1, 1]);
    expect(detail).toMatch(/^If refused: The agent /);
  });

  test("a move quotes the deed behind it, when that was in an earlier issue", async () => {
    const campaign = await scene({ ...WORLD, party: "The Gulls" });
    const deeds = [{ verb: "harmed", faction: "The Herons", greatly: true, what: "They sank the punts" }];
    await campaign.dispatch("party.night", { deeds });
    await campaign.dispatch("played", {});
    await campaign.advance("1m", { auto: true });
    expect((await items(campaign))[0].text).toMatch(/^The Herons have .* the Gulls.*: “They sank the punts\.”/);
  });

  test("someone with a title and two names is named in full once", async () => {
    const campaign = await scene({ ...WORLD, people: [{ ...WORLD.people[0], name: "Reeve Odo Marsh" }] });
    await act(campaign, FIGHT, 5, 8);
    await act(campaign, FIGHT, 8, 5);
    const { text } = (await items(campaign))[0];
    expect([text.match(/Odo/g).length, /the Reeve\b/i.test(text)]).toEqual([1, true]);
  });

  test("a clock's item names it once, and gives no standing that a later setback has made stale", async () => {
    const campaign = await scene(WORLD);
    for (const face of [6, 6, 1]) await act(campaign, WORK, face);
    const [{ text }] = await items(campaign);
    expect(text).toMatch(/^Twice /);
    expect(text).not.toMatch(/buy the ferry|still to do/i);
  });

  test("three failures running are counted once", async () => {
    const campaign = await scene({ factions: [{ name: "The Salt League", cards: { assets: ["Barges d12"] } }] });
    for (const face of [1, 1, 1]) await act(campaign, {}, face);
    expect((await items(campaign))[0].text.match(/three|third/gi)).toHaveLength(1);
  });

  test("work that began about a year ago is dated with its year", async () => {
    const campaign = await scene(WORLD);
    await act(campaign, WORK, 6);
    await campaign.dispatch("calendar.pass", { days: 310 });
    await campaign.dispatch("played", {});
    await act(campaign, WORK, 6);
    expect((await items(campaign))[0].text).toMatch(/ Sowing 3\./);
  });

  test("the GM's typing stands through later news, until the game night", async () => {
    const campaign = await scene(WORLD);
    const { thread } = await act(campaign, WORK, 6);
    await campaign.dispatch("thread.edit", { thread, headline: "Mine", text: "My words." });
    expect(await items(campaign)).toMatchObject([{ headline: "Mine", text: "My words." }]);
    const later = await act(campaign, WORK, 6);
    expect((await items(campaign))[0].text).toMatch(/^My words\. \S/);
    await campaign.dispatch("played", {});
    expect(await items(campaign)).toEqual([]);
    const last = await act(campaign, WORK, 6);
    await campaign.dispatch("story.edit", { story: last.id, text: "Typed on the story." });
    const [item] = await items(campaign);
    expect(item).toMatchObject({ events: [later.id, last.id], text: expect.stringContaining("Typed on the story.") });
    expect(item.headline).not.toBe("Mine");
  });

  test.each(STORES)("they can be pinned, muted, renamed, merged and ended, in %s", async (_, open) => {
    const campaign = new LocalCampaign(await open(await (await scene(WORLD)).host.store.contents()));
    const [feud, work] = [await act(campaign, FIGHT, 8, 5), await act(campaign, WORK, 6)];
    const order = async () => (await items(campaign)).map(({ thread }) => thread);
    await campaign.dispatch("thread.edit", { thread: "buy the ferry", pinned: true, title: "The ferry" });
    expect(await order()).toEqual([work.thread, feud.thread]);
    await campaign.dispatch("thread.edit", { thread: feud.thread, muted: true });
    expect(await order()).toEqual([work.thread]);
    await campaign.dispatch("thread.merge", { thread: feud.thread, into: "The ferry" });
    const joined = await act(campaign, FIGHT, 8, 5);
    expect((await campaign.chronicle({ thread: work.thread })).map(({ id, thread }) => [id, thread])).toEqual(
      [joined, work, feud].map(({ id }) => [id, work.thread]),
    );
    await campaign.dispatch("thread.edit", { thread: "The ferry", state: "ended" });
    expect((await act(campaign, FIGHT, 8, 5)).thread).not.toBe(work.thread);
  });

  test("one that has been still for a year leaves the current records, and can still be read", async () => {
    const campaign = await scene(WORLD);
    const old = await act(campaign, FIGHT, 8, 5);
    await campaign.dispatch("calendar.pass", { days: 400 });
    await act(campaign, WORK, 6);
    const state = await stateOf(campaign);
    expect(state.all(THREADS).map((each) => threadTitle(state, each))).toEqual(["Buy the ferry"]);
    expect(await campaign.chronicle({ thread: old.thread })).toHaveLength(1);
  });

  test("a deed of the party is told in the GM's own words", async () => {
    const campaign = await scene(WORLD);
    await campaign.dispatch("party.harmed", { faction: "The Herons", what: "They burned the toll bar" });
    await campaign.dispatch("party.harmed", { faction: "The Herons", what: "They kept the takings" });
    expect((await items(campaign))[0].text).toMatch(/They burned the toll bar\..*They kept the takings\./);
  });

  test("Why? walks back to the GM's own reason", async () => {
    const campaign = await scene(WORLD);
    const [first, second] = [await act(campaign, FIGHT, 5, 8), await act(campaign, FIGHT, 8, 5)];
    expect(await campaign.why(second.id)).toMatchObject([
      { story: second.id, link: null },
      { story: first.id },
      { story: null, link: "because", typed: true, text: expect.stringContaining("They cut the tow ropes") },
    ]);
    expect(await refusal(campaign.why("nothing"))).toMatch(/no story/);
  });
});

describe("rumours", () => {
  test("true, partial and false differ in who is named, and in nothing else that players get", async () => {
    const campaign = await scene(WORLD);
    const story = await act(campaign, FIGHT, 8, 5);
    const heard = [];
    for (const truth of ["true", "partial", "false"]) {
      await campaign.dispatch("story.rumour", { story: story.id, truth });
      heard.push(...(await news(campaign)));
    }
    const names = heard.map(({ headline, text }) =>
      ["Salt League", "Reed Cutters", "Herons"].filter((name) => (headline + text).includes(name)),
    );
    expect(names).toEqual([["Salt League", "Reed Cutters"], ["Reed Cutters"], ["Reed Cutters", "Herons"]]);
    expect(new Set(heard.map((each) => Object.keys(each).join()))).toEqual(new Set(["date,headline,text,teller"]));
    expect((await items(campaign))[0].rumour).toBe("false");

    await campaign.dispatch("played", {});
    await campaign.dispatch("story.correct", { story: story.id });
    expect(await news(campaign)).toMatchObject([{ headline: heard[0].headline, text: heard[0].text }]);
    expect((await campaign.view()).stories[1]).toEqual(heard[2]);
    expect(await refusal(campaign.dispatch("story.correct", { story: story.id }))).toMatch(/no false or partial/);
  });

  test("a secret name is left out, and comes back when it is known", async () => {
    const campaign = await scene(WORLD);
    const story = await act(campaign, { ...FIGHT, faction: "XMOTHS", asset: "Spies" }, 8, 5);
    const state = await stateOf(campaign);
    const offers = rumourOffers(state, story).map(({ text }) => new Lens(state, null).word(text));
    expect(new Set(offers).size).toBe(3);
    await campaign.dispatch("story.reveal", { stories: [story.id] });
    expect((await news(campaign))[0].text).toMatch(/^(?!.*XMOTHS).*Reed Cutters/);
    await campaign.dispatch("faction.edit", { faction: "XMOTHS", visibility: "known" });
    expect((await news(campaign))[0].text).toContain("XMOTHS");
  });

  test.each(STORES)("one revealed late is news, and a player hears of their own battles, in %s", async (_, open) => {
    const campaign = new LocalCampaign(await open(await (await scene(WORLD)).host.store.contents()));
    const [work] = [await act(campaign, WORK, 6), await act(campaign, FIGHT, 8, 5)];
    const counts = async () =>
      Promise.all(
        ["players", "The Herons", "The Reed Cutters"].map(async (each) => (await news(campaign, each)).length),
      );
    expect(await counts()).toEqual([0, 0, 1]);
    await campaign.dispatch("played", {});
    await campaign.dispatch("story.edit", { story: work.id, visibility: "open" });
    expect(await counts()).toEqual([1, 1, 1]);
    await campaign.dispatch("played", {});
    expect(await counts()).toEqual([0, 0, 0]);
  });
});

test("a faction's player has the sightings that all the players were given", async () => {
  const campaign = await memoryCampaign({ example: "tallow-coast" });
  const seen = async (viewer) =>
    (await campaign.view(viewer)).regions.regions.find(({ name }) => name === "Pikestaff Moor").seen;
  await campaign.dispatch("regions.reveal", { region: "Pikestaff Moor" });
  expect((await seen("players")).assets).not.toEqual([]);
  expect(await seen("The Eel Parliament")).toEqual(await seen("players"));
});

describe("voices", () => {
  const KEY = "cards.headway/told";

  test("every wording that ships can be read, and leaves no template behind", async () => {
    const campaign = await scene(WORLD);
    const [plain, state] = [await campaign.host.news({ ask: "words" }), await stateOf(campaign)];
    for (const name of ["country", "city", "plain"]) {
      const words = shippedVoice(plain, name);
      expect([...listsOf(words).keys()]).toEqual([...listsOf(plain).keys()]);
      for (const text of [...listsOf(words).values()].flat())
        expect(sampleOf(state, words, text)).not.toMatch(/[{}[\]]|undefined/);
    }
  });

  test("the GM's own wording is used, a banned one is not, and the pack travels as a file", async () => {
    const campaign = await scene(WORLD);
    const plain = await campaign.host.news({ ask: "words" });
    await campaign.dispatch("wording.voice", { voice: "city" });
    await campaign.dispatch("wording.add", { key: KEY, text: "{who:does grins}." });
    for (const text of listsOf(shippedVoice(plain, "city")).get(KEY))
      await campaign.dispatch("wording.ban", { key: KEY, text });
    expect(await refusal(campaign.dispatch("wording.ban", { key: KEY, text: "{who:does grins}." }))).toMatch(
      /last wording/,
    );

    const other = await scene(WORLD);
    await other.dispatch("wording.voice", readVoice(plain, (await campaign.export({ format: "voice" })).text));
    const twin = await memoryCampaign(await campaign.export({ format: "world" }));
    for (const each of [campaign, other, twin]) expect((await act(each, WORK, 6)).text).toMatch(/^Reeve Odo grins\./);
  });

  test.each([
    ["cards.headway/tld: [Fine]", /line 3: There is no list .* Did you mean “cards.headway\/told”/],
    [`${KEY}:\n    - Fine\n    - "{who is"`, /line 5: A \{ has no partner/],
    [`${KEY}: ["[{tool}]"]`, /line 3: A wording needs some words/],
    [`${KEY}: ["{who:shout} won"]`, /line 3: There is no form “:shout”/],
    [`${KEY}: ["A {constructor}"]`, /line 3: .* has no \{constructor\}/],
    [`${KEY}: ["So {@told}"]`, /line 3: .* has no \{@told\}/],
    ['heard.won/text: ["So {what}"]', /line 3: .* has no \{what\}/],
    [`${KEY}: [!!js/function "x"]`, /line 3/],
  ])("a file with %j is refused by line", async (lines, message) => {
    const plain = await (await scene()).host.news({ ask: "words" });
    expect(() => readVoice(plain, `voice: city\nadd:\n  ${lines}\n`)).toThrow(message);
  });
});

test("an address in the GM's text survives Markdown and Discord, and nobody is called", async () => {
  const campaign = await scene();
  const text = "See https://example.org/@gm/my_map.png, @everyone.";
  await campaign.dispatch("story.add", { headline: "A map", text, visibility: "open" });
  for (const format of ["gazette", "discord"])
    expect((await campaign.export({ format })).text).toContain(
      "See <https://example.org/@gm/my_map.png>, @\u200beveryone.",
    );
});
