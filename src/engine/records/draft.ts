import type { Facts, Narrating } from "../event.ts";
import type { RecordSet } from "./record-set.ts";
import { type Change, type Kind, type Single, State, type Stored } from "./state.ts";

/** A deep copy of plain data. It is several times quicker than going through JSON, which tells in a forecast. */
export function copy<T>(value: T): T {
  if (Array.isArray(value)) return value.map((item) => (typeof item === "object" && item ? copy(item) : item)) as T;
  const own = { ...value };
  for (const key in own) {
    const item = own[key];
    if (typeof item === "object" && item) own[key] = copy(item);
  }
  return own;
}

/** What a draft has done to one kind. */
interface Writing {
  set: RecordSet;
  /** The records that are the draft's own copies, and may be mutated. */
  own: Map<string, Stored>;
  touched: Map<string, Change>;
  topRank: number | undefined;
  writes: number;
}

/** A state that a command writes on. Dropping it undoes everything; `changes` is what gets saved. */
export class Draft extends State {
  /** Set on a draft that will be saved. Without one, events and decisions get no words. */
  narrator: Narrating | undefined;
  /** Hears what the shared world announces. A draft that only tries something out has none. */
  listener: ((topic: string, notice: object) => void) | undefined;
  /** Something great that its command has brought about, which the GM may want to hold for the table. */
  climax: Facts | undefined;
  /** Rises whenever a record is written or opened for editing. */
  writes = 0;
  private readonly copied = new Set<string>();
  private readonly writings = new Map<string, Writing>();
  private readonly touched: Change[] = [];
  private idsLent = 0;

  /** A `throwaway` is never saved, as in a forecast, so it keeps no changes and no paged records. */
  constructor(
    from?: State,
    readonly throwaway = false,
  ) {
    super(from);
  }

  /** Makes a paged record, read from the store, visible to the command. */
  lend(kindName: string, record: Stored): void {
    this.writing(kindName).set.set(record.id, record);
  }

  /**
   * A record that may be mutated. Objects read before its first edit keep their old values.
   * A field that `where` or `filed` goes by must be set before the next such look-up.
   */
  edit<T extends Stored>(of: Kind<T> | Single<T>, id: string): T {
    const writing = this.writings.get(of.name);
    const written = writing?.own.get(id);
    if (!writing || !written) return this.put(of, "initial" in of ? this.one(of) : this.must(of, id));
    this.writes++;
    writing.writes++;
    writing.set.touch(id);
    return written as T;
  }

  editOne<T extends Stored>(of: Single<T>): T {
    return this.edit(of, of.initial.id);
  }

  /** Sets the fields that are given, and leaves those that are undefined. */
  patch<T extends Stored>(of: Kind<T>, id: string, fields: { [F in keyof T]?: T[F] | undefined }): T {
    // Written anew, so that the lists that are in order of rank are made again.
    const record = fields.rank === undefined ? this.edit(of, id) : this.put(of, this.must(of, id));
    for (const field in fields) if (fields[field] !== undefined) record[field] = fields[field] as T[typeof field];
    return record;
  }

  put<T extends Stored>(of: Kind<T>, record: T): T {
    const own = copy(record);
    this.write(of, own.id, own, true);
    return own;
  }

  /** Like `put`, with no copy, for a record whose parts nothing will mutate. */
  adopt<T extends Stored>(of: Kind<T>, record: T): Readonly<T> {
    this.write(of, record.id, record, false);
    return record;
  }

  /** Takes the rank that puts a record at the end of its list. */
  nextRank(of: Kind<Stored>): number {
    const writing = this.writing(of.name);
    writing.topRank = (writing.topRank ?? writing.set.all().at(-1)?.rank ?? 0) + 1;
    return writing.topRank;
  }

  /** Puts a record at the end of its list. */
  append<T extends Stored & { rank: number }>(of: Kind<T>, record: Omit<T, "rank">): T {
    return this.put(of, Object.assign({}, record, { rank: this.nextRank(of) }) as T);
  }

  remove(of: Kind<Stored>, id: string): void {
    this.write(of, id, null, false);
  }

  /** As `writes`, for some kinds alone. */
  writesTo(kinds: readonly Kind<Stored>[]): number {
    let writes = 0;
    for (const { name } of kinds) writes += this.writings.get(name)?.writes ?? 0;
    return writes;
  }

  /** An id that is good enough for a throwaway. No saved id holds a space. */
  passingId(): string {
    return `new ${++this.idsLent}`;
  }

  /** A throwaway gives those since it was last asked. */
  removed(): Change[] {
    if (this.throwaway) return this.touched.splice(0).filter(({ kind, id }) => !this.sets.get(kind)?.byId.has(id));
    return this.touched.filter((change) => change.before && !change.after);
  }

  /** The records of these kinds that it has written so far, though perhaps with no change. Not for a throwaway. */
  changesTo(...kinds: Kind<Stored>[]): Change[] {
    return kinds.flatMap(({ name }) => [...(this.writings.get(name)?.touched.values() ?? [])]);
  }

  changes(): Change[] {
    const changes: Change[] = [];
    for (const change of this.touched) {
      const after = JSON.stringify(change.after);
      if (after !== JSON.stringify(change.before)) changes.push({ ...change, after: JSON.parse(after) });
    }
    return changes;
  }

  private writing(name: string): Writing {
    let writing = this.writings.get(name);
    if (!writing) {
      writing = {
        set: this.ownSet(name, this.copied),
        own: new Map(),
        touched: new Map(),
        topRank: undefined,
        writes: 0,
      };
      this.writings.set(name, writing);
    }
    return writing;
  }

  private write(of: Kind<Stored>, id: string, after: Stored | null, mutable: boolean): void {
    if (this.throwaway && of.paged) return;
    const writing = this.writing(of.name);
    const { set, own, touched } = writing;
    writing.writes++;
    this.writes++;
    if (!this.throwaway) {
      let change = touched.get(id);
      if (!change) {
        change = { kind: of.name, id, before: set.byId.get(id) ?? null, after, ...(of.paged && { paged: true }) };
        touched.set(id, change);
        this.touched.push(change);
      }
      change.after = after;
    } else if (!after) this.touched.push({ kind: of.name, id, before: null, after });
    if (after && mutable) own.set(id, after);
    else own.delete(id);
    set.set(id, after);
  }
}
