/** The facts of an action, for the chronicle. */
import { type Event, type Facts, type Ref, ref } from "../../../../engine/event.ts";
import type { State } from "../../../../engine/records/state.ts";
import { PEOPLE } from "../../../../world/people/records.ts";
import { FACTIONS } from "../../../../world/records.ts";
import { ASSETS, CLOCKS } from "../records.ts";
import type { Resolution } from "./act.ts";
import type { Action } from "./plan.ts";
import type { Side, Thrown } from "./roll.ts";

/** Each way that an action can go, with the weight of its story. */
const WEIGHTS = {
  finished: 5,
  warWon: 5,
  warLost: 5,
  sabotage: 4,
  defeat: 4,
  routed: 4,
  grew: 3,
  success: 3,
  costly: 3,
  won: 3,
  blocked: 3,
  headway: 2,
  setback: 2,
  deadlock: 2,
  hold: 1,
};

/** For the tab on a card that has acted. */
export function resultText(after: State, { actor }: Action, { verdict, attack, defence }: Resolution): string {
  const worn = after.get(ASSETS, actor.asset.id) ? "stepped down" : "defeated";
  const world = { success: "succeeded", costly: "succeeded at a cost", hold: "held", stepDown: worn };
  const opposed = { attacker: "won", defender: "blocked", stalemate: "stalemate", bothFail: "both failed" };
  if (!attack) return world.success;
  if (defence) return `rolled ${attack.total} against ${defence.total}, ${opposed[verdict]}`;
  return `rolled ${attack.total}, ${world[attack.outcome]}`;
}

/** The stake that the order named, if it is a clock. Any other is that of a war. */
function clockStake({ actor }: Action) {
  const [stake] = actor.stakes;
  return stake && "clock" in stake ? stake : undefined;
}

/** What was attempted, for a decision to quote. */
export function deedOf(action: Action): Facts {
  const stake = clockStake(action);
  const clock = stake && stake.segments > 0 ? ref(CLOCKS, stake.clock) : null;
  return {
    type: "cards.deed",
    roles: { means: ref(ASSETS, action.actor.asset), clock },
    values: { what: action.what },
  };
}

/** Which way the action went, and any asset that it built up or destroyed. */
function courseOf(after: State, action: Action, resolution: Resolution): [keyof typeof WEIGHTS, Ref?] {
  const { actor, defender, purpose } = action;
  const { verdict, attack, finished, gains } = resolution;
  const won = verdict === "attacker";
  if (finished) return [finished.war ? (won ? "warWon" : "warLost") : "finished"];
  const fallen = [actor, defender].find((side) => side && !after.get(ASSETS, side.asset.id));
  if (fallen) return [defender ? "routed" : "defeat", ref(ASSETS, fallen.asset)];
  const stake = clockStake(action);
  if (won && stake && stake.segments < 0) return ["sabotage"];
  if (defender) return [won ? "won" : verdict === "defender" ? "blocked" : "deadlock"];
  if (!won) return [attack?.stepsDown ? "setback" : "hold"];
  if (stake) return ["headway"];
  const grown = purpose === "act" && gains[0]?.roles?.asset;
  return grown ? ["grew", grown] : [attack?.outcome === "costly" ? "costly" : "success"];
}

const rolled = ({ asset, roll: { die, keep, bonuses } }: Side, { faces, total }: Thrown): Facts => ({
  type: "cards.rolled",
  roles: { asset: ref(ASSETS, asset) },
  values: { die, faces, keep, bonuses: bonuses.map((values) => ({ type: "cards.bonus", values })), total },
});

/** Where each clock that the winner had at stake now stands. */
const standings = (after: State, winner: Action["defender"]): Facts[] =>
  (winner?.stakes ?? [])
    .flatMap((stake) => ("clock" in stake && after.get(CLOCKS, stake.clock.id)) || [])
    .map(({ id, filled, segments }) => ({
      type: "cards.standing",
      roles: { clock: ref(CLOCKS, id) },
      values: { filled, segments },
    }));

export function actionEvent(after: State, action: Action, resolution: Resolution): Event {
  const { actor, defender, rival, what } = action;
  const { verdict, attack, defence, finished, gains, losses } = resolution;
  const [course, asset] = courseOf(after, action, resolution);
  const clock = finished ?? clockStake(action)?.clock;
  const target = rival?.id ?? (clock?.faction === actor.faction.id ? undefined : clock?.faction);
  // The autopilot names a clock after the goal that it serves, and the story has just quoted it.
  const isQuoted = ({ values }: Facts) => course === "finished" && values?.goal === clock?.name;
  const subject =
    asset && (after.get(ASSETS, asset.id) ?? [actor, defender].find((side) => side?.asset.id === asset.id)?.asset);
  const person = subject?.person ?? actor.asset.person ?? defender?.asset.person;
  const people = person && {
    meansIsPerson: Boolean(actor.asset.person),
    guardIsPerson: Boolean(defender?.asset.person),
    // A story of an asset that grew or fell is told of that one.
    personal: !subject || Boolean(subject.person),
  };
  const reached = { type: "cards.goalQuoted", roles: { actor: ref(FACTIONS, actor.faction.id) } };
  return {
    type: `cards.${course}`,
    roles: {
      actor: ref(FACTIONS, actor.faction),
      means: ref(ASSETS, actor.asset),
      target: target ? ref(FACTIONS, target) : null,
      guard: defender && ref(ASSETS, defender.asset),
      clock: clock && ref(CLOCKS, clock),
      asset,
      person: person ? ref(PEOPLE, person) : null,
    },
    values: {
      ...people,
      what: what === clock?.name ? undefined : what,
      verdict,
      counter: action.purpose === "counter" || undefined,
      declined: (rival && !defender && !finished?.war) || undefined,
      dice: [attack && rolled(actor, attack), defender && defence && rolled(defender, defence)].filter(Boolean),
      standings: standings(after, verdict === "attacker" ? actor : verdict === "defender" ? defender : null),
      gains: gains.map((gain) => (isQuoted(gain) ? reached : gain)),
      losses,
    },
    causes: resolution.causes,
    weight: WEIGHTS[course],
  };
}
