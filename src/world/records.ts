import { LIMITS } from "../engine/limits.ts";
import { kind, pagedKind, type State, single } from "../engine/records/state.ts";
import { named } from "../engine/text/names.ts";
import { readSpan } from "./calendar/span.ts";
import { COLOURS, EMBLEMS } from "./crests.ts";
import { defineKind, type RecordOf } from "./kinds/define.ts";
import { field } from "./kinds/fields.ts";
import type { CampaignInfo, Decision, Former, Picture, SavedStory, Settled } from "./schema.ts";

export const CAMPAIGN = single<CampaignInfo>("campaign", {
  id: "campaign",
  name: "A new campaign",
  notes: "",
  picture: null,
  marks: [],
});

const name = field.name({ seen: "known" });
export const NOTES = field.text({ about: "For the GM alone, always. It takes Markdown and [[links]]" });
export const OWN_FIELDS = field.pairs({ about: "A field of your own, such as “Colours: Grey”; for the GM alone" });

export const FORTUNES = ["active", "vassal", "underground", "gone"] as const;
export type Fortune = (typeof FORTUNES)[number];

export const MOST_MARKS = 200;

export const FACTIONS = defineKind("faction", {
  noun: "faction",
  most: LIMITS.factions,
  fields: {
    name,
    visibility: field.visibility(),
    notes: NOTES,
    tags: field.names(50, { about: "A tag to group and filter it by; for the GM alone" }),
    fields: OWN_FIELDS,
    fortune: field.choice(FORTUNES, { seen: "open" }),
    /** It arose in play. */
    newcomer: field.flag(),
    tagline: field.text({ about: "A line under the name", seen: "open" }),
    crest: field.data((z) => z.strictObject({ colour: z.enum(COLOURS), emblem: z.enum(EMBLEMS) }), { seen: "known" }),
  },
});
export type Faction = RecordOf<typeof FACTIONS>;

export const PLACES = defineKind("place", {
  noun: "place",
  most: LIMITS.places,
  fields: {
    name,
    visibility: field.visibility(),
    notes: NOTES,
    holder: field.optionalRef(FACTIONS, { about: "The faction that holds it; “” for none", seen: "open" }),
    marks: field.names(MOST_MARKS, { about: "A lasting change to it, such as “The old bridge is down”", seen: "open" }),
    fields: OWN_FIELDS,
  },
});
export type Place = RecordOf<typeof PLACES>;

export const REMINDERS = defineKind("reminder", {
  noun: "reminder",
  fields: {
    /** For one that recurs, its first day. */
    day: field.day(),
    text: field.text(),
    /** A span such as `1m`, or nothing for one that comes once. */
    every: field.optionalName(),
    /** The latest of its days that has been ticked off. */
    done: field.optionalDay(),
  },
  check: ({ every }) => !every || (readSpan(every)?.some(({ amount }) => amount > 0) ?? false),
});
export type Reminder = RecordOf<typeof REMINDERS>;

export const DECISIONS = kind<Decision>("decision");

/** What is kept of a deleted record, so that old stories can still name it. */
export const FORMER = kind<Former>("former");
export const formerId = (kind: string, id: string): string => `${kind} ${id}`;

/** Under the id of a faction or person. See `seasons/unclaimed.ts`. */
export const UNCLAIMED = kind<{ id: string }>("unclaimed");

export const HOOKS_SHOWN = 3;

/** The GM's own words for each of the gazette's hooks; empty where the app's stands. A game night clears them. */
export const WRITTEN_HOOKS = single<{ id: string; texts: string[] }>("hooks", { id: "hooks", texts: [] });

export const STORIES = pagedKind<SavedStory>("story");
export const SETTLED = pagedKind<Settled>("settled");
export const PICTURES = pagedKind<Picture>("picture");

export const factionNamed = (state: State, name: string): Readonly<Faction> =>
  state.get(FACTIONS, name) ?? named(state.all(FACTIONS), name, "There is no faction");

export const placeNamed = (state: State, name: string): Readonly<Place> =>
  state.get(PLACES, name) ?? named(state.all(PLACES), name, "There is no place");
