import fc from "fast-check";
import { expect, test } from "vitest";
import { domainsKit } from "../../../../../test/kits/domains.ts";
import { DICE, fens } from "../../../../../test/support/domains.ts";
import { GAMES, runs } from "../../../../../test/support/runs.ts";
import { cleanRefusal, everything, scene, stateOf } from "../../../../../test/support/scene.ts";
import { DECISIONS, FACTIONS } from "../../../../world/records.ts";
import { DOMAINS, SETTLEMENTS } from "../records.ts";

const FEAST = { what: "Feast", days: 10 };
const WARD = { name: "Ward", leader: "Ida", role: "Tolls" };

test.each([
  [{ leader: "" }, "activity", FEAST, /no Leader/],
  [{ order: { kind: "activity", what: "Hunt", daysLeft: 2 } }, "activity", FEAST, /busy with “Hunt”/],
  [{ order: { kind: "make", what: "A mill", value: 9, daysLeft: 2 } }, "activity", FEAST, /busy with “Make a mill”/],
  [
    { leader: "una", order: { kind: "activity" } },
    "activity",
    { ...FEAST, faction: "Guild" },
    /Una is busy with an order of League/i,
  ],
  [
    { armies: [{ name: "Levy", troops: 9, br: 999 }] },
    "plunder",
    { settlement: "Harrow", army: "Levy" },
    /BR of 999, too little/,
  ],
  [{}, "plunder", { settlement: "Far", army: "Levy" }, /does not control Far/],
  [{}, "plunder", { settlement: "Ford", army: "Levy", also: ["Reed"] }, /must be smaller/],
  [{ treasury: 59 }, "relocate", { place: "Far", travelDays: 3 }, /costs \$60, and League has only \$59/],
  [{}, "make", { what: "a hall", value: 5_000, cash: 1_001 }, /has only \$1,000/],
  [{ families: 0 }, "make", { what: "a hall", value: 500, cash: 499 }, /no Families/],
  [{ families: 0 }, "grow", { how: "Alms", switching: "low" }, /no Families/],
  [{ families: 1_000 }, "grow", { how: "Alms", switching: "low" }, /already holds all/],
  [{}, "grow", { how: "Alms", switching: "low", for: "Crown" }, /not seated in Harrow/],
  [{}, "subfaction", { ...WARD, capital: "Reed", families: 0 }, /no Families/],
  [{}, "subfaction", { ...WARD, capital: "Harrow" }, /is the Capital of League/],
  [{}, "subfaction", { ...WARD, capital: "Harrow", families: 301 }, /only 300/],
  [{}, "sabotage", { target: "League", means: "Lies" }, /itself/],
  [{ liege: "Guild" }, "edit", { faction: "Guild", liege: "League" }, /own liege/],
])("with %j, %s %j is refused and changes nothing", async (league, name, input, message) => {
  const { give, campaign } = await fens(league);
  expect(await cleanRefusal(campaign, () => give(name, input))).toMatch(message);
});

test("orders due on days 3, 10 and 10 resolve once each, in order, and again after an undo", async () => {
  const { give, campaign } = await fens();
  for (const [faction, days] of [
    ["Crown", 10],
    ["League", 10],
    ["Guild", 3],
  ])
    await give("activity", { faction, what: "Feast", days });
  const { state } = await campaign.snapshot();
  const told = async () =>
    (await campaign.advance("30d", { dice: [6, 6, 4, 5, 3, 4] })).stories.map(({ day, factions, detail }) => [
      day,
      state.must(FACTIONS, factions[0]).name,
      /Crit|Pass|Seven/.exec(detail)[0],
    ]);
  const expected = [
    [3, "Guild", "Crit"],
    [10, "Crown", "Pass"],
    [10, "League", "Seven"],
  ];
  expect(await told()).toEqual(expected);
  await campaign.undo();
  expect(await told()).toEqual(expected);
});

test("losing the Leader pauses the order", async () => {
  const { give, campaign, sheet } = await fens();
  await give("activity", FEAST);
  await campaign.advance("4d");
  await give("edit", { leader: "" });
  await campaign.advance("1y");
  await give("edit", { leader: "Ida" });
  await campaign.advance("1d");
  expect((await sheet()).order.daysLeft).toBe(5);
});

