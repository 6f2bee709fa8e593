/**
 * The world makes factions and people without end, so it also lets go of those that have left play. It touches only the
 * unclaimed, and none that a player knows of. Their stories stay, under the names that they had.
 */
import type { Play } from "../../engine/command.ts";
import { STREAMS } from "../../engine/dice/streams.ts";
import type { Kind, State, Stored } from "../../engine/records/state.ts";
import { AUTOPILOTS } from "../autopilot.ts";
import { GOALS } from "../goals/records.ts";
import { JOBS } from "../jobs/records.ts";
import { dependantsOf } from "../kinds/installed.ts";
import { DEBTS, PARTY, REASONS, SCENES, STANDINGS, UNSEEN } from "../party/records.ts";
import { PEOPLE } from "../people/records.ts";
import { DECISIONS, FACTIONS, UNCLAIMED } from "../records.ts";
import { THREADS } from "../threads/records.ts";
import { PACTS } from "../ties/records.ts";
import { Lens } from "../visibility.ts";
import { REMEMBERED } from "./records.ts";

/** A faction that one of these refers to still matters. A thread lasts until it has been still for a year. */
const HOLDERS = new Set<Kind<Stored>>([THREADS, JOBS, PARTY, REASONS, UNSEEN, DEBTS, SCENES, PACTS]);

/** `holds` says which of the records that refer to it are a reason to keep it. */
function isSpare(state: State, of: Kind<Stored>, id: string, holds: (kind: Kind<Stored>, by: Stored) => boolean) {
  const viewers = [null, ...state.where(AUTOPILOTS, "control", "player").map((held) => held.id)];
  const referring = (kind: Kind<Stored>, key: string) =>
    state.where(kind as Kind<Stored & Record<string, unknown>>, key, id);
  return (
    state.get(UNCLAIMED, id) !== undefined &&
    viewers.every((viewer) => new Lens(state, viewer).nameOf(of.name, id) === undefined) &&
    !state.all(DECISIONS).some(({ factions, about }) => factions.includes(id) || about.includes(id)) &&
    !dependantsOf(state, of).some(({ kind, references }) =>
      references.some(([key]) => referring(kind, key).some((by) => holds(kind, by))),
    )
  );
}

const isSpareFaction = (state: State, id: string): boolean =>
  !state.get(STANDINGS, id) && isSpare(state, FACTIONS, id, (kind) => HOLDERS.has(kind));

/** Anything at all holds a person, but for the goal of a faction that is gone. */
const isSparePerson = (state: State, id: string): boolean =>
  isSpare(state, PEOPLE, id, (kind, by) => {
    const goal = kind === GOALS && state.get(GOALS, by.id);
    return !goal || state.must(FACTIONS, goal.faction).fortune !== "gone";
  });

export function forgetTheLongGone({ draft, call }: Play): void {
  const forget = (kind: "person" | "faction", id: string) => {
    call({ command: `${kind}.delete`, input: { [kind]: id } });
    draft.remove(UNCLAIMED, id);
    for (const stream of draft.all(STREAMS)) if (stream.id.split("/")[1] === id) draft.remove(STREAMS, stream.id);
  };
  const gone = draft.where(FACTIONS, "fortune", "gone").filter(({ id }) => isSpareFaction(draft, id));
  for (const { id } of gone.slice(0, -REMEMBERED.factions)) forget("faction", id);
  const lost = draft
    .all(PEOPLE)
    .filter(({ fate, faction, leads }) => fate !== "alive" || (faction === null && leads.length === 0))
    .filter(({ id }) => isSparePerson(draft, id));
  for (const { id } of lost.slice(0, -REMEMBERED.people)) forget("person", id);
}
