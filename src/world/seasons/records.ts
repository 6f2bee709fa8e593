import type { State } from "../../engine/records/state.ts";
import { type HouseRules, houseValues } from "../house.ts";
import { defineKind, defineSingle, type RecordOf } from "../kinds/define.ts";
import { field } from "../kinds/fields.ts";
import { FACTIONS, PLACES } from "../records.ts";

export const MONTH_DAYS = 30;
export const MONTHS_A_SEASON = 3;
export const SEASON_DAYS = MONTH_DAYS * MONTHS_A_SEASON;

/** How many of its own making the world keeps once they have left play: newcomers that are gone, and people who are lost. */
export const REMEMBERED = { factions: 4, people: 12 } as const;

export const HOUSE_RULES = {
  seasons: { title: "Seasons", choices: { on: "The world answers its own pressures", off: "Off" } },
  climaxes: { title: "Climaxes", choices: { ask: "Advance asks first", pass: "They just happen" } },
} as const satisfies HouseRules;

export const worldHouse = (state: State) => houseValues(state, "world", HOUSE_RULES);

/** When the world next takes stock. */
export const REVIEW = defineSingle("review", {
  noun: "review",
  fields: {
    /** Null until the first advance. */
    day: field.optionalDay(),
    /** How many there have been. Every third is a season. */
    held: field.whole(0, Number.MAX_SAFE_INTEGER),
  },
});

export const UPHEAVAL_KINDS = [
  "revolt",
  "breakaway",
  "league",
  "return",
  "freedom",
  "truce",
  "backer",
  "merger",
  "payment",
  "quarrel",
  "disbanding",
] as const;
export type UpheavalKind = (typeof UPHEAVAL_KINDS)[number];

/** An upheaval that has been foretold. */
export const OMENS = defineKind("omen", {
  noun: "omen",
  fields: {
    kind: field.choice(UPHEAVAL_KINDS, { alwaysWritten: true }),
    /** The faction that it would befall. */
    subject: field.ref(FACTIONS),
    other: field.optionalRef(FACTIONS, { gone: "delete" }),
    place: field.optionalRef(PLACES, { gone: "delete" }),
    day: field.day({ alwaysWritten: true }),
    what: field.wording(),
    sign: field.wording(),
    /** The story of its sign. */
    story: field.story(),
  },
});
export type Omen = RecordOf<typeof OMENS>;

/** An upheaval that could come about. */
export type Prospect = Pick<Omen, "kind" | "subject" | "other" | "place">;

/** A step that is not played again until its day. */
export const HOLDS = defineKind("hold", {
  noun: "hold",
  fields: { step: field.text(), until: field.day({ alwaysWritten: true }), what: field.text() },
});
