import * as z from "zod";
import type { Game } from "../../campaign/game.ts";
import { fields, flag, isPrintable, listOf, name, nameAlone, someText, text, whole } from "../../engine/fields.ts";
import { LIMITS } from "../../engine/limits.ts";
import { voiceFields } from "../../narrator/voice-commands.ts";
import { storyFields } from "../../world/commands/chronicle.ts";
import { spotFields } from "../../world/commands/ties.ts";
import type { FilePart } from "../../world/file-part.ts";
import { calendarFields, colour, date, emblem, houseValue, id } from "../../world/inputs.ts";
import { fileFields } from "../../world/kinds/file.ts";
import { FACTIONS, MOST_MARKS, PLACES } from "../../world/records.ts";
import { goalKeys, peopleSchema } from "./people.ts";
import { tieKeys } from "./ties.ts";

/** For a list that play lengthens with no limit of its own. */
const ANY = LIMITS.worldFileItems;

const named = { name, id: id.optional() };

/** Held as JSON text, which keeps the types of the values that its options pass to commands. */
const decision = fields({ date, saved: z.string() });

/** A story that the narrator is to word. */
const eventFields = {
  event: name.optional(),
  thread: name.optional(),
  roles: z.record(z.string(), name).optional(),
  values: z.record(z.string(), text).optional(),
};

function schemaFor(game: Game) {
  /** Each ruleset's block, under its id. The type leaves them out; only their own ruleset reads them. */
  const blocks = (where: keyof FilePart["schemas"]): Record<never, never> =>
    Object.fromEntries(
      game.files.flatMap(({ key, file }) => {
        const schema = file.schemas[where];
        return schema ? [[key, schema.optional()]] : [];
      }),
    );
  const house = game.housed.map((ruleset) => {
    const rules = Object.entries(ruleset.house).map(([key, rule]) => [key, houseValue(rule).optional()] as const);
    return [ruleset.id, fields(Object.fromEntries(rules)).optional()] as const;
  });
  const crest = fields({ colour: colour.optional(), emblem: emblem.optional() });
  const spot = fields(spotFields).optional();
  const faction = fields(
    { ...fileFields(FACTIONS), ...named, crest: crest.optional(), spot, ...goalKeys, ...blocks("faction") },
    nameAlone,
  );

  return fields({
    name: name.optional(),
    notes: text.optional(),
    marks: listOf(name, MOST_MARKS).optional(),
    voice: fields(voiceFields, (voice) => ({ voice })).optional(),
    today: date.optional(),
    calendar: fields(calendarFields).optional(),
    rules: fields(Object.fromEntries(house)).optional(),
    places: listOf(fields({ ...fileFields(PLACES), ...named, ...blocks("place") }, nameAlone), LIMITS.places).default(
      [],
    ),
    factions: listOf(faction, LIMITS.factions).default([]),
    people: peopleSchema,
    ...tieKeys,
    reminders: listOf(
      fields({
        text: someText,
        date: date.optional(),
        every: name.optional(),
        done: date.optional(),
        id: id.optional(),
      }),
      ANY,
    ).default([]),
    stories: listOf(
      fields({ headline: someText.optional(), ...storyFields, played: flag.optional(), ...eventFields }),
      10_000,
    ).default([]),
    ...blocks("top"),
    state: fields({
      seed: text.optional(),
      dice: z.record(z.string().refine(isPrintable), whole(0, Number.MAX_SAFE_INTEGER)).default({}),
      decisions: listOf(decision, ANY).default([]),
      ...blocks("state"),
    }).optional(),
  });
}

const schemas = new WeakMap<Game, ReturnType<typeof schemaFor>>();

/** Kept, because zod compiles a schema on its first use. */
export function worldSchema(game: Game) {
  const schema = schemas.get(game) ?? schemaFor(game);
  schemas.set(game, schema);
  return schema;
}

export type WorldFile = z.output<ReturnType<typeof worldSchema>>;
