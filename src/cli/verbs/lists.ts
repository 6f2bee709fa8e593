/** Lists of the shared world. With `--as`, nothing is in reach but the view, so no message can hold a secret. */
import { groupBy } from "../../engine/group-by.ts";
import { distinct, nameAmong, namesOf, sameName } from "../../engine/text/names.ts";
import { type Block, bullets, facts, table } from "../../kit/book/blocks.ts";
import type { Source } from "../../kit/book/part.ts";
import { goalsIn, pactsIn, peopleIn, rosterOf, societyOf, tiesIn } from "../../kit/book/society.ts";
import { fateOf, goalLine, tieLines } from "../../kit/book/society-lines.ts";
import { linesOf } from "../../kit/terminal/blocks.ts";
import { toType } from "../../kit/terminal/layout.ts";
import { single } from "../../kit/terminal/options.ts";
import { FACTIONS, PLACES } from "../../world/records.ts";
import type { Verb } from "../session.ts";
import { viewedSource } from "../source.ts";

type Filters = Partial<Record<keyof typeof FILTERS, string>>;

interface Listing {
  about: string;
  /** What is listed, for saying that there are none. */
  plural: string;
  filters: (keyof Filters)[];
  /** The words of a command that adds one. */
  toAdd: string;
  read(source: Source, filters: Filters): { json: unknown; blocks: Block[] };
}

const FILTERS = {
  faction: { about: "Only this faction’s", among: ({ view }: Source) => namesOf(view.factions) },
  place: { about: "Only those at this place", among: ({ view }: Source) => namesOf(view.places) },
  tag: {
    about: "Only those with this tag",
    among: ({ view }: Source) => distinct(view.factions.flatMap(({ tags = [] }) => tags)),
  },
};

const LISTS: Record<string, Listing> = {
  faction: {
    about: "List the factions, each with its leader and tags",
    plural: "factions",
    filters: ["tag"],
    toAdd: "faction add NAME",
    read({ view }, { tag }) {
      const json = view.factions.filter(({ tags = [] }) => !tag || tags.some((each) => sameName(each, tag)));
      const leaders = new Map(view.people.flatMap(({ name, leads }) => leads.map((led) => [led, name])));
      const rows = json.map(({ name, tags, visibility }) => [name, leaders.get(name), visibility, tags?.join(", ")]);
      return { json, blocks: table(["Faction", "Leader", "Visibility", "Tags"], rows) };
    },
  },
  place: {
    about: "List the places, each with its holder and marks",
    plural: "places",
    filters: ["faction"],
    toAdd: "place add NAME",
    read({ view }, { faction }) {
      const json = view.places.filter(({ holder }) => !faction || holder === faction);
      const rows = json.map(({ name, holder, marks, visibility }) => [name, holder, visibility, marks?.join("; ")]);
      return { json, blocks: table(["Place", "Holder", "Visibility", "Marks"], rows) };
    },
  },
  person: {
    about: "List the people; a faction’s come leader first, in order of succession",
    plural: "people",
    filters: ["faction", "place"],
    toAdd: "person add NAME --faction FACTION",
    read(source, { faction, place }) {
      const all = faction ? rosterOf(peopleIn(source), faction) : peopleIn(source);
      const json = all.filter((each) => !place || each.place === place);
      const rows = json.map((each) => {
        const leads = each.leads.includes(faction ?? each.faction ?? "") && "leader";
        return [each.name, each.faction, leads || fateOf(each), each.visibility, each.role];
      });
      return { json, blocks: table(["Person", "Faction", "Status", "Visibility", "Role"], rows) };
    },
  },
  tie: {
    about: "List the stances and pacts",
    plural: "ties",
    filters: ["faction"],
    toAdd: "tie set FROM TO rival",
    read(source, { faction }) {
      const { ties, pacts } = faction ? societyOf(source, faction) : { ties: tiesIn(source), pacts: pactsIn(source) };
      return { json: { ties, pacts }, blocks: bullets(tieLines(ties, pacts).map(({ line }) => line)) };
    },
  },
  goal: {
    about: "List each faction’s goal, and those to come",
    plural: "goals",
    filters: ["faction"],
    toAdd: 'goal set FACTION "words"',
    read(source, { faction }) {
      const json = goalsIn(source).filter((goal) => !faction || goal.faction === faction);
      const queues = [...groupBy(json, (goal) => goal.faction ?? "")];
      const lines = (goals: typeof json) => goals.map((goal) => [goal.next ? "Next: " : "", ...goalLine(goal)]);
      return { json, blocks: facts(Object.fromEntries(queues.map(([name, goals]) => [name, lines(goals)]))) };
    },
  },
};

const verbOf = (group: string, { about, plural, filters, toAdd, read }: Listing): Verb => ({
  path: `${group} list`,
  about,
  takes: ["campaign", "as"],
  define(command) {
    for (const key of filters) command.addOption(single(`--${key} <name>`, FILTERS[key].about));
    if (filters[0] === "faction") command.argument("[faction]", "The same as --faction");
  },
  async run(session, command) {
    const source = await viewedSource(session);
    const typed: Filters = { faction: command.args[0], ...command.opts() };
    const spelt = filters.flatMap((key) => {
      const words = typed[key];
      if (words === undefined) return [];
      const byId =
        key !== "tag" && source.gm?.state.get<{ id: string; name: string }>(key === "place" ? PLACES : FACTIONS, words);
      return [[key, byId ? byId.name : nameAmong(FILTERS[key].among(source), words, `There is no ${key}`)]];
    });
    const { json, blocks } = read(source, Object.fromEntries(spelt));
    const none = source.gm
      ? [`There are no ${spelt.length > 0 ? "such " : ""}${plural}. To add one:`, `  ${toType(session.command(toAdd))}`]
      : [`No ${plural} are known.`];
    return { json: () => json, text: () => (blocks.length > 0 ? linesOf(blocks) : none) };
  },
});

export const listVerbs: Verb[] = Object.entries(LISTS).map(([group, listing]) => verbOf(group, listing));
