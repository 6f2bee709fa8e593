import type { Play } from "../../../engine/command.ts";
import type { State } from "../../../engine/records/state.ts";
import { attempt } from "../../../engine/refusal.ts";
import { lookUp } from "../../../engine/text/names.ts";
import { autoplays } from "../../../world/autopilot.ts";
import { decisionsOn, settle } from "../../../world/decisions.ts";
import { goalOf } from "../../../world/goals/records.ts";
import { FACTIONS } from "../../../world/records.ts";
import { TIES, tieId } from "../../../world/ties/records.ts";
import { turnOn } from "../../../world/ties/stances.ts";
import { biggestAsset, resolve, takeAction } from "../rules/action/act.ts";
import { type Action, type Order, planAction, planCounter, prepareAction } from "../rules/action/plan.ts";
import { addClock } from "../rules/card/card.ts";
import { startWar } from "../rules/card/war.ts";
import { stepUp } from "../rules/numbers.ts";
import { ASSETS, CARDS, CLOCKS, clocksOf, isDormant, isFull, TURN } from "../rules/records.ts";
import { yetToAct } from "../rules/turn.ts";
import { chooseMove, type Move, orderFor } from "./choose.ts";
import { claimsStrength, suffersWeakness } from "./edges.ts";

/** A card has room for so many finished clocks. Their stories stay in the chronicle. */
const FINISHED_KEPT = 2;
/** A smaller die is likelier to step down than to succeed. */
const COUNTERS_FROM = 8;

function startClock(play: Play, { aim, asset }: Move): string | undefined {
  const { draft } = play;
  const faction = draft.must(FACTIONS, asset.faction);
  if (aim.kind === "war") return startWar(play, faction, draft.must(FACTIONS, aim.enemy), {}).id;
  if (aim.kind !== "goal") return undefined;
  const finished = clocksOf(draft, faction.id).filter(isFull);
  for (const [at, clock] of finished.entries()) {
    if (at < finished.length - FINISHED_KEPT || lookUp([clock], aim.name)) draft.remove(CLOCKS, clock.id);
  }
  return addClock(draft, faction, { name: aim.name, goal: true, followsGoal: true }).id;
}

/** A winning defender strikes back, to harden the asset that won, when its die makes that a good bet. */
function counterAttack(play: Play, faction: string): void {
  const { draft } = play;
  const offer = decisionsOn(draft, "cards", "counter", faction).at(-1);
  const asset = offer && draft.get(ASSETS, offer.about[0] as string);
  if (!offer || !asset) return;
  const worthIt = asset.die >= COUNTERS_FROM && stepUp(asset.die);
  const planned = worthIt && attempt(() => planCounter(draft, offer, { stepUp: asset.id })).value;
  const action = planned && !planned.breach && planned;
  settle(draft, offer, { option: action ? "counter" : "pass" });
  if (action) resolve(play, action);
}

function actionFor(state: State, order: Order): Action | undefined {
  const unopposed = prepareAction(state, order);
  const defender = unopposed.rival && biggestAsset(state, unopposed.rival.id);
  if (!defender) return unopposed;
  order.defender = defender.id;
  order.defenderStrength = claimsStrength(state.must(CARDS, defender.faction), defender, false);
  order.defenderWeakness = suffersWeakness(state, defender, false, true);
  // An enemy's war reward that cannot be paid stops the roll. That is the GM's to mend, and no fault in the order.
  return attempt(() => planAction(state, order)).value;
}

/** Plays one faction's turn, and says how it went. `plays` tells whether the autopilot also answers for a defender. */
export function autoplay(play: Play, faction: string, plays: (defender: string) => boolean): string {
  const { draft } = play;
  const move = chooseMove(draft, faction);
  const order = move && orderFor(draft, move, startClock(play, move));
  const action = order && actionFor(draft, order);
  if (!move || !action) {
    draft.edit(CARDS, faction).acted = { turn: draft.one(TURN).number, result: "lay low" };
    return "lay low";
  }
  const { rival } = action;
  const cause = rival ? draft.get(TIES, tieId(faction, rival.id))?.story : goalOf(draft, faction)?.story;
  const { verdict, result } = takeAction(play, Object.assign(action, { cause, unattended: true }));
  // An answer to a blow is not one, or no quarrel would ever rest.
  if (rival && verdict === "attacker" && move.aim.kind !== "answer") turnOn(draft, rival.id, faction);
  if (verdict === "defender" && action.rival && plays(action.rival.id)) counterAttack(play, action.rival.id);
  return result;
}

/**
 * Plays those that are still to act, and returns how many there were. `all` is every faction that no player holds, and
 * not only those set to auto.
 */
export function playWaiting(play: Play, all: boolean): number {
  const plays = (faction: string) => autoplays(play.draft, faction, all);
  const waiting = yetToAct(play.draft).filter(({ id }) => plays(id));
  for (const { id } of waiting) {
    // An earlier faction's action can leave a later one dormant.
    if (!isDormant(play.draft, id)) autoplay(play, id, plays);
  }
  return waiting.length;
}
