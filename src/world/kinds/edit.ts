/** Adding, changing and deleting a record of any defined kind. */

import { newId } from "../../engine/dice/streams.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { Kind, State, Stored } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { distinct, lookUp, named, nameKey, requireFreeName, requireVisible } from "../../engine/text/names.ts";
import { figure } from "../../engine/text/words.ts";
import { type TypedDate, today, typedDay } from "../calendar/calendar.ts";
import { FACTIONS } from "../records.ts";
import { type Fields, type Given, isOwned, listKey, mapFields, type RecordKind, valueIn } from "./define.ts";
import type { Field, Pair } from "./fields.ts";
import { dependantsOf, kindNamed } from "./installed.ts";

type Named = Stored & { name: string };

export const withArticle = (noun: string) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

/** Those among which a name must be unique: one faction's, where the kind belongs to factions. */
const peersOf = (state: State, kind: RecordKind, faction: unknown) =>
  (isOwned(kind)
    ? state.where(kind as Kind<Stored & { faction: unknown }>, "faction", faction)
    : state.all(kind)) as readonly Named[];

/** Opens the refusal of a name that is in use. */
export const takenText = (state: State, kind: RecordKind, faction?: unknown): string =>
  `${isOwned(kind) ? `${state.must(FACTIONS, faction as string).name} already has` : "There is already"} ${withArticle(kind.noun)}`;

/** By its name or id. `faction` is the id of its owner, for a kind that has one. */
export function recordNamed<T extends Named>(
  state: State,
  kind: RecordKind<Fields, T>,
  name: string,
  faction?: string,
): Readonly<T> {
  const all = (faction ? peersOf(state, kind, faction) : state.all(kind)) as readonly T[];
  const holder = () => (faction ? `${state.must(FACTIONS, faction).name} has` : "There is");
  return lookUp(all, name) ?? named(all, name, `${holder()} no ${kind.noun}`);
}

/** The id of what a reference names. A sheet goes by the name of its faction or place. */
function idNamed(state: State, to: Kind<Stored>, name: string): string {
  if (state.get(to, name)) return name;
  const kind = kindNamed(state, to.name) ?? refuse(`There is no ${to.name} with the id “${name}”.`);
  if (!kind.sheetOf) return recordNamed(state, kind as RecordKind<Fields, Named>, name).id;
  const id = idNamed(state, kind.sheetOf, name);
  return state.get(kind, id) ? id : refuse(`${name} has no ${kind.noun}.`);
}

/** Those given are set, and the rest stay. An empty list clears them all, as it does any list. */
function withPairs(old: Pair[], given: Pair[]): Pair[] {
  if (given.length === 0) return [];
  const pairs = new Map([...old, ...given].map((each) => [nameKey(each.name), each]));
  return [...pairs.values()].filter(({ value }) => value !== "");
}

function savedValue(state: State, field: Field, given: unknown, old?: unknown): unknown {
  if (given === undefined) return undefined;
  if (field.type === "name" && given && given !== old) requireVisible(given as string);
  if (field.type === "names")
    for (const name of given as string[])
      if (name && !(old as string[] | undefined)?.includes(name)) requireVisible(name);
  if (field.type === "pairs") return withPairs((old ?? []) as Pair[], given as Pair[]);
  if (field.type === "day") return typedDay(state, given as TypedDate);
  if (field.type === "ref") return given ? idNamed(state, field.to, given as string) : null;
  if (field.type === "refs") return [...new Set((given as string[]).map((name) => idNamed(state, field.to, name)))];
  if (field.type === "choice" && field.optional && given === "none") return null;
  if (field.type === "group" && given) return mapFields(field, (part, key) => valueIn(given, key) ?? part.initial);
  return field.type === "names" ? distinct(given as string[]) : given;
}

