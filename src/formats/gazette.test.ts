import { expect, test } from "vitest";
import { scene } from "../../test/support/scene.ts";
import { memoryCampaign } from "../library/create.ts";

/** Left-over code, bad spacing, a lower-case start or a capital “The” inside a sentence. */
const BROKEN = /undefined|NaN|null|\[object|[{}]| {2}| [.,;’]|\.\.|“”|^[\p{Ll}’,]|\b(\w+) \1\b|[\p{L},;] The /u;
/** Two of the demo's names are plainly plural, and take no singular verb unless they follow a preposition. */
const DISAGREES = /^(Orchard Widows|Night raiders) (is|was|has|does|\p{Ll}+[^s ]s)\b/u;

const issue = async (campaign, as?: string) => (await campaign.export({ format: "gazette", as })).text;

/** The headlines and the sentences that an issue prints, without its dates and dice. */
function read(markdown: string) {
  const [headlines, texts] = [[], []];
  for (const line of markdown.split("## Hooks")[0].replaceAll("\\", "").split(/ *\n/)) {
    if (line.startsWith("**")) headlines.push(line.slice(2, -2));
    else if (line.startsWith("- ")) texts.push(line.slice(2));
    else if (/^[^*#]/.test(line)) texts.push(line);
  }
  return { headlines, sentences: texts.flatMap((text) => text.split(/(?<=[.!?]”?) /)) };
}

/** Players hear the same gossip more than once, and the GM's issue says nothing twice. */
function proofread(markdown: string, mayRepeat = false): number {
  const { headlines, sentences } = read(markdown);
  const all = [...headlines, ...sentences];
  const unquoted = (words: string) => words.replace(/“[^”]+”/g, "“Q”");
  if (!mayRepeat) expect(all.filter((words, at) => all.indexOf(words) < at)).toEqual([]);
  expect(all.filter((words) => BROKEN.test(unquoted(words)) || DISAGREES.test(words))).toEqual([]);
  expect(sentences.filter((words) => !/[.!?]”?$/.test(words))).toEqual([]);
  return sentences.length;
}

test.each([
  ["one", "1y", 1],
  ["four", "1 month", 12],
])("in a year of the demo (seed %s, %s an issue) no sentence is broken or said twice", async (seed, span, issues) => {
  const campaign = await memoryCampaign({ example: "tallow-coast", seed });
  await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: "quick" });
  let [gm, players] = [0, 0];
  for (let nth = 0; nth < issues; nth++) {
    await campaign.dispatch("played", {});
    await campaign.advance(span, { auto: true });
    const stories = (await campaign.sinceLastGame()).stories.map(({ id }) => id);
    await campaign.dispatch("story.reveal", { stories });
    gm += proofread(await issue(campaign));
    players += proofread(await issue(campaign, "players"), true);
  }
  expect(gm).toBeGreaterThan(20 * issues);
  expect(players).toBeGreaterThan(60);
});

test("a name's “The” is lowered inside a sentence, but never in the GM's own words", async () => {
  const cards = { assets: [{ name: "The Ferry", die: "d8", visibility: "open" }] };
  const campaign = await scene({ factions: [{ name: "The Eels", visibility: "known", cards }] });
  const what = "Raise the flag of The Eels";
  await campaign.dispatch("story.add", { headline: "Fear The Eels", text: `${what}.`, visibility: "open" });
  const { stories } = await campaign.dispatch(
    "cards.act",
    { faction: "The Eels", asset: "The Ferry", what },
    { dice: [1] },
  );
  await campaign.dispatch("story.edit", { story: stories[0].id, visibility: "open" });
  expect(stories[0].text).toMatch(/^The Eels.* to raise the flag of The Eels\. /);
  expect(await issue(campaign, "players")).toMatch(/[a-z] the Ferry.*Fear The Eels.*flag of The Eels/s);
  expect(await campaign.chronicle({ search: "The Ferry" })).toHaveLength(1);
});

test("two secret factions that succeed in one turn are two stories for the players", async () => {
  const cards = { assets: ["Spies d8"] };
  const campaign = await scene({ factions: ["Moths", "Eels"].map((name) => ({ name, cards })) });
  for (const faction of ["Moths", "Eels"]) {
    const { stories } = await campaign.dispatch("cards.act", { faction, asset: "Spies", what: "Pry" }, { dice: [8] });
    await campaign.dispatch("story.reveal", { stories: [stories[0].id] });
  }
  const { headlines, sentences } = read(await issue(campaign, "players"));
  expect([headlines[1], headlines.length, sentences.length]).toEqual([`${headlines[0]} (report 2)`, 2, 1]);
});

test("a headline that comes again keeps its own date, and any text that is new", async () => {
  const campaign = await scene();
  for (const text of ["The mill burned.", "The mill burned.", "So did the inn."]) {
    await campaign.dispatch("story.add", { headline: "Fire", text, visibility: "open" });
    await campaign.advance("1d");
  }
  const markdown = await issue(campaign, "players");
  expect(read(markdown)).toEqual({
    headlines: ["Fire", "Fire (report 2)", "Fire (report 3)"],
    sentences: ["So did the inn.", "The mill burned."],
  });
  expect(new Set(markdown.match(/^\*\d+ \w+ \d+\*$/gm)).size).toBe(3);
});

test("minor entries are left out of the gazette, and kept in the handout", async () => {
  const campaign = await memoryCampaign({ example: "tallow-coast", seed: "minor" });
  await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: "quick" });
  await campaign.advance("2 months", { auto: true });
  expect(await issue(campaign)).not.toContain("accounts for round");
  expect((await campaign.export({ format: "html" })).text).toContain("accounts for round");
});
