import { wordKey } from "../../engine/fields.ts";

/** Where each value of a file is, in a few bytes each. Values go by the number of the parser's event that opens them. */
export class Outline {
  /** The offset of each in the text, or that of its key. */
  readonly starts: Int32Array;
  /** The first value inside each, or 0. An alias has that of what it stands for. */
  readonly firsts: Int32Array;
  /** The value after each in its list or set of keys, or 0. */
  readonly nexts: Int32Array;
  readonly keys: (string | undefined)[];

  constructor(events: number) {
    this.starts = new Int32Array(events);
    this.firsts = new Int32Array(events);
    this.nexts = new Int32Array(events);
    this.keys = new Array(events);
  }

  /** The offset of the deepest part of `path` that is in the file. */
  find(path: readonly PropertyKey[]): number {
    let node = ROOT;
    for (const step of path) {
      const inside = this.inside(node);
      const isList = this.keys[inside[0] ?? 0] === undefined;
      // A lone item stands for a list of one.
      if (typeof step === "number") node = (isList && inside[step]) || node;
      else if (!isList) {
        const wanted = wordKey(String(step));
        const found =
          inside.find((each) => this.keys[each] === step) ??
          inside.find((each) => wordKey(this.keys[each] ?? "") === wanted);
        if (!found) break;
        node = found;
      }
    }
    return this.starts[node] ?? 0;
  }

  private inside(node: number): number[] {
    const nodes: number[] = [];
    for (let each = this.firsts[node]; each; each = this.nexts[each]) nodes.push(each);
    return nodes;
  }
}

/** Event 0 opens the document. */
export const ROOT = 1;
