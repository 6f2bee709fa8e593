/** The shared records as they are stored. Other modules import only the types, so reading needs no zod. */

import * as z from "zod";
import { isLeapRule } from "./calendar/leap.ts";
import { COLOURS, EMBLEMS } from "./crests.ts";
import { VISIBILITIES } from "./kinds/fields.ts";
import { PACT_KINDS, STANCES } from "./ties/records.ts";

export const listed = { id: z.string().min(1), rank: z.int() };
export const visibilitySchema = z.enum(VISIBILITIES);
export const crestSchema = z.strictObject({ colour: z.enum(COLOURS), emblem: z.enum(EMBLEMS) });

const campaign = z.strictObject({
  id: z.string(),
  name: z.string(),
  notes: z.string(),
  picture: z.string().nullable(),
  /** The lasting changes that goals have made to the whole world. */
  marks: z.array(z.string()),
});

const leaping = { every: z.string().refine(isLeapRule).optional(), offset: z.int().optional() };

const calendar = z.strictObject({
  id: z.string(),
  months: z
    .array(z.strictObject({ name: z.string(), days: z.int().positive(), between: z.boolean().optional(), ...leaping }))
    .refine((months) => months.some(({ between, every }) => !between && every === undefined)),
  /** One with `after` stands apart under its own name, after that day of its month. Any other lengthens the month. */
  leapDays: z.array(
    z.strictObject({ name: z.string(), month: z.string(), after: z.int().nonnegative().optional(), ...leaping }),
  ),
  yearZero: z.boolean(),
  /** The day number of the first day of year 1. */
  epoch: z.int(),
});

const former = z.strictObject({
  id: z.string(),
  name: z.string(),
  visibility: visibilitySchema,
  faction: z.string().optional(),
});

const ref = { kind: z.string(), id: z.string() };
const mention = z.strictObject({
  ...ref,
  name: z.string().optional(),
  form: z.enum(["exact", "thing", "possessive", "alias", "its", "to"]).optional(),
  verb: z.string().optional(),
  or: z.string().optional(),
});
export const wordingSchema = z.array(
  z.union([
    z.string(),
    mention,
    z.strictObject({ day: z.int(), year: z.literal(true).optional(), month: z.literal(true).optional() }),
  ]),
);

const said = { headline: wordingSchema, text: wordingSchema };

const rumour = z.strictObject({
  ...said,
  /** For a viewer who does not know every name in those: the same with fewer names, the fullest first. */
  vaguer: z.strictObject({ headline: z.array(wordingSchema), text: z.array(wordingSchema) }).optional(),
  /** Who says it, likewise. */
  teller: z.array(wordingSchema).optional(),
  /** The opposite of what happened, for the GM to tell if they choose. */
  untrue: z.strictObject(said).optional(),
  /** What the players were told instead. */
  told: z.strictObject({ ...said, truth: z.enum(["partial", "false", "corrected"]) }).optional(),
});

/** An event, and the wording that was chosen for it. */
const story = z.strictObject({
  ...listed,
  day: z.int(),
  /** A ruleset's id, `gm` for a written story, or `played` for a game night. */
  source: z.string(),
  type: z.string(),
  roles: z.record(z.string(), z.strictObject({ ...ref, name: z.string() })),
  values: z.record(z.string(), z.json()),
  /** The ids of earlier stories. One may have been deleted since. */
  causes: z.array(z.string()),
  /** The id of its thread, and of the news that came before it there. */
  thread: z.string().optional(),
  follows: z.string().optional(),
  factions: z.array(z.string()),
  headline: wordingSchema,
  text: wordingSchema,
  /** The dice and the arithmetic. */
  detail: wordingSchema,
  /** What was lost, set apart in the accent colour. */
  harm: wordingSchema,
  weight: z.number(),
  visibility: visibilitySchema,
  /** What players are told in place of the headline and text. */
  rumour: rumour.nullable(),
  /** The players of its factions hear of it, revealed or not. */
  battle: z.literal(true).optional(),
  /** The parts that the GM has typed over. */
  typed: z.array(z.string()).optional(),
});

const optionSchema = z.strictObject({
  key: z.string(),
  label: z.string(),
  call: z.strictObject({ command: z.string(), input: z.record(z.string(), z.json()) }).optional(),
  /** The input field that takes the GM's words, and how to ask for them. */
  asks: z.strictObject({ field: z.string(), prompt: z.string() }).optional(),
});

