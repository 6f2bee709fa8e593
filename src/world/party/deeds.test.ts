import { expect, test } from "vitest";
import { cleanRefusal, everything, ofFaction, scene, stateOf, worldOf } from "../../../test/support/scene.ts";
import { PEOPLE, personNamed } from "../people/records.ts";
import { DECISIONS, FACTIONS } from "../records.ts";
import { stanceOf, truceBetween } from "../ties/records.ts";
import { reasonsFor } from "./reasons.ts";
import { standingOf } from "./records.ts";
import { describeScene, scenesOf } from "./scenes.ts";

const known = (name, more = {}) => ({ name, visibility: "known", ...more });

const town = (party: object | null = { name: "The Crew" }) =>
  scene({
    today: "1 Thaw 212",
    places: [known("Ford")],
    factions: [known("Pikes"), known("Widows"), known("Guild"), known("Choir")],
    people: [
      known("Oake", { faction: "Pikes", leads: true }),
      known("Brack", { faction: "Pikes" }),
      known("Sorrel", { faction: "Pikes" }),
      known("Annie", { faction: "Widows", fate: "captive", captor: "Pikes" }),
    ],
    ties: [
      { from: "Widows", to: "Pikes", stance: "war", visibility: "known" },
      { from: "Guild", to: "Pikes", stance: "ally" },
      { from: "Choir", to: "Pikes", stance: "friendly" },
    ],
    ...(party && { party }),
  });

async function standings(campaign) {
  const state = await stateOf(campaign);
  return state.all(FACTIONS).map(({ id }) => standingOf(state, id));
}

const ofType = async (campaign, type) => (await campaign.chronicle()).filter((story) => story.type === type).reverse();

test.each([
  ["party.helped", { faction: "Pikes" }, [1, 0, 0, 0]],
  ["party.helped", { faction: "Pikes", greatly: true }, [2, -1, 1, 0]],
  ["party.harmed", { faction: "Pikes" }, [-1, 0, 0, 0]],
  ["party.harmed", { faction: "Pikes", greatly: true }, [-2, 1, -1, 0]],
  ["party.harmed", { faction: "Pikes", greatly: true, without: ["Guild"] }, [-2, 1, 0, 0]],
  ["party.harmed", { faction: "Pikes", greatly: true, unseen: true }, [0, 0, 0, 0]],
  ["party.captured", { person: "Brack" }, [-2, 1, -1, 0]],
  ["party.killed", { person: "Oake" }, [-3, 1, -1, 0]],
  ["party.freed", { person: "Annie" }, [-1, 2, 0, 0]],
  ["party.brokered", { faction: "Pikes", other: "Widows" }, [1, 1, 0, 0]],
  ["party.exposed", { whose: "Oake", to: "Choir" }, [-1, 0, 0, 1]],
])("%s %j leaves the standings at %j", async (command, input, expected) => {
  const campaign = await town();
  await campaign.dispatch(command, input);
  expect(await standings(campaign)).toEqual(expected);
});

test("players are not shown a change that came by a secret tie", async () => {
  const campaign = await town();
  await campaign.dispatch("party.harmed", { faction: "Pikes", greatly: true, what: "XFIRE" });
  const view = await campaign.view();
  expect(view.party.standing.map(({ standing }) => standing)).toEqual([-2, 1, 0, 0]);
  expect(view.stories.map(({ headline }) => headline)).toEqual([expect.stringMatching(/^The Crew .* Pikes$/)]);
  expect(JSON.stringify(view)).not.toContain("XFIRE");
  expect(await ofFaction(campaign, "Guild", reasonsFor)).toMatchObject([
    { change: -1, text: "Harmed Pikes greatly", words: "XFIRE" },
  ]);
});

test("a war is ended, or with a span paused", async () => {
  const campaign = await town();
  const [pikes, widows] = (await stateOf(campaign)).all(FACTIONS).map(({ id }) => id);
  await campaign.dispatch("party.brokered", { faction: "Pikes", other: "Widows", for: "3m" });
  expect(truceBetween(await stateOf(campaign), pikes, widows)).toBeDefined();
  await campaign.dispatch("party.brokered", { faction: "Pikes", other: "Widows" });
  expect(stanceOf(await stateOf(campaign), pikes, widows)).toBe("rival");
});

