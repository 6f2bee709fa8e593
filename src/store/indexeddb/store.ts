import { type IDBPDatabase, openDB } from "idb";
import type { Outcome } from "../../campaign/host.ts";
import { compareRows, matches, type Row, type RowQuery } from "../../campaign/rows.ts";
import {
  type Commit,
  type Contents,
  type Entry,
  FORMAT,
  type Head,
  type Incoming,
  RECEIPTS_KEPT,
  type Store,
  sameHead,
} from "../../campaign/store.ts";
import { explainBrowserFault } from "./faults.ts";
import { byKind, create, headIn, recordsIn, TABLES, type Tables, type Transaction } from "./tables.ts";

/** One campaign in one IndexedDB database, which other tabs may have open too. */
export class IndexedDbStore implements Store {
  private db: Promise<IDBPDatabase<Tables>> | undefined;
  private readonly channel: BroadcastChannel;

  constructor(private readonly name: string) {
    this.channel = new BroadcastChannel(name);
  }

  /** Writes all of a new campaign, or none of it. */
  fill({ head, records, rows, journal }: Incoming): Promise<void> {
    return this.write(async (tx, wait) => {
      wait(tx.objectStore("head").add(head, 1));
      for (const [kind, items] of Object.entries(records))
        for (const record of items) wait(tx.objectStore("records").add({ kind, record }));
      for (const [kind, items] of Object.entries(rows))
        for (const row of items) wait(tx.objectStore("rows").add({ kind, row }));
      for (const entry of journal) wait(tx.objectStore("journal").add(entry));
    });
  }

  head(): Promise<Head> {
    return this.read(headIn);
  }

  load() {
    return this.read(async (tx) => ({ head: await headIn(tx), records: await recordsIn(tx) }));
  }

  rows(query: RowQuery): Promise<Row[]> {
    const { kind, id, source, before, after, limit = Number.POSITIVE_INFINITY } = query;
    return this.read(async (tx) => {
      const table = tx.objectStore("rows");
      if (id !== undefined) {
        const found = await table.get([kind, id]);
        return found && limit > 0 && matches(found.row, query) ? [found.row] : [];
      }
      const prefix = source === undefined ? [kind] : [kind, source];
      const [from, to] = [after?.day ?? Number.NEGATIVE_INFINITY, before?.day ?? Number.POSITIVE_INFINITY];
      if (from > to) return [];
      const range = IDBKeyRange.bound([...prefix, from], [...prefix, to, Number.POSITIVE_INFINITY]);
      const found: Row[] = [];
      let cursor = await table.index(source === undefined ? "date" : "source").openCursor(range, "prev");
      for (; cursor && found.length < limit; cursor = await cursor.continue()) {
        if (matches(cursor.value.row, query)) found.push(cursor.value.row);
      }
      return found;
    });
  }

  async journal(from: number, to: number): Promise<Entry[]> {
    return from > to ? [] : this.read((tx) => tx.objectStore("journal").getAll(IDBKeyRange.bound(from, to)));
  }

  groupEnd(first: number): Promise<Entry | undefined> {
    return this.read(async (tx) => (await tx.objectStore("journal").index("group").openCursor(first, "prev"))?.value);
  }

  receipt(stamp: string): Promise<Outcome | undefined> {
    return this.read(async (tx) => (await tx.objectStore("receipts").index("stamp").get(stamp))?.outcome);
  }

  async commit({ expect, head, entries, changes, receipt }: Commit): Promise<boolean> {
    const committed = await this.write(async (tx, wait) => {
      if (!sameHead(expect, await headIn(tx))) return false;
      wait(tx.objectStore("head").put(head, 1));
      for (const { kind, id, after, paged } of changes) {
        if (!after) wait(tx.objectStore(paged ? "rows" : "records").delete([kind, id]));
        else if (paged) wait(tx.objectStore("rows").put({ kind, row: after as Row }));
        else wait(tx.objectStore("records").put({ kind, record: after }));
      }
      if (entries.length > 0) wait(tx.objectStore("journal").delete(IDBKeyRange.lowerBound(expect.seq, true)));
      for (const entry of entries) wait(tx.objectStore("journal").add(entry));
      wait(tx.objectStore("receipts").put({ stamp: head.stamp, outcome: receipt }, head.revision));
      wait(tx.objectStore("receipts").delete(IDBKeyRange.upperBound(head.revision - RECEIPTS_KEPT)));
      return true;
    });
    if (committed) this.channel.postMessage(null);
    return committed;
  }

  contents(): Promise<Contents> {
    return this.read(async (tx) => {
      const paged = (await tx.objectStore("rows").getAll()).sort((a, b) => compareRows(a.row, b.row));
      const journal = await tx.objectStore("journal").getAll();
      return { head: await headIn(tx), records: await recordsIn(tx), rows: byKind(paged, ({ row }) => row), journal };
    });
  }

  watch(listener: () => void): () => void {
    this.channel.addEventListener("message", listener);
    return () => this.channel.removeEventListener("message", listener);
  }

  async close(): Promise<void> {
    this.channel.close();
    (await this.db?.catch(() => undefined))?.close();
  }

  private open(): Promise<IDBPDatabase<Tables>> {
    // A newer Meanwhile in another tab, or the browser itself, may close the connection. The next use opens it again.
    const forget = () => {
      this.db?.then((db) => db.close());
      this.db = undefined;
    };
    this.db ??= openDB<Tables>(this.name, FORMAT, { upgrade: create, blocking: forget, terminated: forget });
    return this.db;
  }

  private async read<T>(work: (tx: Transaction<"readonly">) => Promise<T>): Promise<T> {
    try {
      return await work((await this.open()).transaction(TABLES, "readonly"));
    } catch (error) {
      throw explainBrowserFault(error);
    }
  }

  /** `wait` takes each request: one that fails aborts the transaction, whose own error is the one reported. */
  private async write<T>(
    work: (tx: Transaction<"readwrite">, wait: (request: Promise<unknown>) => void) => Promise<T>,
  ): Promise<T> {
    let tx: Transaction<"readwrite"> | undefined;
    try {
      tx = (await this.open()).transaction(TABLES, "readwrite", { durability: "strict" });
      const running = tx;
      // A request that throws at once leaves the earlier ones queued, and they must not be saved without it.
      const abandon = (error: unknown) => {
        if (!running.error) running.abort();
        throw error;
      };
      const [result] = await Promise.all([work(tx, (request) => void request.catch(() => {})).catch(abandon), tx.done]);
      return result;
    } catch (error) {
      throw explainBrowserFault(tx?.error ?? error);
    }
  }
}
