import { expect, test } from "vitest";
import { stateOf } from "../../test/support/scene.ts";
import { memoryCampaign } from "../library/create.ts";
import { layOut } from "./gazette.ts";
import { hooksFor } from "./living.ts";

const story = (headline, weight, factions = [], text = "") => ({ headline, weight, factions, text, source: "cards" });
const headlines = (stories) => stories.map(({ headline }) => headline).join("");

test("the weightiest story leads, one feud does not fill the page, and minor rolls fold away", () => {
  const feud = ["a", "b", "c", "d"].map((headline) => story(headline, 4, ["x"]));
  const { front, folded } = layOut([story("m", 1), ...feud, story("e", 3, ["y"]), story("L", 5)], 9);
  expect([headlines(front), headlines(folded)]).toEqual(["Labced", "m"]);
});

test("a story that would repeat a sentence is folded, unless the GM wrote it", () => {
  const stories = [
    story("a", 4, [], "It rained. All day."),
    story("b", 4, [], "All day."),
    { ...story("a", 4), source: "gm" },
  ];
  expect(headlines(layOut(stories, 9).front)).toBe("aa");
});

test.each(["one", "two", "three"])(
  "a year of the demo on autopilot (seed %s) fills a page with whole sentences",
  async (seed) => {
    const campaign = await memoryCampaign({ example: "tallow-coast", seed });
    await campaign.dispatch("played", {});
    await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: "quick" });
    await campaign.advance("1y", { auto: true });
    const { stories } = await campaign.sinceLastGame();
    expect(layOut(stories, 9).front).toHaveLength(9);
    for (const { headline, text } of stories) {
      expect(`${headline} ${text}`).not.toMatch(/undefined|NaN|null| {2}| [.,]|\.\.|“”/);
      expect(text).toMatch(/^$|^\P{Ll}.*[.!?][”’]?$/su);
    }
  },
);

test("the GM's own hook stands until the next game night", async () => {
  const campaign = await memoryCampaign({ example: "tallow-coast" });
  const hooks = async () => hooksFor(await stateOf(campaign));
  const first = await hooks();
  expect(new Set(first.filter(Boolean)).size).toBe(3);
  await campaign.dispatch("hook", { number: 2, text: "A ship burns" });
  expect(await hooks()).toEqual([first[0], "A ship burns", first[2]]);
  await campaign.dispatch("played", {});
  expect(await hooks()).toEqual(first);
});
