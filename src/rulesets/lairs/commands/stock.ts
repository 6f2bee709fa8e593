/** Formations and features: by hand, and in play. */
import { fields, listOf, name, oneOf, text, whole } from "../../../engine/fields.ts";
import { called, sameName } from "../../../engine/names.ts";
import { refuse } from "../../../engine/refusal.ts";
import { addFeature, featureKind, fillHolders, removeFeature } from "../making/features.ts";
import { dropMissingUnits, newRow, xpFor } from "../making/formations.ts";
import { extendMap, stock } from "../making/steps.ts";
import type { Work } from "../making/work.ts";
import { matchTunnels } from "../map/stocking.ts";
import { isReached, type Step } from "../records.ts";
import { memberShape, type Row } from "../schema.ts";
import { areaNamed, featureNamed, isMapped, unitNamed, unitsOf } from "../sheet.ts";
import { pluralOf } from "../template/reading.ts";
import type { Template } from "../template/schema.ts";
import { FEATURE_TYPES, MOST } from "../template/terms.ts";
import { challenge, letter, prefix } from "../template/values.ts";
import { mapNewAreas, requireMap } from "./map.ts";
import { amend, locked, marked, onSheet } from "./on-sheet.ts";

export function requireStep({ lair }: Work, step: Step): void {
  if (!isReached(lair, step)) refuse(`The ${step} step has not been rolled yet.`);
}

/** The area's name as the sheet has it; empty for none. */
export function placeNamed(work: Work, typed: string | undefined): string | undefined {
  if (!typed) return typed;
  requireMap(work);
  return areaNamed(work.lair, typed).name;
}

const member = fields({ name, count: memberShape.count.default(1), cr: challenge.optional() }, (line: string) => {
  const [, count, creature, cr] = /^(?:(\d+) )?(.*?)(?: \(?CR ?([^ )]+)\)?)?$/is.exec(line) ?? [];
  return { count, name: creature, cr };
});

