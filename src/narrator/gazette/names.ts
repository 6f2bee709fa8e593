/** Refers as a writer would: the full name first, and then the short one or the role. */

import type { Mention, Wording } from "../../engine/event.ts";
import type { State } from "../../engine/records/state.ts";
import { isPlural } from "../../engine/text/grammar.ts";
import { capital } from "../../engine/text/words.ts";
import { PEOPLE, type Person } from "../../world/people/records.ts";
import { FACTIONS } from "../../world/records.ts";
import { currentName, mentionsIn, spell } from "../../world/wording.ts";

const lastWord = (name: string) => name.split(" ").at(-1) as string;
const firstWord = ({ name }: { name: string }) => name.split(" ")[0] as string;

/** As a surname alone, it would turn the sense of its sentence round. */
const PRONOUN = /^(?:No|Some|Any|Every)(?:body|one|thing)$|^None$/;

/** “Captain Oake”, “Ada Fenn” or “Captain Ada Fenn”. */
const TITLED = /^(?!The )(\p{Lu}\p{L}{2,}) (?:\p{Lu}\p{Ll}+ )?(\p{Lu}\p{Ll}\p{L}+)$/u;

/** A title that nobody else has takes turns with the surname. */
function shortPerson(state: State, { name, role }: Person, times: number): string | undefined {
  const [title, surname] = TITLED.exec(name)?.slice(1) ?? [];
  if (PRONOUN.test(surname ?? "")) return undefined;
  return times % 2 === 1 && role === title && state.filed(PEOPLE, firstWord, role).length === 1
    ? `the ${role}`
    : surname;
}

/** `others` are the rest of the names in the item, from which it must still be told apart. */
function shortName(state: State, { kind, id }: Mention, times: number, others: string[]): string | undefined {
  const [person, faction] = [
    kind === PEOPLE.name && state.get(PEOPLE, id),
    kind === FACTIONS.name && state.get(FACTIONS, id),
  ];
  const { name = "" } = person || faction || {};
  if (others.some((other) => other !== name && lastWord(other) === lastWord(name))) return undefined;
  if (person) return shortPerson(state, person, times);
  const hasNoun =
    /^The( \p{Lu}[\p{L}’'-]+){2,}$/u.test(name) || (/^\p{Lu}\p{L}+ \p{Lu}\p{L}+$/u.test(name) && isPlural(name));
  return hasNoun && !name.startsWith("House ") ? `the ${lastWord(name)}` : undefined;
}

/** As “Ilse Ostrow” does “House Ostrow”. */
const namesItsOwn = ({ name }: Person, faction: string) =>
  name.includes(faction) || faction.split(/[ ’']/).includes(lastWord(name));

/** Says whose a person is, where the item would otherwise never name their faction. */
function introduced(state: State, headline: Wording, text: Wording): Wording {
  const named = new Set(mentionsIn([...headline, ...text]).flatMap(({ id, form }) => (form === "its" ? [] : id)));
  const met = new Set<string>();
  return text.flatMap((part): Wording => {
    if (typeof part === "string" || "day" in part || part.kind !== PEOPLE.name || met.has(part.id)) return [part];
    met.add(part.id);
    const person = state.get(PEOPLE, part.id);
    const faction = person?.leads[0] ?? person?.faction;
    const saysSo = faction && person && namesItsOwn(person, state.must(FACTIONS, faction).name);
    if (!faction || named.has(faction) || saysSo || part.form) return [part];
    named.add(faction);
    const { verb, ...name } = part;
    return [name, " of ", { kind: FACTIONS.name, id: faction }, ...(verb ? [` ${verb}`] : [])];
  });
}

/** “She” opens a sentence when the last one was about her and nobody else. */
function withPronouns(state: State, text: Wording): Wording {
  let [last, current] = [new Set<string>(), new Set<string>()];
  return text.map((part, at) => {
    if (typeof part === "string" && /[.!?]”?(?: |$)/.test(part)) [last, current] = [current, new Set()];
    if (typeof part === "string" || "day" in part || part.kind !== PEOPLE.name) return part;
    const opens = text[at - 1] === " " && current.size === 0 && /[.!?]”?$/.test(String(text[at - 2]));
    current.add(part.id);
    const pronoun = /^s?he\b/i.exec(state.get(PEOPLE, part.id)?.pronouns ?? "")?.[0];
    if (!pronoun || !opens || part.form || last.size !== 1 || !last.has(part.id)) return part;
    return `${capital(pronoun.toLowerCase())}${part.verb ? ` ${part.verb}` : ""}`;
  });
}

/** A record that stands for a person, as a card's asset can, is that person. */
const inPerson = (state: State, wording: Wording): Wording =>
  wording.map((part) => {
    if (typeof part === "string" || "day" in part || !part.kind.includes(".")) return part;
    const person = state.get(
      PEOPLE,
      state.get<{ id: string; person?: string }>({ name: part.kind }, part.id)?.person ?? "",
    );
    return person && person.name === currentName(state, part) ? { ...part, kind: PEOPLE.name, id: person.id } : part;
  });

export function spellItem(state: State, headline: Wording, text: Wording, next: Wording) {
  const body = withPronouns(state, introduced(state, headline, inPerson(state, text)));
  const names = mentionsIn([...headline, ...body, ...next]).map((each) => currentName(state, each) ?? "");
  const met = new Map<string, number>();
  const nameOf = (mention: Mention) => {
    const times = met.get(mention.id) ?? 0;
    if (mention.form !== "its") met.set(mention.id, times + 1);
    return (
      (times > 0 && mention.form !== "exact" && shortName(state, mention, times, names)) ||
      (currentName(state, mention) ?? mention.name)
    );
  };
  return {
    headline: spell(state, headline),
    text: spell(state, body, nameOf),
    next: spell(state, next, nameOf),
  };
}