/** A record's fields from what was typed, with the initial value of each that was not. */
export function filled<F extends Fields, T extends Stored>(state: State, kind: RecordKind<F, T>, given: Given<F>) {
  return mapFields(kind, (field, key) => {
    const value =
      savedValue(state, field, given[key]) ??
      (field.type === "day" && field.initial !== null ? today(state) : field.initial);
    return value === undefined ? refuse(`“${key}” is missing from this ${kind.noun}.`) : value;
  }) as Omit<T, "id" | "rank">;
}

function requireSound(state: State, kind: RecordKind, record: Stored, renamed: boolean): void {
  const sound = kind.check?.(record as never) ?? true;
  if (sound !== true) refuse(sound || `That is not a possible ${kind.noun}.`);
  if (!renamed || kind.sheetOf) return;
  const faction = valueIn(record, "faction");
  requireFreeName(peersOf(state, kind, faction), (record as Named).name, takenText(state, kind, faction), record.id);
}

/** A sheet is given the `id` of its faction or place. */
export function addRecord<F extends Fields, T extends Stored>(
  draft: Draft,
  kind: RecordKind<F, T>,
  given: Given<F>,
  id?: string,
): T {
  if (draft.size(kind) >= (kind.most ?? Number.POSITIVE_INFINITY))
    refuse(`A campaign is limited to ${figure(kind.most as number)} ${listKey(kind)}.`);
  const record = { id: id ?? newId(draft), ...filled(draft, kind, given) } as T;
  requireSound(draft, kind, record, "name" in kind.fields);
  if (!kind.sheetOf && !kind.initial) record.rank = draft.nextRank(kind);
  return draft.put(kind, record);
}

/** Sets the fields that are given. */
export function editRecord<F extends Fields, T extends Stored>(
  draft: Draft,
  kind: RecordKind<F, T>,
  id: string,
  given: Given<F>,
): T {
  const old = draft.get(kind, id) ?? {};
  const changes = mapFields(kind, (field, key) => savedValue(draft, field, given[key], valueIn(old, key)));
  // With a visibility of its own, it no longer goes with its faction.
  if (changes.visibility && "withFaction" in kind.fields) changes.withFaction ??= false;
  const record = draft.patch(kind, id, changes as Partial<T>);
  requireSound(draft, kind, record, "name" in changes);
  return record;
}

/** Gives a record another place among `peers`, which hold it. `position` starts at 1. */
export function moveRecord(draft: Draft, kind: Kind<Stored>, peers: readonly Stored[], id: string, position: number) {
  const ranks = peers.map(({ rank }) => rank);
  const order = peers.map((each) => each.id).filter((each) => each !== id);
  order.splice(position - 1, 0, id);
  for (const [at, each] of order.entries()) draft.patch(kind, each, { rank: ranks[at] });
}

/** Deletes a record with its sheets and all that cannot outlive it, and clears every other reference to it. */
export function deleteRecord(draft: Draft, of: Kind<Stored>, id: string): void {
  if (!draft.get(of, id)) return;
  draft.remove(of, id);
  for (const { kind, references } of dependantsOf(draft, of)) {
    if (kind.sheetOf?.name === of.name) deleteRecord(draft, kind, id);
    for (const [key, field] of references) {
      if (field.type === "data") {
        const entries = (record: Stored) => valueIn(record, key) as Record<string, unknown>;
        for (const holder of draft.all(kind))
          if (Object.hasOwn(entries(holder), id)) delete entries(draft.edit(kind, holder.id))[id];
        continue;
      }
      for (const { id: holder } of draft.where(kind as Kind<Stored & Record<string, unknown>>, key, id)) {
        if (field.type === "ref" && field.gone === "delete") deleteRecord(draft, kind, holder);
        else if (draft.get(kind, holder)) {
          const record = draft.edit(kind, holder) as Stored & Record<string, unknown>;
          record[key] = field.type === "ref" ? null : (record[key] as string[]).filter((each) => each !== id);
        }
      }
    }
  }
}
