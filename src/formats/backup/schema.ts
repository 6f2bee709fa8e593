/** The frame of a backup. Each record in it is then checked against its own kind's schema. */

import * as z from "zod";

const call = {
  command: z.string(),
  input: z.record(z.string(), z.unknown()),
  answers: z.array(z.string()),
  reroll: z.boolean(),
};

const script = z.array(z.int().nullable());

export const storedSchema = z.object({ id: z.string() });
export const rowSchema = storedSchema.extend({ day: z.int(), rank: z.int() });

const isKeyed = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);

/** The items of a list, or packs of them, are checked as they are taken. */
const list = z.custom<unknown[]>(Array.isArray, "must be a list");
const lists = z.custom<Record<string, unknown[]>>(
  (value) => isKeyed(value) && Object.values(value as object).every(Array.isArray),
  "must be a list for each kind",
);

const paused = z.object({
  ...call,
  question: z.object({
    text: z.string(),
    options: z.array(z.object({ value: z.string(), label: z.string() })),
    suggested: z.string(),
  }),
  rolled: script,
  spare: script,
  advance: z.object({ target: z.int(), byHand: z.string().nullable(), group: z.int().nullable() }).nullable(),
});

const textOrMention = z.union([z.string(), z.object({ kind: z.string(), id: z.string(), name: z.string() })]);

const letter = z.object({
  id: z.string(),
  seat: z.string(),
  draft: z.string(),
  from: textOrMention,
  viewer: z.string(),
  orders: z.array(z.object({ command: call.command, input: call.input, line: z.array(textOrMention) })),
  note: z.string(),
  occasion: z.string().nullable(),
  accepted: z.int().nullable(),
  edited: z.boolean(),
  returned: z.string().nullable(),
  replaced: z.boolean(),
});

export const entrySchema = z.object({
  ...call,
  seq: z.int(),
  group: z.int(),
  label: z.string(),
  summary: z.string(),
  day: z.int(),
  rolls: z.array(z.object({ sides: z.int(), face: z.int(), physical: z.boolean() })),
  changes: z.array(
    z.object({
      kind: z.string(),
      id: z.string(),
      before: storedSchema.nullable(),
      after: storedSchema.nullable(),
      paged: z.literal(true).optional(),
    }),
  ),
});

export const headSchema = z.object({
  revision: z.int(),
  stamp: z.string(),
  seq: z.int().nonnegative(),
  undo: z.string().nullable(),
  redo: z.string().nullable(),
  paused: paused.nullable(),
  inbox: z.array(letter),
});

const cursor = z.object({ day: z.int(), rank: z.int() });

/** The label of each pack, in the order of its list. */
export const labelsSchema = z.object({
  rows: z.record(z.string(), z.array(z.object({ first: cursor, last: cursor, tags: z.string(), index: z.string() }))),
  journal: z.array(z.object({ first: z.int(), last: z.int(), group: z.int() })).optional(),
});

/** What every format has in common. The head is checked once it has been migrated. */
export const backupSchema = z.object({
  format: z.int().positive().default(1),
  head: z.looseObject({}),
  records: lists,
  rows: lists,
  journal: list,
});