function memberOf(
  template: Template,
  row: Row,
  typed: { name: string; count: number; cr?: string | undefined },
): Row["members"][number] {
  const known = [...row.members, ...template.creatures].find((each) =>
    [each.name, pluralOf({ ...each, plural: each.plural || undefined })].some((word) => sameName(word, typed.name)),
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

const featureWords = {
  name: name.optional(),
  type: oneOf(FEATURE_TYPES).optional(),
  effect: text.optional(),
  detect: text.optional(),
  find: text.optional(),
  save: text.optional(),
  attack: text.optional(),
  reference: text.optional(),
  quantity: whole(1, 1_000).optional(),
  hidden: marked("It must be spotted before it can be acted against"),
  area: text.optional().describe("Where it is"),
};
const feature = name.describe("Its letter; A2 is the second A");

export const stockCommands = {
  "lairs.formation.edit": onSheet(
    "Move a formation in or out, or mark it fallen",
    ["formation"],
    {
      formation: name.describe("Its number, such as KIF3"),
      area: text.optional().describe("Where it is"),
      away: marked("It leaves the lair"),
      fallen: marked("It is out of the fight"),
    },
    (work, { formation, area, away, fallen }) => {
      const { tag, row, number, area: home } = unitNamed(work.lair, formation);
      if (away && area) refuse("It cannot be both away and in an area.");
      const to = away ? "" : placeNamed(work, area);
      if (to !== undefined && to !== home?.name) {
        if (home) home.formations = home.formations.filter((each) => each !== tag);
        called(work.lair.areas, to)?.formations.push(tag);
      }
      if (fallen !== undefined)
        row.fallen = [...row.fallen.filter((each) => each !== number), ...(fallen ? [number] : [])].sort(
          (a, b) => a - b,
        );
      return fallen
        ? `${tag} falls`
        : to === undefined
          ? `Edit ${tag}`
          : to
            ? `Move ${tag} to ${to}`
            : `Send ${tag} away`;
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
    },
    (work, input) => {
      const { lair, template } = work;
      requireStep(work, "formations");
      const before = unitsOf(lair).map(({ tag }) => tag);
      let row = lair.formations.find((each) => each.prefix === input.prefix);
      if (!row) {
        const own: Row = {
          prefix: input.prefix,
          count: 1,
          name: input.prefix,
          kind: "support",
          members: [],
          fallen: [],
        };
        row = input.members ? own : newRow(template, input.prefix, 1);
        lair.formations.push(row);
      }
      const { count, members } = amend(row, {
        count: input.count,
        name: input.name,
        members: input.members?.map((each) => memberOf(template, row, each)),
      });
      if (members.length === 0) refuse("A formation needs at least one creature.");
      row.fallen = row.fallen.filter((number) => number <= count);
      lair.formations = lair.formations.filter((each) => each.count > 0);
      dropMissingUnits(lair, before);
      return `${count > 0 ? "Set" : "Remove"} the ${input.prefix} row`;
    },
  ),

  "lairs.feature.add": onSheet(
    "Add a feature: one of the template's by its letter, or with --name one of your own",
    ["letter"],
    { letter, ...featureWords },
    (work, input) => {
      const { lair } = work;
      requireStep(work, "features");
      if (lair.areas.length === 0) refuse("It has no lair yet.");
      const own = {
        letter: input.letter,
        name: input.name ?? "",
        type: "trap" as const,
        effect: "",
        quantity: 1,
        hidden: false,
        tunnel: false,
        from: 1,
      };
      const added = addFeature(work, input.name ? own : featureKind(work.offer.features, input.letter));
      mapNewAreas(work);
      amend(added, { ...input, area: added.bond ? undefined : placeNamed(work, input.area) });
      if (isMapped(lair)) stock(work, false);
      return `Add ${added.name}`;
    },
  ),

  "lairs.feature.edit": onSheet(
    "Change, move or lock a feature, or mark it sprung",
    ["feature"],
    {
      feature,
      ...featureWords,
      spotted: marked("The players have spotted it"),
      sprung: marked("It is sprung, or slain"),
      locked,
    },
    (work, { feature: tag, area, ...changes }) => {
      const found = amend(featureNamed(work.lair, tag), changes);
      const to = placeNamed(work, area);
      if (to === undefined || to === found.area) return `${changes.sprung ? "Spring" : "Edit"} ${found.name}`;
      Object.assign(found, { area: to, bond: undefined });
      if (found.tunnel)
        matchTunnels(
          work.lair,
          work.luck("map"),
          work.lair.features.filter((each) => each.area === to),
        );
      return `Move ${found.name}`;
    },
  ),

  "lairs.feature.roll": onSheet("Roll one feature again", ["feature"], { feature }, (work, input) => {
    const { lair } = work;
    const old = featureNamed(lair, input.feature);
    if (old.locked) refuse(`${old.name} is locked.`);
    const at = lair.features.indexOf(old);
    const areas = lair.areas.length;
    removeFeature(lair, old);
    const shrunk = lair.areas.length < areas;
    if (old.bond === "held") fillHolders(work);
    else if (work.offer.pickable.length > 0) addFeature(work, work.pick("features", work.offer.pickable));
    lair.features.splice(at, 0, ...lair.features.splice(-1));
    if (isMapped(lair)) {
      if (shrunk) extendMap(work, { mend: true, loops: true });
      mapNewAreas(work);
      stock(work, false);
    }
    return `Reroll ${old.name}`;
  }),

  "lairs.feature.delete": onSheet(
    "Delete a feature, and any area that it added",
    ["feature"],
    { feature },
    (work, input) => {
      const found = featureNamed(work.lair, input.feature);
      removeFeature(work.lair, found);
      matchTunnels(work.lair, work.luck("map"), []);
      return `Delete ${found.name}`;
    },
  ),
};