test("a night is one change, lists every effect, and names the deed that it refuses", async () => {
  const campaign = await town();
  const before = await everything(campaign);
  const deeds = [
    { verb: "captured", person: "Brack", without: ["rumour"] },
    { verb: "helped", faction: "Widows" },
  ];
  const wrong = () => campaign.dispatch("party.night", { deeds: [...deeds, { verb: "freed", person: "Oake" }] });
  expect(await cleanRefusal(campaign, wrong)).toBe("Deed 3: Oake is not a captive.");
  const { result } = await campaign.dispatch("party.night", { deeds });
  expect(result.effects.map(({ deed, key, on }) => `${deed} ${key.split(":")[0]}${on ? "" : " off"}`)).toEqual([
    ...["0 standing", "0 ripple", "0 ripple", "0 fate", "0 rumour off", "0 scene", "0 scene"],
    ...["1 standing", "1 rumour"],
  ]);
  expect(personNamed(await stateOf(campaign), "Brack").fate).toBe("captive");
  expect((await campaign.sinceLastGame()).stories).toHaveLength(2);
  await campaign.undo();
  expect(await everything(campaign)).toEqual(before);
});

test("a faction that hates the party comes within 30 days, and again more harshly, until it is appeased", async () => {
  const campaign = await town();
  const { stories } = await campaign.dispatch("party.captured", {
    person: "Brack",
    place: "Ford",
    what: "They locked him in a barn",
  });
  await campaign.advance("30d");
  const [move] = await ofType(campaign, "party.move");
  expect(move).toMatchObject({
    causes: [stories[0].id],
    roles: { person: { name: "Sorrel" }, place: { name: "Ford" } },
  });
  expect([move.values.words, move.text]).toEqual([
    expect.stringContaining("locked him in a barn"),
    expect.stringContaining("want Brack back"),
  ]);
  await campaign.advance("5m", { auto: true });
  const moves = await ofType(campaign, "party.move");
  expect(moves.map(({ roles }) => roles.person.name)).toEqual(["Sorrel", "Sorrel", "Oake"]);
  const state = await stateOf(campaign);
  expect(describeScene(state, scenesOf(state)[0]).refused).toMatch(/^Oake /);
  await campaign.dispatch("party.accepted", { faction: "Pikes" });
  await campaign.advance("1y", { auto: true });
  expect(await ofType(campaign, "party.move")).toHaveLength(3);
});

test("a standing from a world file brings an offer", async () => {
  const campaign = await town({ standing: { Widows: 2 } });
  await campaign.advance("30d");
  expect(await ofType(campaign, "party.offer")).toHaveLength(1);
});

test("the Desk asks whether an unseen deed comes out", async () => {
  const campaign = await town();
  await campaign.dispatch("party.killed", { person: "Brack", unseen: true });
  expect((await stateOf(campaign)).where(PEOPLE, "fate", "dead")).toHaveLength(1);
  await campaign.advance("30d", { auto: true });
  expect((await stateOf(campaign)).all(DECISIONS)).toMatchObject([
    { headline: "Does it come out that the Crew killed Brack?" },
  ]);
  await campaign.dispatch("decide", { decision: "1", option: "found" });
  expect(await standings(campaign)).toEqual([-2, 1, -1, 0]);
});

test("a debt is paid in parts, and earns standing once it is all paid", async () => {
  const campaign = await town();
  await campaign.dispatch("party.owes", { faction: "Guild", amount: 300 });
  await campaign.dispatch("party.settled", { faction: "Guild", amount: 100 });
  expect((await campaign.view()).party.debts).toEqual([{ faction: "Guild", debtor: "party", amount: 200, favour: "" }]);
  await campaign.dispatch("party.settled", { faction: "Guild" });
  expect([(await campaign.view()).party.debts, await standings(campaign)]).toEqual([[], [0, 0, 1, 0]]);
});

test("a campaign has nothing of a party until a deed starts one", async () => {
  const campaign = await town(null);
  await campaign.advance("6m", { auto: true });
  expect([await campaign.view(), await worldOf(campaign)].filter((each) => "party" in each)).toEqual([]);
  await campaign.dispatch("party.helped", { faction: "Guild" });
  expect((await worldOf(campaign)).party).toMatchObject({ name: "The party", standing: { Guild: 1 } });
});
