/** Looks ahead: it tries several plans in many imagined futures, and drops the worse half until one is left. */
import { generator } from "../../../engine/streams.ts";
import { SilentTable } from "../../../engine/tables.ts";
import { type Temperament, usualMind } from "../../../world/minds.ts";
import { type Board, copyBoard, factionOf, isLiving, stackAt } from "../board.ts";
import { incomeOf } from "../income.ts";
import { INF, INT, inStack, MGT, NONE } from "../numbers.ts";
import { costOf } from "../purchase.ts";
import { beliefOf, imagine } from "./guess.ts";
import { ALLY, GRUDGE, type Pilot, pilotOf, RIVAL } from "./pilot.ts";
import { type Plan, quickPlan } from "./plan.ts";
import { type Chance, varied } from "./styles.ts";
import { closeTurn, quickTurn } from "./turn.ts";

export const SEARCH = { playOuts: 800, plans: 24, tries: 80, rounds: 3, tokens: 0.15, envy: 1, life: 6 };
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
  return own - (SEARCH.envy * envy * (strongest + all / (board.seats - 1 || 1))) / 3;
}

/** The quick policy's own plan, then what it would do in other moods and with other fancies. */
function plansFor(board: Board, pilot: Pilot, most: number, chance: Chance): Plan[] {
  const plans = new Map<string, Plan>();
  const whims = new Float64Array(board.marks.length).fill(1);
  for (let tried = 0; tried < (most * SEARCH.tries) / SEARCH.plans && plans.size < most; tried++) {
    const { buy, moves, length } = quickPlan(board, pilot, varied(pilot.style, tried && 1 + chance(8), chance), whims);
    const kept = moves.slice(0, length);
    plans.set(`${buy} ${kept.toSorted()}`, { buy, moves: kept, length });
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

/** For a turn that is open. Its chances come from the round and the seat, and so owe nothing to the campaign's dice. */
export function plannedTurn(real: Board, pilot: Pilot): Plan {
  const { actor, round, seats } = real;
  const playOuts = Math.floor(SEARCH.playOuts * Math.min(1, FULL_SEARCH / (real.marks.length * seats)) ** 1);
  const source = generator(`planner ${round} ${actor}`);
  const own = new SilentTable(source);
  const chance: Chance = (bound) => own.roll(bound) - 1;
  const most = Math.max(1, Math.min(SEARCH.plans, Math.floor(playOuts / 16)));
  let field = plansFor(real, pilot, most, chance).map((plan) => ({ plan, score: 0 }));
  if (field.length === 1) return field[0]?.plan as Plan;

  const belief = beliefOf(real);
  const pilots = othersAssumed(real, pilot);
  const perHeat = playOuts / Math.ceil(Math.log2(field.length));
  while (field.length > 1) {
    for (let future = 0; future < perHeat / field.length; future++) {
      const start = imagine(belief, pilots, chance);
      const luck = generator(String(source.next()));
      for (const entry of field) {
        // Every plan meets the same board and the same dice, so that luck tells less between them.
        const [board, table] = [copyBoard(start), new SilentTable(luck.clone())];
        closeTurn(board, table, pilot, entry.plan);
        while (board.round <= round + SEARCH.rounds && isLiving(board, actor) && board.actor !== NONE) {
          quickTurn(board, table, pilots[board.actor] as Pilot);
        }
        entry.score += judge(board, actor, pilot);
      }
    }
    field = field.sort((a, b) => b.score - a.score).slice(0, Math.ceil(field.length / 2));
  }
  return field[0]?.plan as Plan;
}

/** By the house rule. */
export const planFor = (board: Board, pilot: Pilot): Plan =>
  board.realm.house.autopilot === "quick" ? quickPlan(board, pilot) : plannedTurn(board, pilot);
