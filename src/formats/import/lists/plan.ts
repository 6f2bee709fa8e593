/** Gathers what the lists of one file say, so that a name in one can mean a row of another. */
import type { ImportPlan, Step } from "../../../campaign/import.ts";
import { name as nameSchema } from "../../../engine/fields.ts";
import type { State } from "../../../engine/records/state.ts";
import { nameKey } from "../../../engine/text/names.ts";
import { type Fields, listKey, type RecordKind, valueIn } from "../../../world/kinds/define.ts";
import type { Field, Pair } from "../../../world/kinds/fields.ts";
import { inputOf } from "../../../world/kinds/schemas.ts";
import { FACTIONS } from "../../../world/records.ts";
import { asName, firstNames, type ImportReport, namer, type Reading, requireRoom, tallies } from "../reading.ts";
import { by, itemsIn, keysOf, type Mention, mentionsIn, type Reader, unlinked } from "./cells.ts";
import { pieces, Row } from "./row.ts";

type Named = { id: string; name: string };
type Paged = RecordKind<Fields, Named>;

/** A faction, person or place that the file speaks of. */
export interface Entry {
  kind: Paged;
  /** As it is called in the campaign. */
  name: string;
  /** The record that the campaign has already. */
  old: Named | undefined;
  /** What to set, with references by name. */
  given: Record<string, unknown>;
  /** Undefined for one that is only mentioned. */
  row: Row | undefined;
  from: string;
}

const isEmpty = (value: unknown) => value == null || value === "" || (Array.isArray(value) && value.length === 0);

const readers = new WeakMap<Field, Reader<unknown>>();

function readerOf(field: Field): Reader<unknown> {
  const schema = readers.has(field) ? undefined : inputOf(field);
  if (schema)
    readers.set(field, field.type === "names" ? (text) => schema.safeParse(itemsIn(unlinked(text))).data : by(schema));
  return readers.get(field) as Reader<unknown>;
}

export class ListPlan {
  readonly renamed: ImportReport["renamed"] = [];
  readonly notes: string[] = [];
  /** They run once the factions, people and places are in. */
  readonly steps: Step[] = [];
  /** They run once the `blocks` are in too. */
  readonly lastSteps: Step[] = [];
  blocks: ImportPlan["blocks"];
  /** The ruleset on whose tab the import is best seen. */
  ruleset: string | undefined;
  /** How many of the file's names the campaign has already. */
  matches = 0;
  private readonly added = new Map<string, [amount: number, one: string, many: string]>();
  private readonly waiting: (() => void)[] = [];
  private readonly remarks = new Map<string, string[]>();
  private readonly shelves = new Map<Paged, ReturnType<ListPlan["newShelf"]>>();

  constructor(
    readonly state: State,
    readonly update: boolean,
    readonly label: string,
  ) {}

  private newShelf(kind: Paged) {
    const all = this.state.all(kind);
    return {
      old: new Map(all.map((each) => [nameKey(each.name), each])),
      /** By its name in the file. */
      entries: new Map<string, Entry>(),
      listed: namer([], this.renamed),
      free: namer(
        all.flatMap(({ id, name }) => [id, name]),
        this.renamed,
      ),
      size: all.length,
    };
  }

  private shelf(kind: Paged) {
    const shelf = this.shelves.get(kind) ?? this.newShelf(kind);
    this.shelves.set(kind, shelf);
    return shelf;
  }

  count(amount: number, one: string, many = `${one}s`): void {
    this.added.set(one, [amount + (this.added.get(one)?.[0] ?? 0), one, many]);
  }

  counted = (one: string): number => this.added.get(one)?.[0] ?? 0;

  /** Adds a name to a note of the report, such as `Given a card: …`. */
  remark(opening: string, name: string): void {
    this.remarks.set(opening, this.remarks.get(opening) ?? []);
    this.remarks.get(opening)?.push(name);
  }

  /** For work that names other rows, which may be still to come. */
  later(work: () => void): void {
    this.waiting.push(work);
  }

  oldCalled = (kind: Paged, name: string): Named | undefined => this.shelf(kind).old.get(nameKey(name));

  /** The key under which the file or the campaign has a name, with or without its “The”. */
  private keyOfKnown(kind: Paged, name: string): string | undefined {
    const { old, entries } = this.shelf(kind);
    return keysOf(name).find((key) => entries.has(key) || old.has(key));
  }

  knows = (kind: Paged, name: string): boolean => this.keyOfKnown(kind, name) !== undefined;

  private put(kind: Paged, typed: string, old: Named | undefined, from: string, row?: Row): Entry {
    const shelf = this.shelf(kind);
    const entry = { kind, name: old?.name ?? shelf.free(typed), old, given: {}, row, from };
    shelf.entries.set(nameKey(typed), entry);
    if (old) return entry;
    requireRoom(this.label, ++shelf.size, kind.most ?? Infinity, listKey(kind));
    this.count(1, kind.noun, listKey(kind));
    return entry;
  }

