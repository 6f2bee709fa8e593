/** What was already true of those in a story, and explains it: a debt, a grudge, a deed of the party, a goal or a want. */
import { type Facts, ref } from "../../engine/event.ts";
import type { State } from "../../engine/records/state.ts";
import { lowered } from "../../engine/text/grammar.ts";
import { goalOf, targetOf } from "../../world/goals/records.ts";
import { PEOPLE } from "../../world/people/records.ts";
import { FACTIONS, PLACES } from "../../world/records.ts";
import type { SavedStory } from "../../world/schema.ts";
import { isHostile, pactsBetween, TIES, tieId } from "../../world/ties/records.ts";

export interface Ground {
  facts: Facts;
  /** The same for as long as the fact is. */
  topic: string;
  /** Since when it has been so, if that is known. */
  day: number | null;
  /** It quotes the GM. */
  typed: boolean;
}

/** The most telling first. None is newer than the story, so leave the goal out if the story ended one. */
export function groundsOf(state: State, { type, roles, values, day }: SavedStory, withGoal = true): Ground[] {
  const [actor, target] = [roles.actor, roles.target].map((role) => role && state.get(FACTIONS, role.id)?.id);
  if (!actor) return [];
  const grounds: Ground[] = [];
  const add = (kind: string, facts: Omit<Facts, "type">, since: number | null, typed: boolean) => {
    const topic = JSON.stringify([kind, facts.roles?.actor?.id, facts.roles?.target?.id, facts.values]);
    if (since === null || since < day)
      grounds.push({ facts: { type: `ground.${kind}`, ...facts }, topic, day: since, typed });
  };
  if ((type === "party.move" || type === "party.offer") && values.words) {
    const deed = { words: values.words as string, wronged: type === "party.move" };
    add("deed", { roles: { actor: ref(FACTIONS, actor), party: roles.party }, values: deed }, null, true);
  }
  const sides = (one: string, other: string) => ({ actor: ref(FACTIONS, one), target: ref(FACTIONS, other) });
  if (target && target !== actor) {
    for (const { kind, from, to, amount, since } of pactsBetween(state, actor, target))
      if (kind === "debt" && amount > 0) add("debt", { roles: sides(from, to), values: { amount } }, since, false);
    const tie = state.get(TIES, tieId(actor, target));
    if (tie?.because && tie.stance !== "neutral") {
      const values = { because: tie.because };
      add(isHostile(tie.stance) ? "grudge" : "bond", { roles: sides(actor, target), values }, tie.since, true);
    }
  }
  const goal = goalOf(state, actor);
  const aimedAt = goal && targetOf(state, goal);
  if (!goal || !withGoal) return grounds;
  const own = { actor: ref(FACTIONS, actor), target: aimedAt };
  const isItsClock = goal.text === roles.clock?.name;
  const holder = goal.aim === "take" && state.get(PLACES, aimedAt?.id ?? "")?.holder;
  const isAimedHere =
    aimedAt &&
    target !== actor &&
    ([target, roles.rival?.id].includes(aimedAt.id) ||
      (holder ? holder === target : false) ||
      (goal.aim !== "make" && aimedAt.id === roles.place?.id));
  if (isItsClock && goal.outcome) add("prize", { roles: own, values: { outcome: goal.outcome } }, null, true);
  // The words of a goal that the app thought of do not say whom it is aimed at.
  else if (!isItsClock && isAimedHere && goal.invented && aimedAt)
    add("aim", { roles: own, values: { aim: goal.aim } }, null, false);
  else if (isAimedHere && !isItsClock) add("goal", { roles: own, values: { goal: goal.text } }, null, true);
  return grounds;
}

/** What the one who acted is after in life. It is no cause, but it says what a goal means to them. */
export function wantOf(state: State, { roles }: Pick<SavedStory, "roles">): Ground | undefined {
  const person = state.get(PEOPLE, roles.leader?.id ?? "");
  const wants = person?.fate === "alive" && person.wants.replace(/\.$/, "");
  if (!wants || /[.!?\n]/.test(wants) || !/^(?:To|An?|The|One|Every|More|His|Her|Their) /.test(wants)) return undefined;
  const facts = { type: "ground.want", roles: { person: ref(PEOPLE, person.id) }, values: { wants: lowered(wants) } };
  return { facts, topic: `want ${wants}`, day: null, typed: true };
}

/**
 * A goal that the app thought of has general words, such as “Add to its lands”, and so has a clock that is named after it.
 * This puts its aim and target in their place. `stories` may hold the one in which it was reached.
 */
export function withAim(state: State, facts: Facts, stories: readonly SavedStory[]): Facts {
  const { clock, ...roles } = facts.roles ?? {};
  const words = facts.values?.goal ?? clock?.name;
  const inHand = goalOf(state, roles.actor?.id ?? "");
  const reached = stories.find(({ type, values }) => type === "goal.reached" && values.goal === words);
  const { aim, invented, target } = reached
    ? { ...(reached.values as { aim: string; invented?: boolean }), target: reached.roles.target }
    : {
        aim: inHand?.aim,
        invented: inHand?.invented && inHand.text === words,
        target: inHand && targetOf(state, inHand),
      };
  if (!invented || !target || aim === "make") return facts;
  const aimed = { type: "ground.aimed", roles: { target }, values: { aim } };
  const values = {
    ...facts.values,
    aimed: true,
    ...(clock && { clock: aimed }),
    ...(facts.values?.goal && { goal: aimed }),
  };
  return { ...facts, roles, values };
}
