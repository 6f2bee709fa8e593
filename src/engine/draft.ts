import { type Change, type Kind, type Single, State, type Stored } from "./state.ts";

/** A deep copy of plain data. It is several times quicker than going through JSON, which tells in a forecast. */
function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const own = { ...value };
  for (const key in own) if (typeof own[key] === "object") own[key] = copy(own[key]);
  return own;
}

/** A state that a command writes on. Dropping it undoes everything; `changes` is what gets saved. */
export class Draft extends State {
  private readonly copied = new Set<string>();
  private readonly touched = new Map<string, Change>();
  private readonly topRanks = new Map<string, number>();

  /** Makes a paged record, read from the store, visible to the command. */
  lend(kindName: string, record: Stored): void {
    this.ownShelf(kindName, this.copied).set(record.id, record);
  }

  /** A record that may be mutated. Objects read earlier through `get` or `all` keep their old values. */
  edit<T extends Stored>(of: Kind<T> | Single<T>, id: string): T {
    const written = this.touched.get(`${of.name} ${id}`)?.after;
    if (written) return written as T;
    return this.put(of, "initial" in of ? this.one(of) : this.must(of, id));
  }

  editOne<T extends Stored>(of: Single<T>): T {
    return this.edit(of, of.initial.id);
  }

  /** Sets the fields that are given, and leaves those that are undefined. */
  patch<T extends Stored>(of: Kind<T>, id: string, fields: { [F in keyof T]?: T[F] | undefined }): T {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    return Object.assign(this.edit(of, id), Object.fromEntries(given));
  }

  put<T extends Stored>(of: Kind<T>, record: T): T {
    const own = copy(record);
    this.write(of, own.id, own);
    return own;
  }

  /** Puts a record at the end of its list. */
  append<T extends Stored & { rank: number }>(of: Kind<T>, record: Omit<T, "rank">): T {
    const rank = (this.topRanks.get(of.name) ?? this.all(of).at(-1)?.rank ?? 0) + 1;
    this.topRanks.set(of.name, rank);
    return this.put(of, { ...record, rank } as T);
  }

  remove(of: Kind<Stored>, id: string): void {
    this.write(of, id, null);
  }

  has(id: string): boolean {
    for (const shelf of this.shelves.values()) if (shelf.byId.has(id)) return true;
    return false;
  }

  removed(): Change[] {
    return [...this.touched.values()].filter((change) => change.before && !change.after);
  }

  changes(): Change[] {
    const changes: Change[] = [];
    for (const change of this.touched.values()) {
      const after = JSON.stringify(change.after);
      if (after !== JSON.stringify(change.before)) changes.push({ ...change, after: JSON.parse(after) });
    }
    return changes;
  }

  private write(of: Kind<Stored>, id: string, after: Stored | null): void {
    const key = `${of.name} ${id}`;
    const change = this.touched.get(key);
    if (change) change.after = after;
    else {
      const before = this.get(of, id) ?? null;
      this.touched.set(key, { kind: of.name, id, before, after, ...(of.paged && { paged: true }) });
    }
    this.ownShelf(of.name, this.copied).set(id, after);
  }
}
