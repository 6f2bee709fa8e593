/** What is wrong with a file, line by line. */

import type * as z from "zod";
import { Refusal } from "../engine/refusal.ts";
import { MOST_FAULTS } from "../engine/wary-array.ts";
import { count } from "../engine/words.ts";

export interface Problem {
  line: number;
  message: string;
}

/** The option that `z.validate` uses. Without it, zod keeps a fault for each of a million wrong items. */
export const AT_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

export const firstFault = (schema: z.ZodType, data: unknown): z.core.$ZodIssue | undefined =>
  schema.safeParse(data, AT_FIRST_FAULT).error?.issues[0];

export function refuseProblems(label: string, problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const sorted = [...problems].sort((a, b) => a.line - b.line);
  const lines = sorted.slice(0, MOST_FAULTS).map(({ line, message }) => `  line ${line}: ${message}`);
  const amount = `${sorted.length > MOST_FAULTS ? "more than " : ""}${count(lines.length, "problem")}`;
  throw new Refusal([`${label} has ${amount}:`, ...lines].join("\n"));
}
