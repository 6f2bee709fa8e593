/** The table that holds the bytes of every pack. Each list's newest items lie loose, and are packed as they mount up. */
import { type Line, lengthOf } from "../../campaign/host/packs.ts";
import type { Connection } from "./connection.ts";
import { linesIn } from "./gzip.ts";

/** More than one click adds. What adds this much has taken long enough that packing it goes unnoticed. */
export const MUCH = 24_000;

/** When a list has more loose bytes than this, the next save packs them. */
export const MOST_LOOSE = 160_000;

/** What is to be added to a list. */
export interface Batch<Loose, Pack> {
  packs: Pack[];
  loose: Loose[];
}

export const batchOf = <L extends Line<unknown>, Pack>(run: L[], pack: (run: L[]) => Pack[]): Batch<L, Pack> =>
  lengthOf(run) > MUCH ? { packs: pack(run), loose: [] } : { packs: [], loose: run };

/** Returns its id. */
export function addPack(db: Connection, items: Uint8Array, index: Uint8Array | null = null): number {
  return db.value("INSERT INTO packs (row_index, items) VALUES (?, ?) RETURNING id", index, items) as number;
}

export const deletePack = (db: Connection, id: number): void => db.run("DELETE FROM packs WHERE id = ?", id);

export const itemsOf = (db: Connection, id: number): Uint8Array | undefined =>
  db.value("SELECT items FROM packs WHERE id = ?", id);

export const rowIndexOf = (db: Connection, id: number): Uint8Array | undefined =>
  db.value("SELECT row_index FROM packs WHERE id = ?", id);

export const parsedLine = <T>(json: string): Line<T> => ({ item: JSON.parse(json), json });

export const linesOf = (db: Connection, id: number): Buffer[] => linesIn(itemsOf(db, id));
