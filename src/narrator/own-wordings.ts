/** Checks a wording that the GM has written, and tries it out. */
import { type Facts, type Ref, ref, type Value } from "../engine/event.ts";
import type { State } from "../engine/records/state.ts";
import { suggestion } from "../engine/text/names.ts";
import { clip, list } from "../engine/text/words.ts";
import { today } from "../world/calendar/calendar.ts";
import { leaderOf, PEOPLE } from "../world/people/records.ts";
import { FACTIONS, PLACES } from "../world/records.ts";
import type { Words } from "../world/ruleset.ts";
import { spell } from "../world/wording.ts";
import { Composer, FORMS } from "./compose.ts";
import { type Piece, parse } from "./template.ts";
import { listsOf } from "./voices.ts";

export const LONGEST_WORDING = 500;

type Tag = Exclude<Piece, string | { optional: Piece[] }>;

const tagsIn = (pieces: readonly Piece[]): Tag[] =>
  pieces.flatMap((piece) => (typeof piece === "string" ? [] : "optional" in piece ? tagsIn(piece.optional) : piece));

const nameOf = (tag: Tag) => ("slot" in tag ? tag.slot : "needs" in tag ? tag.needs : `@${tag.phrase}`);

const listsIn = new WeakMap<Words, ReturnType<typeof listsOf>>();
const listsFor = (words: Words) =>
  listsIn.get(words) ?? (listsIn.set(words, listsOf(words)).get(words) as ReturnType<typeof listsOf>);

/**
 * What a wording in this list may use: the facts that its entry's lists use, and the phrases that this one does. So a
 * rumour can hold no secret, and no phrase can call itself.
 */
export function namesFor(words: Words, key: string): string[] {
  const [entry] = key.split("/");
  const used = [...listsFor(words)].flatMap(([each, wordings]) => {
    const names = each.split("/")[0] === entry ? wordings.flatMap((text) => tagsIn(parse(text)).map(nameOf)) : [];
    return each === key ? names : names.filter((name) => !name.startsWith("@"));
  });
  return [...new Set(used)].sort();
}

export function keyFault(words: Words, key: string): string | undefined {
  const lists = listsFor(words);
  return lists.has(key)
    ? undefined
    : `There is no list of wordings “${clip(key, 60)}”.${suggestion(key, [...lists.keys()])}`;
}

/** What is wrong with a wording for one of the lists of `words`, if anything. */
export function wordingFault(
  words: Words,
  key: string,
  text: string,
  allowed = namesFor(words, key),
): string | undefined {
  if (!text.trim()) return "A wording cannot be empty.";
  if (text.length > LONGEST_WORDING) return `A wording is at most ${LONGEST_WORDING} characters long.`;
  let tags: Tag[];
  try {
    tags = tagsIn(parse(text));
  } catch (error) {
    return `${(error as Error).message}.`;
  }
  // It could otherwise come out empty, and leave a story with no headline.
  if (!parse(text).some((piece) => typeof piece === "string" && /\S/.test(piece)))
    return "A wording needs some words of its own, outside any braces or brackets.";
  for (const tag of tags) {
    const known = allowed.length > 0 ? `It has ${list(allowed.map((name) => `{${name}}`))}.` : "It takes plain words.";
    if (!allowed.includes(nameOf(tag))) return `“${key}” has no {${nameOf(tag)}}. ${known}`;
    if (!("slot" in tag)) continue;
    if (tag.form === "doing" && (tag.argument !== "feat" || !allowed.includes("feat")))
      return "“:doing” is only for {who:doing feat}, in a list that has {feat}.";
    if (tag.or !== undefined) return `A wording takes no stand-in after “|”.`;
    if (tag.form && !FORMS.includes(tag.form)) return `There is no form “:${tag.form}”.${suggestion(tag.form, FORMS)}`;
    if ((tag.form === "does" || tag.form === "count") && !tag.argument)
      return `“:${tag.form}” needs a word after it, as in {${tag.form === "does" ? "actor:does takes" : "lost:count family/families"}}.`;
  }
  return undefined;
}

const EXAMPLES: Record<string, Value> = {
  tool: "Scouts",
  shield: "Guards",
  work: "a new hall",
  instead: "A feast",
  places: "Harrow",
  lands: "Farside",
  party: "The party",
  words: "They burned the bar",
  temperament: "cautious",
  role: "Keeps the peace",
  deed: "buy up their debts",
  feat: "close the road",
  said: "A raid by night",
  what: "a new hall",
  goal: "Open the road",
  times: 3,
  clock: "Open the road",
  means: "Scouts",
  guard: "Guards",
  asset: "Scouts",
  gained: "Scouts",
  army: "the Guards",
  because: "They closed the road",
  wants: "a quiet life",
  clause: "the road was closed",
  when: "last month",
  since: "last year",
  change: "The road is open",
  outcome: "The road is open",
  problem: "The money has gone.",
  move: "opened a shop",
};

/** How a wording reads with this campaign's own names, taking all that it needs to be true. */
export function sampleOf(state: State, words: Words, text: string): string {
  const [one, other] = state.all(FACTIONS);
  const [here, there] = state.all(PLACES);
  const stand = (kind: { name: string }, record: { id: string } | undefined, name: string): Ref =>
    record ? ref(kind, record.id) : { kind: kind.name, id: name, name };
  const [actor, target] = [stand(FACTIONS, one, "The Reeds"), stand(FACTIONS, other, "The Mill Guild")];
  const who = stand(PEOPLE, one && leaderOf(state, one.id), "Ada Fenn");
  const whom = stand(PEOPLE, other && leaderOf(state, other.id), "Jory Lorne");
  const [place, from] = [stand(PLACES, here, "Harrow"), stand(PLACES, there, "Farside")];
  const cast = {
    actor,
    target,
    victor: target,
    other: target,
    loser: whom,
    victim: whom,
    who,
    leader: who,
    whom,
    rival: whom,
    person: whom,
    head: whom,
    place,
    from,
  };
  const values: Facts["values"] = {
    ...EXAMPLES,
    ...cast,
    day: today(state),
    due: today(state),
    until: today(state),
  };
  const bare = text.replace(/\{[?!][^{}]*\}/g, "");
  for (const tag of tagsIn(parse(bare))) if ("slot" in tag) values[tag.slot] ??= 120;
  const pick = <T>(_: string, [first]: readonly T[]) => first as T;
  const composer = new Composer({ words }, { nameOf: ({ name }) => name, pick, lenient: true });
  return spell(state, composer.part({ facts: { type: "sample", values }, parts: { text: bare } }, "text"));
}
