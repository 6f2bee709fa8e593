/** A reached goal changes the world. */
import { sum } from "../../engine/arithmetic.ts";
import { ref } from "../../engine/event.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { distinct } from "../../engine/text/names.ts";
import { clip } from "../../engine/text/words.ts";
import { markClimax } from "../climaxes.ts";
import { option, raise } from "../decisions.ts";
import { fortuneOf, isGone, reportFall, setFortune } from "../fate/fortunes.ts";
import { setHolder } from "../holders.ts";
import { setFate, setLeader } from "../people/fate.ts";
import { leaderOf, PEOPLE } from "../people/records.ts";
import { CAMPAIGN, FACTIONS, MOST_MARKS, PLACES } from "../records.ts";
import { endPact, payDebts } from "../ties/pacts.ts";
import { debtsOf, isFriendly, stanceOf } from "../ties/records.ts";
import { turnOn } from "../ties/stances.ts";
import { dropGoal } from "./goals.ts";
import { askForNextGoal, suggestGoal } from "./next.ts";
import { type Aim, GOALS, type Goal, goalOf, REACHED, targetOf } from "./records.ts";

/** A place is kept once it has been held at this many monthly reviews running. */
export const MONTHS_TO_KEEP = 12;

const owedTo = (state: State, { faction, foe }: Goal) => debtsOf(state, foe ?? "").filter(({ to }) => to === faction);

/** Whether the world is already as a goal would have it, by whatever means. */
export function isMet(state: State, goal: Goal): boolean {
  const { aim, faction, place, foe, person, kept } = goal;
  if (aim === "make" || !targetOf(state, goal)) return false;
  if (aim === "take" || aim === "keep")
    return state.must(PLACES, place as string).holder === faction && (aim === "take" || kept >= MONTHS_TO_KEEP);
  if (aim === "ruin") return fortuneOf(state, foe as string) !== "active";
  if (aim === "collect") return goal.wasOwed && owedTo(state, goal).length === 0;
  const { fate, leads } = state.must(PEOPLE, person as string);
  return aim === "remove" ? fate !== "alive" : leads.length > 0;
}

/** Its debtor is gone, or the one whom it would raise is dead. */
const isMoot = (state: State, { aim, foe, person }: Goal): boolean =>
  aim === "collect"
    ? foe !== null && isGone(state, foe)
    : aim === "raise" && state.get(PEOPLE, person ?? "")?.fate === "dead";

function leaveMark(draft: Draft, { faction, place, outcome, text }: Goal): void {
  const mark = clip((outcome || text).replace(/\s+/g, " "), LIMITS.name);
  const marked = place ? draft.edit(PLACES, place) : draft.editOne(CAMPAIGN);
  marked.marks = distinct([...marked.marks, mark]).slice(-MOST_MARKS);
  if (!place) return;
  const living = [draft.must(PLACES, place).holder, ...draft.where(PEOPLE, "place", place).map((each) => each.faction)];
  for (const other of new Set(living))
    if (other && other !== faction && !isFriendly(stanceOf(draft, other, faction))) turnOn(draft, other, faction);
}

function seize(draft: Draft, { faction, place }: Goal): void {
  const { holder } = draft.must(PLACES, place as string);
  setHolder(draft, place as string, faction);
  if (holder && holder !== faction) turnOn(draft, holder, faction);
}

function askFate(draft: Draft, { faction, person }: Goal, story: string | undefined): void {
  const fate = (fate: string) => option(fate, "person.fate", { person, fate, by: faction });
  raise(draft, {
    source: "goal",
    topic: "captive",
    factions: [faction],
    about: [person as string],
    automatic: true,
    story,
    facts: { type: "goal.captive", roles: { actor: ref(FACTIONS, faction), person: ref(PEOPLE, person as string) } },
    options: [{ key: "keep" }, fate("exiled"), fate("dead")],
    suggested: "keep",
  });
}

