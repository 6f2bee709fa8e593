/** Words are kept apart from play, and names and dates from words. */

import { describe, expect, onTestFinished, test } from "vitest";
import gazetteWords from "../content/voices/plain/gazette.yaml";
import partyWords from "../content/voices/plain/party.yaml";
import rumourWords from "../content/voices/plain/rumours.yaml";
import sharedWords from "../content/voices/plain/world.yaml";
import { runForecast } from "../src/campaign/forecast/run.ts";
import { Trials } from "../src/campaign/forecast/trials.ts";
import { loadGame } from "../src/campaign/game.ts";
import { STREAMS, stream } from "../src/engine/dice/streams.ts";
import { memoryCampaign } from "../src/library/create.ts";
import { LocalCampaign } from "../src/library/open.ts";
import { RULESETS } from "../src/rulesets/index.ts";
import { CALENDAR } from "../src/world/calendar/calendar.ts";
import { isWritten } from "../src/world/chronicle.ts";
import { DECISIONS, FACTIONS, PLACES, SETTLED, STORIES } from "../src/world/records.ts";
import { tryTo, WHOLE_GAME } from "./support/runs.ts";
import { scene, stateOf } from "./support/scene.ts";
import { STORES } from "./support/stores.ts";

const demo = () => memoryCampaign({ example: "demo", seed: "words" });

/** Every ruleset's test world, with a generated realm for its map. */
async function generated() {
  const campaign = await WHOLE_GAME.startingWorld();
  await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: "quick" });
  await campaign.dispatch("regions.generate", { regions: 12, factions: 4, replace: true });
  return campaign;
}

const WORLDS = [
  ["the demo", demo],
  ["a generated world", generated],
];

/** The commands that play, and that leave the factions, places, calendar and chronicle as they are. */
const PLAYS = /^(decide$|crossover\.|(cards|regions|domains|warbands|lairs?)\.(?!generate))/;

/** Months on autopilot, each followed by random commands, which leave decisions waiting. */
async function play(campaign, months = 5) {
  await campaign.dispatch("wording.voice", { voice: "plain" });
  for (let month = 0; month < months; month++) {
    await campaign.advance("1m", { auto: true });
    for (let step = 0; step < 60; step++) {
      const request = await WHOLE_GAME.requestFor(campaign, month * 60 + step);
      if (PLAYS.test(request.command ?? "")) await tryTo(campaign, { ...request, auto: true });
    }
  }
  return campaign;
}

/** Replaces every template until the test ends, and gives every list two more items. */
async function reword() {
  let made = 0;
  function other(node, key?: string) {
    if (typeof node === "string") return key === "like" ? node : `Gibberish ${made++}`;
    if (Array.isArray(node)) return [...node, node[0], node[0]].map((each) => other(each));
    return Object.fromEntries(Object.entries(node).map(([part, each]) => [part, other(each, part)]));
  }
  const rules = await Promise.all(RULESETS.map((ruleset) => ruleset.rules()));
  for (const words of [
    sharedWords,
    partyWords,
    gazetteWords,
    rumourWords,
    ...rules.flatMap((each) => each.words ?? []),
  ]) {
    const shipped = { ...words };
    Object.assign(words, other(words));
    onTestFinished(() => void Object.assign(words, shipped));
  }
  // The last game to be loaded is kept, with its words.
  const forgetGame = async () => void (await loadGame([]));
  onTestFinished(forgetGame);
  await forgetGame();
}

const omit = (record, ...keys: string[]) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

const wordless = (decision) => ({
  ...omit(decision, "headline", "text", "wording", "rumour", "choice"),
  options: decision.options.map(({ key, call, asks }) => ({ key, call, field: asks?.field })),
});

/** All that a campaign holds and foresees, less its words. */
async function outcomeOf(campaign) {
  const { records, rows, journal } = await campaign.host.store.contents();
  const state = await stateOf(campaign);
  return {
    ...records,
    [STREAMS.name]: records[STREAMS.name].filter(({ id }) => !id.startsWith(stream("world", "wording", ""))),
    [DECISIONS.name]: records[DECISIONS.name]?.map(wordless),
    omen: records.omen?.map((omen) => omit(omen, "what", "sign")),
    job: records.job?.map((job) => omit(job, "title", "task", "ignored", "favour")),
    scene: records.scene?.map((scene) => omit(scene, "comes", "wants", "refused")),
    tie: records.tie?.map((tie) => omit(tie, "cause")),
    settled: rows[SETTLED.name].map(wordless),
    stories: rows[STORIES.name].map((story) => omit(story, "headline", "text", "detail", "harm", "rumour")),
    dice: journal.map(({ command, rolls, answers }) => ({ command, rolls, answers })),
    forecast: await runForecast(state, { months: 3, trials: 5 }, [new Trials(RULESETS)], () => 0),
  };
}

const byRules = async (campaign) => (await campaign.chronicle()).filter(({ source }) => !isWritten(source));

test.each(WORLDS)("changing every wording changes no outcome in %s", async (_, start) => {
  const shipped = await outcomeOf(await play(await start()));
  await reword();
  const campaign = await play(await start());
  expect((await byRules(campaign)).filter(({ headline }) => !/^Gibberish \d+$/.test(headline))).toEqual([]);
  expect(shipped.stories.length).toBeGreaterThan(40);
  expect(await outcomeOf(campaign)).toEqual(shipped);
});

