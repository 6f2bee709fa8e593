import { createRequire } from "node:module";
import type Libsql from "libsql";

// Required, not imported: Node would scan the package for its named exports first, which slows every run.
const Database: typeof Libsql = createRequire(import.meta.url)("libsql");

type Value = string | number | null;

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
  private readonly db: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();

  /** Creates the file if there is none, whatever libsql is told, so callers must check first. */
  constructor(path: string) {
    this.db = new Database(path);
    this.db.exec(`PRAGMA busy_timeout = ${PATIENCE}`);
  }

  exec(sql: string): void {
    this.db.exec(sql);
  }

  run(sql: string, ...values: Value[]): void {
    this.prepared(sql).run(values);
  }

  all<T>(sql: string, ...values: Value[]): T[] {
    return this.prepared(sql).all(values) as T[];
  }

  /** For a query whose one column is called `json`. */
  parsed<T>(sql: string, ...values: Value[]): T[] {
    return this.all<{ json: string }>(sql, ...values).map(({ json }) => JSON.parse(json));
  }

  /** For a query whose one column is called `bytes`. It reads a few rows at a time, as they are taken. */
  *bytes(sql: string, ...values: Value[]): Iterable<Uint8Array> {
    for (const row of this.prepared(sql).iterate(values)) yield new Uint8Array((row as { bytes: ArrayBuffer }).bytes);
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
    if (this.db.inTransaction) this.db.exec("ROLLBACK");
  }

  close(): void {
    if (reserver === this) releaseReservation();
    this.statements.clear();
    this.db.close();
  }

  private prepared(sql: string): Libsql.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
