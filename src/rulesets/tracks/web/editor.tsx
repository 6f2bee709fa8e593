import { ArrowLeft, Dices } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import { attempt, count, list } from "../../../authoring/records.ts";
import { wordChoices } from "../../../kit/forms/choices.tsx";
import { useUnsaved } from "../../../kit/forms/draft.tsx";
import { Select } from "../../../kit/forms/fields.tsx";
import { SourceButtons } from "../../../kit/forms/source-buttons.tsx";
import { SourceEditor } from "../../../kit/forms/source-editor.tsx";
import { setParams } from "../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { readSystem, systemText } from "../files/system.ts";
import { HOUSE_RULES, houseOf, OWN_SYSTEM, ownSystem, SHEETS } from "../rules/records.ts";
import { countsResources, poolFor } from "../rules/roll.ts";
import { readFaces, resultsOf } from "../rules/system/dice.ts";
import { isKept, statsOf } from "../rules/system/stats.ts";
import { SYSTEM_BYTES, type System, type SystemId } from "../rules/system/system.ts";
import { Chances, Faces } from "./chances.tsx";
import { StatField } from "./dialogs.tsx";

/** A faction to try the system on. Its dice are not the campaign's. */
function Sample({ system }: { system: System }) {
  const [set, setStats] = useState<{ name: string; value: string }[]>([]);
  const [resources, setResources] = useState(1);
  const [thrown, setThrown] = useState<{ of: string; faces: number[] }>();
  const stats = statsOf(system, set);
  const pool = poolFor(system, { stats, resources }, undefined, 0);
  const faces = thrown?.of === JSON.stringify(pool) ? thrown.faces : undefined;
  const roll = () =>
    setThrown({
      of: JSON.stringify(pool),
      faces: Array.from({ length: pool.dice }, () => 1 + Math.floor(Math.random() * pool.die)),
    });
  const read = faces && readFaces(system, pool, faces);
  return (
    <section className="sheet stack track-sample">
      <div>
        <h2>{system.name}</h2>
        <p className="caption">A sample roll, with no rival.</p>
      </div>
      <div className="pair">
        {system.stats?.map((stat, at) => (
          <StatField
            key={stat.name}
            stat={stat}
            value={set.find(({ name }) => name === stat.name && !stat.words)?.value ?? stats[at]?.value ?? ""}
            onChange={(value) =>
              setStats([{ name: stat.name, value }, ...set.filter(({ name }) => name !== stat.name)])
            }
          />
        ))}
        {countsResources(system).own && (
          <Select
            label="Resources"
            value={resources}
            choices={wordChoices([0, 1, 2, 3, 4, 5])}
            onChange={setResources}
          />
        )}
      </div>
      <Chances system={system} pool={pool} />
      <div className="row wrap">
        <Button data-repeats icon={Dices} onClick={roll}>
          Try a roll
        </Button>
        {faces && <Faces faces={faces} die={pool.die} />}
        {read && <b>{`${read.total}: ${resultsOf(system)[read.at]?.name}`}</b>}
      </div>
      {system.credit && <p className="caption">{system.credit}</p>}
    </section>
  );
}

export default function SystemEditor() {
  const session = useSession();
  const state = useWorld();
  const inPlay = houseOf(state).system;
  const [unsaved, setUnsaved] = useUnsaved(`meanwhile system ${session.file}`);
  const text = useMemo(() => unsaved ?? systemText(state), [unsaved, state]);
  const settled = useDeferredValue(text);
  const { value, refusal } = useMemo(() => attempt(() => readSystem(settled)), [settled]);
  // The last sound version stays in the sample while a line is half typed.
  const [sound, setSound] = useState<System>();
  if (value && value !== sound) setSound(value);

  const save = async () => {
    if (await session.announce(session.dispatch("tracks.system.import", { system: readSystem(text), text })))
      setUnsaved(null);
  };
  const kept = value ? state.all(SHEETS).flatMap(({ stats }) => stats.filter((each) => isKept(value, each))) : [];
  const replaced = unsaved !== null && inPlay !== "own" && state.one(OWN_SYSTEM).json;
  const remarks = [
    `The system is sound${unsaved === null ? "" : ", and not saved yet"}.`,
    replaced && `Saving puts it in the place of your own, ${ownSystem(state).name}.`,
    kept.length > 0 &&
      `It has no room for ${count(kept.length, "value")} of ${list([...new Set(kept.map(({ name }) => name))])}, which the sheets will keep.`,
  ];
  return (
    <div className="page">
      <div className="page-head">
        <h1>The system</h1>
        <p>Change any line, and save it as your own. No sheet loses a value.</p>
        <Button icon={ArrowLeft} onClick={() => setParams("tracks")}>
          Back to the sheets
        </Button>
      </div>
      <div className="source-editor">
        <div className="stack">
          <div className="row wrap">
            <Select
              bare
              label="The system in play"
              disabled={unsaved !== null}
              value={inPlay}
              choices={Object.entries(HOUSE_RULES.system.choices) as [SystemId, string][]}
              onChange={(value) =>
                session.announce(session.dispatch("rules.set", { ruleset: "tracks", rule: "system", value }))
              }
            />
            <SourceButtons
              name="system.yaml"
              text={text}
              most={SYSTEM_BYTES}
              unsaved={unsaved !== null}
              sound={Boolean(value)}
              onChange={setUnsaved}
              onSave={save}
            />
          </div>
          <SourceEditor
            label="The system’s text"
            text={text}
            most={SYSTEM_BYTES}
            onChange={setUnsaved}
            refusal={refusal}
            sound={remarks.filter(Boolean).join(" ")}
          />
        </div>
        {sound && <Sample system={sound} />}
      </div>
    </div>
  );
}
