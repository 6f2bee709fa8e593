/**
 * Finds the rows of a pack that a query wants without parsing any, and must agree with `matches`. A row has a tag for
 * each thing that it can be asked for by. A pack's index has two lines for each row: its tags, and its words.
 */
import { idsAbout, idsNamed, isRevealed, type Row, type RowQuery, searchTerms, wordsOf } from "./rows.ts";

const LETTERS = { id: "I", faction: "F", about: "A", named: "N", source: "S", thread: "T", revealed: "R", battle: "B" };

/** JSON holds no tab and escapes its quotes, so no tag is found inside another. */
const tag = (field: keyof typeof LETTERS, value: string | boolean): string =>
  `${LETTERS[field]}${JSON.stringify(value)}\t`;

export const idTag = (id: string): string => tag("id", id);

function tagsOf(row: Row): string[] {
  const tags = [idTag(row.id), tag("revealed", isRevealed(row)), tag("thread", row.thread ?? "")];
  if (row.source !== undefined) tags.push(tag("source", row.source));
  if (row.battle) tags.push(tag("battle", true));
  for (const id of row.factions ?? []) tags.push(tag("faction", id));
  for (const id of idsAbout(row)) tags.push(tag("about", id));
  return tags;
}

export function indexOf(rows: readonly Row[]): { tags: string; index: string } {
  const all = new Set<string>();
  const lines = rows.map((row) => {
    const tags = tagsOf(row);
    for (const each of tags) all.add(each);
    return `${tags.join("")}${Array.from(idsNamed(row), (id) => tag("named", id)).join("")}\n${wordsOf(row)}`;
  });
  return { tags: [...all].join(""), index: lines.join("\n") };
}

/** A row must have one tag from each list, and so must the pack that holds it. */
export function tagsWanted(query: RowQuery): string[][] {
  const wanted = (["id", "faction", "about", "source", "revealed"] as const).flatMap((field) =>
    query[field] === undefined ? [] : [[tag(field, query[field])]],
  );
  if (query.battle) wanted.push([tag("battle", true)]);
  if (query.threads) wanted.push(query.threads.map((id) => tag("thread", id)));
  return wanted;
}

/**
 * Gives the places of the rows in an index that meet a query, but for `before` and `after`. There is none when every
 * row meets it.
 */
export function indexSearch(query: RowQuery): ((index: string) => number[]) | undefined {
  const wanted = tagsWanted(query);
  const terms = searchTerms(query.search).map((term, at) => ({
    term,
    namesakes: (query.namesakes?.[at] ?? []).map((id) => tag("named", id)),
  }));
  if (wanted.length === 0 && terms.length === 0) return undefined;
  return (index) => {
    const lines = index.split("\n");
    const places: number[] = [];
    for (let at = 0; at < lines.length; at += 2) {
      const [tags, words] = [lines[at], lines[at + 1]] as [string, string];
      const hasOne = (any: string[]) => any.some((each) => tags.includes(each));
      if (wanted.every(hasOne) && terms.every(({ term, namesakes }) => words.includes(term) || hasOne(namesakes)))
        places.push(at / 2);
    }
    return places;
  };
}
