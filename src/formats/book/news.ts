/** The gazette, and the chronicle before it. */
import { layOut } from "../../campaign/gazette.ts";
import { inBrief, underOneHeadline } from "../../campaign/gazette-repeats.ts";
import { seesOnlyLeague } from "../../campaign/league-only.ts";
import { hooksFor } from "../../campaign/living.ts";
import { count } from "../../engine/words.ts";
import { dateText, longDate } from "../../world/calendar.ts";
import { WRITTEN } from "../../world/chronicle.ts";
import type { Source } from "../source.ts";
import { type Block, bullets, joined, type Page, page, prose, type Story, section, topic } from "./document.ts";

const FRONT_PAGE = 12;

const dotted = (...parts: (string | false)[]) => parts.filter(Boolean).join(" · ");

export const editionOf = ({ view, gm }: Source): string =>
  dotted(
    !seesOnlyLeague(view) && dateText(view.today),
    gm ? "For the GM: it holds secrets" : `As known to ${view.viewer ?? "the players"}`,
  );

/** Newest first. */
function storiesOf({ view, gm }: Source): Story[] {
  const dated = !seesOnlyLeague(view);
  if (!gm)
    return view.stories.map(({ date, headline, text = "" }) => ({
      headline,
      text,
      note: dotted(dated && dateText(date)),
    }));
  return gm.stories.map(({ day, headline, text, detail, harm, visibility }) => ({
    headline,
    text,
    note: dotted(dated && longDate(gm.state, day), detail, harm, visibility),
  }));
}

const told = (stories: Story[]): Block[] => (stories.length > 0 ? [{ kind: "stories", stories }] : []);

/** The GM's stories since the last game night, by where they are printed. */
function issueOf(source: Source, fresh: number) {
  const stories = storiesOf(source);
  const weighed = (source.gm?.stories ?? [])
    .slice(0, fresh)
    .map((story, at) => ({ ...story, ...(stories[at] as Story) }));
  const { front, folded } = layOut(weighed, FRONT_PAGE);
  const isMinor = (story: (typeof folded)[number]) => story.weight === 1 && story.source !== WRITTEN;
  return { front, lesser: folded.filter((story) => !isMinor(story)), minor: folded.filter(isMinor) };
}

/** `fresh` counts the stories since the last game night. Players' stories have no weight, and stay in order of date. */
export async function gazettePage(source: Source, fresh: number): Promise<Page> {
  const quiet = prose(fresh === 0 && "There is no news.");
  if (!source.gm) return page(topic("Gazette"), quiet, told(underOneHeadline(storiesOf(source).slice(0, fresh))));
  const { front, minor, lesser } = issueOf(source, fresh);
  // Oldest first, so that a cause is read before what came of it.
  const brief = inBrief(front, lesser.toReversed());
  return page(
    topic("Gazette"),
    quiet,
    told(front),
    section("Hooks", bullets(await hooksFor(source.gm.state))),
    section("In brief", bullets(brief.map(({ headline, text, note }) => joined([headline, text, note])))),
    prose(
      minor.length > 0 &&
        `The chronicle also has ${count(minor.length, "minor entry", "minor entries")}, such as accounts and orders given.`,
    ),
  );
}

/** All that the gazette leaves out. */
export const chroniclePage = (source: Source, fresh: number): Page =>
  page(topic("Earlier news"), told([...issueOf(source, fresh).minor, ...storiesOf(source).slice(fresh)]));
