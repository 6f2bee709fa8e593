import { journalPacks, type Line, lengthOf, lineOf, rowPacks } from "../../campaign/host/packs.ts";
import { compareRows, type Row } from "../../campaign/host/rows.ts";
import {
  type Entry,
  FORMAT,
  type Head,
  type Packed,
  type PackedContents,
  type Store,
} from "../../campaign/host/store.ts";
import { forgetUndone } from "../../campaign/seats/inbox.ts";
import { LIMITS } from "../../engine/limits.ts";
import { eachKind } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { KIND } from "./mark.ts";
import { packed, unpacked } from "./packs.ts";
import { sealed } from "./seal.ts";

/** A list that is no longer than this is written as plain JSON. */
const MOST_PLAIN = 2_000_000;

/** Its items, or else its packs in base 64 with their labels. */
interface List {
  parts: unknown[];
  labels?: object[];
}

async function listOf<Item, Pack extends { items: string }>(
  { packs, size, loose }: Packed<Item, Pack>,
  order: (a: Item, b: Item) => number,
  pack: (lines: Line<Item>[]) => Promise<Pack>[],
): Promise<List> {
  const lines = loose.map(lineOf);
  const bytes = () => new Blob(lines.map(({ json }) => json)).size;
  if (lengthOf(lines) <= MOST_PLAIN && size + bytes() <= MOST_PLAIN) {
    const older = packs.flatMap(({ items }) => unpacked(items).map((json): Item => JSON.parse(json)));
    return { parts: [...older, ...loose].sort(order) };
  }
  const all = [...packs, ...(await Promise.all(pack(lines)))];
  return { parts: all.map(({ items }) => items), labels: all.map(({ items: _items, ...label }) => label) };
}

const rowList = (rows: PackedContents["rows"][string]): Promise<List> =>
  listOf(rows, compareRows, (lines: Line<Row>[]) =>
    Array.from(rowPacks(lines), async (pack) => ({
      ...pack,
      index: await packed(pack.index),
      items: await packed(pack.items),
    })),
  );

const journalList = (journal: PackedContents["journal"]): Promise<List> =>
  listOf(
    journal,
    (a, b) => a.seq - b.seq,
    (lines: Line<Entry>[]) =>
      Array.from(journalPacks(lines), async (pack) => ({ ...pack, items: await packed(pack.items) })),
  );

async function contentsOf(store: Store): Promise<PackedContents> {
  if (store.packed) return store.packed();
  const { rows, journal, ...rest } = await store.contents();
  const allLoose = <T>(loose: T[]) => ({ packs: [], size: 0, loose });
  return { ...rest, rows: eachKind(rows, allLoose), journal: allLoose(journal) };
}

/** With nothing left that points into the journal. */
function withoutHistory(head: Head): Head {
  const inbox = forgetUndone(head.inbox, head.seq).filter(({ accepted }) => accepted === null);
  const advance = head.paused?.advance ? { ...head.paused.advance, group: null } : null;
  const paused = head.paused && !head.paused.reroll ? { ...head.paused, advance } : null;
  return { ...head, seq: 0, undo: null, redo: null, paused, inbox };
}

/** Never more than `most` bytes, so that it can be restored. The undo history, most of an old campaign, goes first. */
export async function writeBackup(
  store: Store,
  most: number = LIMITS.importBytes,
): Promise<{ text: string; note?: string }> {
  const { head, records, ...lists } = await contentsOf(store);
  const rows: Record<string, List> = {};
  for (const [kind, list] of Object.entries(lists.rows)) rows[kind] = await rowList(list);
  const textOf = async (head: Head, journal: List) => {
    const parts = { rows: eachKind(rows, (list) => list.parts), journal: journal.parts };
    const backup = { kind: KIND, format: FORMAT, head, records, ...parts };
    if (![journal, ...Object.values(rows)].some((list) => list.labels)) return `${JSON.stringify(backup)}\n`;
    return sealed({ ...backup, labels: { rows: eachKind(rows, (list) => list.labels), journal: journal.labels } });
  };
  const fits = (text: string) => text.length * 3 <= most || new Blob([text]).size <= most;
  const limit = `the limit of ${most / 1e6} MB`;
  const whole = await textOf(head, await journalList(lists.journal));
  if (fits(whole)) return { text: whole };
  const text = await textOf(withoutHistory(head), { parts: [] });
  if (!fits(text)) refuse(`A backup would be past ${limit}, even with no undo history. Copy the campaign instead.`);
  return {
    text,
    note: `This backup leaves out the undo history, which would take it past ${limit}. All else is in it.`,
  };
}
