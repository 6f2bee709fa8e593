import { Option } from "commander";
import type { JournalLine } from "../../campaign/host/host.ts";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import type { State } from "../../engine/records/state.ts";
import { nameAmong } from "../../engine/text/names.ts";
import { dim, hanging, paragraphs, spaced } from "../../kit/terminal/layout.ts";
import { single, wholeNumber } from "../../kit/terminal/options.ts";
import { misuse } from "../../kit/terminal/output.ts";
import type { Report } from "../../kit/terminal/part.ts";
import type { LocalCampaign } from "../../library/open.ts";
import { CALENDAR, dateOf, longDate } from "../../world/calendar/calendar.ts";
import { personNamed } from "../../world/people/records.ts";
import { factionNamed, placeNamed, SETTLED } from "../../world/records.ts";
import type { Settled, Story } from "../../world/schema.ts";
import { threadNamed } from "../../world/threads/records.ts";
import type { Verb } from "../session.ts";
import { checkedViewer } from "../session.ts";
import { dated, heardLines, settledLines, storyLines } from "../text/stories.ts";

interface Filters {
  search?: string;
  faction?: string;
  thread?: string;
  person?: string;
  place?: string;
  limit?: number;
  all?: boolean;
  journal?: boolean;
  settled?: boolean;
}

const PAGE = 20;

/** `found` is newest first, and runs one past the limit when there is more. Text puts the newest by the prompt. */
function page<T>(found: readonly T[], limit: number, write: (oldestFirst: T[]) => string[]): Report {
  const shown = found.slice(0, limit);
  const more = found.length > limit ? [dim(`The latest ${limit}. For more, add --limit N or --all.`)] : [];
  return {
    json: () => shown,
    text: () => (shown.length > 0 ? paragraphs(write(shown.toReversed()), more) : ["Nothing to list."]),
  };
}

/** A story's values, and the kinds of its roles, are a ruleset's own business and may change with it. */
const logged = ({ values: _values, roles, ...story }: Story) => ({
  ...story,
  thread: story.thread ?? null,
  roles: Object.fromEntries(Object.entries(roles).map(([role, { id, name }]) => [role, { id, name }])),
});

function journalLines(state: State, { seq, day, summary, rolls, reroll }: JournalLine): string[] {
  const dice = rolls.map(({ sides, face, physical }) => `d${sides}: ${face}${physical ? " by hand" : ""}`).join(", ");
  const lead = dim(`${String(seq).padStart(4)}  ${isLeagueOnly(state) ? "" : `${longDate(state, day).padEnd(16)}  `}`);
  return hanging(lead, spaced(summary, dim(dice), reroll && dim("rerolled")));
}

async function heard(campaign: LocalCampaign, typed: string, { search, faction }: Filters, limit: number) {
  const viewer = await checkedViewer(campaign, typed);
  const view = await campaign.view(viewer, { search, limit: faction === undefined ? limit + 1 : undefined });
  if (faction === undefined) return page(view.stories, limit, (shown) => heardLines(view, shown));
  // By its name in the wording: the GM's own index would say who was behind a deed that players cannot place.
  const known = view.factions.map(({ name }) => name);
  const name = nameAmong(known, faction, "There is no faction");
  const naming = view.stories.filter(({ headline, text }) => headline.includes(name) || text?.includes(name));
  return page(naming, limit, (shown) => heardLines(view, shown));
}

export const log: Verb = {
  path: "log",
  about: "The chronicle, or the journal, or the decisions that were settled",
  takes: ["campaign", "as"],
  define: (command) =>
    command
      .addOption(single("-s, --search <words>", "Only those with all of these words"))
      .addOption(single("-f, --faction <name>", "Only those that concern this faction"))
      .addOption(single("--thread <title>", "Only those in this thread").conflicts(["settled", "journal"]))
      .addOption(single("--person <name>", "Only those about this person").conflicts(["settled", "journal", "place"]))
      .addOption(single("--place <name>", "Only those about this place").conflicts(["settled", "journal"]))
      .addOption(
        single("-n, --limit <number>", `How many; ${PAGE} if left out, or all with --json`, wholeNumber(1, 1e9)),
      )
      .addOption(new Option("--all", "Every one").conflicts("limit"))
      .addOption(new Option("--settled", "List the settled decisions"))
      .addOption(
        new Option("--journal", "List the commands that were run").conflicts(["settled", "search", "faction"]),
      ),
  async run(session, command) {
    const filters = command.opts<Filters>();
    const { as: viewer, json } = session.options;
    if (viewer !== undefined && (filters.journal || filters.settled)) {
      misuse("The journal and the decisions are the GM's alone, so --as does not apply to them.");
    }
    if (viewer !== undefined && (filters.thread ?? filters.person ?? filters.place) !== undefined)
      misuse("Threads, and who was really in a story, are the GM's alone. With --as, use --search.");
    const limit = filters.limit ?? (filters.all || json ? 1e9 : PAGE);
    const campaign = await session.campaign();
    if (viewer !== undefined) return heard(campaign, viewer, filters, limit);

    const { state } = await campaign.snapshot();
    const withDates = <T extends { day: number }>(rows: T[]) =>
      rows.map((row) => ({ ...row, date: dateOf(state.one(CALENDAR), row.day) }));
    if (filters.journal) {
      const entries = withDates(await campaign.journal(limit + 1));
      return page(entries, limit, (shown) => shown.flatMap((entry) => journalLines(state, entry)));
    }
    const faction = filters.faction === undefined ? undefined : factionNamed(state, filters.faction).id;
    const { person, place } = filters;
    const where = place === undefined ? undefined : placeNamed(state, place).id;
    const about = person === undefined ? where : personNamed(state, person).id;
    const thread = filters.thread === undefined ? undefined : threadNamed(state, filters.thread).id;
    const query = { search: filters.search, faction, about, thread, limit: limit + 1 };
    if (filters.settled) {
      const rows = (await campaign.host.rows({ ...query, kind: SETTLED.name })) as Settled[];
      return page(withDates(rows), limit, (shown) => dated(state, shown, settledLines));
    }
    const stories = withDates(await campaign.chronicle(query));
    const report = page(stories, limit, (shown) => dated(state, shown, storyLines));
    return { ...report, json: () => stories.slice(0, limit).map(logged) };
  },
};
