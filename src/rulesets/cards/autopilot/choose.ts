/**
 * The autopilot's choice of action: the best expected return for its temperament. It knows its own card, its rivals and
 * enemies by name, and any clock that is open. Strength and weakness are the GM's to say, so it claims neither.
 */
import { LIMITS } from "../../../engine/limits.ts";
import { lookUp } from "../../../engine/names.ts";
import type { State } from "../../../engine/state.ts";
import { hash, SEED } from "../../../engine/streams.ts";
import { clip } from "../../../engine/words.ts";
import { mindOf, type Temperament } from "../../../world/minds.ts";
import { FACTIONS } from "../../../world/records.ts";
import { biggestAsset } from "../act.ts";
import { openDecisions } from "../decisions.ts";
import { type House, houseOf } from "../house.ts";
import { TABLES } from "../invent.ts";
import { DICE, type Die, stepDown, stepUp, WEALTH } from "../numbers.ts";
import type { Order } from "../plan.ts";
import { ASSETS, assetsOf, CARDS, clocksOf, isFull, TURN, warClock } from "../records.ts";
import { rollOdds } from "../roll.ts";
import type { Asset, Clock } from "../schema.ts";
import { plainThrow } from "../sides.ts";

export type Aim =
  | { kind: "project" | "fight" | "oppose"; clock: Clock }
  | { kind: "goal"; name: string }
  | { kind: "war"; enemy: string }
  | { kind: "tend"; asset: Asset }
  | { kind: "recruit"; name: string }
  | { kind: "earn" };

export interface Move {
  aim: Aim;
  asset: Asset;
  /** Its chance of success, against the world. */
  chance: number;
}

/** What a success is worth to each temperament, and how much it minds losing a step of a die. */
const WEIGHTS: Record<Temperament, Record<Aim["kind"] | "loss", number>> = {
  steady: { project: 1.5, goal: 1.4, fight: 1.5, oppose: 1.1, war: 0, tend: 1.2, recruit: 1, earn: 1, loss: 1 },
  cautious: { project: 1.2, goal: 1.1, fight: 1.1, oppose: 0.7, war: 0, tend: 1.6, recruit: 1.2, earn: 1.2, loss: 1.4 },
  builder: { project: 1.9, goal: 1.8, fight: 1.2, oppose: 0.5, war: 0, tend: 1.3, recruit: 1.4, earn: 1.3, loss: 1 },
  warlike: {
    project: 1.2,
    goal: 1.1,
    fight: 2.4,
    oppose: 1.6,
    war: 1.4,
    tend: 1.1,
    recruit: 0.9,
    earn: 0.8,
    loss: 0.7,
  },
  scheming: { project: 1.4, goal: 1.3, fight: 1.1, oppose: 2, war: 0, tend: 1.1, recruit: 1.1, earn: 1, loss: 0.9 },
};

const oddsUnder = (four: House["four"]) =>
  new Map(
    DICE.map((die) => {
      const { total, counts } = rollOdds(plainThrow(die, four, ""));
      return [
        die,
        { wins: ((counts.success ?? 0) + (counts.costly ?? 0)) / total, wears: (counts.stepDown ?? 0) / total },
      ];
    }),
  );
const ODDS = { hold: oddsUnder("hold"), costlySuccess: oddsUnder("costlySuccess") };

/** The step between a d4 and a d6 is the step between useless and useful; the higher ones matter less. */
const STEP_WORTH: Record<Die, number> = { 4: 1.15, 6: 1, 8: 0.8, 10: 0.6, 12: 0 };
/** Everything else is done with the biggest die, and a faction that lets it sink to a d4 never rises again. */
const MAINSTAY_WORTH: Record<Die, number> = { 4: 0, 6: 1.5, 8: 1.5, 10: 1.15, 12: 0 };
const ENOUGH_ASSETS = 3;

/** Whether the clock's reward could be paid, should its last segment be marked now. */
function payable(state: State, { reward: { gain }, faction, paid, filled, segments }: Clock, wealth: number): boolean {
  if (paid || !gain || gain.kind === "wealth" || filled + 1 < segments) return true;
  if (wealth < WEALTH[gain.kind]) return false;
  return gain.kind === "stepUp"
    ? Boolean(stepUp(state.must(ASSETS, gain.asset).die))
    : !lookUp(assetsOf(state, faction), gain.name);
}

/** Card by card, as `everyClock` takes them. */
function openClocks(state: State): Clock[] {
  const open: Clock[] = [];
  for (const { id } of state.all(FACTIONS))
    for (const clock of clocksOf(state, id)) if (clock.visibility === "open") open.push(clock);
  return open;
}

