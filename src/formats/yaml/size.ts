import { LIMITS } from "../../engine/limits.ts";
import { figure } from "../../engine/words.ts";

/**
 * No value starts without one of these, and each makes two at most, of about 120 bytes each while they are parsed.
 * The colon of a key makes both the key and its value, so the comma before that key counts for half, and a brace not at all.
 */
const MARK = /(,)(?= ?"?\w{1,40}"?:)|\{(?! ?"?\w{1,40}"?:)|[,:?[]|-(?!\S)|^\.\.\./gm;

function hasTooManyMarks(text: string): boolean {
  if (text.length <= LIMITS.worldFileMarks) return false;
  let marks = 0;
  for (const [, half] of text.matchAll(MARK)) {
    marks += half ? 0.5 : 1;
    if (marks > LIMITS.worldFileMarks) return true;
  }
  return false;
}

/** The limit that a typed file is past, if any. Reading and writing both ask, so that they cannot disagree. */
export function limitPassed(text: string, mostBytes: number = LIMITS.worldFileBytes): string | undefined {
  if (new TextEncoder().encode(text.slice(0, mostBytes + 1)).length > mostBytes) return `${mostBytes / 1e6} MB`;
  return hasTooManyMarks(text) ? `${figure(LIMITS.worldFileMarks)} commas, colons, dashes and brackets` : undefined;
}