test("when a target has vanished the GM decides", async () => {
  const { give, roll, campaign, decide, sheet } = await fens();
  await give("sabotage", { target: "Crown", means: "Lies" });
  await campaign.dispatch("faction.delete", { faction: "Crown" });
  expect((await roll()).rolls).toEqual([]);
  await decide("vanished", "target", "Guild");
  await roll(DICE.pass);
  expect((await sheet("Guild")).families).toBe(280);
});

test("one already Hostile drops its work to attack, and one already Friendly helps", async () => {
  const { give, decide, sheet } = await fens({ hostile: ["Crown"], friendly: ["Guild"] });
  await give("attitude", { toward: "Guild", attitude: "pleased" });
  await decide("order", "accept");
  expect((await sheet()).order).toMatchObject({ kind: "activity", aids: ["Guild"] });
  await give("attitude", { toward: "Crown", attitude: "angered" });
  await decide("order", "accept");
  expect((await sheet()).order).toMatchObject({ kind: "sabotage", target: "Crown" });
});

test.each([
  [1, /Sabotage Crown/],
  [2, /^(Grow|Make)/],
  [3, /^Court/],
])("a %i for the next order suggests %s", async (face, label) => {
  const { give, waiting } = await fens();
  await give("next", {}, [face]);
  expect((await waiting("order"))[0].options[0].label).toMatch(label);
});

test.each([
  [[1, 1, 3, 4], "Guild", { families: 360 }],
  [[1, 2], "League", { hostile: ["Guild", "Crown"], order: { kind: "sabotage", target: "Guild" } }],
  [[3, 4], "Guild", { hostile: { length: 1 } }],
  [[4, 6], "Guild", { hostile: ["League"] }],
  [[5, 6], "Crown", { treasury: 4_500, penalties: [{ amount: -1 }] }],
  [[6, 6], "League", { hostile: undefined }],
])("the event %j changes %s", async (dice, name, expected) => {
  const { campaign, decide, sheet } = await fens({ hostile: ["Crown"] });
  await campaign.dispatch("domains.event", {}, { dice });
  await decide("event", "cast1");
  expect({ hostile: undefined, ...(await sheet(name)) }).toMatchObject(expected);
});

test("a player reads their own order, and no name that is secret", async () => {
  const { give, campaign } = await fens();
  await give("sabotage", { target: "Crown", means: "Lies" });
  const { factions } = (await campaign.view("League")).domains;
  expect(factions).toMatchObject([{ treasury: 1_000, order: { title: "Sabotage a faction", daysLeft: 30 } }]);
  expect([(await campaign.view()).domains, JSON.stringify(factions).match(/Crown|Harrow/)]).toEqual([null, null]);
});

const { played } = new Map(GAMES).get("domains");

test("advancing N days at once equals advancing them one by one, and the numbers stay whole", async () => {
  const property = fc.asyncProperty(runs, fc.integer({ min: 1, max: 70 }), fc.boolean(), async (run, days, auto) => {
    const [once, daily] = [await played(run), await played(run)];
    await once.advance(`${days}d`, { auto });
    for (let day = 0; day < days; day++) await daily.advance("1d", { auto });
    expect(await everything(daily)).toEqual(await everything(once));
    const state = await stateOf(once);
    const numbers = [...state.all(DOMAINS), ...state.all(SETTLEMENTS)].flatMap(({ families, treasury = 0 }) => [
      families,
      treasury,
    ]);
    expect(numbers.filter((each) => !Number.isSafeInteger(each) || each < 0)).toEqual([]);
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
});

test("five years on auto go the whole way, and no suggestion is refused", async () => {
  for (let seed = 0; seed < 4; seed++) {
    const campaign = await scene(domainsKit.world, String(seed));
    await campaign.dispatch("domains.solve", { faction: "Drovers" });
    const { stopped, settled, summary } = await campaign.advance("5y", { auto: true });
    expect([stopped, summary, (await stateOf(campaign)).all(DECISIONS)]).toEqual([null, "Advance to 1 Frost 6", []]);
    expect(settled.length).toBeGreaterThan(50);
  }
});