/** Each thing worth doing, with how urgent it is: 1 for usual. */
function aimsOf(state: State, house: House, id: string, whim: number): [Aim, number][] {
  const { rivals, allies } = mindOf(state, id);
  const card = state.must(CARDS, id);
  const wealth = house.wealth ? card.wealth : Number.POSITIVE_INFINITY;
  const assets = assetsOf(state, id);
  const unfinished = clocksOf(state, id).filter((clock) => !isFull(clock));
  const stuck = unfinished.filter((clock) => !payable(state, clock, wealth));
  // Any roll against the enemy may mark the war clock, so none is made while its reward could not be paid.
  const barred = (other: string) => stuck.some(({ war }) => war === other);
  const aims: [Aim, number][] = [];
  for (const clock of unfinished) {
    if (!stuck.includes(clock))
      aims.push([{ kind: clock.war ? "fight" : "project", clock }, 0.9 + (0.6 * clock.filled) / clock.segments]);
  }
  const goal = clip(card.goal.replace(/\s+/g, " "), LIMITS.name);
  const idle = unfinished.every((clock) => clock.war || stuck.includes(clock));
  if (idle && goal && !lookUp(unfinished, goal) && openDecisions(state, "goal", id).length === 0)
    aims.push([{ kind: "goal", name: goal }, 1]);

  for (const clock of openClocks(state)) {
    const { faction: owner, filled, segments } = clock;
    if (owner === id || filled === 0 || isFull(clock) || allies.includes(owner) || barred(owner)) continue;
    const foe = rivals.includes(owner) || Boolean(warClock(state, id, owner));
    if (foe || state.must(FACTIONS, owner).visibility !== "secret")
      aims.push([{ kind: "oppose", clock }, ((foe ? 1.5 : 0.7) * filled) / segments]);
  }
  const enemy = rivals.find((rival) => state.get(CARDS, rival));
  if (enemy && !unfinished.some(({ war }) => war) && whim % 4 === 0) aims.push([{ kind: "war", enemy }, 1.2]);

  const mainstay = biggestAsset(state, id);
  if (wealth >= WEALTH.stepUp)
    for (const asset of assets)
      aims.push([{ kind: "tend", asset }, asset === mainstay ? MAINSTAY_WORTH[asset.die] : STEP_WORTH[asset.die]]);
  if (assets.length < ENOUGH_ASSETS && wealth >= WEALTH.newAsset) {
    const name = TABLES.recruits[whim % TABLES.recruits.length] as string;
    if (!lookUp(assets, name)) aims.push([{ kind: "recruit", name }, assets.length === 1 ? 1.3 : 0.8]);
  }
  if (wealth < WEALTH.newAsset) aims.push([{ kind: "earn" }, stuck.length > 0 ? 1.6 : 1]);
  return aims;
}

/** Null when it has no asset that could succeed, or nothing worth doing. */
export function chooseMove(state: State, faction: string, house = houseOf(state)): Move | null {
  const weights = WEIGHTS[mindOf(state, faction).temperament];
  const assets = assetsOf(state, faction);
  // Its whims come from the seed and the turn, and not from any stream of dice.
  const whim = hash(`${state.one(SEED).text}\n${faction}\n${state.one(TURN).number}`);
  let best: Move | null = null;
  let most = Number.NEGATIVE_INFINITY;
  for (const [at, [aim, urgency]] of aimsOf(state, house, faction, whim).entries()) {
    const gain = weights[aim.kind] * urgency * (0.85 + 0.02 * ((whim >>> (4 * (at % 7) + 2)) % 16));
    if (gain === 0) continue;
    for (const asset of assets) {
      const { wins, wears } = ODDS[house.four].get(asset.die) as { wins: number; wears: number };
      const worth = wins * gain - wears * weights.loss * STEP_WORTH[stepDown(asset.die) ?? asset.die];
      if (wins > 0 && worth > most) [best, most] = [{ aim, asset, chance: wins }, worth];
    }
  }
  return best;
}

/** The action for an aim. A goal or a war needs its clock started first, and `started` names that clock. */
export function orderFor({ aim, asset }: Move, started?: string): Order {
  // Every order has the same fields, which keeps the rules quick in a forecast.
  return {
    faction: asset.faction,
    asset: asset.id,
    clock: aim.kind === "oppose" ? undefined : "clock" in aim ? aim.clock.id : started,
    erase: aim.kind === "oppose" ? aim.clock.id : undefined,
    against: aim.kind === "oppose" ? aim.clock.faction : undefined,
    defender: undefined,
    stepUp: aim.kind === "tend" ? aim.asset.id : undefined,
    newAsset: aim.kind === "recruit" ? { name: aim.name } : undefined,
    wealth: aim.kind === "earn" ? WEALTH.newAsset : undefined,
  };
}
