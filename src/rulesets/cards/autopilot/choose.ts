/**
 * The autopilot's choice of action: the best expected return for its temperament. It knows its own card, its rivals and
 * enemies by name, any clock that is open, and a foe's goal clock once that is nearly full.
 */

import { mixIn, textHash } from "../../../engine/dice/fixed-choices.ts";
import { SEED } from "../../../engine/dice/streams.ts";
import type { State } from "../../../engine/records/state.ts";
import { lookUp } from "../../../engine/text/names.ts";
import { autopilotOf, type Temperament } from "../../../world/autopilot.ts";
import { today } from "../../../world/calendar/calendar.ts";
import { decisionsOn } from "../../../world/decisions.ts";
import { bondBetween, isHostile, thoseWith, tiesFrom } from "../../../world/ties/records.ts";
import type { Order } from "../rules/action/plan.ts";
import { clockNameFor } from "../rules/card/goal.ts";
import { TABLES } from "../rules/card/invent.ts";
import { type House, houseOf } from "../rules/house.ts";
import { NEW_ASSET_DIE, stepUp, WEAKNESS_ONE_IN, WEALTH } from "../rules/numbers.ts";
import type { Asset, Clock } from "../rules/records.ts";
import {
  ASSETS,
  assetsInPlay,
  assetsOf,
  CARDS,
  clocksOf,
  goalWords,
  isDormant,
  isFull,
  isPromised,
  TURN,
} from "../rules/records.ts";
import { claimsStrength, suffersWeakness } from "./edges.ts";
import { relief, reliefOfNew, riskOf, waysUnder } from "./risk.ts";

export type Aim =
  | { kind: "project" | "fight" | "oppose" | "answer"; clock: Clock }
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
  /** It takes the cautious stance. */
  cautious: boolean;
  strength: boolean;
  /** It is the one action in three, of those not for the goal, on which its weakness tells. */
  unlucky: boolean;
}

