/** Words an event for the players. Who knows which name may change later, so it keeps a wording for each case. */
import { hash } from "../engine/dice/streams.ts";
import type { Facts, Wording } from "../engine/event.ts";
import { groupBy } from "../engine/group-by.ts";
import type { Rumour } from "../world/schema.ts";
import { mentionsIn } from "../world/wording.ts";
import { type Choices, Composer, type Scope } from "./compose.ts";
import type { Voiced } from "./voices.ts";

/** A rule's own words may name secrets, so an event with no rumour must not fall back on them. */
const NO_RUMOUR = "world.rumour";

const idsIn = (wording: Wording) => [...new Set(mentionsIn(wording).map(({ id }) => id))].sort();

/** Keeps no name, so that only a viewer's own knowledge can ever supply one. */
export const nameless = (wording: Wording): Wording =>
  wording.map((part) => {
    if (typeof part === "string" || "day" in part) return part;
    const { name: _name, ...mention } = part;
    return mention;
  });

/**
 * Taken in turn, a rumour's wording would tell players how many stories they had not heard. So it goes by the date and
 * by the names that it shows, and by nothing else.
 */
export function wordRumour(voiced: Voiced, { facts, parts }: Scope, date: string, nameOf: Choices["nameOf"]): Rumour {
  const pick = <T>(key: string, all: readonly T[]) => all[hash(`${key} ${date}`) % all.length] as T;
  const composer = new Composer(voiced, { nameOf, pick, lenient: true });

  /** One for each set of names, the fullest first. */
  function ladder(scope: Scope, part: string): Wording[] {
    const sets = groupBy(composer.every(scope, part), (wording) => idsIn(wording).join());
    return [...sets.values()]
      .map((alike) => pick(`${part} ${[...new Set(mentionsIn(alike[0] ?? []).map(({ name }) => name))].sort()}`, alike))
      .sort((a, b) => idsIn(b).length - idsIn(a).length)
      .map(nameless);
  }
  const of = (about: Facts, node: Scope["parts"][string]) =>
    composer.scopeOf(about, node ?? {}, `${facts.type} rumour`);

  const heard = of(facts, parts.rumour);
  const usual = composer.scopeOf({ ...facts, type: NO_RUMOUR });
  const headlines = ladder(heard, "headline");
  if (headlines.every((each) => idsIn(each).length > 0)) headlines.push(...ladder(usual, "headline"));
  const [[headline = [], ...vaguerHeadlines], [text = [], ...vaguerTexts]] = [headlines, ladder(heard, "text")];
  const opposite = of({ ...facts, roles: { actor: facts.roles?.actor } }, heard.parts.untrue);
  const [untrueHeadline, untrueText] = [ladder(opposite, "headline")[0], ladder(opposite, "text")[0]];
  return {
    headline,
    text,
    vaguer: { headline: vaguerHeadlines, text: vaguerTexts },
    ...(text.length > 0 && { teller: ladder(usual, "teller") }),
    ...(untrueHeadline && untrueText && { untrue: { headline: untrueHeadline, text: untrueText } }),
  };
}
