import { expect, test } from "vitest";
import { playRound, war } from "../../../../test/support/regions.ts";
import { scene, stateOf } from "../../../../test/support/scene.ts";
import { tally } from "../../../campaign/forecast/tally.ts";
import { Trial } from "../../../campaign/forecast/trial.ts";
import { settingOf } from "../../../campaign/forecast/trials.ts";
import { generator } from "../../../engine/dice/streams.ts";
import { SilentTable } from "../../../engine/dice/tables.ts";
import { TEMPERAMENTS } from "../../../world/autopilot.ts";
import { today } from "../../../world/calendar/calendar.ts";
import { copyBoard, isLiving, putStack, stackAt } from "../rules/board/board.ts";
import { BLIND, EXACT, remember, sightOf, TYPES_ONLY } from "../rules/board/knowledge.ts";
import { hasClaim, inStack, stackOf } from "../rules/board/stack.ts";
import { unpack } from "../rules/board/unpack.ts";
import { EACH_TYPE, NONE } from "../rules/numbers.ts";
import { incomeOf, payee } from "../rules/turn/income.ts";
import { moveFault } from "../rules/turn/move.ts";
import { purchaseFault } from "../rules/turn/purchase.ts";
import { adviceFor } from "./advice.ts";
import { ALLY, pilotIn } from "./pilot.ts";
import { quickPlan } from "./plan.ts";
import { plannedTurn } from "./planner.ts";
import { bestStrike } from "./strikes.ts";
import { varied } from "./styles.ts";
import { carryOut, closeTurn, openTurn, stillPlaying } from "./turn.ts";

/** Any map, hazards and islands included, with any tokens, characters and house rules. */
async function anyWorld(seed: number, rules = {}, world = {}) {
  const table = new SilentTable(generator(`world ${seed}`));
  const chance = (bound) => table.roll(bound) - 1;
  const of = (items) => items[chance(items.length)];
  const [size, seats] = [5 + chance(10), 2 + chance(4)];
  const places = Array.from({ length: size }, (_, at) => ({
    name: `R${at}`,
    regions: {
      value: chance(4),
      at: `${at * 200}, ${chance(900)}`,
      borders: [...new Set([chance(size), chance(size)])]
        .filter((other) => other > at)
        .concat(at + 1 < size && chance(6) ? at + 1 : [])
        .map((other) => `R${other}`),
    },
  }));
  const factions = Array.from({ length: seats }, (_, at) => {
    const other = [`F${(at + 1) % seats}`];
    const assets = {
      [`R${seats + chance(size - seats + 1) - 1}`]: { int: chance(4), inf: chance(4), mgt: chance(3) },
      [`R${at}`]: { inf: 1 + chance(3) },
    };
    return {
      name: `F${at}`,
      autopilot: { temperament: of(Object.keys(TEMPERAMENTS)), ...of([{}, { rivals: other }, { allies: other }]) },
      regions: { home: `R${at}`, resources: chance(12), assets },
    };
  });
  const house = {
    order: of(["fixed", "rotate", "random"]),
    attackLimit: of(["none", "once"]),
    occupation: of(["immediate", "afterTurn"]),
  };
  const campaign = await scene({ places, factions, rules: { world, regions: { ...house, ...rules } } }, `seed ${seed}`);
  const state = await stateOf(campaign);
  const board = unpack(state);
  return { campaign, state, board, table, chance, pilots: factions.map((_, at) => pilotIn(state, board, at)) };
}

const briefly = (board, pilot) => plannedTurn(board, pilot, 70);

test("over 200 worlds, no purchase or move of the quick policy, in any style, or of the planner is illegal", async () => {
  let checked = 0;
  for (let seed = 0; seed < 200; seed++) {
    const { board, table, chance, pilots } = await anyWorld(seed);
    for (let turn = 0; turn < 40 && board.actor !== NONE; turn++) {
      const pilot = pilots[board.actor];
      openTurn(board, table, pilot);
      expect(stillPlaying(board)).toBe(true);
      const plan =
        turn === seed % 40
          ? briefly(board, pilot)
          : quickPlan(board, pilot, varied(pilot.style, chance(2) * 9, chance));
      const bought = copyBoard(board);
      carryOut(bought, table, { ...plan, moves: [] });
      const faults = [plan.buy && purchaseFault(board, plan.buy), plan.moves.length && moveFault(bought, plan.moves)];
      if (faults.some(Boolean)) expect.fail(`World ${seed}, turn ${turn}: faults ${faults}`);
      checked += plan.moves.length;
      closeTurn(board, table, pilot, plan);
    }
  }
  expect(checked).toBeGreaterThan(5_000);
});

