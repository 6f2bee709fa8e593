/** What a viewer is shown of a record of any defined kind. */
import type { Stored } from "../../engine/records/state.ts";
import { CALENDAR, dateOf } from "../calendar/calendar.ts";
import type { Lens } from "../visibility.ts";
import { type Fields, mapFields, type RecordKind, type Shown, valueIn } from "./define.ts";
import type { Field } from "./fields.ts";
import { kindsOf } from "./installed.ts";

/** A reference to what the viewer does not know reads as none. */
function shownValue(lens: Lens, field: Field, value: unknown): unknown {
  if (field.type === "day") return value === null ? null : dateOf(lens.state.one(CALENDAR), value as number);
  if (field.type === "ref") return (value !== null && lens.nameOf(field.to.name, value as string)) || null;
  if (field.type === "refs") return (value as string[]).flatMap((id) => lens.nameOf(field.to.name, id) ?? []);
  return value;
}

/** The kinds that hide anything, by the list of rulesets. */
const hiding = new WeakMap<object, RecordKind[]>();

/** The fields of a faction or place that its sheets keep from players. */
export function hiddenBySheets({ state }: Lens, kind: string, id: string): string[] {
  if (!hiding.has(state.rulesets))
    hiding.set(
      state.rulesets,
      kindsOf(state).filter(({ hides }) => hides),
    );
  const hidden: string[] = [];
  for (const sheet of hiding.get(state.rulesets) ?? [])
    if (sheet.sheetOf?.name === kind && state.get(sheet, id)) hidden.push(...(sheet.hides ?? []));
  return hidden;
}

/** Undefined when the viewer does not know of the record. */
export function shown<F extends Fields, T extends Stored>(
  lens: Lens,
  kind: RecordKind<F, T>,
  record: T,
): Shown<F> | undefined {
  const sight = lens.sightOf(kind, record);
  if (sight === "secret") return undefined;
  const reads = { known: true, open: sight === "open", own: lens.owns(record), gm: lens.isGm };
  const hidden = lens.isGm ? [] : hiddenBySheets(lens, kind.name, record.id);
  return mapFields(kind, (field, key) =>
    reads[field.seen ?? "gm"] && !hidden.includes(key) && field.inPlay?.(lens.state) !== false
      ? shownValue(lens, field, valueIn(record, key))
      : undefined,
  ) as Shown<F>;
}

/** Those that the viewer knows of, out of `records` or else all of the kind. */
export const allShown = <F extends Fields, T extends Stored>(
  lens: Lens,
  kind: RecordKind<F, T>,
  records: readonly T[] = lens.state.all(kind),
): Shown<F>[] => records.flatMap((record) => shown(lens, kind, record) ?? []);
