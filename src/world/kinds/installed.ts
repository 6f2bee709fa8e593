import type { State } from "../../engine/records/state.ts";
import { AUTOPILOTS } from "../autopilot.ts";
import { GOALS } from "../goals/records.ts";
import { JOBS } from "../jobs/records.ts";
import { MAP_KINDS } from "../map/records.ts";
import { DEBTS, PARTY, REASONS, SCENES, STANDINGS, UNSEEN } from "../party/records.ts";
import { PEOPLE, SUCCESSIONS } from "../people/records.ts";
import { FACTIONS, PLACES, REMINDERS } from "../records.ts";
import { rulesetsOf } from "../ruleset.ts";
import { HOLDS, OMENS, REVIEW } from "../seasons/records.ts";
import { THREADS } from "../threads/records.ts";
import { LAST_KNOWN, PACTS, TIES } from "../ties/records.ts";
import { SPOTS } from "../ties/spots.ts";
import type { RecordKind } from "./define.ts";
import type { Field } from "./fields.ts";

/** Those that a world file holds under `seasons`. */
export const SEASON_KINDS: readonly RecordKind[] = [OMENS, HOLDS, REVIEW];

export const WORLD_KINDS: readonly RecordKind[] = [
  FACTIONS,
  PLACES,
  REMINDERS,
  AUTOPILOTS,
  PEOPLE,
  SUCCESSIONS,
  TIES,
  LAST_KNOWN,
  PACTS,
  SPOTS,
  ...MAP_KINDS,
  GOALS,
  THREADS,
  ...SEASON_KINDS,
  ...[PARTY, STANDINGS, REASONS, UNSEEN, DEBTS, SCENES, JOBS],
];

/** By the list of rulesets, which every state of a campaign shares. */
const installed = new WeakMap<object, Map<string, RecordKind>>();

function kindsByName(state: State): Map<string, RecordKind> {
  let kinds = installed.get(state.rulesets);
  if (!kinds) {
    const all = [...WORLD_KINDS, ...rulesetsOf(state).flatMap((ruleset) => ruleset.kinds)];
    kinds = new Map(all.map((kind) => [kind.name, kind]));
    installed.set(state.rulesets, kinds);
  }
  return kinds;
}

/** Every defined kind of the campaign: the world's, and those of its rulesets. */
export const kindsOf = (state: State): RecordKind[] => [...kindsByName(state).values()];

export const kindNamed = (state: State, name: string): RecordKind | undefined => kindsByName(state).get(name);

/** A kind that is a sheet of another or refers to it, with the fields by which it does. */
interface Dependant {
  kind: RecordKind;
  references: [key: string, field: Field][];
}

const dependants = new WeakMap<object, Map<string, Dependant[]>>();

const referent = (field: Field) => ("to" in field ? field.to : field.type === "data" ? field.keys : undefined);

export function dependantsOf(state: State, { name }: { name: string }): Dependant[] {
  const known = dependants.get(state.rulesets) ?? new Map<string, Dependant[]>();
  let found = known.get(name);
  if (!found) {
    found = kindsOf(state).flatMap((kind) => {
      const references = Object.entries(kind.fields).filter(([, field]) => referent(field)?.name === name);
      return references.length > 0 || kind.sheetOf?.name === name ? { kind, references } : [];
    });
    dependants.set(state.rulesets, known.set(name, found));
  }
  return found;
}

/** A sheet with no name of its own goes by that of its faction or place. */
export function nameOfRecord(state: State, kind: string, id: string): string | undefined {
  const record = state.get<{ id: string; name?: string }>({ name: kind }, id);
  if (!record || record.name) return record?.name;
  const sheetOf = kindNamed(state, kind)?.sheetOf;
  return sheetOf && nameOfRecord(state, sheetOf.name, id);
}
