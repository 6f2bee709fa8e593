import { expect, test } from "vitest";
import { cleanRefusal, dayOf, refusal, scene, stateOf, worldOf } from "../../../test/support/scene.ts";
import { Draft } from "../../engine/records/draft.ts";
import { reasonFor, tiesOn } from "./history.ts";
import { breakPact } from "./pacts.ts";
import { bondBetween, stanceOf, TIE_CHANGES } from "./records.ts";

const factions = ["a", "b", "c"].map((id) => ({ name: id.toUpperCase().repeat(3), id, visibility: "known" }));
const three = (more = {}) => scene({ factions, ...more });

async function stances(campaign) {
  const state = await stateOf(campaign);
  return [stanceOf(state, "a", "b"), stanceOf(state, "b", "a")];
}

test("a stance is one-sided unless it is war, and peace leaves rivals", async () => {
  const campaign = await three();
  await campaign.dispatch("tie.set", { from: "a", to: "b", stance: "friendly" });
  expect(await stances(campaign)).toEqual(["friendly", "neutral"]);
  await campaign.dispatch("tie.set", { from: "b", to: "a", stance: "war" });
  expect(await stances(campaign)).toEqual(["war", "war"]);
  await campaign.dispatch("tie.peace", { faction: "a", other: "b" });
  expect(await stances(campaign)).toEqual(["rival", "rival"]);
});

test("a truce runs out on its day, with a story", async () => {
  const campaign = await three({ ties: [{ from: "a", to: "b", stance: "war" }] });
  await campaign.dispatch("tie.truce", { faction: "a", other: "b", for: "10d" });
  await campaign.advance("9d");
  expect(bondBetween(await stateOf(campaign), "b", "a")).toBe("truce");
  expect((await campaign.advance()).stories).toMatchObject([
    { type: "pact.lapsed", text: expect.stringMatching(/at war again/) },
  ]);
  expect((await worldOf(campaign)).pacts).toBeUndefined();
});

test("a rivalry that the app began fades after two years, and the GM's stays", async () => {
  const campaign = await three({
    people: [{ name: "Odo", faction: "a" }],
    ties: [{ from: "b", to: "a", stance: "rival" }],
  });
  await campaign.dispatch("person.fate", { person: "Odo", fate: "dead", by: "b" });
  expect((await worldOf(campaign)).ties[0]).toMatchObject({ cause: "Odo is killed by BBB", fades: true });
  await campaign.advance("729d");
  expect(await stances(campaign)).toEqual(["rival", "rival"]);
  await campaign.advance("1d");
  expect(await stances(campaign)).toEqual(["neutral", "rival"]);
});

test("a circle of lieges is refused, by hand and in a file", async () => {
  const serves = (from, to) => ({ kind: "vassalage", from, to });
  const pacts = [serves("a", "b"), serves("b", "c")];
  const campaign = await three({ pacts });
  const work = () => campaign.dispatch("tie.vassal", { faction: "c", liege: "a" });
  expect(await cleanRefusal(campaign, work)).toMatch(/^CCC cannot be its own liege.*above AAA and BBB/);
  expect(await refusal(three({ pacts: [...pacts, serves("c", "a")] }))).toMatch(/CCC cannot be its own liege/);
});

test("a broken alliance costs the breaker its other friends", async () => {
  const allied = (to) => ({ from: "a", to, stance: "ally", mutual: true });
  const draft = new Draft(await stateOf(await three({ ties: [allied("b"), allied("c")] })));
  breakPact(draft, "a", "b");
  expect([stanceOf(draft, "a", "b"), stanceOf(draft, "b", "a"), stanceOf(draft, "c", "a")]).toEqual([
    "rival",
    "rival",
    "friendly",
  ]);
});

test("the past can be read from the changes, each with its reason", async () => {
  const campaign = await three({ ties: [{ from: "a", to: "b", stance: "ally" }] });
  const start = await dayOf(campaign);
  await campaign.advance("5d");
  await campaign.dispatch("tie.set", { from: "a", to: "b", stance: "rival", because: "A cut rope" });
  await campaign.dispatch("tie.debt", { faction: "c", other: "a", amount: 40 });
  const changes = await campaign.host.rows({ kind: TIE_CHANGES.name });
  expect(changes.at(-1)).toMatchObject({ before: { stance: "ally" }, reason: ["A cut rope"] });
  expect(tiesOn(await stateOf(campaign), changes, start)).toMatchObject([{ from: "a", to: "b", stance: "ally" }]);
  expect(tiesOn(await stateOf(campaign), changes, start + 5)).toMatchObject([{ stance: "rival" }, { amount: 40 }]);
});

