/** The turns that make a story: revenge, a reversal, an old quarrel woken, a third failure. */
import type { Facts } from "../../engine/event.ts";
import type { SavedStory } from "../../world/schema.ts";
import { factsOf } from "../facts.ts";
import { isAlike, type Moved, type Newsroom, winnerOf } from "./newsroom.ts";

const LONG_QUIET = 180;
const A_RUN = 3;

/** How the news that opens with `first` stands to a `past` story. It is the key of its words, after `gazette.`. */
export function turnFrom(
  { angleOf }: Newsroom,
  { thread, earlier }: Moved,
  past: SavedStory,
  first: SavedStory,
): string {
  const { actor, target, clock } = first.roles;
  if (past.weight <= 1) return "ordered";
  if (clock && past.thread === first.thread && thread.kind === "goal") return "continued";
  if (thread.factions.length < 2) return "earlier";
  const isAnswer =
    target && target.id !== actor?.id && past.roles.actor?.id === target.id && past.roles.target?.id === actor?.id;
  if (isAnswer && first.causes.includes(past.id) && thread.kind !== "bond") return "provoked";
  const [was, is] = [past, first].map((story) => winnerOf(angleOf, story));
  if (was && is && was !== is) return "reversal";
  const isSame = (role: string) => past.roles[role]?.id === first.roles[role]?.id;
  if (was && is && past.type === first.type && ["actor", "target", "place"].every(isSame)) return "repeat";
  if (thread.kind === "bond") return "earlier";
  if (past === earlier[0] && first.day - past.day > LONG_QUIET) return "rekindled";
  // It is no cause and was not about the same thing, so the words must say what it has to do with the news.
  return was && is && !first.causes.includes(past.id) && !isAlike(past, first) ? "feuding" : "earlier";
}

/** A third failure running, or a third win over the same foe. */
export function runOf({ angleOf }: Newsroom, { stories, earlier, thread }: Moved): Facts | undefined {
  const latest = [...stories.toReversed(), ...earlier];
  const [last] = latest as [SavedStory];
  const isPair = thread.factions.length > 1;
  const mark = (story: SavedStory) => (isPair ? winnerOf(angleOf, story) : angleOf(story as Facts).won === false);
  if (!mark(last) || latest.length < A_RUN) return undefined;
  const broken = latest.findIndex((story) => mark(story) !== mark(last));
  if (broken === -1 ? latest.length > A_RUN || latest.at(-1)?.follows : broken !== A_RUN) return undefined;
  const { actor, target, leader, rival } = last.roles;
  const roles =
    !isPair || mark(last) === actor?.id ? last.roles : { actor: target, target: actor, leader: rival, rival: leader };
  return factsOf({ type: isPair ? "gazette.thirdWin" : "gazette.thirdFailure", roles });
}
