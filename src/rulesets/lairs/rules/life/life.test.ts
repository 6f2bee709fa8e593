import { expect, test } from "vitest";
import { lairsKit } from "../../../../../test/kits/lairs.ts";
import { GNAW, gnawPack } from "../../../../../test/support/lairs.ts";
import { scene, stateOf, worldOf } from "../../../../../test/support/scene.ts";
import { standingOf } from "../../../../world/party/records.ts";
import { PEOPLE } from "../../../../world/people/records.ts";
import { DECISIONS } from "../../../../world/records.ts";
import { liegeOf } from "../../../../world/ties/records.ts";
import { creaturesOf, statsOf } from "../key/creatures.ts";
import { reasonsToCome } from "../key/reasons.ts";
import { alarmLines, newsOf, officersOf, wanderers } from "../key/running.ts";
import { LAIRS } from "../records.ts";
import { contentsOf, totals, unitsOf, unitText } from "../sheet.ts";

async function raided(which = ({ standing }) => standing === "home") {
  const pack = await gnawPack();
  await pack.give("area.edit", { area: "Hidden Entrance", explored: true });
  for (const { tag } of unitsOf(await pack.sheet()).filter(which))
    await pack.give("formation.edit", { formation: tag, fallen: true });
  const news = async () => newsOf(await stateOf(pack.campaign), await pack.sheet()).join(" ");
  const told = async () => (await pack.campaign.chronicle({ limit: 200 })).map(({ type }) => type);
  return { ...pack, news, told, wait: (span) => pack.campaign.advance(span) };
}

test("creatures fall one at a time, the named one last, and the formation with the last of them", async () => {
  const { campaign, sheet, give } = await gnawPack();
  const mark = (formation, creature, fallen = true) => give("formation.edit", { formation, creature, fallen });
  const unit = async (wanted) => unitsOf(await sheet()).find(({ tag }) => tag === wanted);
  for (const creature of ["kobold", "Kobolds", "dire wolves"]) await mark("WRF1", creature);
  expect(unitText(await unit("WRF1"))).toBe("1 kobold, 2 dire wolves");
  expect(totals(await sheet()).fallen).toEqual({ formations: 0, creatures: 3, xp: 250 });
  for (const creature of ["kobold", "dire wolf", "dire wolf"]) await mark("WRF1", creature);
  expect((await unit("WRF1")).standing).toBe("fallen");
  await expect(mark("WRF1", "kobold")).rejects.toThrow("No kobold of WRF1 is left");
  await expect(mark("WRF1", "ogre")).rejects.toThrow("It has kobold and dire wolf");
  await mark("WRF1", "kobold", false);
  expect(unitText(await unit("WRF1"))).toBe("1 kobold");

  await mark("KSF1", "scale sorcerer");
  const [, second] = officersOf(await stateOf(campaign), await sheet());
  expect([second.person.fate, unitText(await unit("KSF1"))]).toEqual(["dead", "1 inventor, 10 kobolds"]);
  await mark("KSF1", second.person.name, false);
  expect((await unit("KSF1")).down).toEqual([0, 0, 0]);
  expect((await sheet()).lieutenant).toBe(second.person.id);
});

test("a half-cleared lair calls its people home, guards the way in, and is whole again in time", async () => {
  const { sheet, give, wait, news, told, campaign } = await raided();
  await give("feature.edit", { feature: "A", sprung: true });
  for (const hoard of ["I", "II"]) await give("hoard.set", { hoard, taken: true });
  await give("leave");
  await wait("6d");
  expect(totals(await sheet()).home.creatures).toBe(0);
  await wait("1d");
  const soon = await sheet();
  expect(totals(soon).home.formations).toBe(7);
  const door = contentsOf(
    soon,
    soon.areas.find(({ name }) => name === "Hidden Entrance"),
  );
  expect([door.units.length, door.features.length > 0]).toEqual([1, true]);
  expect(await news()).toMatch(/came in: KIF\d \(Hidden Entrance\).*Set again: Pit trap.*Come home: K/);
  expect(await worldOf(await scene(await worldOf(campaign)))).toEqual(await worldOf(campaign));

  await wait("1y");
  const later = await sheet();
  expect([totals(later).fallen.creatures, later.stirs, later.hoards.length]).toEqual([0, null, 3]);
  const [leader] = officersOf(await stateOf(campaign), later);
  expect([leader.person.fate, leader.about]).toEqual(["alive", expect.stringContaining("Chieftain's Chamber")]);
  expect(await told()).toEqual(
    expect.arrayContaining(["lairs.guarded", "lairs.cameHome", "lairs.restocked", "lairs.hoarded"]),
  );
  await give("leave");
  expect(await news()).toBe("");
});

test("a lair that is untouched, or told to keep still, does not change", async () => {
  const untouched = await gnawPack();
  const still = await raided();
  await still.give("edit", { still: true });
  for (const { campaign, sheet } of [untouched, still]) {
    const before = await sheet();
    await campaign.advance("1y");
    expect(unitsOf(await sheet())).toEqual(unitsOf(before));
  }
});

test("one that is wiped out gets new tenants, who can be run from the key", async () => {
  const { sheet, wait, news } = await raided(() => true);
  await wait("3m");
  const lair = await sheet();
  expect([lair.lost, await news()]).toEqual([true, expect.stringMatching(/gave the place up.*Moved in: NEW1/)]);
  expect(wanderers(lair).every((line) => line.startsWith("NEW"))).toBe(true);
  expect(creaturesOf(lair).filter((each) => !statsOf(lair, each))).toEqual([]);
});