/** Another board that the faction whose turn it is could not tell from this one. */
function disguised(real, chance, { stances }) {
  const board = copyBoard(real);
  board.shuffle++;
  for (let rival = 0; rival < board.seats; rival++) {
    if (rival === board.actor || !isLiving(board, rival)) continue;
    board.resources[rival] = chance(30);
    for (const region of board.marks.keys()) {
      const sight = sightOf(board, board.actor, region);
      const counts = EACH_TYPE.map((type) =>
        sight === BLIND ? chance(4) : inStack(stackAt(board, rival, region), type) && 1 + chance(2),
      );
      const other = stackOf(...counts);
      // It is told where an ally has a claim, and no more.
      const told = stances[rival] === ALLY && hasClaim(other) !== hasClaim(stackAt(board, rival, region));
      if (sight !== EXACT && !told) putStack(board, rival, region, other);
      remember(board, rival, region, EXACT);
    }
  }
  return board;
}

test("changing what a faction cannot know changes none of its orders, quick or planned", async () => {
  let glimpsed = 0;
  for (let seed = 0; seed < 30; seed++) {
    const { board, table, chance, pilots } = await anyWorld(seed);
    for (let round = 0; round < seed % 5; round++) playRound(board, table, ({ actor }) => pilots[actor]);
    const pilot = pilots[board.actor];
    openTurn(board, table, pilot);
    const other = disguised(board, chance, pilot);
    const regions = [...board.marks.keys()];
    const strikes = (of) => regions.flatMap((region) => EACH_TYPE.map((type) => bestStrike(of, pilot, region, type)));
    expect(strikes(other)).toEqual(strikes(board));
    for (const plan of [quickPlan, briefly]) expect(plan(other, pilot)).toEqual(plan(board, pilot));
    glimpsed += regions.filter(
      (region) => sightOf(board, board.actor, region) === TYPES_ONLY && String(board.stacks) !== String(other.stacks),
    ).length;
  }
  expect(glimpsed).toBeGreaterThan(10);
});

test("nor do hidden tokens, treasuries or characters change a word of its advice, though what it sees does", async () => {
  const advice = async (blue, temperament = "steady") => {
    const { campaign } = await war({ red: { Keep: "131", Wood: "001", resources: 6 }, blue });
    await campaign.dispatch("autopilot", { faction: "Blue", temperament });
    return adviceFor(await stateOf(campaign));
  };
  expect(await advice({ Field: "333", Tower: "313", resources: 40 }, "warlike")).toEqual(await advice({}));
  expect(await advice({ Keep: "110" })).not.toEqual(await advice({}));
});

test("given the same dice, a forecast's trial and real play end in the same state", async () => {
  for (let seed = 0; seed < 12; seed++) {
    const { campaign, state, board, pilots } = await anyWorld(
      seed,
      { autopilot: "quick", order: "rotate" },
      { seasons: "off" },
    );
    const table = new SilentTable(generator(`trial ${seed}`));
    table.roll(2 ** 32);
    const dice = [];
    const noting = { ask: table.ask, emit: table.emit, roll: (sides) => dice[dice.push(table.roll(sides)) - 1] };
    let turns = 0;
    for (const span of ["1d", "29d", "30d", "30d"]) {
      turns += playRound(board, noting, ({ actor }) => pilots[actor]);
      board.day += 30;
      await campaign.advance(span, { auto: true, dice: dice.splice(0) });
    }
    const real = unpack(await stateOf(campaign));
    for (const field of ["stacks", "holders", "totals", "presence", "resources", "defeated", "round", "actor"])
      expect(real[field]).toEqual(board[field]);

    const trial = new Trial(await settingOf(state), () => new SilentTable(generator(`trial ${seed}`)));
    trial.playUntil(today(state) + 90);
    expect(trial.turns).toBe(turns);
    const [happened, values] = [trial.runs[0].happened().map(Number), new Float64Array(pilots.length * 2)];
    trial.runs[0].readSeries(values, 1, 2);
    const factions = [...pilots.keys()];
    const holds = [...real.marks.keys()].flatMap((region) =>
      factions.map((each) => Number(payee(real, region) === each)),
    );
    expect([...happened]).toEqual([...factions.map((each) => 1 - real.defeated[each]), ...holds]);
    expect(factions.map((each) => values[each * 2 + 1])).toEqual(factions.map((each) => incomeOf(real, each)));
  }
});

test("a forecast agrees with the exact odds", async () => {
  // Red's one attack is 15 v 10 on Blue's last 2 INF, which takes both 150 times in 400. Nothing else can kill Blue.
  const world = {
    rules: { regions: { attackLimit: "once" } },
    places: ["Keep", "Tower"].map((name) => ({ name, regions: { value: 0 } })),
    factions: [
      { name: "Red", regions: { home: "Keep", assets: { Tower: { int: 3 } } } },
      { name: "Blue", regions: { home: "Tower", assets: { Tower: { inf: 2 } } } },
    ],
  };
  const state = await stateOf(await scene(world));
  const trials = 20_000;
  const [{ happened }] = tally(await settingOf(state), [today(state), today(state)], 0, trials).parts;
  expect(Math.abs(happened[1] / trials - 250 / 400)).toBeLessThan((1.96 * 0.5) / Math.sqrt(trials));
});
