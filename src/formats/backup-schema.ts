/** The frame of a backup. Each record in it is then checked against its own kind's schema. */

import * as z from "zod";

const call = {
  command: z.string(),
  input: z.record(z.string(), z.unknown()),
  answers: z.array(z.string()),
  reroll: z.boolean(),
};

const script = z.array(z.int().nullable());

const stored = z.looseObject({ id: z.string() });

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

const letter = z.object({
  id: z.string(),
  seat: z.string(),
  from: z.string(),
  viewer: z.string(),
  player: z.string().nullable(),
  orders: z.array(z.object({ command: call.command, input: call.input, line: z.string() })),
  note: z.string(),
  accepted: z.int().nullable(),
  returned: z.string().nullable(),
});

const entry = z.object({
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
      before: stored.nullable(),
      after: stored.nullable(),
      paged: z.literal(true).optional(),
    }),
  ),
});

export const backupSchema = z.object({
  head: z.object({
    revision: z.int(),
    stamp: z.string(),
    seq: z.int().nonnegative(),
    undo: z.string().nullable(),
    redo: z.string().nullable(),
    paused: paused.nullable(),
    inbox: z.array(letter),
  }),
  records: z.record(z.string(), z.array(stored)),
  rows: z.record(z.string(), z.array(stored.extend({ day: z.int(), rank: z.int() }))),
  journal: z.array(entry),
});
