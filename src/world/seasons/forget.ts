/**
 * The world makes factions and people without end, so it also lets go of those of its own that have left play. It never
 * touches one that the GM made, wrote on or showed the players. Their stories stay, under the names that they had.
 */
import type { Play } from "../../engine/command.ts";
import { STREAMS } from "../../engine/dice/streams.ts";
import type { Kind, State, Stored } from "../../engine/records/state.ts";
import { GOALS } from "../goals/records.ts";
import { JOBS } from "../jobs/records.ts";
import { dependantsOf } from "../kinds/installed.ts";
import { DEBTS, PARTY, REASONS, SCENES, STANDINGS, UNSEEN } from "../party/records.ts";
import { isAsRolled } from "../people/invent.ts";
import { PEOPLE, type Person, SUCCESSIONS } from "../people/records.ts";
import { DECISIONS, FACTIONS, type Faction, REMINDERS } from "../records.ts";
import { THREADS } from "../threads/records.ts";
import { REMEMBERED } from "./records.ts";

/** Whatever one of these refers to still matters. A thread lasts until it has been still for a year. */
const HOLDERS = new Set<Kind<Stored>>([THREADS, JOBS, PARTY, REASONS, UNSEEN, DEBTS, SCENES, SUCCESSIONS, REMINDERS]);

function isHeld(state: State, of: Kind<Stored>, id: string): boolean {
  const refers = (kind: Kind<Stored>, key: string) =>
    state.where(kind as Kind<Stored & Record<string, unknown>>, key, id).length > 0;
  return (
    state.all(DECISIONS).some(({ factions, about }) => factions.includes(id) || about.includes(id)) ||
    dependantsOf(state, of).some(
      ({ kind, references }) => HOLDERS.has(kind) && references.some(([key]) => refers(kind, key)),
    )
  );
}

const isUntouched = ({ visibility, notes, fields }: Faction | Person): boolean =>
  visibility === "secret" && notes === "" && fields.length === 0;

function isSpare(state: State, person: Person): boolean {
  const { id, faction, role, wants, secret, facts, withFaction } = person;
  const cameWithNewcomer = withFaction && !role && !wants && !secret && state.get(FACTIONS, faction ?? "")?.newcomer;
  return (
    isUntouched(person) &&
    facts.length === 0 &&
    (cameWithNewcomer || isAsRolled(person)) &&
    !isHeld(state, PEOPLE, id) &&
    state.where(GOALS, "person", id).every(({ faction }) => state.must(FACTIONS, faction).fortune === "gone")
  );
}

export function forgetTheLongGone({ draft, call }: Play): void {
  const forget = (kind: "person" | "faction", id: string) => {
    call({ command: `${kind}.delete`, input: { [kind]: id } });
    for (const stream of draft.all(STREAMS)) if (stream.id.split("/")[1] === id) draft.remove(STREAMS, stream.id);
  };
  const gone = draft
    .all(FACTIONS)
    .filter((each) => each.newcomer && each.fortune === "gone" && isUntouched(each) && each.tags.length === 0)
    .filter(({ id }) => !draft.get(STANDINGS, id) && !isHeld(draft, FACTIONS, id));
  for (const { id } of gone.slice(0, -REMEMBERED.factions)) {
    for (const member of draft.where(PEOPLE, "faction", id))
      if (member.leads.every((led) => led === id) && isSpare(draft, member)) forget("person", member.id);
    forget("faction", id);
  }
  const lost = draft.all(PEOPLE).filter((each) => each.fate !== "alive" && isSpare(draft, each));
  for (const { id } of lost.slice(0, -REMEMBERED.people)) forget("person", id);
}
