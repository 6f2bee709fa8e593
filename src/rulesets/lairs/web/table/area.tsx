import { ArrowRight, Eye, Footprints, Hand, Skull, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { capital } from "../../../../engine/text/words.ts";

import { Button, classes } from "../../../../kit/ui/button.tsx";
import { InlineBadge } from "../../drawing/badge.tsx";
import { guardianIn, statsOf } from "../../rules/key/creatures.ts";
import { signOf } from "../../rules/key/running.ts";
import type { Area, Feature, Item } from "../../rules/schema.ts";
import {
  contentsOf,
  exitText,
  featureName,
  featureTag,
  featureText,
  itemText,
  numeral,
  otherEnd,
  strengthText,
} from "../../rules/sheet.ts";
import { Section } from "../sheet/controls.tsx";
import { CallFormation, type SheetProps } from "../sheet/lines.tsx";
import { AreaWords } from "../sheet/notes.tsx";
import { Formation } from "./formation.tsx";
import { Mark } from "./mark.tsx";

interface ThingProps {
  badge?: ReactNode;
  name: string;
  spent: boolean;
  words: string[];
  children: ReactNode;
}

function Thing({ badge, name, spent, words, children }: ThingProps) {
  return (
    <div className="lair-play">
      <div className="row">
        {badge}
        <h3 className={classes("grow", spent && "spent")}>{name}</h3>
        {children}
      </div>
      {words.map(
        (text, at) =>
          text && (
            <p key={text} className={at > 0 ? "lair-stats" : undefined}>
              {text}
            </p>
          ),
      )}
    </div>
  );
}

function FeatureThing({ lair, commands, feature }: SheetProps & { feature: Feature }) {
  const { letter, type, hidden, spotted, sprung, bond, xp } = feature;
  const name = featureName(feature);
  const mark = commands.marks("feature.edit", { feature: featureTag(lair, feature) });
  const creature = guardianIn(feature);
  const [icon, word] =
    xp === undefined ? [Zap, type === "defence" ? "Broken" : type === "secret" ? "Used" : "Sprung"] : [Skull, "Fallen"];
  const words = [`${capital(type)}. ${featureText(feature)}`, creature && !sprung ? statsOf(lair, creature) : ""];
  return (
    <Thing badge={<InlineBadge kind="feature" text={letter} spent={sprung} />} name={name} spent={sprung} words={words}>
      {(hidden || bond === "adds") && (
        <Mark icon={Eye} word="Spotted" label={`${name}: spotted`} on={spotted} onChange={mark("spotted")} />
      )}
      <Mark icon={icon} word={word} label={`${name}: ${word.toLowerCase()}`} on={sprung} onChange={mark("sprung")} />
    </Thing>
  );
}

export function ItemThing({ lair, commands, item }: SheetProps & { item: Item }) {
  const { name, taken = false } = item;
  const take = commands.marks("item.set", { item: String(lair.items.indexOf(item) + 1) })("taken");
  return (
    <Thing name={name} spent={taken} words={[itemText(lair, item)]}>
      <Mark icon={Hand} word="Taken" label={`${name} is taken`} on={taken} onChange={take} />
    </Thing>
  );
}

export function Explored({ commands, area: { name, explored } }: Pick<SheetProps, "commands"> & { area: Area }) {
  const mark = commands.marks("area.edit", { area: name })("explored");
  return <Mark icon={Footprints} word="Explored" label={`${name} is explored`} on={explored} onChange={mark} />;
}

/** One area in play: all that is needed to run it, and nothing that rerolls or edits. */
export function TableArea({ area, ...sheet }: SheetProps & { area: Area }) {
  const { lair, commands } = sheet;
  const { units, features, hoards, items, passages, living } = contentsOf(lair, area);
  return (
    <div className="lair-table">
      <div className="row lair-area-head">
        <h2 className="grow">{area.name}</h2>
        <span className="tag">{capital(area.depth)}</span>
        <Explored commands={commands} area={area} />
      </div>
      <AreaWords lair={lair} area={area} />
      <Section title="Here" note={living.creatures > 0 ? strengthText(living) : "No one"}>
        {units.map((unit) => (
          <Formation key={unit.tag} {...sheet} unit={unit} />
        ))}
        {features.map((feature) => (
          <FeatureThing key={featureTag(lair, feature)} {...sheet} feature={feature} />
        ))}
        {hoards.map((hoard) => {
          const [tag, { taken, contents }] = [numeral(hoard), hoard];
          const take = commands.marks("hoard.set", { hoard: tag })("taken");
          const badge = <InlineBadge kind="hoard" text={tag} spent={taken} />;
          return (
            <Thing key={tag} badge={badge} name={`Hoard ${tag}`} spent={taken} words={[contents]}>
              <Mark icon={Hand} word="Taken" label={`Hoard ${tag} is taken`} on={taken} onChange={take} />
            </Thing>
          );
        })}
        {items.map((item) => (
          <ItemThing key={lair.items.indexOf(item)} {...sheet} item={item} />
        ))}
      </Section>
      <Section title="Ways on" note={area.mouth && `It opens to the ${area.mouth}`}>
        {passages.map((passage) => {
          const to = otherEnd(passage, area);
          const find = commands.marks("passage.set", { from: area.name, to })("found");
          return (
            <div key={to} className="row lair-play">
              <Button look="quiet" icon={ArrowRight} onClick={() => commands.select(to)}>
                {exitText(passage, area)}
              </Button>
              <span className="grow muted">{capital(signOf(lair, passage, area))}</span>
              {passage.secret && (
                <Mark icon={Eye} word="Found" label={`The way to ${to} is found`} on={passage.found} onChange={find} />
              )}
            </div>
          );
        })}
      </Section>
      <CallFormation {...sheet} area={area} className="lair-area-foot" />
    </div>
  );
}
