import { ArrowDownUp, Eye, EyeOff, Pencil, RefreshCw, Scissors } from "lucide-react";
import { namesOf } from "../../../../engine/text/names.ts";
import { capital } from "../../../../engine/text/words.ts";
import { wordChoices } from "../../../../kit/forms/choices.tsx";
import { Select, Switch } from "../../../../kit/forms/fields.tsx";
import { Button, IconButton } from "../../../../kit/ui/button.tsx";
import type { Area, Passage } from "../../rules/schema.ts";
import { contentsOf, featureTag, otherEnd, strengthText } from "../../rules/sheet.ts";
import { Line, Section, Toggle } from "./controls.tsx";
import { CallFormation, FeatureLine, HoardLine, ItemLine, type SheetProps, UnitLine } from "./lines.tsx";
import { AreaWords } from "./notes.tsx";

type Props = SheetProps & { area: Area };

function WayLine({ commands, area, passage }: Props & { passage: Passage }) {
  const to = otherEnd(passage, area);
  const ends = { from: area.name, to };
  const { secret, shaft, found, route } = passage;
  const kind = shaft ? "shaft" : route ? "passage" : "passage, beneath the rest";
  const mark = commands.marks("passage.set", ends);
  const detail = capital(`${secret ? "secret " : ""}${kind}`);
  return (
    <Line mark={<span className="caption">To</span>} name={to} onOpen={() => commands.select(to)} detail={detail}>
      {secret && <Toggle icon={Eye} label={`The way to ${to} is found`} on={found} onChange={mark("found")} />}
      <Toggle icon={EyeOff} label={`The way to ${to} is secret`} on={secret} onChange={mark("secret")} />
      <Toggle icon={ArrowDownUp} label={`The way to ${to} is a shaft`} on={shaft} onChange={mark("shaft")} />
      <IconButton icon={Scissors} label={`Cut the way to ${to}`} onClick={() => commands.run("passage.cut", ends)} />
    </Line>
  );
}

/** One area's entry in the key, with all that is marked in play. */
export function AreaKey({ area, ...sheet }: Props) {
  const { lair, commands, edits } = sheet;
  const { units, features, hoards, items, passages, living } = contentsOf(lair, area);
  const { name } = area;
  const joined = [name, ...passages.map((each) => otherEnd(each, area))];
  const joinable = namesOf(lair.areas).filter((other) => !joined.includes(other));
  const mapped = area.w > 0;
  return (
    <>
      <div className="row wrap lair-area-head">
        <h2 className="grow">{name}</h2>
        {mapped && <span className="tag">{capital(area.depth)}</span>}
        <IconButton
          icon={RefreshCw}
          label={`Another text for ${name}`}
          disabled={area.locked}
          onClick={() => commands.run("area.edit", { area: name, roll: true })}
        />
        <Button size="compact" icon={Pencil} onClick={() => edits.area(area)}>
          Edit
        </Button>
      </div>
      <AreaWords lair={lair} area={area} />
      {mapped && (
        <Switch
          label="Explored"
          aside={<span className="caption">Puts it on the players' map</span>}
          on={area.explored}
          onChange={(explored) => commands.run("area.edit", { area: name, explored })}
        />
      )}
      <Section title="Here" note={living.creatures > 0 ? strengthText(living) : "No one"}>
        {units.map((unit) => (
          <UnitLine key={unit.tag} {...sheet} unit={unit} />
        ))}
        {features.map((feature) => (
          <FeatureLine key={featureTag(lair, feature)} {...sheet} feature={feature} full />
        ))}
        {hoards.map((hoard) => (
          <HoardLine key={hoard.number} {...sheet} hoard={hoard} full />
        ))}
        {items.map((item) => (
          <ItemLine key={lair.items.indexOf(item)} {...sheet} item={item} full />
        ))}
      </Section>
      {mapped && (
        <>
          <Section title="Ways on" note={area.mouth && `It opens to the ${area.mouth}`}>
            {passages.map((passage) => (
              <WayLine key={otherEnd(passage, area)} {...sheet} area={area} passage={passage} />
            ))}
          </Section>
          <div className="pair lair-area-foot">
            <CallFormation {...sheet} area={area} />
            <Select
              label="Add a passage to"
              value=""
              choices={[["", "Choose an area"], ...wordChoices(joinable)]}
              onChange={(to) => commands.run("passage.set", { from: name, to })}
            />
          </div>
          <p className="caption">
            On the map, drag the area or any of its badges. The arrow keys move it a square at a time.
          </p>
        </>
      )}
    </>
  );
}
