/** A forecast against the real thing: Advance, going the whole way. */

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { findingsOf } from "../bench/world/findings.ts";
import { errorOf } from "../src/campaign/forecast/report.ts";
import { runForecast } from "../src/campaign/forecast/run.ts";
import { Trial } from "../src/campaign/forecast/trial.ts";
import { settingOf, Trials } from "../src/campaign/forecast/trials.ts";
import { generator, hash, nextKey, SEED, STREAMS } from "../src/engine/dice/streams.ts";
import { SilentTable } from "../src/engine/dice/tables.ts";
import { command, defineRuleset, defineSingle, field, inputs, option, raise, refuse } from "../src/index.ts";
import { memoryCampaign } from "../src/library/create.ts";
import { RULESETS } from "../src/rulesets/index.ts";
import { CONTROLS, TEMPERAMENTS } from "../src/world/autopilot.ts";
import { today } from "../src/world/calendar/calendar.ts";
import { dayAfter } from "../src/world/calendar/span.ts";
import { DECISIONS, FACTIONS } from "../src/world/records.ts";
import { setStance } from "../src/world/ties/stances.ts";
import { Chooser } from "./kits/kit.ts";
import { WHOLE_GAME } from "./support/runs.ts";
import { scene, stateOf, worldText } from "./support/scene.ts";

// A faction founded in a trial has another id than in real play, so here its suggestions take their dice by its name.
vi.mock("../src/rulesets/domains/rules/decisions.ts", async (original) => ({
  ...(await original()),
  suggestionTable: (draft, faction) =>
    new SilentTable(generator(nextKey(draft, `domains/${draft.get(FACTIONS, faction)?.name}/suggest`))),
}));

const STAND_OFF = readFileSync(new URL("support/stand-off.yaml", import.meta.url), "utf8");
const standOff = (seed: string) => scene(STAND_OFF, seed);
const demo = (seed: string) => memoryCampaign({ example: "tallow-coast", seed });

const feud = (seed: string) => {
  const side = (name, rival, control) => ({
    name,
    autopilot: { control, rivals: [rival] },
    cards: { assets: ["Pikes d12", "Bows d12", "Spies d10"], clocks: [{ name: "Raise a fort", filled: 1 }] },
    regions: { home: `${name} Keep`, resources: 3, assets: { [`${name} Keep`]: { int: 1, inf: 3, mgt: 1 } } },
  });
  const places = [
    { name: "Red Keep", regions: { value: 1, borders: ["Blue Keep"] } },
    { name: "Blue Keep", regions: { value: 2 } },
  ];
  return scene({ places, factions: [side("Red", "Blue", "hand"), side("Blue", "Red", "player")] }, seed);
};

/** Advances for real. Returns the dice, the state at the end, and how to read a forecast's findings off it. */
async function advanced(campaign, span: string) {
  const journal = async () => (await campaign.host.store.contents()).journal;
  const last = (await campaign.host.store.load()).head.seq;
  const finding = await findingsOf(campaign, span);
  const dice = (await journal()).flatMap(({ seq, rolls }) => (seq > last ? rolls : []));
  return { dice, end: await stateOf(campaign), finding };
}