  /** The name in a row, which is a fault if there is none. */
  nameIn(row: Row, noun: string): string | undefined {
    if (row.peek("name") === undefined) row.fault(`It names no ${noun}.`);
    return row.must("name", nameSchema);
  }

  /**
   * The entry for some rows. A name that the campaign has is that same record in an update, or if it `joins`. One that
   * the file has had already is a namesake if `apart`.
   */
  enter(kind: Paged, name: string, rows: Row[], how: { joins?(id: string): boolean; apart?: boolean } = {}): Entry {
    const shelf = this.shelf(kind);
    const typed = how.apart ? shelf.listed(name) : name;
    const old = shelf.old.get(nameKey(typed));
    if (old) this.matches++;
    const same = old && (this.update || how.joins?.(old.id)) ? old : undefined;
    const entry = shelf.entries.get(nameKey(typed)) ?? this.put(kind, typed, same, rows[0]?.from ?? "");
    entry.row = Row.of(entry.row ? [entry.row, ...rows] : rows);
    for (const row of rows) row.result = { name: entry.name, old: entry.old !== undefined };
    return entry;
  }

  /** What a name in a cell means: a row of the file, a record of the campaign, or else a new one. */
  refer(kind: Paged, name: string, from: string): Entry {
    const { old, entries } = this.shelf(kind);
    const typed = asName(name);
    const key = this.keyOfKnown(kind, typed) ?? nameKey(typed);
    const known = entries.get(key);
    if (known) return known;
    const entry = this.put(kind, old.get(key)?.name ?? typed, old.get(key), from);
    if (!entry.old && kind.name === FACTIONS.name)
      this.remark(`New ${listKey(kind)} that the file only mentions`, entry.name);
    return entry;
  }

  /**
   * Takes a cell of names. One that says more than its names is kept as a field too, as is any if `kept`. With `one`
   * no comma parts it, and with `any` it is one name however it looks.
   */
  mentioned(row: Row, column: string, kind: Paged, { one = false, any = false, kept = false } = {}): Entry[] {
    const read = (text: string) =>
      mentionsIn(any ? unlinked(text) : text, (name) => any || this.knows(kind, name), one);
    const saysMore = (all: Mention[]) => kept || all.some(({ remark }) => remark);
    return (row.fit(column, read, saysMore) ?? []).map(({ name }) => this.refer(kind, name, row.from));
  }

  /** Only an update replaces what the campaign has. */
  maySet = ({ old }: Entry, key: string): boolean => !old || this.update || isEmpty(valueIn(old, key));

  /** Sets each of these fields from the column of its name. */
  fill(entry: Entry, ...keys: string[]): void {
    const { kind, row, given, old } = entry;
    for (const key of keys) {
      const read = readerOf(kind.fields[key] as Field);
      const fits = (text: string) => {
        const value = key === "notes" ? text : read(text);
        return this.maySet(entry, key) || value === valueIn(old ?? {}, key) ? value : undefined;
      };
      if (key === "notes" && old && row?.exported) row.take(key);
      const value = row?.fit(key, fits);
      if (value !== undefined) given[key] = value;
    }
  }

  private ownFields({ row, old, given }: Entry): Pair[] {
    const [notes, ...more] = pieces(String(given.notes ?? ""));
    if (notes) given.notes = notes;
    const had = new Map(
      (old ? (valueIn(old, "fields") as Pair[]) : []).map(({ name, value }) => [nameKey(name), value]),
    );
    const own = [...more.map((value, at) => ({ name: `Notes, part ${at + 2}`, value })), ...(row?.ownFields() ?? [])];
    const clashes = ({ name, value }: Pair) => !this.update && (had.get(nameKey(name)) ?? value) !== value;
    return own.map((each) => (clashes(each) ? { ...each, name: `${each.name} (imported)` } : each));
  }

  finish(): Reading {
    for (const work of this.waiting) work();
    const records = [...this.shelves.values()]
      .flatMap(({ entries }) => [...entries.values()])
      .flatMap((entry) => {
        const { kind, name, old, given, from } = entry;
        const fields = this.ownFields(entry);
        if (fields.length > 0) given.fields = fields;
        return old && Object.keys(given).length === 0 ? [] : { kind: kind.name, name, id: old?.id, given, from };
      });
    const { steps, lastSteps, blocks, renamed } = this;
    const remarks = [...this.remarks].map(([opening, names]) => `${opening}: ${firstNames(names, 20).join(", ")}.`);
    return {
      plan: { records, steps, blocks, lastSteps },
      report: {
        title: "",
        added: tallies(...this.added.values()),
        renamed,
        notes: [...this.notes, ...remarks],
        leftOut: [],
      },
    };
  }
}
