import { expect, test } from "vitest";
import { Chooser } from "../../../../test/kits/kit.ts";
import { DICE, fens } from "../../../../test/support/domains.ts";
import { refusal, scene, stateOf } from "../../../../test/support/scene.ts";
import { Trial } from "../../../campaign/forecast/trial.ts";
import { settingOf, Trials } from "../../../campaign/forecast/trials.ts";
import { generator, SEED, STREAMS, stream } from "../../../engine/dice/streams.ts";
import { SilentTable } from "../../../engine/dice/tables.ts";
import { Draft } from "../../../engine/records/draft.ts";
import { TEMPERAMENTS } from "../../../world/autopilot.ts";
import { today } from "../../../world/calendar/calendar.ts";
import { FACTIONS, factionNamed, PLACES } from "../../../world/records.ts";
import { setStance } from "../../../world/ties/stances.ts";
import { RULESETS } from "../../index.ts";
import { regardedAs } from "../rules/attitude.ts";
import { titleOf } from "../rules/orders/due.ts";
import { planOrder } from "../rules/orders/give.ts";
import { ORDER_INPUTS } from "../rules/orders/inputs.ts";
import { controls, DOMAINS, domainsOf, holdingsOf, nameOf, ORDERS, orderOf, SETTLEMENTS } from "../rules/records.ts";
import { chooseOrder } from "./choose.ts";
import { suggest } from "./suggest.ts";

function randomWorld(any: Chooser) {
  const [names, towns] = [
    ["A", "B", "C", "D"],
    ["P", "Q", "R"],
  ];
  const size = () => any.of([0, 1, 7, 120, 900, 40_000]);
  const others = (name) => names.filter((other) => other !== name && any.maybe(true, 4));
  return {
    rules: { domains: { plunderDays: any.maybe("inverted") } },
    places: towns.map((name) => ({
      name,
      visibility: any.visibility(),
      domains: { families: size(), controller: any.of(names) },
    })),
    factions: names.map((name) => ({
      name,
      visibility: any.visibility(),
      autopilot: { temperament: any.of(Object.keys(TEMPERAMENTS)), rivals: others(name) },
      domains: {
        leader: any.of([`Head of ${name}`, `Head of ${name}`, "The Regent"]),
        capital: any.maybe(any.of(towns)),
        families: size(),
        niche: any.of(["trade", "faith"]),
        treasury: size(),
        hostile: others(name),
        armies: [{ name: "Levy", troops: size(), br: size() }],
      },
    })),
  };
}

test("over 200 seeded worlds every order is legal, and neither a secret nor the dice to come change one", async () => {
  const kinds = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const any = new Chooser(seed);
    const start = await stateOf(await scene(randomWorld(any), String(seed)));
    const trial = new Trial(await settingOf(start), () => new SilentTable(generator(String(seed))));
    const draft = trial.state;
    for (let season = 0; season < 3; season++) {
      for (const { id } of domainsOf(draft)) {
        const idle = new Draft(draft);
        for (const order of draft.all(ORDERS)) idle.remove(ORDERS, order.id);
        const altered = new Draft(idle);
        altered.put(STREAMS, { id: stream("domains", id, "save"), drawn: 99 });
        for (const other of domainsOf(draft).filter((each) => each.id !== id)) {
          altered.patch(DOMAINS, other.id, { treasury: any.int(0, 999), armies: [], past: [] });
          setStance(altered, other.id, id, "rival");
          if (draft.must(FACTIONS, other.id).visibility !== "open")
            altered.patch(DOMAINS, other.id, { families: any.of([0, 5_000]), niche: "trade", capital: null });
        }
        for (const town of draft.all(SETTLEMENTS)) {
          const own = controls(draft, id, town.id) || town.id === draft.must(DOMAINS, id).capital;
          if (!own && draft.must(PLACES, town.id).visibility !== "open") {
            altered.patch(SETTLEMENTS, town.id, { families: any.of([0, 90_000]) });
            altered.patch(PLACES, town.id, { holder: null });
          }
        }
        const idea = chooseOrder(idle, id);
        expect(chooseOrder(altered, id)).toEqual(idea);
        if (!idea) continue;
        // An illegal order would be thrown as a refusal.
        planOrder(idle, idea.kind, ORDER_INPUTS[idea.kind].parse(idea.input));
        planOrder(altered, idea.kind, ORDER_INPUTS[idea.kind].parse(idea.input));
        kinds.add(idea.kind);
      }
      trial.playUntil(today(draft) + 60);
    }
  }
  expect([...kinds].sort()).toEqual(["activity", "grow", "make", "plunder", "relocate", "sabotage", "subfaction"]);
});

test("a forecast trial and real play end alike, given the same dice", async () => {
  const ending = (state) =>
    domainsOf(state).map(({ id, families, treasury }) => {
      const order = orderOf(state, id);
      const foes = regardedAs(state, id, "hostile")
        .map((each) => nameOf(state, each))
        .sort();
      return [nameOf(state, id), families, treasury, foes, order?.kind, order?.due, order && titleOf(state, order)];
    });
  for (let seed = 0; seed < 12; seed++) {
    const campaign = await scene(randomWorld(new Chooser(seed)), String(seed));
    const setting = await settingOf(await stateOf(campaign));
    const faces = (await campaign.advance("240d", { auto: true })).rolls.map(({ face }) => face);
    expect(faces.length).toBeGreaterThan(8);
    const roll = () => faces.shift() ?? expect.unreachable("The trial rolled more dice than real play");
    const trial = new Trial(setting, () => Object.assign(new SilentTable(), { roll }));
    trial.playUntil(today(setting.start) + 240);
    expect([ending(trial.state), faces]).toEqual([ending(await stateOf(campaign)), []]);
  }
});

