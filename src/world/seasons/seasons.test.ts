import { expect, test } from "vitest";
import { scene, stateOf, worldOf } from "../../../test/support/scene.ts";
import { LocalCampaign } from "../../library/open.ts";
import { MemoryStore } from "../../store/memory.ts";
import { leaderOf } from "../people/records.ts";
import { UNCLAIMED } from "../records.ts";
import { truceBetween } from "../ties/records.ts";
import { OMENS, REMEMBERED } from "./records.ts";

const named = (count: number, more = {}) =>
  Array.from({ length: count }, (_, at) => ({ name: `Band ${"ABCDEFGHIJKL"[at]}`, id: "abcdefghijkl"[at], ...more }));

const atWar = (more = {}) => scene({ factions: named(2), ties: [{ from: "a", to: "b", stance: "war" }], ...more });
const types = ({ stories }) => stories.map(({ type }) => type);
const auto = { auto: true };

test("a war with no gain in a year brings a truce, foretold a season ahead", async () => {
  const campaign = await atWar();
  expect(types(await campaign.advance("359d", auto))).toEqual([]);
  const [sign] = (await campaign.advance("1d", auto)).stories;
  expect(sign.type).toBe("season.sign.truce");
  expect((await campaign.advance("90d", auto)).stories).toMatchObject([{ type: "season.truce", causes: [sign.id] }]);
  expect(truceBetween(await stateOf(campaign), "a", "b")).toBeDefined();
});

test("it is called off if the pressure ends, and is only proposed for a faction that is played by hand", async () => {
  const [ended, byHand] = [await atWar(), await atWar()];
  for (const campaign of [ended, byHand]) await campaign.advance("360d");
  await ended.dispatch("tie.peace", { faction: "a", other: "b" });
  expect(types(await ended.advance("90d"))).toEqual(["season.calledOff"]);
  const { stories, decisions } = await byHand.advance("90d");
  expect([stories, decisions]).toMatchObject([[], [{ headline: "Band A and Band B may call a truce" }]]);
});

test("with seasons off, a war is fought to the finish", async () => {
  const campaign = await atWar({ rules: { world: { seasons: "off" } } });
  expect(types(await campaign.advance("3y", auto))).toEqual([]);
});

test("a faction underground returns, and an old debt that cannot be paid becomes a quarrel", async () => {
  const campaign = await scene({
    factions: [...named(2), { name: "Moles", fortune: "underground" }],
    pacts: [{ kind: "debt", from: "a", to: "b", amount: 50 }],
  });
  await campaign.advance("450d", auto);
  const { factions, pacts, ties } = await worldOf(campaign);
  expect([factions[2].fortune, pacts, ties]).toMatchObject([
    undefined,
    undefined,
    [{ from: "Band B", stance: "rival" }],
  ]);
});

test("there are at most two upheavals for each eight factions, and newcomers are thinned out", async () => {
  const campaign = await scene({ factions: [...named(2), ...named(8, { newcomer: true }).slice(2)] });
  await campaign.advance("90d", auto);
  expect((await stateOf(campaign)).size(OMENS)).toBe(2);
  await campaign.advance("2y", auto);
  const left = (await worldOf(campaign)).factions.filter(({ fortune }) => fortune !== "gone");
  expect(left.map(({ name }) => name)).toEqual(["Band A", "Band B", expect.any(String)]);
});

/** One more gone faction and lost person than are remembered, all unclaimed, after one of each that is the GM's own. */
async function longPlayed() {
  const lost = Array.from({ length: REMEMBERED.people + 1 }, (_, at) => ({ name: `Lost ${at}x`, id: `p${at}` }));
  const gone = named(REMEMBERED.factions + 1, { fortune: "gone", newcomer: true });
  const first = await scene({
    factions: ["Guild", "Eels", { name: "Own", fortune: "gone", newcomer: true }, ...gone],
    people: [{ name: "Mine" }, ...lost].map((person) => ({ ...person, faction: "Eels", fate: "dead" })),
  });
  const { records, ...rest } = await first.host.store.contents();
  const unclaimed = [...gone, ...lost].map(({ id }) => ({ id }));
  return new LocalCampaign(new MemoryStore({ ...rest, records: { ...records, unclaimed } }));
}

async function forgottenBy(campaign) {
  const names = async () => {
    const { faction, person, former = [] } = (await stateOf(campaign)).toRecords();
    return [...faction, ...person, ...former].map(({ name }) => name);
  };
  const before = await names();
  await campaign.advance("90d", auto);
  const after = await names();
  return before.filter((name) => !after.includes(name));
}

const [BAND, LOST] = ["Band A", "Lost 0x"];

test.each([
  ["a game night", "played", {}, [BAND, LOST]],
  ["a rename", "person.edit", { person: LOST, name: "Renamed" }, [BAND]],
  ["a tagline", "faction.edit", { faction: BAND, tagline: "Mine" }, [LOST]],
  ["a tie", "tie.set", { from: "Guild", to: BAND, stance: "rival", because: "Old wrongs" }, [LOST]],
  ["a link in other notes", "faction.edit", { faction: "Guild", notes: "Ask [[lost 0x]]." }, [BAND]],
  ["a story", "story.add", { headline: "News", factions: [BAND] }, [LOST]],
  ["giving a player their faction", "autopilot", { faction: "Eels", control: "player" }, [BAND]],
  ["turning seasons off", "rules.set", { ruleset: "world", rule: "seasons", value: "off" }, []],
])("the world forgets only the earliest that are still unclaimed, after %s", async (_, command, input, forgotten) => {
  const campaign = await longPlayed();
  await campaign.dispatch(command, input);
  expect(await forgottenBy(campaign)).toEqual(forgotten);
});

test("a person rolled during an advance is unclaimed, and one rolled at the GM's word is not", async () => {
  const campaign = await scene({ factions: named(2), people: [{ name: "Old", faction: "a", leads: true }] });
  await campaign.dispatch("person.suggest", { faction: "b" });
  await campaign.dispatch("person.fate", { person: "Old", fate: "dead" });
  await campaign.advance("30d", auto);
  const state = await stateOf(campaign);
  expect(state.all(UNCLAIMED)).toEqual([{ id: leaderOf(state, "a").id }]);
});
