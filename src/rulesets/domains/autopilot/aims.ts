/** The everyday things that a faction may set out to do. */

import { foremost } from "../../../engine/arithmetic.ts";
import { fractionFor } from "../../../engine/dice/fixed-choices.ts";
import type { State } from "../../../engine/records/state.ts";
import { progressOf } from "../../../world/crossovers.ts";
import { goalOf } from "../../../world/goals/records.ts";
import { bondBetween } from "../../../world/ties/records.ts";
import { factionRef, facts, leaderRef, placeRef } from "../rules/facts.ts";
import { obstacleTo } from "../rules/goal.ts";
import { MAKE, MONTH, PLUNDER } from "../rules/numbers.ts";
import { holdingsOf, seatedIn } from "../rules/records.ts";
import {
  type Aim,
  fresh,
  type Idea,
  isFoe,
  type Neighbour,
  novelty,
  oneOf,
  roomAtHome,
  strangersTo,
} from "./situation.ts";

const familiesOf = ({ sheet }: Neighbour) => sheet?.families ?? 0;

function weakestOf(others: readonly Neighbour[], below: number): Neighbour | undefined {
  const weaker = others.filter((other) => familiesOf(other) > 0 && familiesOf(other) < below);
  return foremost(weaker, 1, (a, b) => familiesOf(a) - familiesOf(b))[0];
}

export const strike: Aim = (situation) => {
  const { state, actor, temperament, ties, seed } = situation;
  const foes = ties.filter((other) => isFoe(other) && other.sheet?.families !== 0);
  const preys = foes.length === 0 && (temperament === "warlike" || temperament === "scheming");
  const nearest = foes.find((foe) => isNearItsGoal(state, foe));
  const target = preys
    ? weakestOf(strangersTo(state, actor, ties, seed), actor.families)
    : (nearest ?? oneOf([...foes, ...foes.filter(({ stance }) => stance === "war")], fractionFor(seed, "foe")));
  if (!target) return undefined;
  const values = { target: factionRef(target.id), temperament };
  return {
    urgency: (preys ? 0.3 : nearest ? 2 : 1) * novelty(actor, "sabotage", target.id),
    idea: () => ({
      kind: "sabotage",
      input: { faction: actor.id, target: target.id, means: fresh(situation, "means") },
      label: facts("idea.sabotage", values),
      why: facts(preys ? "why.prey" : nearest ? "why.near" : `why.${target.stance}`, values),
    }),
  };
};

/** It strikes at whoever stands in the way of its goal, or else works at the goal itself. */
export const pursue: Aim = (situation) => {
  const { state, actor } = situation;
  const goal = goalOf(state, actor.id);
  if (!goal || goal.aim === "keep") return undefined;
  const other = obstacleTo(state, goal);
  const target = other && !bondBetween(state, actor.id, other) ? other : undefined;
  const values = { goal: goal.text, target: factionRef(target), what: goal.text };
  return {
    urgency: novelty(actor, "sabotage", target ?? ""),
    idea(): Idea {
      const why = facts("why.goal", values);
      if (!target) {
        const input = { faction: actor.id, what: goal.text, days: 2 * MONTH };
        return { kind: "activity", input, label: facts("idea.agenda", values), why };
      }
      const input = { faction: actor.id, target, means: fresh(situation, "means") };
      return { kind: "sabotage", input, label: facts("idea.sabotage", values), why };
    },
  };
};

const isNearItsGoal = (state: State, { id }: Neighbour) => progressOf(state, id) >= 2 / 3;

export const grow: Aim = (situation) => {
  const { state, actor } = situation;
  const room = roomAtHome(state, actor);
  if (!actor.capital || actor.families === 0 || room === 0) return undefined;
  const values = { place: placeRef(actor.capital), room };
  return {
    urgency: Math.min(1.5, 0.5 + room / actor.families) * novelty(actor, "grow", actor.capital),
    idea: () => ({
      kind: "grow",
      input: { faction: actor.id, how: fresh(situation, "appeals"), switching: "low" },
      label: facts("idea.grow", values),
      why: facts("why.grow", values),
    }),
  };
};

export const build: Aim = (situation) => {
  const { actor, seed } = situation;
  if (actor.families === 0) return undefined;
  return {
    urgency: 1,
    idea() {
      const days = MONTH + 10 * Math.floor(4 * fractionFor(seed, "size"));
      const most = Math.min((actor.families * days) / MAKE.labour, days * MAKE.mostADay);
      const value = Math.ceil(Number(most.toPrecision(2)));
      const what = fresh(situation, "works");
      return {
        kind: "make",
        input: { faction: actor.id, what, value },
        label: facts("idea.make", { what }),
        why: facts("why.make", { families: actor.families, value, days }),
      };
    },
  };
};

export const court: Aim = (situation) => {
  const { state, actor, ties, seed } = situation;
  const friends = ties.filter((other) => !isFoe(other));
  if (friends.length === 0 && strangersTo(state, actor, ties, seed, 1).length === 0) return undefined;
  const threatened = friends.length < ties.length;
  return {
    urgency: threatened ? 1 : 0.6,
    idea() {
      const open = friends.concat(strangersTo(state, actor, ties, seed)).sort((a, b) => a.rank - b.rank);
      const other = oneOf(open, fractionFor(seed, "friend")) as Neighbour;
      const values = { target: factionRef(other.id) };
      return {
        kind: "activity",
        input: { faction: actor.id, what: fresh(situation, "deals"), days: MONTH, aids: [other.id] },
        label: facts("idea.court", values),
        why: facts(threatened ? "why.threatened" : "why.peace", values),
      };
    },
  };
};

/** Never its own seat, a friend's or that of one to which it is bound, and only when the least that it could take is more than it has. */
export const plunder: Aim = ({ state, actor, ties }) => {
  const army = actor.armies.filter(({ troops }) => troops > 0).sort((a, b) => b.br - a.br)[0];
  if (!army) return undefined;
  const spared = [actor.capital, ...ties.map(({ stance, sheet }) => stance === "friendly" && sheet?.capital)];
  const town = holdingsOf(state, actor.id)
    .filter(({ id }) => !seatedIn(state, id).some((seated) => bondBetween(state, actor.id, seated.id)))
    .filter(({ id, families }) => !spared.includes(id) && families <= army.br)
    .filter(({ families }) => Math.max(army.troops / families, families / army.troops) <= MONTH)
    .sort((a, b) => b.families - a.families)[0];
  if (!town || town.families * PLUNDER.dollars * PLUNDER.dice <= actor.treasury) return undefined;
  const values = { place: placeRef(town.id), treasury: actor.treasury, br: army.br };
  return {
    urgency: novelty(actor, "plunder", town.id),
    idea: () => ({
      kind: "plunder",
      input: { faction: actor.id, settlement: town.id, army: army.name },
      label: facts("idea.plunder", values),
      why: facts("why.plunder", values),
    }),
  };
};

export const agenda: Aim = (situation) => ({
  urgency: 1,
  idea() {
    const { actor, seed } = situation;
    const what = fresh(situation, "agendas");
    return {
      kind: "activity",
      input: { faction: actor.id, what, days: MONTH + 15 * Math.floor(3 * fractionFor(seed, "span")) },
      label: facts("idea.agenda", { what }),
      why: facts("why.agenda", { leader: leaderRef(situation.state, actor.id) }),
    };
  },
});
