/** The lines of a record sheet. The key for one area uses the same ones. */

import { Footprints, Hand, Skull, Zap } from "lucide-react";
import { capital, figure } from "../../../../engine/text/words.ts";
import { Select } from "../../../../kit/forms/fields.tsx";
import { useWorld } from "../../../../kit/session/session.ts";
import { InlineBadge } from "../../drawing/badge.tsx";
import { type Creature, statsOf } from "../../rules/key/creatures.ts";
import { personIn } from "../../rules/leader.ts";
import type { Area, Feature, Hoard, Item, Lair, Row } from "../../rules/schema.ts";
import {
  areaSummary,
  composition,
  dotted,
  dwellersOf,
  featureName,
  featureTag,
  featureText,
  numbering,
  numeral,
  ownerText,
  titled,
  type Unit,
  unitsOf,
  unitText,
  xpOf,
} from "../../rules/sheet.ts";
import type { SheetCommands } from "../commands.ts";
import type { editsOf } from "../edits/index.ts";
import { Line, LockAndRoll, Toggle } from "./controls.tsx";
import { PersonLink } from "./leader.tsx";

export interface SheetProps {
  lair: Lair;
  commands: SheetCommands;
  edits: ReturnType<typeof editsOf>;
  /** A line gives all that is needed to run it in play, in place of its lock and reroll. */
  full?: boolean;
}

export function RowLine({ lair, edits, row }: SheetProps & { row: Row }) {
  const units = unitsOf(lair).filter((unit) => unit.row === row);
  const detail = (
    <>
      {composition(row)} <span className="caption">·&nbsp;{figure(xpOf(row))}&nbsp;XP</span>
      <span className="row wrap lair-units">
        {units.map((unit) => (
          <button
            type="button"
            key={unit.tag}
            className={unit.standing}
            title={unit.area?.name ?? "Away"}
            aria-label={`${unit.tag}, ${unit.standing}`}
            onClick={() => edits.unit(unit)}
          >
            {unit.tag}
          </button>
        ))}
      </span>
    </>
  );
  return <Line mark={<b>{numbering(row)}</b>} name={row.name} onOpen={() => edits.row(row)} detail={detail} />;
}

export function UnitLine({ lair, commands, edits, unit }: SheetProps & { unit: Unit }) {
  const { tag, row } = unit;
  const fallen = unit.standing === "fallen";
  const mark = commands.marks("formation.edit", { formation: tag });
  const badge = <InlineBadge kind="formation" text={tag} spent={fallen} />;
  const { person } = personIn(useWorld(), lair, unit) ?? {};
  const detail = person ? (
    <>
      <PersonLink person={person} />: {unitText(unit)}
    </>
  ) : (
    unitText(unit)
  );
  return (
    <Line mark={badge} name={row.name} spent={fallen} onOpen={() => edits.unit(unit)} detail={detail}>
      <Toggle icon={Skull} label={`${tag} has fallen`} on={fallen} onChange={mark("fallen")} />
    </Line>
  );
}

export function CreatureLine({ lair, edits, creature }: SheetProps & { creature: Creature }) {
  const detail = statsOf(lair, creature) || "It has no stat line yet. Click its name to write one.";
  const mark = <span className="caption">CR {creature.cr}</span>;
  return <Line mark={mark} name={capital(creature.name)} onOpen={() => edits.creature(creature)} detail={detail} />;
}

export function AreaLine({ lair, commands, area }: SheetProps & { area: Area }) {
  const { name, die, w, explored, locked } = area;
  const mark = commands.marks("area.edit", { area: name });
  const badge = die > 0 && <InlineBadge kind="die" text={String(die)} />;
  return (
    <Line mark={badge} name={name} onOpen={() => commands.select(name)} detail={areaSummary(lair, area)}>
      {w > 0 && <Toggle icon={Footprints} label={`${name} is explored`} on={explored} onChange={mark("explored")} />}
      <LockAndRoll what={name} locked={locked} onLock={mark("locked")} />
    </Line>
  );
}

export function FeatureLine({ lair, commands, edits, feature, full }: SheetProps & { feature: Feature }) {
  const tag = featureTag(lair, feature);
  const { letter, type, area, sprung, locked } = feature;
  const mark = commands.marks("feature.edit", { feature: tag });
  const roll = () => commands.run("feature.roll", { feature: tag });
  const badge = <InlineBadge kind="feature" text={letter} spent={sprung} />;
  const detail = full ? `${capital(type)}. ${featureText(feature)}` : dotted(capital(type), area);
  return (
    <Line mark={badge} name={featureName(feature)} spent={sprung} onOpen={() => edits.feature(feature)} detail={detail}>
      <Toggle icon={Zap} label={`Feature ${tag} is sprung`} on={sprung} onChange={mark("sprung")} />
      {!full && <LockAndRoll what={`feature ${tag}`} locked={locked} onLock={mark("locked")} onRoll={roll} />}
    </Line>
  );
}

export function HoardLine({ commands, edits, hoard, full }: SheetProps & { hoard: Hoard }) {
  const tag = numeral(hoard);
  const { area, contents, taken, locked } = hoard;
  const mark = commands.marks("hoard.set", { hoard: tag });
  const roll = () => commands.run("hoard.set", { hoard: tag, roll: true });
  const badge = <InlineBadge kind="hoard" text={tag} spent={taken} />;
  const name = (!full && area) || `Hoard ${tag}`;
  return (
    <Line mark={badge} name={name} spent={taken} onOpen={() => edits.hoard(hoard)} detail={contents}>
      <Toggle icon={Hand} label={`Hoard ${tag} is taken`} on={taken} onChange={mark("taken")} />
      {!full && <LockAndRoll what={`hoard ${tag}`} locked={locked} onLock={mark("locked")} onRoll={roll} />}
    </Line>
  );
}

export function ItemLine({ lair, commands, edits, item, full }: SheetProps & { item: Item }) {
  const place = String(lair.items.indexOf(item) + 1);
  const mark = commands.marks("item.set", { item: place });
  const roll = item.rarity && (() => commands.run("item.set", { item: place, roll: true }));
  const detail = dotted(item.rarity && titled(item.rarity), ownerText(lair, item), full && item.text);
  return (
    <Line
      mark={<span className="caption">Item</span>}
      name={item.name}
      spent={Boolean(item.taken)}
      onOpen={() => edits.item(item)}
      detail={detail}
    >
      <Toggle icon={Hand} label={`${item.name} is taken`} on={Boolean(item.taken)} onChange={mark("taken")} />
      {!full && <LockAndRoll what={item.name} locked={item.locked} onLock={mark("locked")} onRoll={roll} />}
    </Line>
  );
}

export function CallFormation({ lair, commands, area, className }: SheetProps & { area: Area; className?: string }) {
  const callable = dwellersOf(lair).filter((unit) => unit.standing !== "fallen" && unit.area !== area);
  return (
    <Select
      className={className}
      label="Bring a formation here"
      value=""
      choices={[
        ["", "Choose one"],
        ...callable.map(({ tag, area: home }) => [tag, `${tag}, ${home?.name ?? "away"}`] as const),
      ]}
      onChange={(formation) => commands.run("formation.edit", { formation, area: area.name })}
    />
  );
}