/** What a faction would do over many seeds, by kind. */
async function ideasOf(world) {
  const ideas = {};
  for (let seed = 0; seed < 40; seed++) {
    const state = await stateOf(await scene(world, String(seed)));
    const [idea] = suggest(state, factionNamed(state, "Guild").id);
    ideas[idea.command.replace("domains.", "")] = idea;
  }
  return ideas;
}

test("a cautious faction moves away from a foe, if it can pay and knows of somewhere to go", async () => {
  const world = (temperament, treasury, visibility) => ({
    places: [
      { name: "Port", domains: { families: 900, controller: "Crown" } },
      { name: "Vale", visibility, domains: { families: 400 } },
    ],
    factions: [
      { name: "Crown", domains: { leader: "Queen", families: 300 } },
      {
        name: "Guild",
        autopilot: { temperament, rivals: ["Crown"] },
        domains: { leader: "Provost", capital: "Port", families: 100, treasury },
      },
    ],
  });
  const { line, reason } = (await ideasOf(world("cautious", 60, "open"))).relocate;
  expect([line, reason]).toEqual(["Relocate to Vale", expect.stringContaining("Crown is too close in Port")]);
  for (const stays of [world("steady", 60, "open"), world("cautious", 59, "open"), world("cautious", 60, "known")])
    expect(await ideasOf(stays)).not.toHaveProperty("relocate");
});

test("a builder gives a lesser holding to a subfaction, though a secret faction is seated there", async () => {
  const world = (temperament) => ({
    places: [
      { name: "Port", domains: { families: 900, controller: "Guild" } },
      { name: "Vale", domains: { families: 200, controller: "Guild" } },
    ],
    factions: [
      { name: "Cult", domains: { capital: "Vale", families: 20 } },
      { name: "Guild", autopilot: { temperament }, domains: { leader: "Provost", capital: "Port", families: 600 } },
    ],
  });
  expect(await ideasOf(world("warlike"))).not.toHaveProperty("subfaction");
  const { name, leader, role, families } = (await ideasOf(world("builder"))).subfaction.input;
  const campaign = await scene(world("builder"));
  const order = { faction: "Guild", name, leader, role, families, capital: "Vale", settlements: ["Vale"] };
  await campaign.dispatch("domains.subfaction", order);
  await campaign.advance("3d", { auto: true });
  const state = await stateOf(campaign);
  const { id } = factionNamed(state, name);
  expect([state.must(DOMAINS, id).families, holdingsOf(state, id).length]).toEqual([200, 1]);
});

const crowd = (visibility, name = "Band") =>
  Array.from({ length: 40 }, (_, at) => ({ name: `${name} ${at}`, visibility, domains: { families: 10 + at } }));

test("in a crowd it preys on and courts factions from all over the list, and no secret one changes its choice", async () => {
  const guild = { name: "Guild", autopilot: { temperament: "scheming" }, domains: { leader: "Provost", families: 99 } };
  const linesIn = async (factions) => {
    const draft = new Draft(await stateOf(await scene({ factions })));
    return Array.from({ length: 200 }, (_, seed) => {
      draft.editOne(SEED).text = String(seed);
      return suggest(draft, factionNamed(draft, "Guild").id)[0].line;
    });
  };
  const lines = await linesIn([guild, ...crowd("open")]);
  for (const deed of ["Sabotage", "Court"])
    expect(new Set(lines.filter((line) => line.startsWith(`${deed} Band`))).size).toBeGreaterThan(15);
  expect(await linesIn([...crowd("secret", "Cell"), guild, ...crowd("open")])).toEqual(lines);
});

test("in a crowd the opponents of a failed order are still the first suspects", async () => {
  const order = { kind: "activity", what: "Feast", daysLeft: 1, harms: ["Band 7"] };
  const factions = [{ name: "Guild", domains: { leader: "Provost", order } }, ...crowd("secret")];
  factions[21].domains.hostile = ["Guild"];
  factions[36].autopilot = { rivals: ["Guild"] };
  const { decisions } = await (await scene({ factions })).advance("1d", { dice: DICE.failure });
  const suspects = decisions.find(({ topic }) => topic === "blame").options.slice(0, 3);
  expect(suspects.map(({ label }) => label).sort()).toEqual(["Band 20", "Band 35", "Band 7"]);
});

test("Advance plays factions set to auto; under auto it plays all but a player's", async () => {
  const { campaign, give, sheet } = await fens();
  await campaign.dispatch("autopilot", { faction: "Guild", control: "auto" });
  await give("next");
  await campaign.dispatch("autopilot", { faction: "League", control: "player" });
  const busy = async () =>
    Promise.all(["League", "Guild", "Crown"].map(async (name) => "order" in (await sheet(name))));
  await campaign.advance("1d");
  expect(await busy()).toEqual([false, true, false]);
  await campaign.advance("1y", { auto: true });
  expect(await busy()).toEqual([false, true, true]);
  expect((await sheet()).past).toBeUndefined();
  expect(await refusal(campaign.dispatch("domains.autoplay", { factions: ["League"] }))).toContain("A player holds");
});

test("a forecast of a Sabotage agrees with the exact odds", async () => {
  const { campaign } = await fens({ order: { kind: "sabotage", target: "Guild", daysLeft: 1 } });
  const state = await stateOf(campaign);
  const trials = new Trials(RULESETS);
  await trials.prepare(state.toRecords(), [today(state), today(state) + 1]);
  const [{ samples }] = trials.run(0, 1_000).parts;
  const passes = samples.filter((values) => values[3] === 280).length;
  expect(Math.abs(passes / 1_000 - 14 / 36)).toBeLessThan(0.98 / Math.sqrt(1_000));
});
