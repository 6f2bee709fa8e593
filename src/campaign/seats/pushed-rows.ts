import type { Change } from "../../engine/records/state.ts";
import { matches, type Row, type RowQuery, type RowSource } from "../host/rows.ts";
import { STORIES_PUSHED } from "./seats.ts";

/** Remembers the few stories on each seat's page, which would otherwise be sought again after every change. */
export class PushedRows implements RowSource {
  private readonly known = new Map<string, { query: RowQuery; rows: Row[] }>();

  constructor(private readonly store: RowSource) {}

  async rows(query: RowQuery): Promise<Row[]> {
    if (query.limit !== STORIES_PUSHED || query.after) return this.store.rows(query);
    const key = JSON.stringify(query);
    const rows = this.known.get(key)?.rows ?? (await this.store.rows(query));
    this.known.set(key, { query, rows });
    return rows;
  }

  /** Forgets each answer that these changes bear on, or all of them when the changes are not known. */
  forget(changes?: readonly Change[]): void {
    for (const [key, { query }] of this.known) {
      const bears = ({ kind, before, after }: Change) =>
        kind === query.kind && [before, after].some((row) => row && matches(row as Row, query));
      if (!changes || changes.some(bears)) this.known.delete(key);
    }
  }
}
