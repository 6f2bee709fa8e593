/** The slow part of a save, which needs no file: its history as JSON, packed if there is much of it. */
import type { EntryLine, JournalPack, Line, RowPack } from "../../campaign/host/packs.ts";
import { asLines, runsOf } from "../../campaign/host/packs.ts";
import { compareRows, type Row } from "../../campaign/host/rows.ts";
import type { Unsaved } from "../../campaign/host/store.ts";
import { groupBy } from "../../engine/group-by.ts";
import { gzip } from "./gzip.ts";
import { packedEntries } from "./journal.ts";
import { type Batch, batchOf } from "./packs.ts";
import { packedRows } from "./rows.ts";

export interface Prepared {
  entries: Batch<EntryLine, JournalPack<Uint8Array>>;
  rows: Map<string, Batch<Line<Row>, RowPack<Uint8Array>>>;
  receipt: Uint8Array;
}

/** So that neither the transaction nor a mirror's does the work again. */
const prepared = new WeakMap<Unsaved["receipt"], Prepared>();

/** Only the last run can be short enough to stay loose. */
function* inRuns<T, Pack>(items: readonly T[], pack: (run: Line<T>[]) => Pack[]) {
  const all: Batch<Line<T>, Pack> = { packs: [], loose: [] };
  for (const run of runsOf(asLines(items))) {
    const { packs, loose } = batchOf(run, pack);
    all.packs.push(...packs);
    all.loose = loose;
    yield;
  }
  return all;
}

/** It pauses after each pack. */
export function* preparing({ entries, changes, receipt }: Unsaved): Iterable<void> {
  const rows: Prepared["rows"] = new Map();
  const added = changes.filter(({ paged, after }) => paged && after);
  for (const [kind, ofKind] of groupBy(added, ({ kind }) => kind))
    rows.set(kind, yield* inRuns(ofKind.map(({ after }) => after as Row).sort(compareRows), packedRows));
  const ready = { rows, entries: yield* inRuns(entries, packedEntries), receipt: gzip(JSON.stringify(receipt)) };
  prepared.set(receipt, ready);
}

export function preparedFor(unsaved: Unsaved): Prepared {
  if (!prepared.has(unsaved.receipt)) for (const _ of preparing(unsaved));
  return prepared.get(unsaved.receipt) as Prepared;
}
