import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type * as Driver from "@photostructure/sqlite";

// Required, not imported: Node would scan the package for its named exports first, which slows every run.
const { DatabaseSync }: typeof Driver = createRequire(import.meta.url)("@photostructure/sqlite");

type Value = string | number | Uint8Array | null;

/** The driver cuts a text at a NUL. JSON holds none, so this touches only keys. */
const bound = (value: Value): Value => (typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value);

/** How long to wait for another writer's transaction, in milliseconds. */
const PATIENCE = 15_000;

/** The connection in this process that holds a write lock between transactions. */
let reserver: Connection | undefined;

/** Others in this process call it before they write, for they would wait on a lock that only this thread can free. */
export function releaseReservation(): void {
  const holder = reserver;
  reserver = undefined;
  holder?.rollBack();
}

/** One open SQLite file, in the default rollback-journal mode: between commands the file is all there is. */
export class Connection {
  private readonly db: Driver.DatabaseSyncInstance;
  private readonly statements = new Map<string, Driver.StatementSyncInstance>();

  /** Creates the file if there is none, so callers must check first. */
  constructor(readonly path: string) {
    this.db = new DatabaseSync(path, { timeout: PATIENCE });
    // On macOS a plain fsync leaves the data in the drive's own cache, where a power cut loses it.
    this.db.exec("PRAGMA fullfsync = ON");
  }

  /** Over a copy of a database's bytes. */
  static inMemory(bytes: Uint8Array): Connection {
    const copy = new Connection(":memory:");
    copy.db.deserialize(bytes);
    return copy;
  }

  /** A copy in memory. */
  mirror(): Connection {
    return Connection.inMemory(this.transaction("DEFERRED", () => this.db.serialize()));
  }

  /** Whether its pages and indexes agree with each other. */
  isIntact(): boolean {
    return this.value("PRAGMA integrity_check(1)") === "ok";
  }

  exec(sql: string): void {
    this.db.exec(sql);
  }

  run(sql: string, ...values: Value[]): void {
    this.prepared(sql).run(...values.map(bound));
  }

  all<T>(sql: string, ...values: Value[]): T[] {
    return this.prepared(sql).all(...values.map(bound)) as T[];
  }

  /** The first column of the first row. */
  value<T>(sql: string, ...values: Value[]): T | undefined {
    return Object.values(this.all<Record<string, T>>(sql, ...values)[0] ?? {})[0];
  }

  /** Reads each row as it is taken. The same query must not be run again meanwhile. */
  each<T>(sql: string, ...values: Value[]): Iterable<T> {
    return this.prepared(sql).iterate(...values.map(bound)) as Iterable<T>;
  }

  /** For a query whose one column is called `json`. Throws a `SyntaxError` for a value that is not UTF-8. */
  texts(sql: string, ...values: Value[]): string[] {
    const texts = this.all<{ json: string }>(sql, ...values).map(({ json }) => json);
    // The driver reads a bad byte as U+FFFD, which someone may also have typed.
    if (texts.some((json) => json.includes("\ufffd"))) {
      this.checkText(`SELECT CAST(json AS BLOB) AS bytes FROM (${sql})`, ...values);
    }
    return texts;
  }

  parsed<T>(sql: string, ...values: Value[]): T[] {
    return this.texts(sql, ...values).map((json) => JSON.parse(json));
  }

  /** For a query whose one column is text cast to a blob called `bytes`. It reads each row as it is taken. */
  *decoded(sql: string, ...values: Value[]): Iterable<string> {
    for (const { bytes } of this.db.prepare(sql).iterate(...values.map(bound))) {
      if (!isUtf8(bytes)) throw new SyntaxError("A saved text is not UTF-8.");
      yield Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
    }
  }

  /** Runs a query as for `decoded`, only to throw if a row is not UTF-8. */
  checkText(sql: string, ...values: Value[]): void {
    for (const _ of this.decoded(sql, ...values));
  }

  hasTable(name: string): boolean {
    return this.value("SELECT 1 FROM sqlite_schema WHERE name = ?", name) !== undefined;
  }

  transaction<T>(mode: "DEFERRED" | "IMMEDIATE", work: () => T): T {
    if (reserver === this && mode === "DEFERRED") return work();
    if (reserver === this) reserver = undefined;
    else {
      if (mode === "IMMEDIATE") releaseReservation();
      this.db.exec(`BEGIN ${mode}`);
    }
    try {
      const result = work();
      this.db.exec("COMMIT");
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  /** Keeps other programs from writing until the next transaction, or the end of this turn of the event loop. */
  reserve(): void {
    releaseReservation();
    this.db.exec("BEGIN IMMEDIATE");
    reserver = this;
    setImmediate(releaseReservation);
  }

  rollBack(): void {
    // On a full disk SQLite has rolled back already, and a second try would hide the cause.
    if (this.db.isTransaction) this.db.exec("ROLLBACK");
  }

  /** Lets go of the file at once. Windows can neither move nor delete one that is open. */
  close(): void {
    if (reserver === this) releaseReservation();
    this.statements.clear();
    this.db.close();
  }

  /** Runs `work`, and then closes the connection whatever happened. */
  closeAfter<T>(work: (db: Connection) => T): T {
    try {
      return work(this);
    } finally {
      this.close();
    }
  }

  private prepared(sql: string): Driver.StatementSyncInstance {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
