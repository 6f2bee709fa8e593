/** What an import does to the things that a campaign had, found by comparing it before and after. */
import type { State, Stored } from "../../../engine/records/state.ts";
import { capital } from "../../../engine/text/words.ts";
import { labelOf, type RecordKind, valueIn } from "../../../world/kinds/define.ts";
import type { Field, Pair } from "../../../world/kinds/fields.ts";
import { kindsOf, nameOfRecord } from "../../../world/kinds/installed.ts";
import { FACTIONS } from "../../../world/records.ts";
import type { Change } from "../reading.ts";

function shown(state: State, field: Field, value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (field.type === "choice" && field.write && value !== null) return field.write(value as never);
  const named = (each: unknown) => ("to" in field ? nameOfRecord(state, field.to.name, String(each)) : each);
  return [value ?? []].flat().map(named).join(", ");
}

const SHOWN: Field["type"][] = ["name", "text", "flag", "whole", "choice", "names", "ref", "refs"];

function differences(kind: RecordKind, before: State, after: State, old: Stored, now: Stored): Omit<Change, "name">[] {
  return Object.entries(kind.fields).flatMap(([key, field]) => {
    if (field.type === "pairs") {
      const had = new Map((valueIn(old, key) as Pair[]).map(({ name, value }) => [name, value]));
      return (valueIn(now, key) as Pair[]).map(({ name, value }) => ({
        what: name,
        from: had.get(name) ?? "",
        to: value,
      }));
    }
    if (!SHOWN.includes(field.type) || key === "withFaction") return [];
    const [from, to] = [shown(before, field, valueIn(old, key)), shown(after, field, valueIn(now, key))];
    return { what: labelOf(field, key), from, to };
  });
}

/** The faction that a record belongs to, if it is not a thing by itself. */
function ownerOf({ fields }: RecordKind, record: Stored): string | undefined {
  const key = ["faction", "from"].find((each) => fields[each]?.type === "ref" && fields[each].initial === undefined);
  return key && (valueIn(record, key) as string);
}

/** One taken away and one added is a replacement. */
function paired(changes: Change[]): Change[] {
  const taken = new Map<string, Change>();
  return changes.filter((change) => {
    const key = `${change.name}\n${change.what}`;
    const earlier = change.from ? undefined : taken.get(key);
    if (!change.to) taken.set(key, change);
    if (earlier && taken.delete(key)) earlier.to = change.to;
    return !earlier;
  });
}

export function changesBetween(before: State, after: State): Change[] {
  return kindsOf(after).flatMap((kind) => {
    const words = (state: State, record: Stored) => {
      const [text, stance, to] = ["text", "stance", "to"].map((key) => valueIn(record, key) as string | undefined);
      if (stance && to) return `${state.get(FACTIONS, to)?.name}: ${stance}`;
      return nameOfRecord(state, kind.name, record.id) ?? text ?? "";
    };
    const gone = before.all(kind).filter(({ id }) => !after.get(kind, id));
    const all = [...gone, ...after.all(kind)].flatMap((record): Change[] => {
      const [old, now] = [before.get(kind, record.id), after.get(kind, record.id)];
      const owner = before.get(FACTIONS, ownerOf(kind, record) ?? "")?.name;
      const what = capital(kind.noun);
      if (old === now || (!old && !owner)) return [];
      if (!old || !now)
        return owner
          ? [{ name: owner, what, from: old ? words(before, old) : "", to: now ? words(after, now) : "" }]
          : [];
      const own = nameOfRecord(after, kind.name, now.id);
      const whole = owner && !own && { name: owner, what, from: words(before, old), to: words(after, now) };
      if (whole && whole.from !== whole.to) return [whole];
      const name = [owner, own].filter(Boolean).join(": ");
      return name
        ? differences(kind, before, after, old, now).flatMap((each) => (each.from === each.to ? [] : { name, ...each }))
        : [];
    });
    return paired(all);
  });
}
