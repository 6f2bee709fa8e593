/** With an empty queue, a faction's next goal comes from its own position. */

import { pick } from "../../engine/dice/table.ts";
import { ref } from "../../engine/event.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { profilesOf } from "../crossovers.ts";
import { decisionsOn, option, raise } from "../decisions.ts";
import { ownTable } from "../own-dice.ts";
import { leaderOf } from "../people/records.ts";
import { FACTIONS, PLACES } from "../records.ts";
import { bondBetween, isHostile, pactsOf, stanceOf, tiesFrom } from "../ties/records.ts";
import { setGoal } from "./goals.ts";
import { AIMS, type Aim, GOALS, type Goal } from "./records.ts";
import { type Motive, wordsFor } from "./words.ts";

interface Wish {
  motive: Motive;
  aim: Aim;
  target: string;
  /** The story behind it. */
  story?: string | null;
}

/** How many times as likely each motive is as the least. */
const URGENCY: Record<Wish["motive"], number> = {
  home: 12,
  seat: 6,
  debt: 4,
  war: 4,
  grudge: 4,
  leader: 1,
  neighbour: 3,
  keep: 1,
  build: 2,
};

/** Its holder's home on the map. To want that is to want the faction's ruin, which takes a war. */
function isSeat(state: State, place: string): boolean {
  const { holder } = state.must(PLACES, place);
  return holder !== null && profilesOf(state, holder).some(({ land, home }) => land !== undefined && home === place);
}

function wishesOf(state: State, faction: string): Wish[] {
  const wishes: Wish[] = [];
  const isFairGame = (other: string | null) => other !== faction && !(other && bondBetween(state, faction, other));
  const profiles = profilesOf(state, faction);
  for (const home of new Set(profiles.flatMap((each) => each.home ?? []))) {
    const { holder } = state.must(PLACES, home);
    if (holder && isFairGame(holder) && isHostile(stanceOf(state, faction, holder)))
      wishes.push({
        motive: state.must(FACTIONS, faction).fortune === "active" ? "seat" : "home",
        aim: "take",
        target: home,
      });
    else wishes.push({ motive: "build", aim: "make", target: home });
  }
  for (const { kind, from, to, amount } of pactsOf(state, faction))
    if (kind === "debt" && to === faction && amount > 0) wishes.push({ motive: "debt", aim: "collect", target: from });
  for (const { to, stance, story } of tiesFrom(state, faction)) {
    if (!isHostile(stance) || !isFairGame(to) || state.must(FACTIONS, to).fortune !== "active") continue;
    const [leader, place] = [
      leaderOf(state, to),
      state.where(PLACES, "holder", to).find(({ id }) => !isSeat(state, id)),
    ];
    if (stance === "war" || (!place && !leader)) wishes.push({ motive: "war", aim: "ruin", target: to, story });
    if (place) wishes.push({ motive: "grudge", aim: "take", target: place.id, story });
    if (leader) wishes.push({ motive: "leader", aim: "remove", target: leader.id, story });
  }
  for (const place of profiles.flatMap(({ neighbours }) => neighbours?.() ?? []))
    if (isFairGame(state.must(PLACES, place).holder) && !isSeat(state, place))
      wishes.push({ motive: "neighbour", aim: "take", target: place });
  for (const { id } of state.where(PLACES, "holder", faction).slice(0, 1))
    wishes.push({ motive: "keep", aim: "keep", target: id }, { motive: "build", aim: "make", target: id });
  return wishes;
}

/** What has been built in a place, and what is being built anywhere. */
const worksIn = (state: State, place: string) => [
  ...state.must(PLACES, place).marks,
  ...state.where(GOALS, "aim", "make").map(({ text }) => text),
];

/** Gives a faction a secret goal that has a target, and is no other faction's. Undefined if its position suggests none. */
export function suggestGoal(draft: Draft, faction: string): Goal | undefined {
  // Two factions may each build something of their own in one place.
  const isTaken = ({ aim, target }: Wish) =>
    aim !== "make" && draft.where(GOALS, AIMS[aim].at, target).some((goal) => goal.aim === aim);
  const wishes = wishesOf(draft, faction).filter((wish) => !isTaken(wish));
  const table = ownTable(draft, "goal");
  const motives = [...new Set(wishes.map(({ motive }) => motive))].flatMap((each) => Array(URGENCY[each]).fill(each));
  if (motives.length === 0) return undefined;
  const motive: Wish["motive"] = pick(table, motives, "");
  const alike = wishes.filter((wish) => wish.motive === motive);
  const { aim, target, story } = pick(table, alike, "");
  const text = wordsFor(table, motive, aim === "make" ? worksIn(draft, target) : []);
  const goal = setGoal(draft, faction, { text, aim, target, invented: true });
  return draft.patch(GOALS, goal.id, { story: story ?? null });
}

export const hasWishes = (state: State, faction: string): boolean => wishesOf(state, faction).length > 0;

export function askForNextGoal(draft: Draft, faction: string, reached: string, story: string | undefined): void {
  if (decisionsOn(draft, "goal", "next", faction).length > 0) return;
  raise(draft, {
    source: "goal",
    topic: "next",
    factions: [faction],
    about: [],
    automatic: true,
    story,
    facts: { type: "goal.whatNext", roles: { actor: ref(FACTIONS, faction) }, values: { goal: reached } },
    options: [
      option("write", "goal.set", { faction }, { asks: "text" }),
      option("roll", "goal.suggest", { faction }),
      { key: "rest" },
    ],
    suggested: "roll",
  });
}
