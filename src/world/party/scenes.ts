/** Moves and offers: a faction that hates or loves the party comes to it. No die is rolled, and no sheet is touched. */

import { hash, newId, SEED, SIDE_IDS } from "../../engine/dice/streams.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { midSentence } from "../../engine/text/words.ts";
import { autopilotOf } from "../autopilot.ts";
import { longDate, shortDate, today } from "../calendar/calendar.ts";
import { profilesOf } from "../crossovers.ts";
import { placesHeldBy } from "../holders.ts";
import { claimantsOf, leaderOf, PEOPLE } from "../people/records.ts";
import { FACTIONS, PLACES } from "../records.ts";
import { GM, Lens } from "../visibility.ts";
import { DEBTS, PARTY, REASONS, type Reason, SCENES, type Scene, STANDING, STANDINGS, standingOf } from "./records.ts";
import { type Cast, piecesOf, readSlots, refTo, rolesIn, THE_PARTY, textWithSlots } from "./slots.ts";
import { editStanding } from "./standing.ts";

/** A scene comes from `soonest` to `latest` days after it is planned. The rest are the days before the next is planned. */
export const SCENE_DAYS = { soonest: 10, latest: 25, move: 45, offer: 120, refused: 10 } as const;
const HARSHEST = 3;

export const SCENE_TEXTS = ["comes", "wants", "refused"] as const;

/** A whole number from `least` to `most` that is fixed by the campaign, the date and `key`. */
export const fixedFor = (state: State, key: string, least: number, most: number): number =>
  least + (hash(`${state.one(SEED).text} ${longDate(state, today(state))} ${key}`) % (most - least + 1));

/** What a faction's standing moves it to. One that a player holds speaks for itself. */
export function moodOf(state: State, faction: string): Scene["kind"] | undefined {
  const standing = standingOf(state, faction);
  if (Math.abs(standing) < STANDING.reacts) return undefined;
  if (state.must(FACTIONS, faction).fortune === "gone" || autopilotOf(state, faction).control === "player")
    return undefined;
  return standing < 0 ? "move" : "offer";
}

export const sceneOf = (state: State, faction: string): Readonly<Scene> | undefined =>
  state.where(SCENES, "from", faction)[0];

/** Moves before offers, and then the soonest first. */
export const scenesOf = (state: State): Readonly<Scene>[] =>
  state.all(SCENES).toSorted((a, b) => Number(a.kind === "offer") - Number(b.kind === "offer") || a.day - b.day);

type Casting = Pick<Scene, "from" | "person" | "place" | "victim">;

export const castOfScene = ({ from, person, place, victim }: Casting): Cast => ({
  person: { ref: refTo(PEOPLE, person), or: "one of its people" },
  actor: { ref: refTo(FACTIONS, from), or: "" },
  place: { ref: refTo(PLACES, place), or: "wherever the party is" },
  victim: { ref: refTo(PEOPLE, victim), or: "one of its own" },
  party: { ref: THE_PARTY, or: "" },
});

/** As the GM reads it. */
export function describeScene(state: State, scene: Scene) {
  const { id, kind, came, day, from } = scene;
  const read = (text: string) => readSlots(new Lens(state, GM), text, castOfScene(scene));
  const faction = state.must(FACTIONS, from).name;
  const when = `${came ? "since" : "by"} ${shortDate(state, day)}`;
  const heading = `${kind === "move" ? "A move" : "An offer"} from ${midSentence(faction)}, ${when}`;
  const words = { comes: read(scene.comes), wants: read(scene.wants), refused: read(scene.refused) };
  return { id, kind, came, faction, standing: standingOf(state, from), when, heading, ...words };
}

/** Of the changes that led to its mood: one that the party still holds a captive for, or else the greatest and latest. */
function causeOf(state: State, faction: string, kind: Scene["kind"]): Readonly<Reason> | undefined {
  const force = ({ change }: Reason) => (kind === "move" ? -change : change);
  const reasons = state.where(REASONS, "with", faction).filter((reason) => force(reason) > 0);
  const { captives } = state.one(PARTY);
  return (
    reasons.findLast(({ target, person }) => target === faction && captives.includes(person ?? "")) ??
    reasons.toSorted((a, b) => force(a) - force(b)).at(-1)
  );
}

