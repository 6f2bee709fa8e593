import { parseNotation, rollNotation } from "../../../engine/notation.ts";
import { refuse } from "../../../engine/refusal.ts";
import { count, list } from "../../../engine/words.ts";
import type { Lair, Row } from "../schema.ts";
import { unitsOf } from "../sheet.ts";
import { creatureNamed } from "../template/reading.ts";
import type { Creature, Template } from "../template/schema.ts";
import { XP } from "../template/terms.ts";
import type { Work } from "./work.ts";

export const xpFor = ({ xp, cr }: Pick<Creature, "xp" | "cr">): number => xp ?? XP[cr] ?? 0;

/** The creatures of a formation, with those of the formations inside it. */
function headcount(
  template: Template,
  prefix: string,
  known = new Map<string, Map<Creature, number>>(),
): Map<Creature, number> {
  if (known.has(prefix)) return known.get(prefix) as Map<Creature, number>;
  const { members = [], includes = [] } = template.formations.find((each) => each.prefix === prefix) ?? {};
  const heads = new Map<Creature, number>();
  const add = (creature: Creature, more: number) => heads.set(creature, (heads.get(creature) ?? 0) + more);
  for (const { creature, count } of members) add(creatureNamed(template, creature) as Creature, count);
  for (const inner of includes)
    for (const [creature, count] of headcount(template, inner.prefix, known)) add(creature, count * inner.count);
  known.set(prefix, heads);
  return heads;
}

export function newRow(template: Template, prefix: string, count: number): Row {
  const prefixes = template.formations.map((each) => each.prefix);
  const { name } =
    template.formations[prefixes.indexOf(prefix)] ??
    refuse(`The ${template.name} template has no formation ${prefix}. It has ${list(prefixes)}.`);
  const members = [...headcount(template, prefix)].map(([creature, heads]) => {
    const { plural = "", cr, source } = creature;
    return { name: creature.name, plural, count: heads, cr, xp: xpFor(creature), source };
  });
  const leads = template.ratings.some(({ leader }) => leader === prefix);
  return {
    prefix,
    count,
    name,
    kind: prefix === template.core ? "core" : leads ? "leader" : "support",
    members,
    fallen: [],
  };
}

/** Takes formations that are no longer on the sheet off the map. Their items pass to the first of those that are left. */
export function dropMissingUnits(lair: Lair, before: readonly string[]): void {
  const tags = unitsOf(lair).map(({ tag }) => tag);
  for (const area of lair.areas) area.formations = area.formations.filter((tag) => tags.includes(tag));
  for (const item of lair.items)
    if (before.includes(item.owner) && !tags.includes(item.owner)) item.owner = tags[0] ?? "";
}

/** The core dice come first, then one die for each support pick that is not in `chosen`. */
export function rollFormations(work: Work, chosen: readonly string[] = [], coreCount?: number): void {
  const { lair, table } = work;
  const { template, row, support, picks } = work.offer;
  if (chosen.length > picks.length)
    refuse(`FR ${lair.rating} with this theme has ${count(picks.length, "support pick")}, not ${chosen.length}.`);
  // The narrowest lists are used up first, which leaves the wide ones for choices that only they allow.
  const open = picks.toSorted((a, b) => a.length - b.length);
  for (const prefix of chosen) {
    const at = open.findIndex((options) => options.includes(prefix));
    if (at < 0) refuse(`${prefix} is not a support pick here. Choose from ${list([...new Set(open.flat())], "or")}.`);
    open.splice(at, 1);
  }

  const before = unitsOf(lair).map(({ tag }) => tag);
  lair.formations = [];
  const add = (prefix: string, more: number, kind: Row["kind"]) => {
    const same = lair.formations.find((each) => each.prefix === prefix);
    if (same) same.count += more;
    else if (more > 0) lair.formations.push({ ...newRow(template, prefix, more), kind });
  };
  add(template.core, coreCount ?? rollNotation(table, parseNotation(row.core), work.stream("formations")), "core");
  for (const granted of support) add(granted.prefix, granted.count, "support");
  for (const prefix of [...chosen, ...open.map((options) => work.pick("formations", options))])
    add(prefix, 1, "support");
  if (row.leader) add(row.leader, 1, "leader");
  dropMissingUnits(lair, before);
}
