/** Looks ahead: it tries several plans in many imagined futures, and drops the worse half until one is left. */
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { generator } from "../../../engine/streams.ts";
import { SilentTable } from "../../../engine/tables.ts";
import { type Temperament, usualMind } from "../../../world/minds.ts";
import { type Board, copyBoard, factionOf, isLiving, stackAt } from "../board.ts";
import { incomeOf } from "../income.ts";
import { INF, INT, inStack, MGT } from "../numbers.ts";
import { costOf } from "../purchase.ts";
import { beliefOf, imagine } from "./guess.ts";
import { ALLY, GRUDGE, type Pilot, pilotOf, RIVAL } from "./pilot.ts";
import { type Plan, quickPlan } from "./plan.ts";
import { type Chance, varied } from "./styles.ts";
import { closeTurn, quickTurn } from "./turn.ts";

export const SEARCH = {
  playOuts: 400,
  plans: 16,
  tries: 80,
  rounds: 7,
  squash: 8,
  keep: 1,
  tokens: 0.15,
  envy: 1,
  life: 6,
};
/** Regions times factions, up to which a board gets every play-out. A larger one gets fewer, in proportion. */
const FULL_SEARCH = 12 * 4;

/** What each weighs against its own income: the others' income, and staying alive. */
const AIMS: Record<Temperament, { envy: number; life: number }> = {
  steady: { envy: 1, life: 1 },
  cautious: { envy: 0.3, life: 4 },
  builder: { envy: 0.2, life: 1.5 },
  warlike: { envy: 2, life: 0.6 },
  scheming: { envy: 1.5, life: 1.2 },
};

function standing(board: Board, faction: number): number {
  let tokens = 0;
  for (let region = 0; region < board.marks.length; region++) {
    const stack = stackAt(board, faction, region);
    tokens += costOf(inStack(stack, INT), inStack(stack, INF), inStack(stack, MGT));
  }
  return incomeOf(board, faction) + tokens * SEARCH.tokens;
}

function judge(board: Board, faction: number, { temperament, stances }: Pilot): number {
  const { envy, life } = AIMS[temperament];
  let [strongest, all] = [0, 0];
  for (let other = 0; other < board.seats; other++) {
    if (other === faction || stances[other] === ALLY) continue;
    const threat = standing(board, other) * (stances[other] === RIVAL ? GRUDGE : 1);
    strongest = Math.max(strongest, threat);
    all += threat;
  }
  const own = isLiving(board, faction) ? standing(board, faction) + life * SEARCH.life : 0;
  const lead = own - (SEARCH.envy * envy * (strongest + all / (board.seats - 1 || 1))) / 3;
  if (!SEARCH.squash) return lead;
  if (!isLiving(board, faction)) return -1;
  const gap = own - life * SEARCH.life - envy * strongest;
  return 0.2 * life + gap / (SEARCH.squash + Math.abs(gap));
}

/** The quick policy's own plan, then what it would do in other moods and with other fancies. */
function plansFor(board: Board, pilot: Pilot, most: number, chance: Chance): Plan[] {
  const plans = new Map<string, Plan>();
  const whims = new Float64Array(board.marks.length).fill(1);
  for (let tried = 0; tried < (most * SEARCH.tries) / SEARCH.plans && plans.size < most; tried++) {
    const style = varied(pilot.style, tried && 1 + chance(8), chance);
    const { buy, moves, length } = quickPlan(board, pilot, style, whims);
    const kept = moves.slice(0, length);
    const key = `${buy} ${kept.toSorted()}`;
    if (!plans.has(key)) plans.set(key, { buy, moves: kept, length });
    for (let region = 0; region < whims.length; region++) whims[region] = 2 ** (chance(5) - 2);
  }
  return [...plans.values()];
}

/** It cannot know the others' characters, so it takes them for steady, and trusts its allies to be allies. */
function othersAssumed(board: Board, pilot: Pilot): Pilot[] {
  const self = factionOf(board, board.actor).id;
  return board.realm.factions.map(({ id }, faction) => {
    if (faction === board.actor) return pilot;
    return pilotOf(board, faction, { ...usualMind(id), allies: pilot.stances[faction] === ALLY ? [self] : [] });
  });
}

/** `luck` holds dice for each turn to come, so that a roll more or less in one turn does not shift the next one's. */
function playOut(start: Board, plan: Plan, pilots: readonly Pilot[], luck: readonly RandomGenerator[]): number {
  const { actor, round, seats } = start;
  const [board, pilot] = [copyBoard(start), pilots[actor] as Pilot];
  const dice = () => new SilentTable((luck[(board.round - round) * seats + board.actor] as RandomGenerator).clone());
  closeTurn(board, dice(), pilot, plan);
  while (board.round <= round + SEARCH.rounds && isLiving(board, actor)) {
    quickTurn(board, dice(), pilots[board.actor] as Pilot);
  }
  return judge(board, actor, pilot);
}

/** For a turn that is open. Its chances come from the round and the seat, and so owe nothing to the campaign's dice. */
export function plannedTurn(real: Board, pilot: Pilot, budget = SEARCH.playOuts): Plan {
  const playOuts = budget * Math.min(1, FULL_SEARCH / real.stacks.length);
  const source = generator(`planner ${real.round} ${real.actor}`);
  const own = new SilentTable(source);
  const chance: Chance = (bound) => own.roll(bound) - 1;
  const most = Math.max(1, Math.min(SEARCH.plans, Math.floor(playOuts / 16)));
  let field = plansFor(real, pilot, most, chance).map((plan) => ({ plan, score: 0 }));
  const usual = field[0] as (typeof field)[number];
  if (field.length === 1) return usual.plan;

  const belief = beliefOf(real);
  const pilots = othersAssumed(real, pilot);
  const perHeat = playOuts / Math.ceil(Math.log2(field.length));
  const fresh = () => xoroshiro128plusFromState([source.next(), source.next(), source.next(), source.next()]);
  while (field.length > 1) {
    for (let future = 0; future < perHeat / field.length; future++) {
      // Every plan meets the same board and the same dice, so that luck tells less between them.
      const start = imagine(belief, pilots, chance);
      const luck = Array.from({ length: (SEARCH.rounds + 1) * real.seats }, fresh);
      for (const entry of field) entry.score += playOut(start, entry.plan, pilots, luck);
    }
    field = field.sort((a, b) => b.score - a.score).slice(0, Math.ceil(field.length / 2));
    // The quick policy's plan stays in until the last heat, so that no other beats it by a few lucky futures.
    if (field.length > 1 && !field.includes(usual)) field[field.length - 1] = usual;
  }
  return field[0]?.plan as Plan;
}

/** By the house rule. */
export const planFor = (board: Board, pilot: Pilot): Plan =>
  board.realm.house.autopilot === "quick" ? quickPlan(board, pilot) : plannedTurn(board, pilot);