const EFFECTS: Record<Aim, (draft: Draft, goal: Goal, story: string | undefined) => void> = {
  make: leaveMark,
  take: seize,
  keep: seize,
  ruin: (draft, { faction, foe }, story) => reportFall(draft, foe as string, { by: faction, story }),
  collect(draft, goal, story) {
    const [debtor, debts] = [goal.foe as string, owedTo(draft, goal)];
    if (isGone(draft, debtor) || payDebts(draft, debts) || sum(debts, ({ amount }) => amount) === 0) return;
    for (const debt of debts) endPact(draft, debt);
    setFortune(draft, debtor, "vassal", { by: goal.faction, story });
  },
  remove(draft, goal, story) {
    askFate(draft, goal, setFate(draft, goal.person as string, "captive", { by: goal.faction, causes: [story] }));
  },
  raise(draft, { faction, person }, story) {
    const { id, faction: own, fate } = draft.must(PEOPLE, person as string);
    const old = leaderOf(draft, own ?? faction);
    if (fate === "dead") return;
    setFate(draft, id, "alive", { by: faction, causes: [story] });
    setLeader(draft, own ?? faction, id);
    if (old && own && own !== faction) setFate(draft, old.id, "exiled", { causes: [story] });
  },
};

const factsOf = (state: State, goal: Goal) => {
  const target = targetOf(state, goal);
  const values = { goal: goal.text, aim: target ? goal.aim : "make", outcome: goal.outcome, invented: goal.invented };
  return { roles: { actor: ref(FACTIONS, goal.faction), target }, values };
};

/** Changes the world as a reached goal does. `story` has told of it. */
export function fulfil(draft: Draft, goal: Goal, story: string | undefined): void {
  const { roles, values } = factsOf(draft, goal);
  if (draft.throwaway) draft.adopt(REACHED, { id: goal.id });
  if (!goal.invented) markClimax(draft, { type: "climax.goal", roles, values });
  // The app's own goals leave a mark only where they have a place, or the world would fill with them.
  if (!isMet(draft, goal) && (roles.target || !goal.invented)) EFFECTS[values.aim as Aim](draft, goal, story);
}

/** Tells that the goal in hand is reached, brings it about, and takes up the next. */
export function reachGoal(draft: Draft, faction: string, causes: (string | null | undefined)[] = []): void {
  const goal = goalOf(draft, faction);
  if (!goal) return;
  const event = { type: "goal.reached", ...factsOf(draft, goal), causes: [...causes, goal.story], weight: 5 };
  const story = draft.narrator?.tell(event);
  fulfil(draft, goal, story);
  if (draft.get(GOALS, goal.id)) dropGoal(draft, goal);
  if (!goalOf(draft, faction)) askForNextGoal(draft, faction, goal.text, story);
}

/** Once a month: counts toward each goal to keep a place, and finishes each that has come about. */
export function reviewGoals(draft: Draft): void {
  for (const { id, fortune, newcomer } of draft.all(FACTIONS)) {
    const goal = goalOf(draft, id);
    if (fortune === "gone") continue;
    if (!goal && newcomer) suggestGoal(draft, id);
    if (!goal) continue;
    if (isMoot(draft, goal)) {
      const story = draft.narrator?.tell({
        type: "goal.moot",
        ...factsOf(draft, goal),
        causes: [goal.story],
        weight: 2,
      });
      dropGoal(draft, goal);
      if (!goalOf(draft, id)) askForNextGoal(draft, id, goal.text, story);
      continue;
    }
    if (goal.aim === "keep")
      draft.patch(GOALS, goal.id, { kept: draft.get(PLACES, goal.place ?? "")?.holder === id ? goal.kept + 1 : 0 });
    if (goal.aim === "collect" && owedTo(draft, goal).length > 0) draft.patch(GOALS, goal.id, { wasOwed: true });
    if (isMet(draft, draft.must(GOALS, goal.id))) reachGoal(draft, id);
  }
}
