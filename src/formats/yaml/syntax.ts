/** From YAML or JSON to the parser's events, with a fault worded for someone who has never read the YAML standard. */
import { type Event, getScalarValue, parseEvents, SCALAR_STYLE, type ScalarEvent, YAMLException } from "js-yaml";
import { capital } from "../../engine/words.ts";

/** `at` is an offset in the text. */
export interface Fault {
  at: number;
  message: string;
}

export interface Parsed {
  /** The text that offsets are in. Its lines are those of the file. */
  text: string;
  events: Event[];
  fault?: Fault;
  words(scalar: ScalarEvent): string;
}

const INDENTATION = "Check the indentation, and put any text that holds a colon in quotes.";
const UNINDENTED = "deficient indentation";

const REWORDED = [
  [/^deficient/, "A quote, bracket or brace is not closed. If it goes on in the next line, indent that line."],
  [/unexpected end.*quoted/, "A quote is not closed."],
  [/unexpected end.*flow/, "A bracket or brace is not closed."],
  [/multiline key|expected ':'|whitespace character is expected/, "A key needs a colon after it, and then a space."],
  [/^bad indentation|document separator/, `This line cannot be read. ${INDENTATION}`],
  [/^missed comma/, "A comma, or a closing bracket or brace, is missing before this."],
  [/found ','/, "There is nothing before this comma."],
  [/maxDepth/, "Lists or braces are nested too deeply."],
  [/non-printable|valid JSON character|null byte/, "This holds a control character, which cannot be shown."],
  [/escape|hexadecimal/, "Between double quotes, a backslash is written twice."],
] as const;

/** What pasting leaves behind. Each sets off an error that does not name it, so it is reported in its place. */
const SLIPS = [
  [/^```/m, "This is a Markdown fence. Take it out, and the one that closes it."],
  [/^ *\/\//m, "A comment starts with #, and not with //."],
  [/^ *\t/m, "This is indented with a tab. Indent with spaces."],
  [/(?:^ *-?|:)\u00a0/m, "This holds a no-break space, as text pasted from a web page can. Type an ordinary one."],
  [/(?:^ *-|:) +[@%`]/m, "Put text that starts with @, % or ` in quotes."],
] as const;

/** The parser comes upon some faults only at a later line. */
function causeOf(text: string, reason: string, position: number): number {
  if (/^deficient|unexpected end/.test(reason)) return text.slice(0, position).trimEnd().length;
  if (!reason.includes("multiline key")) return position;
  // A key with no colon has run on through every line that is indented further.
  const lines = text.slice(0, position).split("\n");
  const depth = lines.pop()?.search(/\S|$/) ?? 0;
  const start = lines.findLastIndex((line) => /\S/.test(line) && line.search(/\S/) <= depth);
  return lines.slice(0, start + 1).join("\n").length;
}

function faultOf(text: string, { reason, mark }: YAMLException): Fault {
  // JSON may be indented with tabs.
  const isJson = /^\s*\{/.test(text);
  for (const [pattern, message] of SLIPS) {
    const at = text.search(pattern);
    if (at >= 0 && !(isJson && message.includes("tab"))) return { at, message };
  }
  return {
    at: causeOf(text, reason, mark?.position ?? 0),
    message: REWORDED.find(([pattern]) => pattern.test(reason))?.[1] ?? `${capital(reason.slice(0, 200))}.`,
  };
}

function tried(text: string): Event[] | YAMLException {
  try {
    return parseEvents(text, {});
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

/** People close a list of several lines under its key, which the standard forbids. Each such closer gets a space. */
const withClosersIndented = (text: string) => text.replace(/^( *)(?=[\]}])/gm, "$1 ");

/** The parser takes a tab between brackets for indentation. This moves nothing, so values keep their own tabs. */
const withoutInnerTabs = (text: string) => text.replace(/\S.*/g, (line) => line.replaceAll("\t", " "));

/** A block of prose keeps its indentation, so those spaces come out of it again. */
function wordsAsTyped(text: string, scalar: ScalarEvent): string {
  if (scalar.style !== SCALAR_STYLE.LITERAL_BLOCK && scalar.style !== SCALAR_STYLE.FOLDED_BLOCK)
    return getScalarValue(text, scalar);
  const block = text.slice(scalar.valueStart, scalar.valueEnd).replace(/ (?=[\]}])(?<=^ +)/gm, "");
  const indent = Math.min(scalar.indent, /^ *(?=[^ \n])/m.exec(block)?.[0].length ?? scalar.indent);
  return getScalarValue(block, { ...scalar, indent, valueStart: 0, valueEnd: block.length });
}

export function parsed(typed: string): Parsed {
  let text = typed.replace(/\r\n?/g, "\n");
  let events = tried(text);
  const lenient = events instanceof YAMLException && events.reason === UNINDENTED;
  if (lenient) {
    text = withClosersIndented(text);
    events = tried(withoutInnerTabs(text));
  }
  const words = (scalar: ScalarEvent) => (lenient ? wordsAsTyped : getScalarValue)(text, scalar);
  return Array.isArray(events) ? { text, events, words } : { text, events: [], words, fault: faultOf(text, events) };
}
