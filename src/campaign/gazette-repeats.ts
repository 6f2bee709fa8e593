/** Keeps a printed issue, which has room for every story, from saying anything twice. */
import { list, sentencesIn } from "../engine/words.ts";
import { isWritten } from "../world/chronicle.ts";

interface Printed {
  headline: string;
  text: string;
  /** The date, and for the GM the dice. */
  note: string;
}

type Dated = Printed & { day: number; source: string };

const timeOf = (before: number) => ["an earlier time", "again", "yet again"][before] ?? `${before + 1} times now`;

/**
 * The GM's lesser stories, given oldest first, each without the sentences that are already in print. A headline that has
 * been used says so. The GM's own stories stay whole.
 */
export function inBrief<T extends Dated>(front: readonly T[], folded: readonly T[]): T[] {
  const said = new Set(front.flatMap(({ text }) => sentencesIn(text)));
  const used = new Map<string, number>();
  return folded.map((story) => {
    const { headline, day, source } = story;
    const fresh = sentencesIn(story.text).filter((each) => !said.has(each) && said.add(each));
    const twins = front.filter((each) => each.headline === headline);
    const inBriefAlready = used.get(headline) ?? 0;
    used.set(headline, inBriefAlready + 1);
    if (isWritten(source)) return story;
    const before = inBriefAlready + twins.filter((each) => each.day <= day).length;
    const isNew = inBriefAlready + twins.length === 0;
    return { ...story, headline: isNew ? headline : `${headline}, ${timeOf(before)}`, text: fresh.join(" ") };
  });
}

const MOST_DATES = 3;

/** Players' stories, given newest first. Those with one headline stand under it together, with their dates. */
export function underOneHeadline(stories: Printed[]): Printed[] {
  const groups = new Map<string, { texts: Set<string>; dates: Set<string> }>();
  for (const { headline, text, note } of stories) {
    const group = groups.get(headline) ?? { texts: new Set(), dates: new Set() };
    groups.set(headline, group);
    if (text) group.texts.add(text);
    if (note) group.dates.add(note);
  }
  return [...groups].map(([headline, { texts, dates }]) => ({
    headline,
    text: [...texts].join("\n"),
    note: dates.size > MOST_DATES ? `${[...dates].at(-1)} to ${[...dates][0]}` : list([...dates].reverse()),
  }));
}
