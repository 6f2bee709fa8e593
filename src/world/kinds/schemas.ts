/** The zod schemas of a kind: for what is saved, what is typed, and what a player is shown. */

import * as z from "zod";
import { fields, flag, listOf, money, name, nameOrNone, oneOf, text, typed, whole } from "../../engine/fields.ts";
import { list } from "../../engine/text/words.ts";
import { date } from "../inputs.ts";
import { wordingSchema } from "../schema.ts";
import { type Fields, mapFields, type RecordKind, type Shown } from "./define.ts";
import type { Field, Zod } from "./fields.ts";

const { array, boolean, discriminatedUnion, enum: oneWord, int, literal, number } = z;
const { partialRecord, record, strictObject, string, tuple, union } = z;
const ZOD: Zod = {
  array,
  boolean,
  discriminatedUnion,
  enum: oneWord,
  int,
  literal,
  number,
  partialRecord,
  record,
  strictObject,
  string,
  tuple,
  union,
};

export const dateSchema = z.strictObject({ year: z.int(), month: z.string(), day: z.int() });

function saved(field: Field): z.ZodType {
  switch (field.type) {
    case "flag":
      return z.boolean();
    case "day":
      return field.initial === null ? z.int().nullable() : z.int();
    case "wording":
      return wordingSchema;
    case "pairs":
      return z.array(z.strictObject({ name: z.string(), value: z.string() }));
    case "whole": {
      const amount = field.capped ? z.int().min(field.least).max(field.most) : z.int().min(field.least);
      return field.initial === null ? amount.nullable() : amount;
    }
    case "choice":
      return field.optional ? z.literal(field.values).nullable() : z.literal(field.values);
    case "group":
      return z.strictObject(mapFields(field, saved)).nullable();
    case "names":
    case "refs":
      return z.array(z.string());
    case "ref":
      return field.initial === null ? z.string().nullable() : z.string();
    case "data":
      return field.schema(ZOD);
    default:
      return z.string();
  }
}

export function storedSchema(kind: RecordKind): z.ZodType {
  const place = kind.sheetOf || kind.initial || kind.unranked ? {} : { rank: z.int() };
  const schema = z.strictObject({ id: z.string().min(1), ...place, ...mapFields(kind, saved) });
  return kind.check ? schema.refine((each) => kind.check?.(each) === true) : schema;
}

function choiceInput({ values, optional, write = String, read }: Extract<Field, { type: "choice" }>): z.ZodType {
  if (!read && values.every((value) => typeof value === "string"))
    return oneOf(optional ? [...values, "none"] : values);
  const spelt = values.map((value) => write(value as never));
  return typed(z.literal(values), list(spelt, "or"), read ?? ((words) => values[spelt.indexOf(words)]));
}

/** A `data` field is typed as JSON, which keeps the types of its values. */
function dataInput(field: Field): z.ZodType {
  return typed(saved(field), "JSON", (words) => {
    try {
      return JSON.parse(words);
    } catch {
      return undefined;
    }
  });
}

const MOST_PAIRS = 200;

const pair = fields({ name, value: text.default("") }, (line: string) => {
  const [, name, value] = /^([^:=]+)[:=](.*)$/.exec(line) ?? [];
  return name ? { name, value } : "must be a name and a value, such as “Colours: Grey”.";
});

const pairsInput = z.preprocess(
  (typed: unknown) => {
    if (typeof typed !== "object" || typed === null || Array.isArray(typed)) return typed;
    return Object.entries(typed).map(([name, value]) => ({
      name,
      value: Array.isArray(value) ? value.join(", ") : value,
    }));
  },
  listOf(pair, MOST_PAIRS),
);

/** `unbounded` is for a world file, which must hold whatever play has made of a number. */
export function inputOf(field: Field, unbounded = false): z.ZodType {
  switch (field.type) {
    case "name":
    case "ref":
      return field.initial === undefined ? name : nameOrNone;
    case "text":
      return text;
    case "flag":
      return flag;
    case "day":
      return date;
    case "pairs":
      return pairsInput;
    case "wording":
      return text.transform((words) => (words ? [words] : []));
    case "whole":
      return (field.dollars ? money : whole)(
        field.least,
        unbounded && !field.capped ? Number.MAX_SAFE_INTEGER : field.most,
      );
    case "choice":
      return choiceInput(field);
    case "names":
      return listOf(name, field.most);
    case "refs":
      return listOf(name);
    case "data":
      return dataInput(field);
    case "group":
      return fields(
        mapFields(field, (part) => (part.initial === undefined ? inputOf(part) : inputOf(part).optional())),
        field.line,
      );
  }
}

export type Input<F extends Field> = z.ZodOptional<
  z.ZodType<NonNullable<F["types"]>["read"], NonNullable<F["types"]>["typed"]>
>;

export type Inputs<F extends Fields> = {
  -readonly [K in keyof F as F[K] extends { about: string } ? K : never]: Input<F[K]>;
};

/** The fields that the GM can type, each optional, to spread among a command's own. */
export const inputsOf = <F extends Fields>(kind: RecordKind<F>): Inputs<F> =>
  mapFields(kind, (field) => (field.about ? inputOf(field).optional().describe(field.about) : undefined)) as Inputs<F>;

function shown(field: Field): z.ZodType | undefined {
  if (!field.seen || field.seen === "gm") return undefined;
  const schema =
    field.type === "day"
      ? field.initial === null
        ? dateSchema.nullable()
        : dateSchema
      : field.type === "ref"
        ? z.string().nullable()
        : saved(field);
  return field.seen === "known" && !field.inPlay ? schema : schema.optional();
}

/** What a player's view may hold of one record, and nothing more. `extra` is what a ruleset works out beside it. */
export const viewSchema = <F extends Fields, Extra extends z.ZodRawShape = Record<never, never>>(
  kind: RecordKind<F>,
  extra?: Extra,
) =>
  z.strictObject({ ...mapFields(kind, shown), ...extra }) as unknown as z.ZodType<
    Omit<Shown<F>, keyof Extra> & (keyof Extra extends never ? unknown : z.output<z.ZodObject<Extra>>)
  >;
