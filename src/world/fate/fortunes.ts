/** One that falls under any ruleset has fallen under all. */

import { ref } from "../../engine/event.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { markClimax } from "../climaxes.ts";
import { profilesOf, sizeOf } from "../crossovers.ts";
import { decisionsOn, option, raise, settle } from "../decisions.ts";
import { addGoal, putFirst } from "../goals/goals.ts";
import { goalsOf } from "../goals/records.ts";
import { wordsFor } from "../goals/words.ts";
import { placesHeldBy, setHolder } from "../holders.ts";
import { announce } from "../notices.ts";
import { ownTable } from "../own-dice.ts";
import { SUCCESSIONS } from "../people/records.ts";
import { FACTIONS, type Fortune } from "../records.ts";
import { OMENS } from "../seasons/records.ts";
import { endPact, makePeace, setLiege } from "../ties/pacts.ts";
import { liegeOf, pactsOf, TIES, thoseWith, tiesFrom, tiesTo, vassalageOf } from "../ties/records.ts";
import { turnOn } from "../ties/stances.ts";

/** The highest face of a d6 on which the autopilot's faction becomes each, and what a second fall adds. */
export const FALL = { vassal: 2, underground: 5, again: 2 } as const;
/** The most that is left of a fallen faction, on the scale of sizes. */
export const FALLEN_SIZE = { vassal: 2, underground: 1 } as const;

export interface Fall {
  /** The id of the faction that brought it down. */
  by?: string | null | undefined;
  /** The id of the place that it has lost and will want back. */
  home?: string | null | undefined;
  story?: string | undefined;
  /** `story` tells of it already. */
  told?: boolean;
}

export const fortuneOf = (state: State, faction: string): Fortune => state.must(FACTIONS, faction).fortune;

/** One that is gone takes no turns, and is nobody's target. */
export const isGone = (state: State, faction: string): boolean => fortuneOf(state, faction) === "gone";

/** What the dice would make of it. A second fall is likelier to be the last. */
function likelyFortune(draft: Draft, faction: string, by: string | null): Fortune {
  const face = ownTable(draft, "fall").roll(6) + (fortuneOf(draft, faction) === "active" ? 0 : FALL.again);
  return by && face <= FALL.vassal ? "vassal" : face <= FALL.underground ? "underground" : "gone";
}

/** For a ruleset under which a faction cannot play on. What becomes of it is applied or proposed, as a crossover is. */
export function reportFall(draft: Draft, faction: string, { by: given, home, story }: Fall): void {
  if (isGone(draft, faction) || decisionsOn(draft, "faction", "fall", faction).length > 0) return;
  const by = given && given !== faction && fortuneOf(draft, given) === "active" ? given : null;
  const roles = { actor: ref(FACTIONS, faction), victor: by ? ref(FACTIONS, by) : null };
  markClimax(draft, { type: "climax.fall", roles });
  const input = { faction, ...(by && { by }), ...(home && { home }) };
  const becomes = (fortune: Fortune) => option(fortune, "faction.fortune", { ...input, fortune });
  raise(draft, {
    source: "faction",
    topic: "fall",
    factions: [faction],
    about: [],
    automatic: true,
    story,
    facts: { type: "faction.whatBecomes", roles },
    options: [...(by ? [becomes("vassal")] : []), becomes("underground"), becomes("gone"), { key: "pass" }],
    suggested: likelyFortune(draft, faction, by),
  });
}

function serve(draft: Draft, faction: string, liege: string): void {
  // A victor that stood beneath it is free of that chain first.
  for (let above = liegeOf(draft, liege); above; above = liegeOf(draft, above))
    if (above === faction) setLiege(draft, liege, null);
  setLiege(draft, faction, liege);
}

function wantBack(draft: Draft, faction: string, place: string): void {
  const old = goalsOf(draft, faction).find((goal) => goal.aim === "take" && goal.place === place);
  const text = wordsFor(ownTable(draft, "goal"), "home");
  putFirst(draft, old ?? addGoal(draft, faction, { text, aim: "take", target: place, invented: true }));
}

function fall(draft: Draft, faction: string, fortune: Exclude<Fortune, "active">, { by = null, home }: Fall): void {
  const lost =
    home ?? profilesOf(draft, faction).find((each) => each.home)?.home ?? placesHeldBy(draft, faction)[0]?.id;
  for (const enemy of thoseWith(draft, faction, "war")) makePeace(draft, faction, enemy);
  if (by) turnOn(draft, faction, by);
  if (fortune === "vassal") serve(draft, faction, by as string);
  else {
    for (const { id } of placesHeldBy(draft, faction)) setHolder(draft, id, by);
    for (const pact of pactsOf(draft, faction)) {
      if (fortune === "gone" || pact.kind === "vassalage") endPact(draft, pact);
      if (pact.kind !== "vassalage" || fortuneOf(draft, pact.from) !== "vassal") continue;
      setFortune(draft, pact.from, "active");
      announce(draft, "comeback", { faction: pact.from, place: null });
    }
  }
  if (fortune === "underground" && lost) wantBack(draft, faction, lost);
  if (fortune === "gone") {
    draft.remove(SUCCESSIONS, faction);
    for (const { id, fades } of [...tiesFrom(draft, faction), ...tiesTo(draft, faction)])
      if (fades) draft.remove(TIES, id);
    for (const { id } of draft.all(OMENS).filter(({ subject, other }) => [subject, other].includes(faction)))
      draft.remove(OMENS, id);
  } else
    announce(draft, "resize", {
      faction,
      size: Math.min(sizeOf(draft, faction), FALLEN_SIZE[fortune]),
      only: null,
      victor: by,
    });
}

/** A vassal needs `by`, its liege. Returns the id of its story. */
export function setFortune(draft: Draft, faction: string, fortune: Fortune, how: Fall = {}): string | undefined {
  const was = fortuneOf(draft, faction);
  draft.patch(FACTIONS, faction, { fortune });
  const roles = { actor: ref(FACTIONS, faction), victor: how.by ? ref(FACTIONS, how.by) : null };
  const event = { type: `faction.${fortune}`, roles, values: { was }, causes: [how.story], weight: 5 };
  const story = how.told ? how.story : draft.narrator?.tell(event);
  for (const open of decisionsOn(draft, "faction", "fall", faction)) settle(draft, open, { option: fortune });
  const bond = vassalageOf(draft, faction);
  if (fortune !== "active") {
    const falls = () => fall(draft, faction, fortune, how);
    if (draft.narrator) draft.narrator.because(story, falls);
    else falls();
  } else if (was === "vassal" && bond) endPact(draft, bond);
  announce(draft, "fortune", { faction });
  return story;
}
