import type * as z from "zod";
import { fields, listOf, name, text, whole } from "../../../../engine/fields.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { called, nameAmong, namesOf, sameName } from "../../../../engine/text/names.ts";
import { list } from "../../../../engine/text/words.ts";
import { onlyNew } from "../../../../world/inputs.ts";
import { creaturesOf, srdCreature } from "../key/creatures.ts";
import { personIn, shareFate } from "../leader.ts";
import { unitNamed } from "../look-up.ts";
import type { LairBuilder } from "../making/builder.ts";
import { dropMissingUnits } from "../making/formations.ts";
import { newRow, ownRow, xpFor } from "../making/from-template.ts";
import { seatOfficers } from "../making/people.ts";
import { memberShape, type Row } from "../schema.ts";
import { listing, moveUnit, setDown, type Unit, unitsOf } from "../sheet.ts";
import { pluralOf } from "../template/reading.ts";
import type { Creature, Template } from "../template/schema.ts";
import { MOST } from "../template/terms.ts";
import { challenge, prefix } from "../template/values.ts";
import { amend, areaNameOn, marked, marking, onSheet, requireStep } from "./on-sheet.ts";

const member = fields({ name, count: memberShape.count.default(1), cr: challenge.optional() }, (line: string) => {
  const [, count, creature, cr] = /^(?:(\d+) )?(.*?)(?: \(?CR ?([^ )]+)\)?)?$/is.exec(line) ?? [];
  return { count, name: creature, cr };
});

const isCalled = (creature: Creature, typed: string): boolean =>
  [creature.name, pluralOf({ ...creature, plural: creature.plural || undefined })].some((word) =>
    sameName(word, typed),
  );

const srdNamed = (typed: string): Creature[] =>
  [typed, typed.replace(/s$/i, "")].flatMap((word) => {
    const found = srdCreature(word);
    return found ? { name: found.name, cr: found.cr, source: "SRD 5.1" } : [];
  });

function memberOf(template: Template, row: Row, typed: z.output<typeof member>): Row["members"][number] {
  const known = [...row.members, ...template.creatures, ...srdNamed(typed.name)].find((each) =>
    isCalled(each, typed.name),
  );
  const cr =
    typed.cr ?? known?.cr ?? refuse(`Give the CR of “${typed.name}”, as in “${typed.count} ${typed.name} CR 1/2”.`);
  const xp = xpFor(known?.cr === cr ? known : { cr });
  return {
    name: known?.name ?? typed.name,
    plural: known ? (known.plural ?? "") : typed.name,
    count: typed.count,
    cr,
    xp,
    source: known?.source ?? "",
  };
}

/** One more of a formation's creatures falls, or one stands again. Returns the summary. */
function markCreature({ draft, lair }: LairBuilder, unit: Unit, typed: string, falls: boolean): string {
  const { row, tag, down } = unit;
  const held = personIn(draft, lair, unit);
  const isPerson = held !== undefined && sameName(held.person.name, typed);
  const kinds = namesOf(row.members);
  const at = isPerson ? 0 : row.members.findIndex((each) => isCalled(each, typed));
  const member = row.members[at] ?? refuse(`${tag} has no “${typed}”. It has ${list(kinds)}.`);
  const left = falls ? member.count - (down[at] ?? 0) : (down[at] ?? 0);
  // A named one is the last of their kind to fall, and to stand.
  const person = (isPerson || (at === 0 && left === 1)) && shareFate(draft, lair, unit, falls);
  if (person) return `${person} is ${falls ? "dead" : "alive"}`;
  if (isPerson) refuse(`${held.person.name} ${falls ? "has fallen already" : "has not fallen"}.`);
  if (left === 0) refuse(`No ${member.name} of ${tag} ${falls ? "is left standing" : "has fallen"}.`);
  setDown(unit, down.with(at, (down[at] ?? 0) + (falls ? 1 : -1)));
  return `One ${member.name} of ${tag} ${falls ? "falls" : "stands"}`;
}

