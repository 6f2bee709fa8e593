import { Option } from "commander";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import { refuse } from "../../engine/refusal.ts";
import { list, sentence } from "../../engine/text/words.ts";
import {
  bold,
  dim,
  hanging,
  heading,
  joined,
  paragraphs,
  red,
  section,
  spaced,
  toType,
} from "../../kit/terminal/layout.ts";
import type { GazetteItem } from "../../narrator/gazette/issue.ts";
import { numbered } from "../../narrator/heard.ts";
import { longDate, shortDate } from "../../world/calendar/calendar.ts";
import { rumourOffers } from "../../world/rumours.ts";
import { THREADS, threadTitle } from "../../world/threads/records.ts";
import { Lens } from "../../world/visibility.ts";
import { checkedViewer, type Verb } from "../session.ts";
import { heardLines } from "../text/stories.ts";

const NO_NEWS = "There is no news since the last game night.";
const NONE_HEARD = "They have been told nothing since the last game night. To choose what they hear:";

const itemLines = ({ headline, text, next, title, story, detail, harm, visibility, rumour }: GazetteItem) => [
  ...hanging("  ", bold(headline)),
  ...hanging("  ", text),
  ...hanging("  ", next && `Next: ${next}`),
  ...hanging("  ", spaced(dim(detail), red(harm))),
  ...hanging("  ", dim([title, rumour ? `told as a ${rumour} rumour` : visibility, story].filter(Boolean).join(" · "))),
];

export const gazette: Verb = {
  path: "gazette",
  about: "The news since the last game night",
  takes: ["campaign", "as"],
  async run(session) {
    const campaign = await session.campaign();
    const { as: viewer } = session.options;
    if (viewer !== undefined) {
      const view = await campaign.view(await checkedViewer(campaign, viewer), { fresh: true });
      const items = view.stories.map((story) => ({ text: "", ...story, next: "", thread: null, events: [] }));
      return {
        json: () => ({ items }),
        text: () =>
          items.length > 0
            ? heardLines(view, numbered(view.stories))
            : [NONE_HEARD, `  ${toType(session.command("rumours"))}`],
      };
    }
    const [issue, { state }] = [await campaign.gazette(), await campaign.snapshot()];
    const { from, to, items, brief } = issue;
    const dates = isLeagueOnly(state)
      ? ""
      : `, ${from === null ? "" : `${shortDate(state, from)} `}to ${longDate(state, to)}`;
    const lines = brief.flatMap(({ headline, text, story }) =>
      hanging("  • ", spaced(`${sentence(headline)} ${text}`.trim(), dim(story))),
    );
    return {
      json: () => issue,
      text: () =>
        items.length > 0
          ? paragraphs([heading(`Meanwhile${dates}`)], joined(items.map(itemLines)), section("In brief", lines))
          : [NO_NEWS],
    };
  },
};

export const threads: Verb = {
  path: "threads",
  about: "The stories that are running, the latest to move first",
  takes: ["campaign"],
  define: (command) => command.addOption(new Option("--all", "Those that ended in the last year too")),
  async run(session, command) {
    const state = await session.state();
    const shown = state
      .all(THREADS)
      .filter((thread) => command.opts().all || thread.state !== "ended")
      .sort((a, b) => b.moved - a.moved || b.rank - a.rank)
      .map((thread) => {
        const { id, kind, factions, place, person, pinned, muted, story } = thread;
        const [began, moved] = [thread.began, thread.moved].map((day) => longDate(state, day));
        return {
          id,
          title: threadTitle(state, thread),
          kind,
          state: thread.state,
          pinned,
          muted,
          factions,
          place,
          person,
          began,
          moved,
          story,
        };
      });
    const lines = shown.flatMap(({ id, title, state, pinned, muted, moved }) =>
      hanging(
        dim(`${id.padEnd(5)} `),
        spaced(bold(title), dim([state, pinned && "pinned", muted && "muted", moved].filter(Boolean).join(" · "))),
      ),
    );
    return {
      json: () => shown,
      text: () => (lines.length > 0 ? lines : ["No thread is running. Play a turn, or advance the calendar."]),
    };
  },
};

export const why: Verb = {
  path: "why",
  about: "Walk back through what led to a story",
  takes: ["campaign"],
  define: (command) => command.argument("<story>", "The story's id, as the gazette and the log show it"),
  async run(session, command) {
    const campaign = await session.campaign();
    const [reasons, { state }] = [await campaign.why(command.args[0] as string), await campaign.snapshot()];
    const lines = reasons.flatMap(({ link, text, day, story, typed }) => {
      const note = [day !== null && longDate(state, day), typed && "your words", story].filter(Boolean).join(" · ");
      return hanging(dim((link ?? "").padEnd(9)), spaced(link ? text : bold(text), dim(note)));
    });
    return {
      json: () => reasons,
      text: () => (reasons.length > 1 ? lines : [...lines, dim("Nothing is known to have led to it.")]),
    };
  },
};

function otherTruths(offers: readonly { truth: string }[]): string {
  const others = offers.flatMap(({ truth }) => (truth === "true" ? [] : truth));
  return others.length > 0 ? `# or ${list(others, "or")}` : "";
}

export const rumours: Verb = {
  path: "rumours",
  about: "A true, a partial and a false rumour for each secret item of the gazette, or for one story",
  takes: ["campaign"],
  define: (command) => command.argument("[story]", "A story's id"),
  async run(session, command) {
    const campaign = await session.campaign();
    const [asked] = command.args;
    const { state } = await campaign.snapshot();
    const secret = asked ? [] : (await campaign.gazette()).items.filter(({ visibility }) => visibility === "secret");
    const lens = new Lens(state, null);
    const offered = await Promise.all(
      (asked ? [asked] : secret.map(({ story }) => story)).map(async (id) => {
        const story = (await campaign.chronicle({ id }))[0] ?? refuse(`There is no story with the id “${id}”.`);
        const offers = rumourOffers(state, story).map(({ truth, headline, text }) => ({
          truth,
          headline: lens.word(headline),
          text: lens.word(text),
        }));
        return { story: id, headline: story.headline, rumours: offers };
      }),
    );
    const blocks = offered.map(({ story, headline, rumours }) => [
      ...hanging("", bold(headline)),
      ...rumours.flatMap((each) =>
        hanging(`  ${dim(each.truth.padEnd(8))}`, `${sentence(each.headline)} ${each.text}`),
      ),
      `  ${spaced(toType(session.command(`story rumour ${story} true`)), dim(otherTruths(rumours)))}`,
    ]);
    return {
      json: () => offered,
      text: () => (blocks.length > 0 ? joined(blocks) : ["No item of the gazette is secret."]),
    };
  },
};
