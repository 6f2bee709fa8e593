import { hash } from "../../engine/dice/streams.ts";
import { ref } from "../../engine/event.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { lookUp, named, searchKey } from "../../engine/text/names.ts";
import { clip, list } from "../../engine/text/words.ts";
import { decisionsOn, option, raise, settle } from "../decisions.ts";
import { addRecord, editRecord, moveRecord } from "../kinds/edit.ts";
import type { Visibility } from "../kinds/fields.ts";
import { announce } from "../notices.ts";
import { FACTIONS } from "../records.ts";
import { AIMS, type Aim, GOALS, type Goal, goalOf, goalsOf, TARGET_KINDS, targetOf } from "./records.ts";

/** `target` is a name or id, or “” for none. */
export interface GoalTerms {
  text?: string | undefined;
  aim?: Aim | undefined;
  target?: string | undefined;
  outcome?: string | undefined;
  visibility?: Visibility | undefined;
  withFaction?: boolean | undefined;
  invented?: boolean | undefined;
  kept?: number | undefined;
  wasOwed?: boolean | undefined;
}

const NO_TARGET = { place: "", foe: "", person: "" };

const aimsAt = (at: string): Aim[] => (Object.keys(AIMS) as Aim[]).filter((aim) => AIMS[aim].at === at);

/** The fields that an aim and a target come to. An aim of another sort lets go of the old target. */
function aimed(state: State, faction: string, { aim: given, target }: GoalTerms, old?: Goal) {
  const aim = given ?? old?.aim ?? "make";
  const { at } = AIMS[aim];
  const kind = TARGET_KINDS[at];
  const name = target ?? old?.[at] ?? "";
  if (!name) {
    const unchanged = given === undefined && target === undefined;
    if (aim !== "make" && !unchanged) refuse(`A goal to ${aim} needs a ${kind.name} as its target.`);
    return { aim, ...NO_TARGET };
  }
  const [sort, other] = Object.entries(TARGET_KINDS).find(([, each]) => lookUp(state.all(each), name)) ?? [];
  if (sort && other && !lookUp(state.all(kind), name))
    refuse(`${name} is a ${other.name}, so the aim must be ${list(aimsAt(sort), "or")}${given ? `, not ${aim}` : ""}.`);
  const { id, name: found } = named(state.all(kind), name, `There is no ${kind.name}`);
  if (at === "foe" && id === faction) refuse(`${found} cannot be the target of its own goal.`);
  const fields = { aim, ...NO_TARGET };
  fields[at] = id;
  return fields;
}

const nthId = (faction: string, text: string | undefined, nth: number): string =>
  [0, 1].map((lane) => hash(`${faction} ${nth} ${text}`, lane).toString(36)).join("");

/** Its words alone would give it the same id again. */
export const hasUsualId = ({ id, faction, text }: Goal): boolean => id === nthId(faction, text, 0);

/** Not drawn with the ids of other records: a faction's dice depend on its id, which a goal must not shift. */
function goalId(draft: Draft, faction: string, { text }: GoalTerms): string {
  if (draft.throwaway) return draft.passingId();
  for (let nth = 0; ; nth++) {
    const id = nthId(faction, text, nth);
    if (!draft.has(id)) return id;
  }
}

/** A goal, however it is given, answers the Desk's request for one. */
function changed(draft: Draft, faction: string, reworded = false): void {
  const goal = goalOf(draft, faction);
  for (const open of goal ? decisionsOn(draft, "goal", "next", faction) : [])
    settle(draft, open, { words: goal?.text ?? "" });
  announce(draft, "goal", { faction, reworded });
}

/** Puts a goal at the end of a faction's queue. */
export function addGoal(draft: Draft, faction: string, terms: GoalTerms, id = goalId(draft, faction, terms)): Goal {
  const first = !goalOf(draft, faction);
  const goal = addRecord(draft, GOALS, { ...terms, faction, ...aimed(draft, faction, terms) }, id);
  if (first) changed(draft, faction);
  return goal;
}

