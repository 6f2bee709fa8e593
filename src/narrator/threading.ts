/** Puts each story in a thread, by its cause or by what is at stake. */
import { hash, STREAMS, stream } from "../engine/dice/streams.ts";
import type { Draft } from "../engine/records/draft.ts";
import type { State } from "../engine/records/state.ts";
import { today } from "../world/calendar/calendar.ts";
import { PEOPLE } from "../world/people/records.ts";
import { FACTIONS, PLACES } from "../world/records.ts";
import type { SavedStory } from "../world/schema.ts";
import type { Angle } from "../world/threads/angle.ts";
import { PAST_THREADS, THREADS, type Thread, type ThreadKind, threadTitle } from "../world/threads/records.ts";
import { pactsBetween } from "../world/ties/records.ts";

const DAYS_KEPT = 360;

/** Apart from the ids of other records, on which dice depend. */
const COUNTER = stream("world", "all", "threads");

type Told = Pick<SavedStory, "id" | "roles" | "factions" | "weight" | "values">;

export const isRoutine = ({ routine }: Angle, { weight }: { weight: number }): boolean => routine ?? weight <= 1;

const idOf = (state: State, kind: { name: string }, ...roles: (Told["roles"][string] | undefined)[]) =>
  roles.find((role) => role?.kind === kind.name && state.get(kind, role.id))?.id;

/** It holds no id, so a deleted record leaves no trace in a thread. */
const keyOf = (...parts: string[]) => [0, 1].map((lane) => hash(parts.join(), lane).toString(36)).join("");

function stakeOf(state: State, { roles, factions }: Told, angle: Angle) {
  const [actor, target] = [idOf(state, FACTIONS, roles.actor), idOf(state, FACTIONS, roles.target, roles.victor)];
  const one = actor ?? target ?? factions.find((id) => state.get(FACTIONS, id));
  if (!one) return undefined;
  const other = target === one ? undefined : target;
  const own = (kind: ThreadKind, faction = one) => ({ kind, factions: [faction], key: keyOf(kind, faction) });
  const { stake = other ? "feud" : "work", subject } = angle;
  if (subject) return { ...own(stake), key: keyOf(stake, subject.id) };
  if (stake === "succession") return own(stake, target);
  // Whatever passes between two factions is one story, whether they are friends or enemies at the time.
  if (!other || !["feud", "debt", "bond", "fall"].includes(stake)) return own(stake === "feud" ? "work" : stake);
  const key = keyOf(...[one, other].sort());
  const debt = pactsBetween(state, one, other).find(({ kind }) => kind === "debt");
  if (debt) return { kind: "debt" as const, factions: [debt.from, debt.to], key };
  return { kind: stake === "fall" ? ("feud" as const) : stake, factions: [one, other], key };
}

const liveStakes = ({ state, stakes }: Thread) => (state === "ended" ? undefined : stakes);

function putAway(draft: Draft): void {
  for (const thread of draft.all(THREADS)) {
    const { id, rank, moved, began, kind, factions, merged, pinned } = thread;
    if (pinned || moved > today(draft) - DAYS_KEPT) continue;
    draft.put(PAST_THREADS, { id, rank, day: moved, began, kind, factions, merged, title: threadTitle(draft, thread) });
    draft.remove(THREADS, id);
  }
}

function begin(draft: Draft, { key, ...stake }: NonNullable<ReturnType<typeof stakeOf>>): Thread {
  putAway(draft);
  let drawn = draft.get(STREAMS, COUNTER)?.drawn ?? 0;
  while (draft.has(`t${++drawn}`));
  draft.adopt(STREAMS, { id: COUNTER, drawn });
  return draft.append(THREADS, {
    id: `t${drawn}`,
    ...stake,
    state: "brewing",
    stakes: [key],
    merged: [],
    about: "",
    place: null,
    person: null,
    began: today(draft),
    moved: today(draft),
    story: null,
    typedAfter: null,
    title: "",
    pinned: false,
    muted: false,
    headline: "",
    text: "",
    next: "",
  });
}

/**
 * `cause` is the thread of a cause that the same command told. A world file holds no chronicle, so an older cause has no
 * say, or a campaign and its export would thread the same play differently.
 */
export function joinThread(
  draft: Draft,
  story: Told,
  angle: Angle,
  cause: string | undefined,
): Pick<SavedStory, "thread" | "follows"> {
  const stake = stakeOf(draft, story, angle);
  const found =
    (angle.follows && draft.get(THREADS, cause ?? "")) || (stake && draft.filed(THREADS, liveStakes, stake.key)[0]);
  const routine = isRoutine(angle, story);
  if (routine && !angle.brews && !angle.ends) return found ? { thread: found.id } : {};
  const old = found ?? (stake && !(routine && angle.ends) ? begin(draft, stake) : undefined);
  if (!old) return {};
  const follows = old.story;
  const thread = draft.edit(THREADS, old.id);
  const { roles, values } = story;
  if (stake && thread.stakes[0] === stake.key && !angle.follows && !angle.ends && !angle.brews)
    Object.assign(thread, stake.kind !== thread.kind && { kind: stake.kind, factions: stake.factions });
  if (thread.kind === "goal") thread.about ||= angle.subject?.name ?? String(values.goal ?? "");
  thread.moved = today(draft);
  thread.place = idOf(draft, PLACES, roles.place, roles.target) ?? thread.place;
  thread.person = idOf(draft, PEOPLE, roles.person, roles.target, roles.leader) ?? thread.person;
  if (!routine) thread.story = story.id;
  if (angle.ends?.includes(thread.kind)) thread.state = "ended";
  else if (thread.state === "brewing" && !angle.brews) thread.state = "open";
  return { thread: thread.id, ...(follows && !routine && { follows }) };
}
