import { expect, test } from "vitest";
import { errandScene, errandsOver } from "../../test/support/errands.ts";
import { dayOf, everything, refusal, scene, stateOf } from "../../test/support/scene.ts";
import { DECISIONS } from "../world/records.ts";

const three = (middle = {}) => errandScene({ id: "c", day: 3 }, { id: "a", day: 10, ...middle }, { id: "b", day: 10 });
const told = async (campaign) => (await campaign.chronicle()).map(({ headline }) => headline).reverse();
const ALL = ["c on 3", "a on 10", "b on 10"];

test("things due on days 3, 10 and 10 each resolve once, in order", async () => {
  const campaign = three();
  await campaign.advance("30d");
  await campaign.advance("30d");
  expect([await told(campaign), await dayOf(campaign)]).toEqual([ALL, 60]);
});

test("one undo takes the whole advance back, and advancing again resolves it again with the same dice", async () => {
  const campaign = three();
  const start = await everything(campaign);
  await campaign.advance("30d");
  const end = await everything(campaign);
  expect((await campaign.undo()).summary).toBe("Undone: Advance to 1 Thaw 1");
  expect(await everything(campaign)).toEqual(start);
  await campaign.advance("30d");
  expect(await everything(campaign)).toEqual(end);
});

test("a question saves the earlier steps; its answer, after reopening, goes on to the target as one undo", async () => {
  const first = three({ asks: 2 });
  const start = await everything(first);
  expect((await first.advance("30d")).question.text).toBe("Fork 1 of a?");
  expect([await told(first), await dayOf(first)]).toEqual([["c on 3"], 10]);

  const campaign = errandsOver(first.host.store);
  expect((await campaign.answer("left")).question.text).toBe("Fork 2 of a?");
  await campaign.answer("left");
  const end = await everything(campaign);
  expect([await told(campaign), await dayOf(campaign)]).toEqual([ALL, 30]);
  await campaign.undo();
  expect(await everything(campaign)).toEqual(start);
  await campaign.redo();
  expect(await everything(campaign)).toEqual(end);
});

test("undo at a question takes back the advance so far, and cancel keeps it", async () => {
  const campaign = three({ asks: 1 });
  await campaign.advance("30d");
  await campaign.undo();
  expect([await dayOf(campaign), (await campaign.snapshot()).question]).toEqual([0, null]);
  await campaign.advance("30d");
  await campaign.cancel();
  expect(await dayOf(campaign)).toBe(10);
  expect((await campaign.advance("1d")).question.text).toBe("Fork 1 of a?");
});

test("a hand-played turn stops it, unless on auto, which also takes suggested answers", async () => {
  const campaign = three({ byHand: true, asks: 1 });
  await campaign.advance("30d");
  expect((await campaign.answer("left")).stopped).toBe("a");
  expect(await told(campaign)).toEqual(ALL.slice(0, 2));
  await campaign.undo();
  const { stories, stopped } = await campaign.advance("30d", { auto: true });
  expect([stories[1].text.split(" ")[1], stopped, await dayOf(campaign)]).toEqual(["right", null, 30]);
});

test("auto settles decisions by their suggestions, and leaves those with none or a refused one", async () => {
  const campaign = three();
  for (const suggested of ["fail", "yes", null]) await campaign.dispatch("errands.raise", { suggested });
  expect((await campaign.advance("1d")).settled).toEqual([]);
  expect((await campaign.advance("1d", { auto: true })).settled).toMatchObject([{ choice: "Yes" }]);
  expect((await stateOf(campaign)).all(DECISIONS).map(({ suggested }) => suggested)).toEqual(["fail", null]);
});

test("physical dice run on from step to step", async () => {
  const { stories } = await three().advance("30d", { dice: [11, 22, 33] });
  expect(stories.map(({ text }) => text)).toEqual(["11", "22", "33"]);
});

test("with no span it goes to the next thing due, a reminder included", async () => {
  const campaign = await scene({ reminders: [{ text: "Fair", date: "6 Frost" }] });
  await campaign.advance();
  expect(await dayOf(campaign)).toBe(5);
  expect(await refusal(campaign.advance())).toMatch(/Nothing is due/);
});

test("taking a faction's card away leaves another ruleset's decision about it", async () => {
  const campaign = errandScene();
  const { id } = (await campaign.dispatch("cards.add", { name: "Guild", assets: "Barges" })).result;
  await campaign.dispatch("errands.raise", { factions: [id], about: [id] });
  expect((await campaign.dispatch("cards.delete", { faction: id })).settled).toEqual([]);
  expect((await campaign.dispatch("faction.delete", { faction: id })).settled).toMatchObject([{ choice: "Withdrawn" }]);
});