export function editGoal(draft: Draft, old: Goal, terms: GoalTerms): Goal {
  const { id, faction, text } = old;
  const goal = editRecord(draft, GOALS, id, {
    ...(terms.text && terms.text !== text && { invented: false }),
    ...terms,
    ...aimed(draft, faction, terms, old),
  });
  if (goal.aim === "make" || targetOf(draft, goal))
    for (const open of decisionsOn(draft, "goal", "target", faction))
      if (open.about.includes(id)) settle(draft, open, { type: "decision.overtaken" });
  if (goal.text !== text && goalOf(draft, faction)?.id === id) changed(draft, faction, true);
  return goal;
}

/** Gives a faction a new goal in place of the one in hand. Nothing of the old one carries over. */
export function setGoal(draft: Draft, faction: string, terms: GoalTerms): Goal {
  const old = goalOf(draft, faction);
  if (!old) return addGoal(draft, faction, terms);
  const { id } = addGoal(draft, faction, terms);
  draft.remove(GOALS, old.id);
  const goal = draft.patch(GOALS, id, { rank: old.rank });
  changed(draft, faction);
  return goal;
}

export function putFirst(draft: Draft, { id, faction }: Goal): void {
  if (goalOf(draft, faction)?.id === id) return;
  moveRecord(draft, GOALS, goalsOf(draft, faction), id, 1);
  changed(draft, faction);
}

/** For the words typed on a sheet, which reword the goal in hand. With “”, the faction gives it up. */
export function wordGoal(draft: Draft, faction: string, text: string, withFaction = true): void {
  const old = goalOf(draft, faction);
  if (old && text) editGoal(draft, old, { text });
  else if (old) dropGoal(draft, old);
  else if (text) addGoal(draft, faction, { text, withFaction });
}

/** The next in the queue takes its place. One that is kept for `later` goes to the end. */
export function dropGoal(draft: Draft, { id, faction }: Goal, until?: "later"): void {
  const inHand = goalOf(draft, faction)?.id === id;
  if (until) draft.patch(GOALS, id, { rank: draft.nextRank(GOALS) });
  else draft.remove(GOALS, id);
  if (inHand) changed(draft, faction);
}

const wordsIn = (text: string) => ` ${searchKey(text).replace(/'s\b|[^\p{L}\p{N}]+/gu, " ")} `.replace(/ +/g, " ");

/** The one place, person or other faction that a goal's words name, with the aims that could have it as their target. */
export function targetNamedIn(state: State, faction: string, text: string) {
  const words = wordsIn(text);
  const found = Object.entries(TARGET_KINDS).flatMap(([at, kind]) =>
    state.all(kind).flatMap(({ id, name }) => {
      const key = wordsIn(name).replace(/^ the /, " ");
      return id !== faction && key.trim() && words.includes(key) ? { id, name, key, aims: aimsAt(at) } : [];
    }),
  );
  // “Verrane Downs” names a place, and not the faction “Verrane” as well.
  const whole = found.filter((one) => !found.some(({ key }) => key !== one.key && key.includes(one.key)));
  return whole.length === 1 ? whole[0] : undefined;
}

/** After each command: a goal whose target has been deleted asks for another. */
export function askForLostTargets(before: State, draft: Draft): void {
  for (const { id, before: old, after } of draft.changesTo(GOALS)) {
    const goal = after as Goal | null;
    const lost = old && goal && goal.aim !== "make" && !targetOf(draft, goal) && targetOf(before, old as Goal);
    if (!lost) continue;
    const { faction, text } = goal;
    const roles = { actor: ref(FACTIONS, faction) };
    raise(draft, {
      source: "goal",
      topic: "target",
      factions: [faction],
      about: [id],
      suggested: "words",
      facts: { type: "goal.lostTarget", roles, values: { goal: clip(text, 200), target: lost.name } },
      options: [
        option("retarget", "goal.edit", { faction, goal: id }, { asks: "target" }),
        option("words", "goal.edit", { faction, goal: id, aim: "make", target: "" }),
        option("drop", "goal.drop", { faction, goal: id }),
      ],
    });
  }
}
