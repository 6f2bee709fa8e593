/** A list of people, a row each. */
import { flag, oneOf } from "../../../engine/fields.ts";
import { FATES, PEOPLE } from "../../../world/people/records.ts";
import { FACTIONS, PLACES } from "../../../world/records.ts";
import type { ListImporter } from "../importer.ts";
import { by } from "./cells.ts";
import { NOTES_HEADINGS } from "./columns.ts";
import type { Entry, ListPlan } from "./plan.ts";
import type { Row } from "./row.ts";

const readFlag = by(flag);
const readFate = by(
  oneOf(FATES, { living: "alive", deceased: "dead", killed: "dead", captured: "captive", imprisoned: "captive" }),
);

function readPerson(plan: ListPlan, person: Entry, row: Row): void {
  const { given, old, name, from } = person;
  plan.fill(person, "role", "wants", "secret", "pronouns", "facts", "visibility", "notes");
  for (const [key, kind] of [
    ["faction", FACTIONS],
    ["place", PLACES],
    ["captor", FACTIONS],
  ] as const) {
    if (key === "captor" && old) continue;
    // A field holds one name, so a cell of several is kept whole beside it.
    const kept = /[\n;]|\]\].*\[\[/.test(row.peek(key) ?? "");
    const [named] = plan.mentioned(row, key, kind, { one: true, kept });
    if (named) given[key] = named.name;
  }
  const own = row.fit("leads", (text) => (given.faction ? readFlag(text) : undefined));
  const led = own ? [given.faction] : plan.mentioned(row, "leads", FACTIONS).map((each) => each.name);
  if (led.length > 0) given.leads = [...((given.leads ?? []) as string[]), ...led];
  const fate = row.fit("fate", readFate);
  if (fate && !old) given.fate = fate;
  else if (fate && fate !== plan.state.must(PEOPLE, old?.id ?? "").fate)
    plan.steps.push({ command: "person.fate", input: { person: name, fate }, from });
}

export const peopleList: ListImporter = {
  kind: "people",
  own: "person people persons npc npcs npcname character characters charactername",
  headings: {
    role: "occupation job profession position title",
    faction: "factions affiliation organisation organization",
    leads: "",
    place: "location home residence",
    wants: "want goal goals motive motivation desire",
    secret: "secrets",
    pronouns: "",
    facts: "",
    fate: "status",
    captor: "",
    visibility: "",
    notes: NOTES_HEADINGS,
  },
  lists: ["facts", "notes"],
  refers: { faction: "factions", place: "places" },
  read(plan, rows) {
    for (const row of rows) {
      const name = plan.nameIn(row, "person");
      const person = name && plan.enter(PEOPLE, name, [row], { apart: true });
      if (person) plan.later(() => readPerson(plan, person, row));
    }
  },
};
