/** Reads a deed as it is typed: what was done, then to whom, then anything more. */
import type { State } from "../../../engine/records/state.ts";
import { searchKey } from "../../../engine/text/names.ts";
import { capital, midSentence } from "../../../engine/text/words.ts";
import { openJobs } from "../../../world/jobs/records.ts";
import { describeJob } from "../../../world/jobs/words.ts";
import { DEBTS, PARTY, standingOf, VERBS, type Verb } from "../../../world/party/records.ts";
import { sceneOf } from "../../../world/party/scenes.ts";
import { standingText } from "../../../world/party/standing.ts";
import { PEOPLE, type Person } from "../../../world/people/records.ts";
import { FACTIONS, PLACES } from "../../../world/records.ts";
import type { Entered } from "./draft.ts";

interface Sentence {
  label: string;
  /** Other ways to type it. */
  also?: string[];
  /** What it is done to. A `secret` is a person's or a faction's. */
  of: "faction" | "person" | "job" | "secret";
  asks: string;
  /** For one with a second faction: the word before it, and the question. */
  second?: [string, string];
  takes: ("greatly" | "place" | "unseen" | "for" | "amount")[];
}

const BLOW: Sentence["takes"] = ["greatly", "place", "unseen"];
const FATE: Sentence["takes"] = ["place", "unseen"];

export const SENTENCES: Record<Verb, Sentence> = {
  helped: { label: "Helped", also: ["aided", "saved"], of: "faction", asks: "Which faction?", takes: BLOW },
  harmed: {
    label: "Harmed",
    also: ["hurt", "robbed", "crossed", "sabotaged"],
    of: "faction",
    asks: "Which faction?",
    takes: BLOW,
  },
  fought: { label: "Fought", also: ["attacked", "raided"], of: "faction", asks: "Which faction?", takes: BLOW },
  killed: { label: "Killed", also: ["slew"], of: "person", asks: "Who was killed?", takes: FATE },
  captured: {
    label: "Captured",
    also: ["kidnapped", "arrested"],
    of: "person",
    asks: "Who was captured?",
    takes: FATE,
  },
  freed: { label: "Freed", also: ["rescued", "released"], of: "person", asks: "Who was freed?", takes: FATE },
  brokered: {
    label: "Brokered terms",
    also: ["brokered a truce", "brokered a peace", "brokered peace"],
    of: "faction",
    asks: "Between whom?",
    second: ["and", "And whom?"],
    takes: ["for"],
  },
  exposed: {
    label: "Exposed",
    of: "secret",
    asks: "Whose secret?",
    second: ["to", "Who was told?"],
    takes: ["unseen"],
  },
  owes: { label: "Owe", also: ["borrowed from"], of: "faction", asks: "Whom do they owe?", takes: ["amount"] },
  owed: { label: "Are owed by", also: ["lent"], of: "faction", asks: "Who owes them?", takes: ["amount"] },
  settled: {
    label: "Settled with",
    also: ["paid", "repaid"],
    of: "faction",
    asks: "Which faction?",
    takes: ["amount"],
  },
  accepted: { label: "Said yes to", also: ["gave in to"], of: "faction", asks: "Whose move or offer?", takes: [] },
  refused: { label: "Refused", also: ["defied"], of: "faction", asks: "Whose move or offer?", takes: [] },
  took: { label: "Took the job", of: "job", asks: "Which job?", takes: [] },
  finished: { label: "Finished the job", also: ["did", "completed"], of: "job", asks: "Which job?", takes: ["unseen"] },
  failed: { label: "Failed the job", of: "job", asks: "Which job?", takes: [] },
};

export interface Offer {
  label: string;
  hint: string;
  /** The id of the faction whose crest it has. */
  crest: string | null;
  /** It is unlikely to be what is meant. */
  poor?: boolean;
  sets: Partial<Entered>;
}

const spellings = (verb: Verb) => [verb, SENTENCES[verb].label.toLowerCase(), ...(SENTENCES[verb].also ?? [])];
const bare = (typed: string) => typed.trimStart().replace(/^(they|we|the party) /i, "");

/** The verb that a line opens with, once a space has followed it, and the rest of the line. */
export function verbIn(typed: string): { verb: Verb; rest: string } | undefined {
  const line = bare(typed);
  const all = VERBS.flatMap((verb) => spellings(verb).map((words) => ({ verb, words: `${words} ` })));
  // “Finished ” may be on its way to “Finished the job ”.
  if (all.some(({ words }) => words.length > line.length && words.startsWith(line.toLowerCase()))) return undefined;
  const [found] = all
    .filter(({ words }) => line.toLowerCase().startsWith(words))
    .sort((a, b) => b.words.length - a.words.length);
  return found && { verb: found.verb, rest: line.slice(found.words.length) };
}

export const verbOffers = (typed: string): Offer[] =>
  VERBS.filter((verb) => spellings(verb).some((words) => words.startsWith(bare(typed).trimEnd().toLowerCase()))).map(
    (verb) => ({
      label: SENTENCES[verb].label,
      hint: "",
      crest: null,
      sets: { verb },
    }),
  );

export const hasSubject = ({ faction, person, job }: Entered): boolean => Boolean(faction ?? person ?? job);

export const isWhole = (deed: Entered): boolean =>
  hasSubject(deed) && (!SENTENCES[deed.verb].second || Boolean(deed.other));

