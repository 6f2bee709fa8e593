/** What the party does in a lair is tallied as it is marked, and told when they leave. */
import type { Play } from "../../../../engine/command.ts";
import type { State } from "../../../../engine/records/state.ts";
import { today } from "../../../../world/calendar/calendar.ts";
import { noteDeed } from "../../../../world/party/deeds.ts";
import { PEOPLE } from "../../../../world/people/records.ts";
import { FALLEN, OFFICES } from "../leader.ts";
import type { Hoard, Lair } from "../schema.ts";
import { dwellersOf, isEntrance, numeral, totals } from "../sheet.ts";
import { GREAT_SHARE, wake } from "./due.ts";

export type Visit = NonNullable<Lair["visit"]>;

export const NO_VISIT: Visit = { rooms: 0, creatures: 0, xp: 0, taken: [], slain: [] };

const hoardName = (hoard: Hoard) => `hoard ${numeral(hoard)}`;

/** All that is marked on a sheet. */
export function marksOn(lair: Lair) {
  const { fallen } = totals(lair);
  const slain = lair.features.filter(({ xp, sprung }) => xp !== undefined && sprung);
  const explored = lair.areas.filter((area) => area.explored);
  return {
    rooms: explored.length,
    creatures: slain.reduce((all, { quantity }) => all + quantity, fallen.creatures),
    xp: slain.reduce((all, { quantity, xp = 0 }) => all + quantity * xp, fallen.xp),
    taken: [
      ...lair.hoards.flatMap((hoard) => (hoard.taken ? hoardName(hoard) : [])),
      ...lair.items.flatMap(({ name, taken }) => (taken ? name : [])),
    ],
    slain: OFFICES.filter((office) => lair[FALLEN[office]]),
    sprung: lair.features.filter(({ sprung }) => sprung).length,
    entrances: explored.filter(isEntrance).map(({ name }) => name),
  };
}

type Marks = ReturnType<typeof marksOn>;

/** The party is in the lair today. It waits until they have been gone a while. */
export function disturb(state: State, lair: Lair): void {
  Object.assign(lair, { visited: today(state), alert: true, stirs: null });
  wake(state, lair);
}

/** Adds to the visit what one command has marked, and takes from it what it has unmarked. */
export function tally(state: State, lair: Lair, before: Marks, after: Marks): void {
  const old = lair.visit ?? NO_VISIT;
  const counted = (key: "rooms" | "creatures" | "xp") => Math.max(0, old[key] + after[key] - before[key]);
  const listed = <T>(told: T[], was: T[], now: T[]) => now.filter((each) => told.includes(each) || !was.includes(each));
  const visit = {
    rooms: counted("rooms"),
    creatures: counted("creatures"),
    xp: counted("xp"),
    // With as many as before, nothing was taken, though something may have been renamed.
    taken:
      after.taken.length === before.taken.length
        ? after.taken.filter((_, at) => old.taken.includes(before.taken[at] as string))
        : listed(old.taken, before.taken, after.taken),
    slain: listed(old.slain, before.slain, after.slain),
  };
  const size = ({ rooms, creatures, taken }: Visit) => rooms + creatures + taken.length;
  const [door] = listed([], before.entrances, after.entrances);
  if (door && old.rooms === 0) lair.cameBy = door;
  lair.visit = size(visit) > 0 ? visit : undefined;
  if (size(after) + after.sprung > size(before) + before.sprung) disturb(state, lair);
}

/** Looking round is no deed. */
export function noteDeeds(play: Play, lair: Lair, { creatures, xp, taken, slain }: Visit, unseen: boolean): void {
  const { draft } = play;
  const faction = lair.lost ? lair.heldBy : lair.id;
  if (!faction || creatures + taken.length === 0) return;
  const dead = slain.flatMap((office) => draft.get(PEOPLE, lair[FALLEN[office]] ?? "") ?? []);
  const shared = { unseen, ...(lair.place && { place: lair.place }) };
  const hoard = lair.hoards.some((each) => taken.includes(hoardName(each)));
  const greatly = hoard || xp >= GREAT_SHARE * totals(lair, dwellersOf(lair)).all.xp;
  noteDeed(play, { verb: creatures > 0 ? "fought" : "harmed", faction, greatly, ...shared });
  for (const { id, fate } of dead)
    if (fate === "dead") noteDeed(play, { verb: "killed", person: id, without: ["fate"], ...shared });
}