test("a reason that is written after its stance outlasts that stance", async () => {
  const campaign = await three();
  const set = (more) => campaign.dispatch("tie.set", { from: "a", to: "b", ...more });
  await set({ stance: "rival" });
  await set({ stance: "rival", because: "The toll" });
  await set({ stance: "friendly", because: "A weding" });
  await set({ stance: "friendly", because: "A wedding" });
  await set({ stance: "neutral" });
  await set({ stance: "ally" });
  await set({ stance: "ally", because: "A common foe" });
  const [state, changes] = [await stateOf(campaign), await campaign.host.rows({ kind: TIE_CHANGES.name })];
  const reasons = changes.map((change) => reasonFor(state, changes, change));
  expect(reasons).toEqual(["A common foe", "", "A wedding", "The toll"]);
});

test("players read a stance once it is known, and its reason once it is open", async () => {
  const campaign = await three();
  const set = (more) => campaign.dispatch("tie.set", { from: "a", to: "b", stance: "rival", ...more });
  await set({ because: "A cut rope" });
  expect((await campaign.view()).ties).toEqual([]);
  await set({ visibility: "known" });
  expect((await campaign.view()).ties).toEqual([{ from: "AAA", to: "BBB", stance: "rival" }]);
  await set({ visibility: "open" });
  expect((await campaign.view()).ties).toMatchObject([{ because: "A cut rope" }]);
  await campaign.dispatch("faction.edit", { faction: "b", visibility: "secret" });
  expect((await campaign.view()).ties).toEqual([]);
});

test("a stance that changes in secret stays as the players last knew it, until they are told", async () => {
  const campaign = await three({
    people: [{ name: "Odo", faction: "a" }],
    ties: [
      { from: "a", to: "b", stance: "ally", because: "A wedding", visibility: "open" },
      { from: "c", to: "a", stance: "friendly", visibility: "known" },
    ],
  });
  const seen = async (of = campaign) => JSON.stringify((await of.view()).ties);
  const before = await seen();
  await campaign.dispatch("person.fate", { person: "Odo", fate: "dead", by: "b" });
  await campaign.dispatch("tie.set", { from: "c", to: "a", stance: "neutral", visibility: "secret" });
  expect(await stances(campaign)).toEqual(["rival", "neutral"]);
  expect(await seen()).toBe(before);
  await campaign.advance("730d");
  expect(await stances(campaign)).toEqual(["neutral", "neutral"]);
  expect(await seen()).toBe(before);
  expect(await seen(await scene(await worldOf(campaign)))).toBe(before);

  await campaign.dispatch("tie.set", { from: "a", to: "b", stance: "neutral", visibility: "known" });
  await campaign.dispatch("tie.set", { from: "c", to: "a", stance: "rival", visibility: "known" });
  expect((await campaign.view()).ties).toEqual([{ from: "CCC", to: "AAA", stance: "rival" }]);
  await campaign.dispatch("tie.set", { from: "c", to: "a", stance: "rival", visibility: "secret" });
  expect((await campaign.view()).ties).toEqual([]);
});

test("a faction's player knows when its own war starts and ends, whatever the others last knew", async () => {
  const campaign = await three({ ties: [{ from: "a", to: "b", stance: "war", visibility: "known" }] });
  const seenBy = async (viewer) => (await campaign.view(viewer)).ties.map(({ stance }) => stance);
  await campaign.dispatch("tie.peace", { faction: "a", other: "b" });
  expect([await seenBy("a"), await seenBy("c")]).toEqual([[], ["war", "war"]]);
  await campaign.dispatch("tie.set", { from: "a", to: "b", stance: "ally", mutual: true, visibility: "known" });
  await campaign.dispatch("tie.set", { from: "a", to: "b", stance: "war", visibility: "secret" });
  expect(await seenBy("a")).toEqual(["war", "war"]);
  expect(await seenBy("c")).toEqual(["ally", "ally"]);
});
