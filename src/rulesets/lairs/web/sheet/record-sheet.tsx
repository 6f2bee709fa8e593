import { Gem, Pencil } from "lucide-react";
import { type ReactNode, useDeferredValue } from "react";
import { capital, count, figure, list } from "../../../../engine/text/words.ts";
import { Editable } from "../../../../kit/forms/editable.tsx";
import { Name } from "../../../../kit/links/name.tsx";
import { href } from "../../../../kit/session/route.ts";
import { useWorld } from "../../../../kit/session/session.ts";
import { IconButton } from "../../../../kit/ui/button.tsx";
import { PLACES } from "../../../../world/records.ts";
import { creaturesOf } from "../../rules/key/creatures.ts";
import { unreachable } from "../../rules/map/graph.ts";
import { goalText, isReached, kindOf, kinOf, LAIRS, type Lair, type Step } from "../../rules/records.ts";
import { featureTag, isMapped, totals } from "../../rules/sheet.ts";
import { DEPTHS } from "../../rules/template/terms.ts";
import { Section, StepControls } from "./controls.tsx";
import { Leader, Lieutenant } from "./leader.tsx";
import { AreaLine, CreatureLine, FeatureLine, HoardLine, ItemLine, RowLine, type SheetProps } from "./lines.tsx";

function Fact({ lair, label, step, children }: { lair: Lair; label: string; step?: Step; children: ReactNode }) {
  return (
    <div className="row lair-fact">
      <span className="label">{label}</span>
      {children}
      {step && (
        <span className="lair-controls">
          <StepControls lair={lair} step={step} />
        </span>
      )}
    </div>
  );
}

function Facts({ lair, edits }: SheetProps) {
  const state = useWorld();
  const place = state.get(PLACES, lair.place ?? "");
  const written = (["history", "goal"] as const).filter((step) => isReached(lair, step));
  return (
    <>
      <Fact lair={lair} label="Theme" step="theme">
        <span className="prose grow">
          {kindOf(state, lair)[1]}
          {lair.alignment && <span className="muted">, {lair.alignment}</span>}
        </span>
      </Fact>
      {written.map((step) => (
        <Fact key={step} lair={lair} label={step} step={step}>
          <Editable
            className="prose grow"
            label={capital(step)}
            value={step === "goal" ? goalText(state, lair) : lair.history}
            command="lairs.edit"
            input={(text) => ({ faction: lair.id, [step]: text })}
          />
        </Fact>
      ))}
      <Fact lair={lair} label="Leader">
        <Leader lair={lair} />
      </Fact>
      <Fact lair={lair} label="Second">
        <Lieutenant lair={lair} />
      </Fact>
      {state.size(PLACES) > 0 && (
        <Fact lair={lair} label="Place">
          <span className="prose grow">{place ? <Name kind="place" of={place} /> : "Nowhere yet"}</span>
          <span className="lair-controls">
            <IconButton icon={Pencil} label="Change the place" onClick={edits.sheet} />
          </span>
        </Fact>
      )}
      {Object.entries(kinOf(state, lair)).flatMap(([label, factions]) =>
        factions.map(({ id, name }) => (
          <Fact key={label + id} lair={lair} label={label}>
            <span className="prose">
              {state.get(LAIRS, id) ? (
                <a href={href("lairs", { faction: id })}>{name}</a>
              ) : (
                <Name kind="faction" of={{ id, name }} />
              )}
            </span>
          </Fact>
        )),
      )}
    </>
  );
}

export function RecordSheet(sheet: SheetProps) {
  const { lair, commands, edits } = sheet;
  const { all, ...standings } = totals(lair);
  const mapped = isMapped(lair);
  const levels = DEPTHS.map((depth) => `${lair.areas.filter((area) => area.depth === depth).length} ${depth}`);
  const cutOff = mapped ? unreachable(lair).map(({ name }) => name) : [];
  // The sections below the fold follow the first paint, for their buttons take longer to draw than the map does.
  const whole = useDeferredValue(true, false);
  const addHoard = <IconButton icon={Gem} label="Add a hoard" onClick={() => commands.run("hoard.set", {})} />;
  return (
    <>
      <Facts {...sheet} />
      {isReached(lair, "formations") && (
        <Section
          title="Formations"
          note={`${count(all.formations, "formation")}, ${count(all.creatures, "creature")}`}
          add={{ label: "Add a row of formations", run: () => edits.row() }}
          controls={<StepControls lair={lair} step="formations" />}
        >
          {lair.formations.map((row) => (
            <RowLine key={row.prefix} {...sheet} row={row} />
          ))}
          <p className="row wrap lair-units lair-totals">
            {Object.entries(standings).map(([standing, { creatures, xp }]) => (
              <span key={standing}>
                <i className={standing}>{capital(standing)}</i> {figure(creatures)} · {figure(xp)} XP
              </span>
            ))}
          </p>
        </Section>
      )}
      {whole && isReached(lair, "treasure") && (
        <Section
          title="Treasure"
          note={`${count(lair.hoards.length, "hoard")}, ${count(lair.items.length, "item")}`}
          add={{ label: "Add an item", run: () => edits.item() }}
          controls={
            <>
              {addHoard}
              <StepControls lair={lair} step="treasure" choose={false} />
            </>
          }
        >
          {lair.hoards.map((hoard) => (
            <HoardLine key={hoard.number} {...sheet} hoard={hoard} />
          ))}
          {lair.items.map((item) => (
            <ItemLine key={lair.items.indexOf(item)} {...sheet} item={item} />
          ))}
        </Section>
      )}
      {whole && lair.areas.length > 0 && (
        <Section
          title="Areas"
          note={count(lair.areas.length, "area") + (mapped ? `: ${levels.join(", ")}` : "")}
          add={{ label: "Add an area", run: edits.newArea }}
          controls={<StepControls lair={lair} step={mapped ? "map" : "areas"} />}
        >
          {cutOff.length > 0 && <p className="problem">No open way leads from the main entrance to {list(cutOff)}.</p>}
          {lair.areas.map((area) => (
            <AreaLine key={area.name} {...sheet} area={area} />
          ))}
        </Section>
      )}
      {whole && lair.areas.length > 0 && isReached(lair, "features") && (
        <Section
          title="Features"
          note={count(lair.features.length, "feature")}
          add={{ label: "Add a feature", run: edits.newFeature }}
          controls={<StepControls lair={lair} step="features" />}
        >
          {lair.features.map((feature) => (
            <FeatureLine key={featureTag(lair, feature)} {...sheet} feature={feature} />
          ))}
        </Section>
      )}
      {whole && isReached(lair, "formations") && (
        <Section title="Creatures">
          {creaturesOf(lair).map((creature) => (
            <CreatureLine key={creature.name} {...sheet} creature={creature} />
          ))}
        </Section>
      )}
    </>
  );
}
