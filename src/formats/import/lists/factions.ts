/** A list of factions: a row to each, or several with the name repeated or left blank. Rulesets add columns of their own. */
import { oneOf, someText, whole } from "../../../engine/fields.ts";
import { groupBy } from "../../../engine/group-by.ts";
import { nameKey, sameName } from "../../../engine/text/names.ts";
import { goalsOf } from "../../../world/goals/records.ts";
import { STANDING, standingOf } from "../../../world/party/records.ts";
import { leaderOf, PEOPLE } from "../../../world/people/records.ts";
import { FACTIONS, PLACES } from "../../../world/records.ts";
import { type Stance, stanceOf } from "../../../world/ties/records.ts";
import type { FactionColumns, ListImporter } from "../importer.ts";
import { by, itemsIn, mentionsIn, unlinked } from "./cells.ts";
import { NOTES_HEADINGS } from "./columns.ts";
import type { Entry, ListPlan } from "./plan.ts";
import { Row } from "./row.ts";

/** Of two columns that name the same faction, the earlier here counts. */
const STANCES: Record<string, Stance> = { atWarWith: "war", enemies: "rival", allies: "ally", friends: "friendly" };

/** A vassal needs a liege, which no list gives. */
const readFortune = by(oneOf(["active", "underground", "gone"], { destroyed: "gone", disbanded: "gone" }));

const readLevel = by(whole(-STANDING.most, STANDING.most));

/** A status is a fortune, or as a number the party's standing. */
function readStatus(plan: ListPlan, { name, old, given, from }: Entry, row: Row): void {
  // A change of fortune has consequences, which are for the GM to bring about.
  const fortune = row.fit("status", (text) => {
    const typed = readFortune(text);
    return !old || typed === plan.state.must(FACTIONS, old.id).fortune ? typed : undefined;
  });
  if (fortune) given.fortune = fortune;
  const was = old ? standingOf(plan.state, old.id) : 0;
  if (was !== 0 && !plan.update) return;
  const standing = row.fit("standing", readLevel) ?? row.fit("status", readLevel);
  if (standing !== undefined && standing !== was)
    plan.steps.push({ command: "party.stand", input: { faction: name, standing }, from });
}

function readGoals(plan: ListPlan, { name: faction, old, from }: Entry, row: Row): void {
  const had = old ? goalsOf(plan.state, old.id) : [];
  const typed: string[] = [];
  for (let goal = row.fit("goal", by(someText)); goal; goal = row.fit("goal", by(someText))) typed.push(goal);
  const several = (text: string) => itemsIn(unlinked(text), (whole) => !/[\n;]/.test(whole));
  typed.push(...(row.fit("goals", (text) => (by(someText)(text) ? several(text) : undefined)) ?? []));
  // A ruleset's sheet may have taken the goal in hand.
  const inHand = row.cells.some(
    ({ column, taken, text }) => column === "goal" && taken && !typed.includes(unlinked(text)),
  );
  for (const [at, text] of typed.entries()) {
    const next = at > 0 || inHand || (had.length > 0 && !plan.update);
    if (!had.some((goal) => sameName(goal.text, text)))
      plan.steps.push({ command: "goal.set", input: { faction, text, next }, from });
  }
}

function readPeople(plan: ListPlan, faction: Entry, row: Row): void {
  const led = faction.old && !plan.update && leaderOf(plan.state, faction.old.id);
  const leaders = led ? [] : plan.mentioned(row, "leader", PEOPLE, { one: true });
  for (const person of [...leaders, ...plan.mentioned(row, "members", PEOPLE)])
    if (plan.maySet(person, "faction") && !(leaders.includes(person) && person.old))
      person.given.faction ??= faction.name;
  const [leader] = leaders;
  if (leader) leader.given.leads = [...((leader.given.leads ?? []) as string[]), faction.name];
}

function readPlaces(plan: ListPlan, faction: Entry, row: Row): void {
  // A place says who holds it, but not whose home it is.
  const home = plan.mentioned(row, "home", PLACES, { one: true, kept: true });
  for (const place of [...home, ...plan.mentioned(row, "holdings", PLACES, { kept: true })])
    if (plan.maySet(place, "holder")) place.given.holder ??= faction.name;
}