/** What a success is worth to each temperament, and how much it minds the risk of wearing out. */
const WEIGHTS: Record<Temperament, Record<Exclude<Aim["kind"], "answer"> | "loss", number>> = {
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

/** The value of never losing every asset, in turns of work. A higher one makes factions act less in their first year. */
const SURVIVAL_WORTH = 16;
/** The value of a better asset, apart from the risk that it removes. A turn of work is 1. */
const ASSET_WORTH = 0.9;
const ENOUGH_ASSETS = 3;

/** What a turn of work on another project is worth, beside one on the goal. */
const OTHER_PROJECT = 0.75;
/** A foe's goal clock is an open secret from this share of its segments. */
export const NEARLY_FULL = 2 / 3;
/** A blow is answered within this many turns, or not at all. */
const ANSWERS_WITHIN = 2;

export const servesGoal = (aim: Aim): boolean => aim.kind === "goal" || (aim.kind === "project" && aim.clock.goal);

/** Whether the clock's reward could be paid, should its last segment be marked now. */
function payable(state: State, clock: Clock, wealth: number): boolean {
  if (clock.paid || clock.filled + 1 < clock.segments) return true;
  if (clock.stepUp) return wealth >= WEALTH.stepUp && Boolean(stepUp(state.must(ASSETS, clock.stepUp).die));
  return !clock.newAsset || (wealth >= WEALTH.newAsset && !lookUp(assetsOf(state, clock.faction), clock.newAsset.name));
}

/** Each thing worth doing, with how urgent it is: 1 for usual. */
function aimsOf(state: State, house: House, id: string, noise: number): [Aim, number][] {
  const rivals = thoseWith(state, id, "rival");
  const card = state.must(CARDS, id);
  const wealth = house.wealth ? card.wealth : Number.POSITIVE_INFINITY;
  const assets = assetsInPlay(state, id);
  const unfinished = clocksOf(state, id).filter((clock) => !isFull(clock));
  const stuck = unfinished.filter((clock) => !payable(state, clock, wealth));
  // It breaks no bond. Nor does it roll against an enemy while the reward of their war clock could not be paid.
  const barred = (other: string) => bondBetween(state, id, other) || stuck.some(({ war }) => war === other);
  const aims: [Aim, number][] = [];
  for (const clock of unfinished) {
    const isAside = !clock.goal && !clock.war && unfinished.some(({ goal }) => goal);
    if (!stuck.includes(clock) && !(clock.war && barred(clock.war)))
      aims.push([
        { kind: clock.war ? "fight" : "project", clock },
        (isAside ? OTHER_PROJECT : 1) * (0.9 + (0.6 * clock.filled) / clock.segments),
      ]);
  }
  const goal = clockNameFor(goalWords(state, id));
  // A project that is under way is taken for a step toward the goal, and is finished first.
  const idle = !unfinished.some((clock) => (clock.goal || (!clock.war && clock.filled > 0)) && !stuck.includes(clock));
  if (idle && goal && !lookUp(unfinished, goal) && decisionsOn(state, "cards", "goal", id).length === 0)
    aims.push([{ kind: "goal", name: goal }, 1]);

  for (const { to, stance, since, fades } of tiesFrom(state, id)) {
    if (!isHostile(stance) || barred(to) || isDormant(state, to)) continue;
    const stung = fades && today(state) - (since as number) <= ANSWERS_WITHIN * house.turnDays;
    for (const clock of clocksOf(state, to)) {
      const share = clock.filled / clock.segments;
      if (
        share === 0 ||
        share >= 1 ||
        !(clock.visibility === "open" || (clock.goal && (stung || share >= NEARLY_FULL)))
      )
        continue;
      aims.push(
        stung
          ? [{ kind: "answer", clock }, 1 + share]
          : [{ kind: "oppose", clock }, (share >= NEARLY_FULL ? 2.4 : 1.5) * share],
      );
    }
  }
  const enemy = rivals.find((rival) => state.get(CARDS, rival) && !barred(rival) && !isDormant(state, rival));
  if (enemy && !unfinished.some(({ war }) => war) && noise % 4 === 0) aims.push([{ kind: "war", enemy }, 1.2]);

  if (wealth >= WEALTH.stepUp)
    for (const asset of assets)
      if (stepUp(asset.die) && !isPromised(state, id, asset)) aims.push([{ kind: "tend", asset }, ASSET_WORTH]);
  if (assets.length < ENOUGH_ASSETS && wealth >= WEALTH.newAsset) {
    const name = TABLES.recruits[noise % TABLES.recruits.length] as string;
    if (!lookUp(assetsOf(state, id), name) && !isPromised(state, id, { name }))
      aims.push([{ kind: "recruit", name }, ASSET_WORTH]);
  }
  if (wealth < WEALTH.newAsset) aims.push([{ kind: "earn" }, stuck.length > 0 ? 1.6 : 1]);
  return aims;
}

/** The share of its risk that a success would take away. */
function reliefOf(aim: Aim): number {
  if (aim.kind === "tend") return relief(aim.asset.die);
  return aim.kind === "recruit" ? reliefOfNew(NEW_ASSET_DIE) : 0;
}

/** Null when it has no asset that could succeed, or nothing worth doing. */
export function chooseMove(state: State, faction: string, house = houseOf(state)): Move | null {
  const weights = WEIGHTS[autopilotOf(state, faction).temperament];
  const card = state.must(CARDS, faction);
  const assets = assetsInPlay(state, faction);
  // Variety comes from the seed and the turn, so that choosing rolls no die.
  const noise = mixIn(mixIn(textHash(state.one(SEED).text), textHash(faction)), state.one(TURN).number) >>> 4;
  const atStake = SURVIVAL_WORTH * weights.loss * riskOf(assets);
  const ways = waysUnder(house);
  let best: Move | null = null;
  let most = Number.NEGATIVE_INFINITY;
  let at = 0;
  for (const [aim, urgency] of aimsOf(state, house, faction, noise)) {
    const jitter = 0.85 + 0.02 * (mixIn(noise, ++at) >>> 28);
    const gain = (weights[aim.kind === "answer" ? "oppose" : aim.kind] * urgency + atStake * reliefOf(aim)) * jitter;
    if (gain === 0) continue;
    const forGoal = servesGoal(aim);
    for (const asset of assets) {
      const strength = claimsStrength(card, asset, forGoal);
      for (const { wins, strain, cautious } of ways[strength ? "strong" : "plain"][asset.die]) {
        const worth = wins * gain - strain * atStake;
        if (worth <= most) continue;
        best = {
          aim,
          asset,
          chance: wins,
          cautious,
          strength,
          unlucky: !forGoal && (noise >>> 8) % WEAKNESS_ONE_IN === 0,
        };
        most = worth;
      }
    }
  }
  return best;
}

/** The action for an aim. A goal or a war needs its clock started first, and `started` names that clock. */
export function orderFor(state: State, { aim, asset, cautious, strength, unlucky }: Move, started?: string): Order {
  const theirs = aim.kind === "oppose" || aim.kind === "answer" ? aim.clock : undefined;
  // Every order has the same fields, which keeps the rules quick in a forecast.
  return {
    faction: asset.faction,
    asset: asset.id,
    strength,
    weakness: suffersWeakness(state, asset, unlucky, Boolean(theirs) || aim.kind === "fight" || aim.kind === "war"),
    clock: theirs ? undefined : "clock" in aim ? aim.clock.id : started,
    erase: theirs?.id,
    against: theirs?.faction,
    defender: undefined,
    stance: cautious ? "cautious" : undefined,
    stepUp: aim.kind === "tend" ? aim.asset.id : undefined,
    newAsset: aim.kind === "recruit" ? { name: aim.name } : undefined,
    wealth: aim.kind === "earn" ? WEALTH.newAsset : undefined,
  };
}
