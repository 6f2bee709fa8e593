import { sum } from "../../../../engine/arithmetic.ts";
import { parseNotation, rollNotation } from "../../../../engine/dice/notation.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { count, list } from "../../../../engine/text/words.ts";
import type { Lair, Row } from "../schema.ts";
import { unitsOf } from "../sheet.ts";
import type { LairBuilder } from "./builder.ts";
import { newRow } from "./from-template.ts";
import { isOwnRow, markedUnits } from "./kept.ts";
import { isKeptItem } from "./kept-treasure.ts";

/** Takes formations that are no longer on the sheet off the map. Their items pass to the first of those that are left. */
export function dropMissingUnits(lair: Lair, before: readonly string[]): void {
  const tags = unitsOf(lair).map(({ tag }) => tag);
  for (const area of lair.areas) area.formations = area.formations.filter((tag) => tags.includes(tag));
  for (const item of lair.items)
    if (before.includes(item.owner) && !tags.includes(item.owner)) item.owner = tags[0] ?? "";
}

/** The rows that a reroll keeps: the GM's own whole, and others as far as their last formation that must stay. */
function keptRows({ lair, template }: LairBuilder): Row[] {
  const owners = lair.items.filter((item) => isKeptItem(lair, template, item)).map(({ owner }) => owner);
  const tags = [...markedUnits(lair), ...owners];
  const staying = unitsOf(lair).filter(({ tag }) => tags.includes(tag));
  return lair.formations.flatMap((row) => {
    const last = staying.findLast((unit) => unit.row === row);
    return isOwnRow(template, row) ? row : last ? { ...row, count: last.number } : [];
  });
}

/** The core dice come first, then one die for each support pick that is not in `chosen`. */
export function rollFormations(builder: LairBuilder, chosen: readonly string[] = [], coreCount?: number): void {
  const { lair, table } = builder;
  const { template, row, support, picks } = builder.offer;
  if (chosen.length > picks.length)
    refuse(`FR ${lair.rating} with this theme has ${count(picks.length, "support pick")}, not ${chosen.length}.`);
  // The narrowest lists are used up first, which leaves the wide ones for choices that only they allow.
  const open = picks.toSorted((a, b) => a.length - b.length);
  for (const prefix of chosen) {
    const at = open.findIndex((options) => options.includes(prefix));
    if (at < 0) refuse(`${prefix} is not a support pick here. Choose from ${list([...new Set(open.flat())], "or")}.`);
    open.splice(at, 1);
  }

  // What is kept counts towards what the rating gives.
  const kept = keptRows(builder);
  const taken = [...chosen];
  for (const { prefix, count } of kept) {
    const given = sum(support, (each) => (each.prefix === prefix ? each.count : 0));
    for (let has = given + chosen.filter((each) => each === prefix).length; has < count; has++) {
      const at = open.findIndex((options) => options.includes(prefix));
      if (at < 0) break;
      open.splice(at, 1);
      taken.push(prefix);
    }
  }

  const before = unitsOf(lair).map(({ tag }) => tag);
  lair.formations = [];
  const add = (prefix: string, more: number, kind: Row["kind"]) => {
    const same = lair.formations.find((each) => each.prefix === prefix);
    if (same) same.count += more;
    else if (more > 0) lair.formations.push({ ...newRow(template, prefix, more), kind });
  };
  add(template.core, coreCount ?? rollNotation(table, parseNotation(row.core), builder.stream("formations")), "core");
  for (const granted of support) add(granted.prefix, granted.count, "support");
  for (const prefix of [...taken, ...open.map((options) => builder.pick("formations", options))])
    add(prefix, 1, "support");
  if (row.leader) add(row.leader, 1, "leader");
  for (const old of kept) {
    const rolled = lair.formations.find(({ prefix }) => prefix === old.prefix);
    if (!rolled) lair.formations.push(old);
    else Object.assign(rolled, old, !old.edited && { count: Math.max(old.count, rolled.count) });
  }
  dropMissingUnits(lair, before);
}
