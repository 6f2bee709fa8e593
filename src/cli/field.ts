import type * as z from "zod";
import { pictureUrl } from "../world/commands/campaign.ts";

/** What the command line needs to know of one field of a command's input. */
export interface Field {
  key: string;
  about: string;
  required: boolean;
  list: boolean;
  /** What to call its value in the help. A `switch` has none. */
  kind: "switch" | "number" | "picture" | "text";
  choices: string[];
  initial: unknown;
}

/** Reads a field's schema from the outside in, past its wrappers and its lenient reader. */
export function fieldOf(key: string, schema: z.core.$ZodType): Field {
  const field: Field = { key, about: "", required: true, list: false, kind: "text", choices: [], initial: undefined };
  for (let layer: z.core.$ZodType | undefined = schema; layer; ) {
    const def: z.core.$ZodTypes["_zod"]["def"] = (layer as z.core.$ZodTypes)._zod.def;
    field.about ||= (layer as z.ZodType).description ?? "";
    if (layer === pictureUrl) field.kind = "picture";
    if (def.type === "optional" || def.type === "default" || def.type === "prefault") field.required = false;
    if (def.type === "default") field.initial = def.defaultValue;
    if (def.type === "array") field.list = true;
    if (def.type === "boolean") field.kind = "switch";
    if (def.type === "number") field.kind = "number";
    if (def.type === "enum") field.choices = Object.values(def.entries).map(String);
    if (def.type === "literal") field.choices = def.values.map(String);

    if (def.type === "pipe") layer = def.out;
    else if (def.type === "array") layer = def.element;
    else layer = "innerType" in def ? def.innerType : undefined;
  }
  return field;
}