/** All the records, less what a trial does not keep: its words, its stories and its dice. */
function comparable(state, start) {
  const {
    [STREAMS.name]: _dice,
    former: _names,
    reached: _reached,
    thread: _threads,
    unclaimed: _toForget,
    "lairs.lair": _lairs,
    [DECISIONS.name]: decisions = [],
    ...kinds
  } = state.toRecords();
  kinds[DECISIONS.name] = decisions.map(({ id, source, topic, factions, about, suggested }) => ({
    id,
    source,
    topic,
    factions,
    about,
    suggested,
  }));
  // The party touches no sheet, and a trial does not tend it.
  for (const kind of ["party", "standing", "scene", "job", "unseen"]) delete kinds[kind];
  kinds[DECISIONS.name] = kinds[DECISIONS.name].filter(({ source }) => source !== "party");
  kinds.omen = (kinds.omen ?? []).map(({ what: _what, sign: _sign, ...omen }) => omen);
  // A new record has another id in a trial, so it goes by its place in its list. A sheet has its owner's.
  const ids = new Map();
  for (const [kind, records] of Object.entries(kinds))
    for (const [at, { id, rank }] of records.entries())
      if (!start.has(id) && (rank !== undefined || kind === DECISIONS.name)) ids.set(id, `${kind} ${at}`);
  const plain = (key, value) => (["rank", "story", "cause", "declaration"].includes(key) ? undefined : value);
  // An id may be a key too, or a part of another id.
  const renamed = (json: string) => json.replace(/(?<=["/>])(new \d+|\w+)(?=["/>])/g, (id) => ids.get(id) ?? id);
  const byId = (records) =>
    Object.fromEntries(JSON.parse(renamed(JSON.stringify(records, plain))).map((each) => [each.id, each]));
  return Object.fromEntries(
    Object.entries(kinds).flatMap(([kind, records]) => (records.length > 0 ? [[kind, byId(records)]] : [])),
  );
}

/** A trial that is dealt the dice of a real advance must ask for each in turn, and end as it did. Returns how many. */
async function expectSameCourse(campaign, days: number, label: string): Promise<number> {
  const start = await stateOf(campaign);
  const { dice, end, finding } = await advanced(campaign, `${days}d`);
  const asked = [];
  // The one number that a real advance does not roll decides a random turn order.
  const roll = (sides) =>
    sides === 2 ** 32 ? (hash(start.one(SEED).text) | 0) + 1 : Math.min(sides, dice[asked.push(sides) - 1]?.face ?? 1);
  const trial = new Trial(await settingOf(start), () => {
    // A trial that begins again is dealt the dice again.
    asked.length = 0;
    return Object.assign(new SilentTable(), { roll });
  });
  for (const later of [days >> 1, days]) trial.playUntil(today(start) + later);
  expect(asked, label).toEqual(dice.map(({ sides }) => sides));
  for (const run of trial.runs) {
    const { chances = [], series = [] } = run.simulation ?? {};
    const values = new Float64Array(series.length);
    run.readSeries(values, 0, 1);
    expect([...run.happened().map(Number), ...values], `${run.ruleset.id}, ${label}`).toEqual(
      [...chances, ...series].map((each) => finding(run.ruleset.id, each)),
    );
    run.release();
  }
  expect(comparable(trial.state, start), label).toEqual(comparable(end, start));
  return dice.length;
}

const RUNS = Number(process.env.RUNS ?? 8);

test("on the demo, under any control, temperament and house rule, a trial takes the course of a real advance", async () => {
  for (let seed = 0; seed < RUNS; seed++) {
    const [campaign, any] = [await demo(`course ${seed}`), new Chooser(seed)];
    const factions = (await stateOf(campaign)).all(FACTIONS).map(({ name }) => name);
    for (const faction of factions) {
      const [control, temperament] = [any.of(Object.keys(CONTROLS)), any.of(Object.keys(TEMPERAMENTS))];
      const rivals = [any.of(factions.filter((other) => other !== faction))];
      await campaign.dispatch("autopilot", { faction, control, temperament, rivals, allies: [] });
    }
    for (const [ruleset, rule, value] of [
      ["regions", "order", any.of(["fixed", "rotate", "random"])],
      ["regions", "roundDays", any.of([11, 30, 45])],
      ["cards", "turnDays", any.of([7, 30, 45])],
      ["cards", "stances", any.of([true, false])],
    ])
      await campaign.dispatch("rules.set", { ruleset, rule, value });
    // Leaves turns part-played or overdue, and decisions open.
    await campaign.advance(`${any.int(1, 60)}d`);
    if (any.maybe(true)) await campaign.dispatch("regions.income", {});
    if (any.maybe(true)) await campaign.dispatch("calendar.pass", { days: any.int(1, 70) });
    expect(await expectSameCourse(campaign, any.of([90, 180, 270]), `seed ${seed}`)).toBeGreaterThan(20);
  }
});

