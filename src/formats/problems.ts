/** What is wrong with a file, line by line. */

import { Refusal } from "../engine/refusal.ts";
import { MOST_FAULTS } from "../engine/wary-array.ts";
import { count } from "../engine/words.ts";

export interface Problem {
  line: number;
  message: string;
}

export function refuseProblems(label: string, problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const sorted = [...problems].sort((a, b) => a.line - b.line);
  const lines = sorted.slice(0, MOST_FAULTS).map(({ line, message }) => `  line ${line}: ${message}`);
  const amount = `${sorted.length > MOST_FAULTS ? "more than " : ""}${count(lines.length, "problem")}`;
  throw new Refusal([`${label} has ${amount}:`, ...lines].join("\n"));
}