export const formationCommands = {
  "lairs.formation.edit": marking(
    "Move a formation in or out, or mark it or one of its creatures fallen",
    ["formation"],
    {
      formation: name.describe("Its number, such as KIF3"),
      area: text.optional().describe("Where it is"),
      away: marked("It leaves the lair"),
      fallen: marked("It is out of the fight"),
      creature: name.optional().describe("With --fallen, only one creature of this kind, or this person"),
    },
    (builder, { formation, area, away, fallen, creature }) => {
      const unit = unitNamed(builder.lair, formation);
      const { tag, row, number, area: home } = unit;
      if (away && area) refuse("It cannot be both away and in an area.");
      const to = away ? "" : areaNameOn(builder, area);
      if (to !== undefined && to !== home?.name) moveUnit(builder.lair, unit, to);
      if (to !== undefined) row.moved = listing(row.moved ?? [], number, true);
      if (creature) return markCreature(builder, unit, creature, fallen ?? refuse("Say whether it has fallen."));
      const person = fallen !== undefined && shareFate(builder.draft, builder.lair, unit, fallen);
      if (fallen !== undefined) setDown(unit, fallen ? row.members.map(({ count }) => count) : []);
      if (person) return fallen ? `${tag} falls, and ${person} is dead` : `${tag} stands, and ${person} is alive`;
      if (fallen) return `${tag} falls`;
      if (to === undefined) return `Edit ${tag}`;
      return to ? `Move ${tag} to ${to}` : `Send ${tag} away`;
    },
  ),

  "lairs.formation.set": onSheet(
    "Add, change or remove a row of formations",
    ["prefix"],
    {
      prefix,
      count: whole(0, MOST.formations).optional().describe("0 removes the row"),
      name: name.optional(),
      members: listOf(member, 20).optional().describe("Such as “10 kobolds” or “1 ogre CR 2”"),
      new: onlyNew,
    },
    (builder, input) => {
      const { lair, template } = builder;
      requireStep(builder, "formations");
      const before = unitsOf(lair).map(({ tag }) => tag);
      let row = lair.formations.find((each) => each.prefix === input.prefix);
      if (row && input.new) refuse(`There is already a ${row.prefix} row.`);
      if (!row) {
        row = input.members ? ownRow(input.prefix, []) : newRow(template, input.prefix, 1);
        lair.formations.push(row);
      }
      const { count, members } = amend(row, {
        count: input.count,
        name: input.name,
        edited: true,
        members: input.members?.map((each) => memberOf(template, row, each)),
      });
      if (members.length === 0) refuse("A formation needs at least one creature.");
      row.fallen = row.fallen.filter((number) => number <= count);
      const losses = row.losses?.filter((each) => each.number <= count && called(members, each.creature));
      row.losses = losses?.length ? losses : undefined;
      for (const unit of unitsOf(lair)) if (unit.row === row) setDown(unit, unit.down);
      const moved = row.moved?.filter((number) => number <= count);
      row.moved = moved?.length ? moved : undefined;
      lair.formations = lair.formations.filter((each) => each.count > 0);
      dropMissingUnits(lair, before);
      seatOfficers(builder);
      return `${count > 0 ? "Set" : "Remove"} the ${input.prefix} row`;
    },
  ),

  "lairs.creature.set": onSheet(
    "Write a creature's stat line",
    ["creature"],
    { creature: name, stats: text.describe("Such as “AC 13, 22 hp, speed 30. Bite +4 1d6+2”; empty for the SRD's") },
    ({ lair }, { creature, stats }) => {
      const name = nameAmong(namesOf(creaturesOf(lair)), creature, "The sheet has no creature");
      lair.creatures = [
        ...lair.creatures.filter((each) => !sameName(each.name, name)),
        ...(stats ? [{ name, stats }] : []),
      ];
      return `Write the stat line of ${name}`;
    },
  ),
};
