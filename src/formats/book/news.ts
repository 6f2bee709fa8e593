/** The gazette, and the chronicle before it. */

import { hooksFor } from "../../campaign/hooks.ts";
import type { Host } from "../../campaign/host/host.ts";
import { seesOnlyLeague } from "../../campaign/league-only.ts";
import type { StoryView } from "../../campaign/views.ts";
import { sentence } from "../../engine/text/words.ts";
import { type Block, bullets, type Page, page, prose, type Story, section, topic } from "../../kit/book/blocks.ts";
import type { GazetteItem } from "../../narrator/gazette/issue.ts";
import { numbered, spoken } from "../../narrator/heard.ts";
import { dateText, longDate } from "../../world/calendar/calendar.ts";
import type { WholeSource } from "../source.ts";

const dotted = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(" · ");

export const editionOf = ({ view, gm, rulesets }: WholeSource): string =>
  dotted(
    !seesOnlyLeague(view, rulesets) && dateText(view.today),
    gm ? "For the GM: it holds secrets" : `As known to ${view.viewer ?? "the players"}`,
  );

const told = (stories: Story[]): Block[] => (stories.length > 0 ? [{ kind: "stories", stories }] : []);

function heardOf({ view, rulesets }: WholeSource, stories: readonly StoryView[]): Story[] {
  const dated = !seesOnlyLeague(view, rulesets);
  return stories.map((story) => ({
    headline: story.headline,
    text: spoken(story),
    note: dotted(dated && dateText(story.date)),
  }));
}

type Noted = { day: number; detail: string; harm: string; visibility: string };

/** A chronicle has many stories to a day, so the last date is kept. */
function noter({ view, gm, rulesets }: WholeSource) {
  const dated = gm && !seesOnlyLeague(view, rulesets);
  let latest = { day: Number.NaN, date: "" };
  return ({ day, detail, harm, visibility }: Noted, rumour: string | null | undefined) => {
    if (day !== latest.day) latest = { day, date: dated ? longDate(gm.state, day) : "" };
    const isSaid = rumour && visibility !== "secret";
    return dotted(latest.date, detail, harm, isSaid ? `the players heard a ${rumour} rumour` : visibility);
  };
}

/** The news since the last game night, and a mark for each story that it prints word for word. */
export interface Issue {
  page: Page;
  printed: Set<string>;
}

const NO_NEWS = "There is no news.";

/** `viewer` is undefined for the GM. Players' stories have no weight, and stay in order of date. */
export async function issueOf(host: Host, source: WholeSource, viewer: string | undefined): Promise<Issue> {
  if (viewer !== undefined) {
    const { stories } = await host.view({ viewer, fresh: true });
    const news = told(heardOf(source, numbered(stories)));
    const printed = new Set(stories.map((story) => JSON.stringify(story)));
    return { page: page(topic("Gazette"), prose(stories.length === 0 && NO_NEWS), news), printed };
  }
  const { items, brief } = await host.news({ ask: "gazette" });
  const note = noter(source);
  const whole = (item: GazetteItem): Story => ({ ...item, note: note(item, item.rumour) });
  const isLine = ({ thread, text }: GazetteItem) => thread !== null && !text;
  const [lines, own] = [brief.filter(isLine), brief.filter((item) => !isLine(item))];
  const gazette = page(
    topic("Gazette"),
    prose(items.length === 0 && NO_NEWS),
    told(items.map(whole)),
    section("In brief", bullets(lines.map(({ headline }) => sentence(headline))), told(own.map(whole))),
    section("Hooks", bullets(source.gm ? await hooksFor(source.gm.state) : [])),
  );
  return {
    page: gazette,
    printed: new Set([...items, ...brief].flatMap(({ thread, story }) => (thread ? [] : story))),
  };
}

/** Every story that the issue does not print as it stands. */
export function chroniclePage(source: WholeSource, { printed }: Issue): Page {
  const note = noter(source);
  const stories = source.gm
    ? source.gm.stories
        .filter(({ id }) => !printed.has(id))
        .map((story) => ({ headline: story.headline, text: story.text, note: note(story, story.rumour) }))
    : heardOf(
        source,
        source.view.stories.filter((story) => !printed.has(JSON.stringify(story))),
      );
  return page(topic("Earlier news"), told(stories));
}