const decisionShape = {
  ...listed,
  day: z.int(),
  source: z.string(),
  /** Tells one kind of decision from another within its source. */
  topic: z.string(),
  factions: z.array(z.string()),
  /** Records it depends on: deleting any of them, or a faction above, withdraws it. */
  about: z.array(z.string()),
  headline: z.string(),
  text: z.string(),
  options: z.array(optionSchema).min(1),
  /** What its words are spelt from when a name or date changes: `headline`, `text`, `choice` and `options.KEY`. */
  wording: z.record(z.string(), wordingSchema).optional(),
  /** The key of the option that `auto` takes; null to leave it for the GM. */
  suggested: z.string().nullable(),
  /** Its suggestion is taken for a faction that is on autopilot, in any advance. */
  automatic: z.boolean().optional(),
  /** While a player holds its first faction, it is theirs to make, and `auto` leaves it. */
  forPlayer: z.boolean().optional(),
  /** The headline that players hear of a story written in answer to it, for its own can name a secret. */
  rumour: wordingSchema.optional(),
  /** The id of the story that led to it. A world file leaves the chronicle behind, so it may be gone. */
  story: z.string().optional(),
};
const decision = z.strictObject(decisionShape);
const settled = z.strictObject({ ...decisionShape, choice: z.string() });

const tieState = z
  .union([
    z.strictObject({ stance: z.enum(STANCES) }),
    z.strictObject({ kind: z.enum(PACT_KINDS), amount: z.int(), favour: z.string(), until: z.int().nullable() }),
  ])
  .nullable();

const tieChange = z.strictObject({
  ...listed,
  day: z.int(),
  /** The id of the tie or pact. */
  of: z.string(),
  /** From and to. */
  factions: z.array(z.string()),
  before: tieState,
  after: tieState,
  /** The GM's words, or the headline of `story`. */
  reason: wordingSchema,
  /** The GM's words for the stance that this change ended, which may have been written after it was taken. */
  endedReason: z.string().optional(),
  story: z.string().nullable(),
});

/** `day` is when it last moved. */
const pastThread = z.strictObject({
  ...listed,
  day: z.int(),
  began: z.int(),
  kind: z.string(),
  title: z.string(),
  factions: z.array(z.string()),
  merged: z.array(z.string()),
});

/** What an issue of the gazette printed: its sentences and its background as hashes, and its sentences less their names. */
const printed = z.strictObject({ sentences: z.array(z.int()), frames: z.array(z.string()), topics: z.array(z.int()) });

const voice = z.strictObject({
  id: z.string(),
  base: z.enum(["country", "city", "plain"]),
  added: z.array(z.strictObject({ key: z.string(), text: z.string() })),
  banned: z.array(z.string()),
});

/** `shares` are by faction, in thousandths. */
const power = z.strictObject({ ...listed, day: z.int(), shares: z.record(z.string(), z.int()) });

export const PICTURE_URL = /^data:image\/(png|jpeg|webp|gif|svg\+xml);base64,[A-Za-z0-9+/=]+$/;
const picture = z.strictObject({ ...listed, day: z.int(), url: z.string().regex(PICTURE_URL) });

const house = z.strictObject({
  id: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});

export const worldRecords = {
  seed: z.strictObject({ id: z.string(), text: z.string() }),
  stream: z.strictObject({ id: z.string(), drawn: z.int().nonnegative() }),
  today: z.strictObject({ id: z.string(), day: z.int() }),
  campaign,
  calendar,
  former,
  unclaimed: z.strictObject({ id: z.string() }),
  story,
  decision,
  settled,
  tieChange,
  pastThread,
  issue: printed.extend({ ...listed, day: z.int() }),
  reveal: z.strictObject({ ...listed, day: z.int() }),
  voice,
  power,
  picture,
  house,
};

export type CampaignInfo = z.infer<typeof campaign>;
export type Calendar = z.infer<typeof calendar>;
export type Former = z.infer<typeof former>;
export type SavedStory = z.infer<typeof story>;
/** A story as it is read, with today's names and dates. */
export type Story = Omit<SavedStory, "headline" | "text" | "detail" | "harm"> &
  Record<"headline" | "text" | "detail" | "harm", string>;
export type Decision = z.infer<typeof decision>;
export type DecisionOption = z.infer<typeof optionSchema>;
export type Settled = z.infer<typeof settled>;
export type TieChange = z.infer<typeof tieChange>;
export type PastThread = z.infer<typeof pastThread>;
export type Rumour = z.infer<typeof rumour>;
export type Printed = z.infer<typeof printed>;
export type Voice = z.infer<typeof voice>;
export type PowerNote = z.infer<typeof power>;
export type Picture = z.infer<typeof picture>;
export type House = z.infer<typeof house>;
