import { CST, Lexer } from "yaml";
import { LIMITS } from "../../engine/limits.ts";
import { figure } from "../../engine/words.ts";

const NODE_STARTS = new Set([
  "scalar",
  "single-quoted-scalar",
  "double-quoted-scalar",
  "alias",
  "flow-seq-start",
  "flow-map-start",
]);
const OTHER_MARKS_A_VALUE = 6;

/** The parser needs about 700 bytes for each, which a count of bytes does not bound. The lexer needs none. */
function hasTooManyValues(text: string): boolean {
  if (text.length <= LIMITS.worldFileValues) return false;
  let [values, marks] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (NODE_STARTS.has(CST.tokenType(lexeme) ?? "")) values++;
    // Comments and blank lines take memory too.
    if (Math.max(values, ++marks / OTHER_MARKS_A_VALUE) > LIMITS.worldFileValues) return true;
  }
  return false;
}

/** The limit that a world file's text is past, if any. Reading and writing both ask, so that they cannot disagree. */
export function limitPassed(text: string): string | undefined {
  const bytes = new TextEncoder().encode(text.slice(0, LIMITS.worldFileBytes + 1)).length;
  if (bytes > LIMITS.worldFileBytes) return `${LIMITS.worldFileBytes / 1e6} MB`;
  return hasTooManyValues(text) ? `${figure(LIMITS.worldFileValues)} keys and values` : undefined;
}
