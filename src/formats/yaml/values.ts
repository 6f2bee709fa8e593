/**
 * From the parser's events to plain data in which every value is still text, so that `007`, `1.10` and `No` stay as
 * they were typed and each field reads its own type.
 */
import {
  type AliasEvent,
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from "js-yaml";
import { LIMITS } from "../../engine/limits.ts";
import { MOST_FAULTS } from "../../engine/wary-array.ts";
import { clip, figure } from "../../engine/words.ts";
import { Outline, ROOT } from "./outline.ts";
import type { Fault, Parsed } from "./syntax.ts";

type Keyed = Record<string, unknown>;

const NULLS = new Set(["", "~", "null", "Null", "NULL"]);
const TAGS = new Set(["!", "!!str", "!!null", "!!seq", "!!map"]);

/** About what a value takes when written out, besides its own text. */
const BYTES_A_VALUE = 8;

/** What follows the last value read, when this one is plain text and when it is empty. */
const NUMBER_AFTER = /([ \t]+#\d)?/y;
const NUMBER_INSTEAD = /["'\]}\s]{0,200}[:-]([ \t]+#\d)?/y;

const isKeyed = (value: unknown): value is Keyed => typeof value === "object" && !!value && !Array.isArray(value);

/** Assigning to `__proto__` would set no key. */
function set(map: Keyed, key: string, value: unknown): void {
  if (key === "__proto__") Object.defineProperty(map, key, { value, enumerable: true, configurable: true });
  else map[key] = value;
}

export class Values {
  readonly outline: Outline;
  readonly faults: Fault[] = [];
  readonly data: unknown = null;
  private readonly anchors = new Map<string, { node: number; value: unknown; bytes: number }>();
  private node = ROOT;
  /** The offset up to which the text has been read. */
  private reached = 0;
  private bytes = 0;
  private aliased = 0;
  private givenUp = false;

  /** Aliases may stand for `mostBytes` in all. It uses the events up, for they take more memory than the data does. */
  constructor(
    private readonly source: Parsed,
    private readonly mostBytes: number,
  ) {
    this.outline = new Outline(source.events.length);
    if (source.events.length === 0) return;
    this.data = this.value();
    if (this.isSound() && source.events.length > this.node + 1) {
      const at = this.reached + source.text.slice(this.reached).search(/^(---|\.\.\.)/m);
      this.fault("A file holds one world: take out the “---” line.", at);
    }
  }

  private isSound = () => this.faults.length <= MOST_FAULTS && !this.givenUp;

  private fault(message: string, at = this.reached): null {
    this.faults.push({ at, message });
    return null;
  }

  private giveUp(message: string, at?: number): null {
    this.givenUp = true;
    return this.fault(message, at);
  }

  private take(): Event {
    const events: (Event | undefined)[] = this.source.events;
    const event = events[this.node] as Event;
    events[this.node++] = undefined;
    return event;
  }

  /** False at the end of a list or a set of keys, which it passes. */
  private more(parent: number, read: number, what: string): boolean {
    if (!this.isSound()) return false;
    if (this.source.events[this.node]?.type === EVENT_ID.POP) this.take();
    else if (read < LIMITS.worldFileItems) return true;
    else
      this.giveUp(`This is past the limit of ${figure(LIMITS.worldFileItems)} ${what}.`, this.outline.starts[parent]);
    return false;
  }

  private value(): unknown {
    const { node, bytes } = this;
    const { text } = this.source;
    const event = this.take() as ScalarEvent | SequenceEvent | MappingEvent | AliasEvent;
    if (event.type === EVENT_ID.ALIAS) return this.alias(node, event);
    if (event.tagStart >= 0 && !TAGS.has(text.slice(event.tagStart, event.tagEnd)))
      this.fault("Put text that starts with ! in quotes.", event.tagStart);
    this.reached = Math.max(this.reached, event.type === EVENT_ID.SCALAR ? event.valueStart : event.start);
    this.outline.starts[node] = this.reached;
    this.bytes += BYTES_A_VALUE;
    let value: unknown;
    if (event.type === EVENT_ID.SCALAR) value = this.scalar(event);
    else value = event.type === EVENT_ID.SEQUENCE ? this.list(node) : this.keyed(node, event);
    if (event.anchorStart >= 0)
      this.anchors.set(text.slice(event.anchorStart, event.anchorEnd), { node, value, bytes: this.bytes - bytes });
    return value;
  }

  private alias(node: number, { anchorStart, anchorEnd }: AliasEvent): unknown {
    const name = this.source.text.slice(anchorStart, anchorEnd);
    const anchor = this.anchors.get(name);
    this.outline.starts[node] = this.reached = anchorEnd;
    if (!anchor)
      return this.fault(`Nothing above is marked “&${clip(name, 60)}”. Put text that starts with * in quotes.`);
    this.outline.firsts[node] = this.outline.firsts[anchor.node] as number;
    this.bytes += anchor.bytes;
    this.aliased += anchor.bytes;
    if (this.aliased <= this.mostBytes) return anchor.value;
    return this.giveUp(`Written out, the aliases (*) would be past the limit of ${this.mostBytes / 1e6} MB.`);
  }

  private scalar(event: ScalarEvent): string | null {
    const words = this.source.words(event);
    this.bytes += words.length;
    this.reached = Math.max(this.reached, event.valueEnd);
    if (event.style !== SCALAR_STYLE.PLAIN) return words;
    // YAML would drop the end of `Legion #9` without a word.
    const after = words === "" ? NUMBER_INSTEAD : NUMBER_AFTER;
    after.lastIndex = this.reached;
    const [passed = "", comment] = after.exec(this.source.text) ?? [];
    this.reached += passed.length;
    if (comment) this.fault("A # starts a comment. Put the text in quotes, or a space after the # if it is a comment.");
    return NULLS.has(words) && !this.source.text.startsWith("!!str", event.tagStart) ? null : words;
  }

  private link(parent: number, before: number, node: number): number {
    if (before) this.outline.nexts[before] = node;
    else this.outline.firsts[parent] = node;
    return node;
  }

  /** An item left empty is left out. */
  private list(parent: number): unknown[] {
    const items: unknown[] = [];
    for (let [last, read] = [0, 0]; this.more(parent, read, "items"); read++) {
      const { node } = this;
      const item = this.value();
      if (item === null) continue;
      items.push(item);
      last = this.link(parent, last, node);
    }
    return items;
  }

  /** Inside braces a comma ends a value, so `{ families: 1,200 }` arrives as `families: 1` and a key `200`. */
  private withThousands(value: unknown): unknown {
    if (typeof value !== "string" || !/^-?\d{1,3}$/.test(value)) return value;
    const { events, text } = this.source;
    let number = value;
    for (;;) {
      const [key, empty] = [events[this.node], events[this.node + 1]];
      if (key?.type !== EVENT_ID.SCALAR || empty?.type !== EVENT_ID.SCALAR || empty.valueStart >= 0) return number;
      if (key.valueStart !== this.reached + 1 || !/^,\d{3}$/.test(text.slice(this.reached, key.valueEnd)))
        return number;
      number += `,${this.value()}`;
      this.take();
    }
  }

  private keyed(parent: number, { style }: MappingEvent): Keyed {
    const map: Keyed = {};
    const merged: unknown[] = [];
    for (let [last, keys] = [0, 0]; this.more(parent, keys, "keys"); keys++) {
      const { node } = this;
      const isPlain = (this.source.events[node] as ScalarEvent).style === SCALAR_STYLE.PLAIN;
      const key = this.value() ?? "";
      if (!this.isSound()) break;
      const at = this.outline.starts[node] as number;
      last = this.link(parent, last, this.node);
      const value = style === COLLECTION_STYLE.FLOW ? this.withThousands(this.value()) : this.value();
      this.outline.starts[last] = at;
      this.outline.keys[last] = typeof key === "string" ? key : "";
      if (typeof key !== "string") this.fault("A key must be a plain word.", at);
      else if (Object.hasOwn(map, key)) this.fault(`“${clip(key, 60)}” is given twice.`, at);
      else if (key !== "<<" || !isPlain) set(map, key, value);
      else if ([value].flat().every(isKeyed)) merged.push(value);
      else this.fault("“<<” takes sets of keys, such as an alias (*) of one.", at);
    }
    for (const other of merged.flat() as Keyed[])
      for (const key in other) if (!Object.hasOwn(map, key)) set(map, key, other[key]);
    return map;
  }
}