function personOffer(state: State, verb: Verb, { id, name, role, faction, fate, captor }: Person): Offer {
  const held = state.one(PARTY).captives.includes(id) ? state.one(PARTY) : state.get(FACTIONS, captor ?? "");
  const about = [role, state.get(FACTIONS, faction ?? "")?.name].filter(Boolean).join(", ");
  const hint =
    fate === "alive"
      ? verb === "freed"
        ? "Not a captive"
        : about
      : `${capital(fate)}${held ? ` of ${midSentence(held.name)}` : ""}`;
  return {
    label: name,
    hint,
    crest: faction,
    poor: fate !== (verb === "freed" ? "captive" : "alive"),
    sets: { person: id },
  };
}

function factionOffers(state: State, { verb, faction: first }: Entered, field: "faction" | "other"): Offer[] {
  return state.all(FACTIONS).flatMap(({ id, name, fortune }) => {
    const lacks =
      (verb === "settled" && state.where(DEBTS, "with", id).length === 0 && "Nothing is owed") ||
      ((verb === "accepted" || verb === "refused") && !sceneOf(state, id) && "No move or offer") ||
      (fortune === "gone" && "Gone");
    const hint = lacks || `At ${standingText(standingOf(state, id))}`;
    return id === first ? [] : { label: name, hint, crest: id, poor: Boolean(lacks), sets: { [field]: id } };
  });
}

function subjectsFor(state: State, deed: Entered): Offer[] {
  const { of } = SENTENCES[deed.verb];
  if (hasSubject(deed)) return factionOffers(state, deed, "other");
  if (of === "job")
    return openJobs(state).map((job) => {
      const { title, patron } = describeJob(state, job);
      return { label: title, hint: `${patron}, ${job.state}`, crest: job.employer, sets: { job: job.id } };
    });
  const people = of === "faction" ? [] : state.all(PEOPLE).map((person) => personOffer(state, deed.verb, person));
  return [...people, ...(of === "person" ? [] : factionOffers(state, deed, "faction"))];
}

const keyOf = (text: string) =>
  searchKey(text)
    .replace(/^(between )?(the )?/, "")
    .replace(/[.“”"]/g, "");

/** Those with a word that starts as each typed word does: a whole name first, and the unlikely last. */
function matching<T extends { label: string; poor?: boolean }>(offers: T[], typed: string): T[] {
  const wanted = keyOf(typed);
  const rank = ({ label, poor }: T) => (keyOf(label) === wanted ? 0 : poor ? 2 : 1);
  return offers
    .filter(({ label }) =>
      wanted.split(" ").every((word) => ` ${searchKey(label).replace(/[.“”"]/g, "")}`.includes(` ${word}`)),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** Takes off the end of a line whatever it says besides a name. */
function splitTerms(state: State, verb: Verb, typed: string): { name: string; sets: Partial<Entered> } {
  const [line = "", what] = typed.split(/:(.*)/s);
  const sets: Partial<Entered> = what?.trim() ? { what: what.trim() } : {};
  const readers: Record<Sentence["takes"][number], [RegExp, (words: string) => Partial<Entered> | undefined]> = {
    greatly: [/,? (greatly|badly)$/i, () => ({ greatly: true })],
    unseen: [/,? (unseen|secretly|in secret)$/i, () => ({ unseen: true })],
    for: [/,? for (\d.*)$/i, (span) => ({ for: span })],
    amount: [/,? \$?(\d[\d,]*)$/, (amount) => ({ amount })],
    place: [
      /,? (?:at|in) (.+)$/i,
      (words) => {
        const [place] = matching(
          state.all(PLACES).map(({ id, name }) => ({ id, label: name })),
          words,
        );
        return place && { place: place.id };
      },
    ],
  };
  let name = line.trim().replace(/\.$/, "");
  const { takes } = SENTENCES[verb];
  // They may come in any order, so each is tried as often as there are parts.
  for (const key of takes.flatMap(() => takes)) {
    const found = readers[key][0].exec(name);
    const read = found && readers[key][1](found[1] as string);
    if (!found || !read) continue;
    name = name.slice(0, found.index);
    Object.assign(sets, read);
  }
  return { name, sets };
}

/** What the rest of a line could mean. A name is tried whole before anything is taken off its end. */
export function subjectOffers(state: State, deed: Entered, typed: string): Offer[] {
  const subjects = subjectsFor(state, deed);
  const whole = matching(subjects, typed);
  if (whole.length > 0) return whole;
  const { name, sets } = splitTerms(state, deed.verb, typed);
  const { second } = SENTENCES[deed.verb];
  const alone = matching(subjects, name).map((offer) => ({ ...offer, sets: { ...offer.sets, ...sets } }));
  const [, one, other] =
    (second && !hasSubject(deed) && new RegExp(`^(.+) ${second[0]}\\b(.*)$`, "i").exec(name)) || [];
  const [first] = one === undefined ? [] : matching(subjects, one);
  if (alone.length > 0 || !first) return alone;
  return matching(subjectsFor(state, { ...deed, ...first.sets }), other ?? "").map((offer) => ({
    ...offer,
    label: `${first.label} ${second?.[0]} ${midSentence(offer.label)}`,
    sets: { ...first.sets, ...offer.sets, ...sets },
  }));
}