const letters = (at: number) => String.fromCharCode(97 + Math.floor(at / 26), 97 + (at % 26));

/** Gives every faction, place and month a name that starts with `stem`. Returns how many changes that took. */
async function rename(campaign, stem: string): Promise<number> {
  const state = await stateOf(campaign);
  const [factions, places] = [state.all(FACTIONS), state.all(PLACES)];
  for (const [at, { id }] of factions.entries())
    await campaign.dispatch("faction.edit", { faction: id, name: `${stem}band${letters(at)}` });
  for (const [at, { id }] of places.entries())
    await campaign.dispatch("place.edit", { place: id, name: `${stem}land${letters(at)}` });
  const months = state.one(CALENDAR).months.map((month, at) => ({ ...month, name: `${stem}moon${letters(at)}` }));
  await campaign.dispatch("calendar.months", { months });
  return factions.length + places.length + 1;
}

/** What the GM reads of each story that a rule wrote, and all of each decision but the wording that it is spelt from. */
async function reading(campaign): Promise<string[]> {
  const stories = (await byRules(campaign)).map(({ headline, text, detail, harm }) => [headline, text, detail, harm]);
  const waiting = (await stateOf(campaign)).all(DECISIONS);
  const decisions = [...waiting, ...(await campaign.host.rows({ kind: SETTLED.name }))];
  return [...stories, ...decisions.map((each) => omit(each, "wording"))].map((each) => JSON.stringify(each));
}

const datesIn = (texts: string[]) => texts.join().match(/\d+ Newmoon\w+/g) ?? [];

describe.each(WORLDS)("in %s", (_, start) => {
  let played: Promise<object>;
  async function contents() {
    const campaign = await start();
    await rename(campaign, "Old");
    return (await play(campaign)).host.store.contents();
  }

  test.each(STORES)("new names and dates show everywhere, and are found in %s", async (_, open) => {
    played ??= contents();
    const campaign = new LocalCampaign(await open(structuredClone(await played)));
    const before = await reading(campaign);
    const changes = await rename(campaign, "New");
    const renamed = await reading(campaign);
    // A faction or place that play has deleted keeps its last name.
    const state = await stateOf(campaign);
    const names = [...state.all(FACTIONS), ...state.all(PLACES)].map(({ name }) => name);
    const { records } = await played;
    const old = [...records[FACTIONS.name], ...records[PLACES.name]].flatMap(({ name }) => name.match(/^Old\w+/) ?? []);
    expect(renamed.filter((text) => new RegExp([...old, "Oldmoon"].join("|")).test(text))).toEqual([]);

    const stories = await campaign.chronicle();
    for (const name of names) {
      const naming = stories.filter((each) => [each.headline, each.text, each.detail, each.harm].join().includes(name));
      const found = await campaign.chronicle({ search: name });
      expect(found.map(({ id }) => id)).toEqual(expect.arrayContaining(naming.map(({ id }) => id)));
    }

    await campaign.dispatch("calendar.today", { date: "17 Newmoonab 40" });
    const [dates, moved] = [datesIn(renamed), datesIn(await reading(campaign))];
    expect(dates.length).toBeGreaterThan(0);
    expect(moved.map((date, at) => date !== dates[at])).toEqual(dates.map(() => true));

    for (let undone = 0; undone <= changes; undone++) await campaign.undo();
    expect(await reading(campaign)).toEqual(before);
  });
});

test("news that the players had still names a deleted faction, unless it was secret", async () => {
  const sheet = (home: string) => ({ regions: { home }, cards: { assets: [{ name: "Oars", die: "d6" }] } });
  const campaign = await scene({
    places: [
      { name: "Keep", regions: { value: 2, borders: ["Fen"] } },
      { name: "Fen", regions: { value: 1 } },
    ],
    factions: [
      { name: "Reeds", visibility: "known", ...sheet("Keep") },
      { name: "Herons", visibility: "secret", ...sheet("Fen") },
    ],
  });
  for (const faction of ["Reeds", "Herons"]) {
    await campaign.dispatch("cards.act", { faction, asset: "Oars", what: "Rows" }, { dice: [6] });
    await campaign.dispatch("regions.end", { for: faction });
  }
  const stories = await campaign.chronicle();
  for (const { id } of stories) await campaign.dispatch("story.edit", { story: id, visibility: "open" });
  const heard = async () => (await campaign.view()).stories.map(({ headline, text }) => `${headline}. ${text}`);
  const before = await heard();
  expect(before.filter((news) => news.includes("Reeds"))).toHaveLength(2);

  for (const faction of ["Reeds", "Herons"]) await campaign.dispatch("faction.delete", { faction });
  expect(await heard()).toEqual(before);
  expect(JSON.stringify(await campaign.view())).not.toContain("Herons");
  expect((await campaign.view("players", { search: "Herons" })).stories).toEqual([]);
  expect(await campaign.chronicle({ search: "Herons" })).toHaveLength(2);
});