function readTies(plan: ListPlan, faction: Entry, row: Row, stances: Map<string, Stance>): void {
  const isFaction = (each: string) => plan.knows(FACTIONS, each);
  const isPerson = ({ name }: { name: string }) => !isFaction(name) && plan.knows(PEOPLE, name);
  for (const [column, stance] of Object.entries(STANCES)) {
    const ties = (text: string) =>
      mentionsIn(text, isFaction)?.map((mention) => {
        const other = isPerson(mention) ? undefined : plan.refer(FACTIONS, mention.name, row.from);
        if (!other || other === faction) return false;
        const [key, back] = [`${faction.name}\n${other.name}`, `${other.name}\n${faction.name}`];
        const was = faction.old && other.old ? stanceOf(plan.state, faction.old.id, other.old.id) : "neutral";
        const now = stances.get(key) ?? was;
        if (now === stance || (now === "war" && stance === "rival")) return true;
        if (stances.has(key) || (was !== "neutral" && !plan.update)) return false;
        stances.set(key, stance);
        if (stance === "war") stances.set(back, stance);
        const input = { from: faction.name, to: other.name, stance, because: mention.remark };
        plan.lastSteps.push({ command: "tie.set", input, from: row.from });
        if (was === "neutral") plan.count(1, "tie");
        return true;
      });
    row.fit(column, ties, (made) => made.includes(false));
  }
}

/** The rows of each faction. One with no name goes on from the row above, if it adds to a list. */
function rowsByFaction(plan: ListPlan, rows: Row[]) {
  let last: { name: string; row: Row } | undefined;
  const named = rows.flatMap((row) => {
    const adds = ["asset", ...(row.sheet.kind.lists ?? [])].some((column) => row.peek(column));
    const goesOn = row.peek("name") === undefined && adds && last?.row.sheet === row.sheet;
    const name = goesOn ? last?.name : plan.nameIn(row, "faction");
    last = name === undefined ? undefined : { name, row };
    return last ?? [];
  });
  return [...groupBy(named, (each) => nameKey(each.name)).values()];
}

function readFactions(plan: ListPlan, all: Row[], rulesets: readonly FactionColumns[]): void {
  const stances = new Map<string, Stance>();
  for (const group of rowsByFaction(plan, all)) {
    const rows = group.map(({ row }) => row);
    const wanting = rulesets.filter((each) => each.wants(Row.of(rows), plan.state));
    const lacks = (id: string) => (each: FactionColumns) => !plan.state.get(each.sheet, id);
    const firstGoal = (id: string) => rows.some((row) => row.peek("goal")) && goalsOf(plan.state, id).length === 0;
    const joins = (id: string) => wanting.some(lacks(id)) || firstGoal(id);
    const faction = plan.enter(FACTIONS, group[0]?.name ?? "", rows, { joins });
    const row = faction.row as Row;
    plan.later(() => {
      for (const each of rulesets) each.read(plan, faction, rows);
      plan.fill(faction, "tagline", "visibility", "notes");
      const tags = ["factionTags", "tags"].flatMap((column) => {
        const fits = (text: string) => (plan.maySet(faction, "tags") && text.length <= 200 ? itemsIn(text) : undefined);
        return row.fit(column, fits) ?? [];
      });
      if (tags.length > 0) faction.given.tags = tags;
      readStatus(plan, faction, row);
      readGoals(plan, faction, row);
      readPeople(plan, faction, row);
      readPlaces(plan, faction, row);
      // After every list's people, for an ally may be one of them.
      plan.later(() => readTies(plan, faction, row, stances));
    });
  }
}

const HEADINGS = {
  goal: "objective agenda aim want wants motive motivation",
  goals: "objectives aims plans",
  leader: "leaders ledby boss ruler head chief",
  members: "member npcs notablenpcs keynpcs keymembers keyfigures",
  home: "base headquarters hq seat lair capital location",
  holdings: "turf territory territories controls",
  allies: "ally alliedwith alliances",
  friends: "friendly friendlywith",
  enemies: "enemy rivals rival foes opponents",
  atWarWith: "atwar wars",
  status: "fortune",
  standing: "partystanding reputation rep",
  tagline: "",
  tags: "tag",
  factionTags: "",
  visibility: "",
  notes: NOTES_HEADINGS,
};

export const factionList = (rulesets: readonly FactionColumns[]): ListImporter => ({
  kind: "factions",
  own: "faction factions factionname organisation organisations organization organizations",
  headings: [HEADINGS, ...rulesets.map(({ headings }) => headings)].reduce<Record<string, string>>((all, more) => {
    for (const [column, others] of Object.entries(more)) all[column] = `${all[column] ?? ""} ${others}`;
    return all;
  }, {}),
  lists: [
    "goals",
    "members",
    "holdings",
    ...Object.keys(STANCES),
    "notes",
    ...rulesets.flatMap(({ lists = [] }) => lists),
  ],
  refers: {
    leader: "people",
    members: "people",
    home: "places",
    holdings: "places",
    ...Object.fromEntries(Object.keys(STANCES).map((column) => [column, "factions"])),
  },
  ...rulesets.flatMap(({ named }) => (named ? { named } : []))[0],
  listed: Object.assign({}, ...rulesets.map(({ listed }) => listed)),
  read: (plan, rows) => readFactions(plan, rows, rulesets),
});
