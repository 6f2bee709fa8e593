import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Chooser } from "../../../test/kits/kit.ts";
import { refusal } from "../../../test/support/scene.ts";
import { onDisk } from "../../../test/support/stores.ts";
import { FIRST_HEAD } from "../../campaign/host/store.ts";
import { MemoryStore } from "../memory.ts";
import { checkWhole, inspect } from "./inspect.ts";

const EMPTY = { head: FIRST_HEAD, records: {}, rows: {}, journal: [] };
const IDS = ["a", "ab", 'a"', "b\t"];

const rowOf = (any, id, rank) => ({
  ...{ id, rank, day: any.int(0, 30), source: any.of(["gm", "cards"]), visibility: any.visibility() },
  ...{ factions: [any.of(IDS)], thread: any.of(IDS), ...any.maybe({ battle: true }, 4) },
  roles: { actor: { kind: "person", id: any.of(IDS) } },
  headline: any.of(["Café burns", "The Орда\nrides", ""]),
  detail: [{ kind: "place", id: any.of(IDS), name: "Well" }],
  padding: "x".repeat(any.int(0, 9_000)),
});

function queryOf(any, ids) {
  const cursor = () => ({ day: any.int(0, 30), rank: any.int(0, 600) });
  const parts = [
    ...[{ id: any.of(ids) ?? "" }, { faction: any.of(IDS) }, { about: any.of(IDS) }, { source: "gm" }],
    ...[{ revealed: any.maybe(true) ?? false }, { battle: true }, { threads: IDS.slice(any.int(0, 4)) }],
    { search: any.of(["cafe", "орда rides", "zebra", "well zebra"]), namesakes: [[any.of(IDS)]] },
    ...[{ before: cursor() }, { after: cursor() }, { limit: any.int(0, 20) }, { limit: 1 }],
  ];
  return Object.assign({ kind: "story" }, ...parts.filter(() => any.maybe(true, 6)));
}

test("a file answers as memory does while its rows and entries are packed, changed and cut short", async () => {
  const any = new Chooser(1);
  const [file, memory] = [onDisk(EMPTY), new MemoryStore(EMPTY)];
  const same = async (ask) => expect(JSON.stringify(await ask(file))).toBe(JSON.stringify(await ask(memory)));
  const rows = new Map();
  let [head, rank] = [FIRST_HEAD, 0];
  for (let revision = 1; revision <= 60; revision++) {
    const many = () => Array.from({ length: any.maybe(any.int(5, 30), 3) ?? 1 });
    const ids = new Set(many().map((_, at) => any.maybe(any.of([...rows.keys()]), 4) ?? `${revision}.${at}`));
    const changes = [...ids].map((id) => {
      const before = rows.get(id) ?? null;
      const after = before && any.maybe(true) ? null : rowOf(any, id, ++rank);
      after ? rows.set(id, after) : rows.delete(id);
      return { kind: "story", id, before, after, paged: true };
    });
    const seq = Math.max(0, head.seq - (any.maybe(any.int(1, 25), 4) ?? 0));
    const entries = many().map((_, at) => ({
      seq: seq + at + 1,
      group: seq + 1,
      label: "y".repeat(any.int(0, 9_000)),
    }));
    const next = { ...head, revision, stamp: `${revision}`, seq: seq + entries.length };
    for (const store of [file, memory])
      await store.commit({ expect: { ...head, seq }, head: next, entries, changes, receipt: {} });
    head = next;

    for (let asked = 0; asked < 12; asked++) {
      const [query, from] = [queryOf(any, [...rows.keys()]), any.int(1, head.seq + 1)];
      await same((store) => store.rows(query));
      await same((store) => store.journal(from, from + asked));
      await same((store) => store.groupEnd(from));
    }
  }
  await same((store) => store.contents());
  const { rows: packedRows, journal } = await file.packed();
  expect(Math.min(packedRows.story.packs.length, journal.packs.length)).toBeGreaterThan(10);
});

test("one changed bit in a pack is damage", async () => {
  const any = new Chooser(2);
  const store = onDisk({ ...EMPTY, rows: { story: Array.from({ length: 12 }, (_, at) => rowOf(any, `${at}`, at)) } });
  const [{ items }] = (await store.packed()).rows.story.packs;
  const bytes = readFileSync(store.path);
  bytes[bytes.indexOf(Buffer.from(items, "base64").subarray(0, 60)) + 200] ^= 1;
  writeFileSync(store.path, bytes);
  for (const read of [() => store.rows({ kind: "story" }), () => store.packed(), () => inspect(store.path, checkWhole)])
    expect(await refusal(read)).toMatch("“a.meanwhile” is damaged");
});