test("so it does from wherever random play has left a campaign", async () => {
  let rolled = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    const any = new Chooser(seed);
    const campaign = await WHOLE_GAME.played(Array.from({ length: 60 }, () => any.int(0, 1e9)));
    await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: "quick" });
    rolled += await expectSameCourse(campaign, any.of([1, 30, 120]), `seed ${seed}`);
  }
  expect(rolled).toBeGreaterThan(RUNS * 10);
});

test("so it does under the planner", async () => {
  const campaign = await standOff("planned");
  await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: "planner" });
  expect(await expectSameCourse(campaign, 60, "the planner")).toBeGreaterThan(5);
});

test("so it does when one of two factions that share a home falls", async () => {
  for (let seed = 0; seed < 6; seed++) {
    const lodgers = "  - { name: Lodgers, regions: { home: Dunmere, assets: { Dunmere: { inf: 1 } } } }\nstate:";
    const campaign = await scene(STAND_OFF.replace("state:", lodgers), `shared ${seed}`);
    await expectSameCourse(campaign, 360, `seed ${seed}`);
  }
});

test("so it does when a suggestion on the Desk has gone stale, and is refused part-way", async () => {
  const campaign = await scene({ factions: [{ name: "Crown", domains: { leader: "Queen", families: 300 } }] });
  await campaign.dispatch("domains.event", {}, { dice: [1, 1] });
  const [{ options }] = (await stateOf(campaign)).all(DECISIONS);
  await campaign.dispatch("faction.add", { name: options[0].call.input.name });
  await expectSameCourse(campaign, 1, "a newcomer whose name is taken");
});

test("so it does when another ruleset's suggestions change the map in mid-game, or are refused after doing so", async () => {
  const omen = (run) => command({ about: "An omen", input: inputs.fields({}), run });
  const BLESS = { command: "regions.intervene", input: { faction: "Red", resources: 1 } };
  const commands = {
    "omens.read": omen(({ draft }) => {
      draft.editOne(SKY).read = today(draft);
      for (const topic of ["false", "true"]) {
        const options = [option("heed", `omens.${topic}`, {})];
        raise(draft, {
          source: "omens",
          topic,
          factions: [],
          about: [],
          facts: { type: "omens.seen" },
          options,
          suggested: "heed",
        });
      }
      return { summary: "Read" };
    }),
    "omens.true": omen(({ call }) => call(BLESS)),
    "omens.false": omen(({ call }) => call(BLESS) && refuse("It was only a cloud.")),
  };
  const words = { "omens.seen": { headline: "An omen", text: "A comet.", options: { heed: "Heed it" } } };
  const SKY = defineSingle("omens.sky", { noun: "sky", fields: { read: field.day() } });
  const omens = defineRuleset({
    ...{ id: "omens", title: "Omens", kinds: [SKY], inPlay: () => true, rules: async () => ({ commands, words }) },
    due: (state) => [{ day: state.one(SKY).read + 40, title: "Omens", step: { command: "omens.read", input: {} } }],
  });
  const campaign = await memoryCampaign({ text: await worldText(await feud("omens")), rulesets: [omens] });
  await expectSameCourse(campaign, 90, "omens");
  const end = await stateOf(campaign);
  expect(end.where(DECISIONS, "source", "omens").map(({ topic }) => topic)).toEqual(["false", "false"]);
});

