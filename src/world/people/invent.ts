import content from "../../../content/tables/people.yaml";
import type { Play } from "../../engine/command.ts";
import { stream } from "../../engine/dice/streams.ts";
import { pick, type Table } from "../../engine/dice/table.ts";
import type { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { nameKey } from "../../engine/text/names.ts";
import { addRecord } from "../kinds/edit.ts";
import { FACTIONS } from "../records.ts";
import { markUnclaimed } from "../seasons/unclaimed.ts";
import { PEOPLE, type Person } from "./records.ts";

const TABLES = content as Record<"given" | "family" | "roles" | "wants" | "secrets" | "splinters", string[]>;

type Rolling = Pick<Play, "draft" | "table">;

export const inventWant = (table: Table): string => pick(table, TABLES.wants, "");

const keyOfName = ({ name }: { name: string }) => nameKey(name);

/** By a faction or a person. */
export const isNameUsed = (state: State, name: string): boolean =>
  state.filed(PEOPLE, keyOfName, nameKey(name)).length + state.filed(FACTIONS, keyOfName, nameKey(name)).length > 0;

/** The first name that nobody has, counting on from the one that was rolled. */
function freeName({ draft, table }: Rolling, dice: string, choices: number, nameAt: (at: number) => string): string {
  const first = table.roll(choices, dice) - 1;
  for (let step = 0; step < choices; step++) {
    const name = nameAt((first + step) % choices);
    if (!isNameUsed(draft, name)) return name;
  }
  return refuse("Every name that the app knows is in use. Give one yourself.");
}

/** Adds a member of a faction, with a name that is not in use, and a role and want that no other member has. */
export function inventPerson(play: Rolling, faction: string): Person {
  const { draft, table } = play;
  const dice = stream("world", faction, "people");
  const { given, family } = TABLES;
  const name = freeName(
    play,
    dice,
    given.length * family.length,
    (at) => `${given[at % given.length]} ${family[Math.floor(at / given.length)]}`,
  );
  const fellows = draft.where(PEOPLE, "faction", faction);
  const fresh = (key: "role" | "wants" | "secret", all: string[]) => {
    const unused = all.filter((each) => !fellows.some((fellow) => fellow[key] === each));
    return pick(table, unused.length > 0 ? unused : all, dice);
  };
  const [role, wants] = [fresh("role", TABLES.roles), fresh("wants", TABLES.wants)];
  const person = addRecord(draft, PEOPLE, { name, faction, role, wants, secret: fresh("secret", TABLES.secrets) });
  markUnclaimed(draft, person.id);
  return person;
}

/** For the faction of those who follow `person` out of their own. */
export function splinterName(play: Play, person: Person): string {
  const { splinters, family } = TABLES;
  const own = person.name.split(" ").at(-1) as string;
  const named = splinters.map((each) => each.replace("NAME", own)).find((name) => !isNameUsed(play.draft, name));
  const nameAt = (at: number) => (splinters[0] as string).replace("NAME", family[at] as string);
  return (!/\d$/.test(own) && named) || freeName(play, stream("world", person.id, "people"), family.length, nameAt);
}
