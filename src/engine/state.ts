/** Whatever a campaign stores is plain JSON with a stable id. `rank` is its place in a list. */
export interface Stored {
  id: string;
  rank?: number;
}

/** Names one kind of record. A `paged` kind grows with play, so opening a campaign leaves it on disk. */
export interface Kind<T extends Stored> {
  readonly name: string;
  readonly paged?: true;
  /** Never set; it carries the record's type. */
  readonly record?: T;
}

/** A kind with one record, which reads as `initial` until it is first written. */
export interface Single<T extends Stored> extends Kind<T> {
  readonly initial: T;
}

export const kind = <T extends Stored>(name: string): Kind<T> => ({ name });
export const pagedKind = <T extends Stored>(name: string): Kind<T> => ({ name, paged: true });
export const single = <T extends Stored>(name: string, initial: T): Single<T> => ({ name, initial });

export type Records = Record<string, Stored[]>;

export interface Change {
  kind: string;
  id: string;
  before: Stored | null;
  after: Stored | null;
  paged?: true | undefined;
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, before: change.after, after: change.before })).reverse();

const byRank = (a: Stored, b: Stored) => (a.rank ?? 0) - (b.rank ?? 0) || (a.id < b.id ? -1 : 1);

/** Records mostly arrive in order, and checking costs far less than sorting. */
function ranked(records: Stored[]): Stored[] {
  for (let at = 1; at < records.length; at++)
    if (byRank(records[at - 1] as Stored, records[at] as Stored) > 0) return records.sort(byRank);
  return records;
}

const NONE: readonly never[] = [];

/** Records by the value of one field. `stale` has each one written since, with the value that it is filed under. */
interface Grouping {
  groups: Map<unknown, Stored[]>;
  stale: Map<string, unknown>;
}

/** The records of one kind, with the orderings that have been asked of them. */
export class Shelf {
  private sorted: Stored[] | undefined;
  private groupings: Map<keyof Stored, Grouping> | undefined;

  constructor(readonly byId = new Map<string, Stored>()) {}

  all(): Stored[] {
    this.sorted ??= ranked([...this.byId.values()]);
    return this.sorted;
  }

  where(field: string, value: unknown): readonly Stored[] {
    const key = field as keyof Stored;
    const grouping = this.groupings?.get(key) ?? this.group(key);
    if (grouping.stale.size > 0) this.refile(key, grouping);
    return grouping.groups.get(value) ?? NONE;
  }

  /** Call it before a record is changed in place. */
  touch(id: string): void {
    if (!this.groupings) return;
    for (const [field, { stale }] of this.groupings) if (!stale.has(id)) stale.set(id, this.byId.get(id)?.[field]);
  }

  set(id: string, record: Stored | null): void {
    this.touch(id);
    if (record) this.byId.set(id, record);
    else this.byId.delete(id);
    this.sorted = undefined;
  }

  private group(field: keyof Stored): Grouping {
    const grouping: Grouping = { groups: new Map(), stale: new Map() };
    for (const record of this.all()) {
      const group = grouping.groups.get(record[field]);
      if (group) group.push(record);
      else grouping.groups.set(record[field], [record]);
    }
    this.groupings ??= new Map();
    this.groupings.set(field, grouping);
    return grouping;
  }

  /** Only the groups that changed are made again, and as new lists, for a caller may be looping over the old. */
  private refile(field: keyof Stored, { groups, stale }: Grouping): void {
    for (const filedUnder of new Set(stale.values()))
      groups.set(filedUnder, groups.get(filedUnder)?.filter(({ id }) => !stale.has(id)) ?? []);
    const added = new Map<unknown, Stored[]>();
    for (const id of stale.keys()) {
      const record = this.byId.get(id);
      if (!record) continue;
      const group = added.get(record[field]) ?? [...(groups.get(record[field]) ?? NONE)];
      group.push(record);
      added.set(record[field], group);
    }
    for (const [value, group] of added) groups.set(value, ranked(group));
    stale.clear();
  }
}

/** A campaign's current records. Never changed: `apply` makes the next one and shares the rest. */
export class State {
  protected readonly shelves: Map<string, Shelf>;

  constructor(from?: State) {
    this.shelves = new Map(from?.shelves);
  }

  static of(records: Records): State {
    const state = new State();
    for (const [name, items] of Object.entries(records)) {
      state.shelves.set(name, new Shelf(new Map(items.map((item) => [item.id, item]))));
    }
    return state;
  }

  get<T extends Stored>(of: Kind<T>, id: string): Readonly<T> | undefined {
    return this.shelves.get(of.name)?.byId.get(id) as T | undefined;
  }

  /** For an id held by another record, where a miss is a fault in the rules and not in the input. */
  must<T extends Stored>(of: Kind<T>, id: string): Readonly<T> {
    const record = this.get(of, id);
    if (!record) throw new Error(`No ${of.name} has the id ${id}`);
    return record;
  }

  one<T extends Stored>(of: Single<T>): Readonly<T> {
    return this.get(of, of.initial.id) ?? of.initial;
  }

  all<T extends Stored>(of: Kind<T>): readonly Readonly<T>[] {
    return (this.shelves.get(of.name)?.all() ?? NONE) as readonly T[];
  }

  where<T extends Stored, F extends keyof T & string>(of: Kind<T>, field: F, value: T[F]): readonly Readonly<T>[] {
    return (this.shelves.get(of.name)?.where(field, value) ?? NONE) as readonly T[];
  }

  size(of: Kind<Stored>): number {
    return this.shelves.get(of.name)?.byId.size ?? 0;
  }

  apply(changes: readonly Change[]): State {
    const next = new State(this);
    const copied = new Set<string>();
    for (const change of changes) {
      if (!change.paged) next.ownShelf(change.kind, copied).set(change.id, change.after);
    }
    return next;
  }

  toRecords(): Records {
    const filled = [...this.shelves].filter(([, shelf]) => shelf.byId.size > 0);
    return Object.fromEntries(filled.map(([name, shelf]) => [name, shelf.all()]));
  }

  protected ownShelf(name: string, copied: Set<string>): Shelf {
    let shelf = this.shelves.get(name);
    if (!shelf || !copied.has(name)) {
      shelf = new Shelf(new Map(shelf?.byId));
      this.shelves.set(name, shelf);
      copied.add(name);
    }
    return shelf;
  }
}