test("so it does when a truce runs out, and when another ruleset makes allies or rivals in mid-game", async () => {
  for (const stance of ["ally", "rival"] as const) {
    const COURT = defineSingle("envoys.court", { noun: "court", fields: { met: field.flag() } });
    const meet = ({ draft }) => {
      draft.editOne(COURT).met = true;
      const ids = draft.all(FACTIONS).map(({ id }) => id);
      for (const from of ids) for (const to of ids) if (from !== to) setStance(draft, from, to, stance);
      return { summary: "Met" };
    };
    const commands = { "envoys.meet": command({ about: "A meeting", input: inputs.fields({}), run: meet }) };
    let day = 0;
    const envoys = defineRuleset({
      ...{ id: "envoys", title: "Envoys", kinds: [COURT], inPlay: () => true, rules: async () => ({ commands }) },
      due: (state) =>
        state.one(COURT).met ? [] : [{ day, title: "A meeting", step: { command: "envoys.meet", input: {} } }],
    });
    for (let seed = 0; seed < 4; seed++) {
      const campaign = await memoryCampaign({ text: STAND_OFF, seed: `envoys ${seed}`, rulesets: [envoys] });
      const start = await stateOf(campaign);
      const [faction, other] = start.all(FACTIONS).map(({ name }) => name);
      await campaign.dispatch("tie.truce", { faction, other, for: "30d" });
      day = today(start) + 40;
      await expectSameCourse(campaign, 240, `${stance} ${seed}`);
    }
  }
});

function forecastOf(state, months: number, trials?: number) {
  const lane = new Trials(RULESETS);
  return runForecast(state, { months, trials }, [lane], () => 0);
}

/** The autopilot's choices come from the seed, so each real advance is set beside a few trials from its own start. */
test.each([
  ["a stand-off", standOff, 6, 30],
  ["a feud in which a player sits out", feud, 2, 30],
])("the chances for %s are how often real advances bring each about", async (_, start, months, runs) => {
  const [trials, gaps, means] = [10, [], []];
  for (let run = 0; run < runs; run++) {
    const campaign = await start(`often ${run}`);
    const { chances, until } = await forecastOf(await stateOf(campaign), months, trials);
    expect(until).toBe(dayAfter(await stateOf(campaign), `${months}m`));
    const real = await advanced(campaign, `${months}m`);
    for (const [at, each] of chances.entries()) {
      gaps[at] = (gaps[at] ?? 0) + (each.chance - real.finding(each.ruleset, each)) / runs;
      means[at] = (means[at] ?? 0) + each.chance / runs;
    }
  }
  expect(means.some((mean) => mean > 0.2 && mean < 0.8)).toBe(true);
  for (const [at, mean] of means.entries()) {
    const spread = Math.sqrt((Math.abs(mean * (1 - mean)) * (1 + 1 / trials)) / runs);
    expect(Math.abs(gaps[at])).toBeLessThan(3.5 * spread + 1.5 / runs);
  }
});

test("the stated error holds 19 times in 20, however few the trials", () => {
  for (const trials of [1, 6, 40, 50, 200, 1_000]) {
    for (let chance = 0.01; chance <= 0.5; chance += 0.01) {
      let within = 0;
      for (let count = 0, share = (1 - chance) ** trials; count <= trials; count++) {
        if (Math.abs(count / trials - chance) <= errorOf(trials)) within += share;
        share *= ((trials - count) / (count + 1)) * (chance / (1 - chance));
      }
      expect(within).toBeGreaterThanOrEqual(0.95);
    }
  }
});

test("it names its policy, and under the planner plays fewer trials and states a wider error", async () => {
  const state = async (rules) => {
    const places = [{ name: "Keep", regions: { value: 1 } }];
    const factions = [{ name: "Red", autopilot: { control: "player" }, regions: { home: "Keep" } }];
    return stateOf(await scene({ places, factions, rules: { regions: rules } }));
  };
  for (const [rules, trials, error, policy] of [
    [{}, 1_000, 0.031, "uses the quick policy"],
    [{ autopilot: "quick" }, 1_000, 0.031, "uses the quick policy"],
    [{ autopilot: "planner" }, 40, 0.167, "uses the planner"],
  ]) {
    expect(await forecastOf(await state(rules), 1)).toMatchObject({
      trials,
      error: expect.closeTo(error, 3),
      policies: [
        expect.stringContaining(policy),
        expect.stringMatching(/^The world/),
        expect.stringMatching(/a player holds.*: Red\.$/),
      ],
    });
  }
});
