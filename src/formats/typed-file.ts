import { wordKey } from "../engine/fields.ts";
import { LIMITS } from "../engine/limits.ts";
import { refuse } from "../engine/refusal.ts";
import { refuseProblems } from "./problems.ts";
import type { Outline } from "./yaml/outline.ts";
import { limitPassed } from "./yaml/size.ts";
import { parsed } from "./yaml/syntax.ts";
import { Values } from "./yaml/values.ts";

const NEW_LINE = 10;

/** A YAML or JSON file as typed, with every value still text, that can say which line anything is on. */
export class TypedFile {
  readonly data: unknown;
  private readonly text: string;
  private readonly outline: Outline;

  constructor(typed: string, label: string, mostBytes: number = LIMITS.worldFileBytes) {
    const limit = limitPassed(typed, mostBytes);
    if (limit) refuse(`${label} is past the limit of ${limit}.`);
    const source = parsed(typed);
    const { data, outline, faults } = new Values(source, mostBytes);
    this.text = source.text;
    this.outline = outline;
    this.data = data;
    const problems = (source.fault ? [source.fault] : faults).map(({ at, message }) => ({
      line: this.lineAt(at),
      message,
    }));
    refuseProblems(label, problems);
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
    return this.lineAt(this.outline.find(path));
  }

  private lineAt(offset: number): number {
    let line = 1;
    for (let at = 0; at < offset; at++) if (this.text.charCodeAt(at) === NEW_LINE) line++;
    return line;
  }
}
