import { expect, test } from "vitest";
import { scene, stateOf, worldOf } from "../../../test/support/scene.ts";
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

test("the world forgets the earliest of its own that have left play, and none that the GM made, wrote on or showed", async () => {
  const rolled = { role: "Scout", wants: "To go home", secret: "No longer believes in the cause", fate: "dead" };
  const gone = { fortune: "gone", newcomer: true };
  const kept = (base) => [
    { ...base, name: `Noted ${base.role}`, notes: "Mine" },
    { ...base, name: `Known ${base.role}`, visibility: "known" },
  ];
  const lost = Array.from({ length: REMEMBERED.people + 1 }, (_, at) => ({ name: `Lost ${at}`, ...rolled }));
  const campaign = await scene({
    factions: [
      "Guild",
      "Eels",
      { name: "Own", fortune: "gone" },
      ...kept(gone),
      ...named(REMEMBERED.factions + 1, gone),
    ],
    people: [
      ...[{ ...rolled, name: "Written", wants: "Out" }, ...kept(rolled), ...lost],
      ...[
        { ...rolled, name: "Member", fate: "alive", faction: "a" },
        { name: "Turncoat", faction: "a" },
      ],
    ],
  });
  const names = async () => {
    const { faction, person, former = [] } = (await stateOf(campaign)).toRecords();
    return [...faction, ...person, ...former].map(({ name }) => name);
  };
  const before = await names();
  await campaign.advance("90d", auto);
  const after = await names();
  expect(before.filter((name) => !after.includes(name))).toEqual(["Band A", "Lost 0", "Member"]);
  await campaign.undo();
  expect(await names()).toEqual(before);
});