test("a broken faction is asked whether it gives way to its enemy, and comes back when they are cleared", async () => {
  const { campaign, sheet, give, wait } = await raided(({ tag }) => tag !== "KIF9");
  await campaign.dispatch("faction.add", { name: "The Watch" });
  await campaign.dispatch("tie.set", { from: "The Watch", to: GNAW.name, stance: "war" });
  await wait("7d");
  const open = (await stateOf(campaign)).all(DECISIONS).find(({ topic }) => topic === "abandon");
  expect([open.text, (await sheet()).lost]).toEqual([expect.stringContaining("pass to the Watch"), false]);
  await campaign.dispatch("decide", { decision: open.id, option: "abandon" });
  const garrison = unitsOf(await sheet()).filter(({ standing }) => standing === "home");
  expect(new Set(garrison.map(({ row }) => row.name))).toEqual(new Set(["Garrison of the Watch"]));
  for (const { tag } of garrison) await give("formation.edit", { formation: tag, fallen: true });
  await wait("7d");
  const back = await sheet();
  expect([back.lost, totals(back).home.formations, back.formations.length]).toEqual([false, 1, 5]);
});

test("what is marked becomes the party's deeds, once, and a reason to come again", async () => {
  const { campaign, sheet, give, told } = await raided(({ tag }) => tag === "KDF1");
  await campaign.dispatch("party.set", { name: "The Lamplighters" });
  await give("item.set", { item: "+1 spear", taken: true });
  await give("formation.edit", { formation: "KIF1", fallen: true });
  await give("formation.edit", { formation: "KIF1", fallen: false });
  expect((await sheet()).visit).toEqual({ rooms: 1, creatures: 19, xp: 1375, taken: ["+1 spear"], slain: ["leader"] });
  await give("leave");
  await give("leave");
  expect((await told()).filter((type) => /^party\.(fought|killed)/.test(type))).toHaveLength(2);
  const [state, lair] = [await stateOf(campaign), await sheet()];
  expect(standingOf(state, lair.id)).toBe(-3);
  expect(reasonsToCome(state, lair).join(" ")).toContain("and the party: there is unfinished business");
});

test("deleting an area moves its hoards and features, and loses none", async () => {
  const { sheet, give } = await gnawPack();
  for (const area of [(await sheet()).hoards[0].area, "Beast Pens", "Ambush Area"]) await give("area.delete", { area });
  const { hoards, features, clues } = await sheet();
  expect([hoards, features, clues].map((all) => all.filter(({ area }) => area).length)).toEqual([2, 10, 4]);
});

test("the GM's own creature gets a stat line, and an SRD one needs only its name", async () => {
  const { sheet, give } = await gnawPack();
  await give("formation.set", { prefix: "OG", members: ["2 ogres", "1 snark CR 3"] });
  await give("creature.set", { creature: "Snark", stats: "AC 9, 1 hp" });
  const lair = await sheet();
  expect(lair.formations.at(-1).members.map((each) => statsOf(lair, each).slice(0, 12))).toEqual([
    "AC 11, 59 hp",
    "AC 9, 1 hp",
  ]);
});

test("a template with none of the keys for variety still gives a lair that can be run", async () => {
  const campaign = await scene(lairsKit.world);
  const { result } = await campaign.dispatch("lairs.create", { template: "mice" });
  const state = await stateOf(campaign);
  const lair = state.must(LAIRS, result.id);
  expect(officersOf(state, lair).map(({ person }) => Boolean(person.wants))).toEqual([true, true]);
  expect([reasonsToCome(state, lair).length, alarmLines(lair)[0]]).toEqual([3, expect.stringContaining("A shout")]);
  const mice = lairsKit.world.lairs.templates[1];
  const creatures = [{ ...mice.creatures[0], stats: "AC 1" }];
  await campaign.dispatch("lairs.template.import", { template: { ...mice, creatures } });
  expect(statsOf((await stateOf(campaign)).must(LAIRS, result.id), creaturesOf(lair)[0])).toBe("AC 1");
});

test("a sub-faction is its master's vassal, in secret, and a faction's own people lead its lair", async () => {
  const campaign = await scene({ factions: [{ name: "Ash" }], people: [{ name: "Una", faction: "Ash", leads: true }] });
  const { result } = await campaign.dispatch("lairs.create", { name: "Ash", template: "red-dragon", rating: 9 });
  const state = await stateOf(campaign);
  const people = state.all(PEOPLE);
  expect(people.filter(({ leads }) => leads.includes(result.id)).map(({ name }) => name)).toEqual(["Una"]);
  expect(liegeOf(state, people.at(-1).faction)).toBe(result.id);
  expect((await campaign.view("players")).people).toEqual([]);
});

test("renaming what the party took on an earlier visit is no new theft", async () => {
  const { sheet, give } = await gnawPack();
  await give("item.set", { item: "1", taken: true });
  await give("item.set", { item: "1", name: "Old Faithful" });
  expect((await sheet()).visit.taken).toEqual(["Old Faithful"]);
  await give("leave");
  await give("item.set", { item: "1", name: "Toothpick" });
  expect((await sheet()).visit).toBeUndefined();
});
