import { LIMITS } from "../../engine/limits.ts";
import { figure } from "../../engine/words.ts";

/** No value starts without one of these, and each makes two at most, of about 120 bytes each while they are parsed. */
const MARK = /[,:?[{]|-(?!\S)|^\.\.\./gm;

function hasTooManyMarks(text: string): boolean {
  MARK.lastIndex = 0;
  for (let marks = 0; MARK.test(text); ) if (++marks > LIMITS.worldFileMarks) return true;
  return false;
}

/** The limit that a typed file is past, if any. Reading and writing both ask, so that they cannot disagree. */
export function limitPassed(text: string, mostBytes: number = LIMITS.worldFileBytes): string | undefined {
  if (new TextEncoder().encode(text.slice(0, mostBytes + 1)).length > mostBytes) return `${mostBytes / 1e6} MB`;
  return hasTooManyMarks(text) ? `${figure(LIMITS.worldFileMarks)} commas, colons, dashes and brackets` : undefined;
}
