/** A letter refers to records by id, and gets their names only when it is read. */

import type { Call } from "../../engine/command.ts";
import type { Ref } from "../../engine/event.ts";
import { hasParts } from "../../engine/has-parts.ts";
import type { State } from "../../engine/records/state.ts";
import { lookUp } from "../../engine/text/names.ts";
import type { Ordered, Orders } from "../../world/orders.ts";
import type { Lens } from "../../world/visibility.ts";

/** `name` is what the letter's sender called the record. */
export type NamedRef = Ref & { name: string };

/** An order as it is saved: a `NamedRef` stands for each name, in the input and in the line. */
export interface SavedOrder extends Call {
  line: (string | NamedRef)[];
}

/** What to write for a reference. */
export type Naming = (ref: NamedRef) => string;

const isRef = (value: unknown): value is NamedRef => hasParts(value) && "kind" in value && "id" in value;

/** Copies an input, with each plain value or reference replaced. An item of a list counts as being in the list's field. */
function swapped<T>(value: T, swap: (leaf: unknown, field: string) => unknown, field = ""): T {
  if (Array.isArray(value)) return value.map((item) => swapped(item, swap, field)) as T;
  if (!hasParts(value) || isRef(value)) return swap(value, field) as T;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, swapped(item, swap, key)])) as T;
}

export const nameIn =
  (state: State): Naming =>
  ({ kind, id, name }) =>
    state.get<NamedRef>({ name: kind }, id)?.name ?? name;

/** A thing that has been hidden may have been renamed too, so its sender reads the name that they sent. */
export const nameThrough =
  (lens: Lens): Naming =>
  ({ kind, id, name }) =>
    lens.find(kind, id)?.name ?? name;

export const worded = (part: string | NamedRef, naming: Naming): string => (isRef(part) ? naming(part) : part);

export const callWith = ({ command, input }: Call, naming: Naming): Call => ({
  command,
  input: swapped(input, (leaf) => (isRef(leaf) ? naming(leaf) : leaf)),
});

export const orderWith = (order: SavedOrder, naming: Naming): Ordered => ({
  ...callWith(order, naming),
  line: order.line.map((part) => worded(part, naming)).join(""),
});

/** A name that fits no record is left as it is, for its command to refuse. */
export function withRefs({ command, input }: Call, { references }: Orders, state: State, faction: string): Call {
  const refer = (name: unknown, field: string) => {
    const reference = references[field];
    if (!reference || typeof name !== "string") return name;
    const records = reference.among?.(state, faction) ?? state.all(reference.kind);
    const record = lookUp(records, reference.unalias?.(state, name) ?? name);
    return record ? { kind: reference.kind.name, id: record.id, name } : name;
  };
  return { command, input: swapped(input, refer) };
}

/** No typed text can hold a control character. */
const MARK = "\0";

/** Finds where the names fall in a line, by wording the call with a stand-in for each. */
export function savedOrder(call: Call, line: (call: Call) => string): SavedOrder {
  const standIn: Naming = ({ kind, id, name }) => MARK + JSON.stringify({ kind, id, name }) + MARK;
  const parts = line(callWith(call, standIn)).split(MARK);
  return { ...call, line: parts.map((part, at) => (at % 2 === 1 ? JSON.parse(part) : part)) };
}