/** A leader makes offers and the harshest moves, and sends the rest by its people, the least first. */
function whoComes(state: State, faction: string, kind: Scene["kind"], level: number): string | null {
  const [leader, others] = [leaderOf(state, faction), claimantsOf(state, faction).toReversed()];
  const sent = others[(level - 1) % Math.max(1, others.length)];
  return (kind === "offer" || level === HARSHEST ? (leader ?? sent) : (sent ?? leader))?.id ?? null;
}

const homeOf = (state: State, faction: string): string | null =>
  profilesOf(state, faction).find(({ home }) => home)?.home ?? placesHeldBy(state, faction)[0]?.id ?? null;

/** It takes the place of any that the faction has. */
export function planScene(draft: Draft, from: string, kind: Scene["kind"]): Readonly<Scene> {
  const old = sceneOf(draft, from);
  if (old) draft.remove(SCENES, old.id);
  const level = Math.min(HARSHEST, editStanding(draft, from).scenes + 1);
  const cause = causeOf(draft, from, kind);
  const held = draft.one(PARTY).captives.find((id) => draft.must(PEOPLE, id).faction === from);
  const own = cause?.target === from;
  const victim = (kind === "move" && held) || (own && cause.person) || null;
  const person = whoComes(draft, from, kind, level);
  const place = (own && cause.place) || draft.get(PEOPLE, person ?? "")?.place || homeOf(draft, from);
  const day = today(draft) + fixedFor(draft, from, SCENE_DAYS.soonest, SCENE_DAYS.latest);
  const casting = { from, person, place, victim };
  const values = {
    level,
    sided: cause !== undefined && !own,
    held: victim === held,
    dead: draft.get(PEOPLE, victim ?? "")?.fate === "dead",
    freed: own && cause.verb === "freed",
    owing: draft.where(DEBTS, "with", from).some(({ debtor }) => debtor === "party"),
  };
  const word = (part: string) => textWithSlots(draft, { type: `scene.${kind}`, values }, part, castOfScene(casting));
  return draft.append(SCENES, {
    id: newId(draft, SIDE_IDS),
    ...casting,
    kind,
    day: old && !old.came ? Math.min(old.day, day) : day,
    came: false,
    comes: word("comes"),
    wants: word("wants"),
    refused: word("refused"),
    story: cause?.story ?? old?.story ?? null,
  });
}

/** The faction plans nothing new for so many days. */
export function endScene(draft: Draft, { id, from, kind }: Scene, days: number = SCENE_DAYS[kind]): void {
  draft.remove(SCENES, id);
  editStanding(draft, from).next = today(draft) + days;
}

export function bringScene(draft: Draft, scene: Scene): void {
  const { id, from, kind } = scene;
  const cast = castOfScene(scene);
  const standing = editStanding(draft, from);
  const cause = causeOf(draft, from, kind);
  const values = { again: standing.scenes > 0, words: cause?.target === from ? cause.words : "" };
  const smallPrint = Object.fromEntries(SCENE_TEXTS.map((part) => [part, piecesOf(draft, scene[part], cast)]));
  const event = { type: `party.${kind}`, roles: rolesIn(cast), values, smallPrint, causes: [scene.story] };
  const story = draft.narrator?.tell({ ...event, weight: kind === "move" ? 5 : 4 }) ?? null;
  draft.patch(SCENES, id, { came: true, story });
  standing.scenes++;
  standing.next = today(draft) + SCENE_DAYS[kind] * (standing.scenes < HARSHEST ? 1 : 2);
}

/** Drops each scene whose faction no longer feels that way, and finds another to come for one who no longer can. */
export function dropStaleScenes(draft: Draft): void {
  for (const { id, from, kind, person } of draft.all(SCENES)) {
    if (moodOf(draft, from) !== kind) {
      draft.remove(SCENES, id);
      Object.assign(editStanding(draft, from), { scenes: 0, next: null });
    } else if (person && draft.must(PEOPLE, person).fate !== "alive")
      draft.patch(SCENES, id, { person: whoComes(draft, from, kind, 1) });
  }
}

export function tendScenes(draft: Draft): void {
  dropStaleScenes(draft);
  for (const { id } of draft.all(FACTIONS)) {
    const standing = draft.get(STANDINGS, id);
    if (!standing) continue;
    const mood = moodOf(draft, id);
    if (!mood) {
      if (standing.value === 0 && standing.known === 0) draft.remove(STANDINGS, id);
      else if (standing.scenes > 0 || standing.next !== null) draft.patch(STANDINGS, id, { scenes: 0, next: null });
    } else if (sceneOf(draft, id)?.came !== false && (standing.next ?? today(draft)) <= today(draft))
      planScene(draft, id, mood);
  }
}
