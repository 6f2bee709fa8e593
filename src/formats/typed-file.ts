import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";
import { wordKey } from "../engine/fields.ts";
import { Refusal } from "../engine/refusal.ts";
import { refuseProblems } from "./problems.ts";

const HINTS: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: "Check the indentation, and put any text that holds a colon in quotes.",
};

const REWORDED: Record<string, string> = {
  MULTIPLE_DOCS: "A file holds one world: take out the “---” line.",
  RESOURCE_EXHAUSTION: "Lists or braces are nested too deeply.",
};

/** What pasting leaves behind. Each sets off a run of errors that do not name it, so it is reported in their place. */
const SLIPS = [
  [/^```/m, "This is a Markdown fence. Take it out, and the one that closes it."],
  [/^ *\/\//m, "A comment starts with #, and not with //."],
  [/^ *\t/m, "This is indented with a tab. Indent with spaces."],
  [/(?:^ *-?|:)\u00a0/m, "This holds a no-break space, as text pasted from a web page can. Type an ordinary one."],
] as const;

/** Inside braces a comma ends a value, so `{ families: 1,200 }` arrives as `families: 1` and a key `200`. */
function rejoinThousands(map: YAMLMap): void {
  for (let at = map.items.length - 1; at > 0; at--) {
    const { key, value } = map.items[at] as YAMLMap["items"][number];
    const before = map.items[at - 1];
    const head = before?.value ?? before?.key;
    if (value !== null || !isScalar(key) || !isScalar(head)) continue;
    if (!/^\d{3}(,\d{3})*$/.test(String(key.value)) || !/^-?\d{1,3}$/.test(String(head.value))) continue;
    if (key.range?.[0] !== (head.range?.[1] ?? 0) + 1) continue;
    head.value = `${head.value},${key.value}`;
    map.items.splice(at, 1);
  }
}

/** A YAML or JSON file as typed, with every value still text, that can say which line anything is on. */
export class TypedFile {
  readonly data: unknown;
  private readonly document: Document;
  private readonly lines = new LineCounter();

  constructor(typed: string, label: string) {
    const text = typed.replace(/\r\n?/g, "\n");
    // The failsafe schema keeps `007`, `1.10` and `No` as they were typed; each field reads its own type.
    this.document = parseDocument(text, {
      schema: "failsafe",
      customTags: ["null"],
      merge: true,
      lineCounter: this.lines,
      prettyErrors: false,
      uniqueKeys: false,
    });
    const problems = [...this.document.errors, ...this.document.warnings].map(({ pos, code, message }) => ({
      line: this.lines.linePos(pos[0]).line,
      message: REWORDED[code] ?? `${message}. ${HINTS[code] ?? ""}`.trim(),
    }));
    for (const [pattern, message] of problems.length > 0 ? SLIPS : []) {
      const at = text.search(pattern);
      if (at >= 0) refuseProblems(label, [{ line: this.lines.linePos(at).line, message }]);
    }
    visit(this.document, {
      Map: (_, map) => {
        if (map.flow) rejoinThousands(map);
        // Checked here because the parser's own check takes time in the square of a map's size.
        const seen = new Set<unknown>();
        for (const { key } of map.items) {
          if (!isScalar(key)) problems.push({ line: this.lineOf(key), message: "A key must be a plain word." });
          else if (seen.has(key.value))
            problems.push({ line: this.lineOf(key), message: `“${key.value}” is given twice.` });
          else seen.add(key.value);
        }
      },
      // YAML would drop the end of `Legion #9` without a word.
      Scalar: (_, scalar) => {
        if (scalar.type !== "PLAIN" || !/^\d/.test(scalar.comment ?? "")) return;
        const message = "A # starts a comment. Put the text in quotes, or a space after the # if it is a comment.";
        problems.push({ line: this.lineOf(scalar), message });
      },
      Seq(_, list) {
        list.items = list.items.filter((item) => !(isScalar(item) && item.value === null));
      },
    });
    refuseProblems(label, problems);
    try {
      this.data = this.document.toJS();
    } catch (error) {
      throw new Refusal(`${label} cannot be read: ${(error as Error).message}. Put text that starts with * in quotes.`);
    }
  }

  /** Takes the key at the end of `path` out of `data`. False when there is none, as for a list's item. */
  drop(path: readonly PropertyKey[]): boolean {
    let holder = this.data as Record<PropertyKey, unknown>;
    for (const [at, step] of path.entries()) {
      if (typeof holder !== "object" || holder === null) return false;
      if (typeof step === "number") {
        if (Array.isArray(holder)) holder = holder[step];
        continue;
      }
      const key = Object.hasOwn(holder, step)
        ? step
        : Object.keys(holder).find((each) => wordKey(each) === wordKey(String(step)));
      if (key === undefined) return false;
      if (at === path.length - 1) return delete holder[key];
      holder = holder[key] as typeof holder;
    }
    return false;
  }

  /** The line of the deepest part of `path` that is in the file. */
  line(path: readonly PropertyKey[]): number {
    let node: unknown = this.document.contents;
    let found = node;
    for (const step of path) {
      if (isAlias(node)) node = node.resolve(this.document);
      if (isMap(node) && typeof step === "string") {
        const pairs = node.items.filter(({ key }) => wordKey(String(key)) === wordKey(step));
        const pair = pairs.find(({ key }) => String(key) === step) ?? pairs[0];
        if (!pair) break;
        [found, node] = [pair.key, pair.value];
      } else if (isSeq(node) && typeof step === "number") found = node = node.items[step] ?? node;
    }
    return this.lineOf(found);
  }

  private lineOf(node: unknown): number {
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : 1;
  }
}
