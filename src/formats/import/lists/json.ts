/** A JSON list of objects or names, or an object that holds such lists or keys its objects by name. */
import { type Columns, kindCalled } from "./columns.ts";
import { type Contents, cellOf, type Keyed, requireFew, type Table, tableOf } from "./table.ts";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function tableFrom(name: string, items: [key: string | undefined, item: unknown][], label: string): Table {
  requireFew(label, items.length);
  const records = items.map(([key, item], at): Keyed => {
    const cells: Keyed["cells"] = isObject(item)
      ? Object.entries(item).map(([title, value]) => [title, cellOf(value)])
      : [["Name", cellOf(item)]];
    if (key !== undefined) cells.push([cells.some(([title]) => /^name$/i.test(title)) ? "Key" : "Name", key]);
    return { line: at + 1, from: `item ${at + 1}`, cells };
  });
  return tableOf(name, records);
}

/** Undefined for a value that is no list. */
function itemsOf(value: unknown): Parameters<typeof tableFrom>[1] | undefined {
  if (Array.isArray(value)) return value.map((item) => [undefined, item]);
  const entries = isObject(value) ? Object.entries(value) : [];
  return entries.length > 0 && entries.every(([, item]) => isObject(item)) ? entries : undefined;
}

export function readJsonList(kinds: readonly Columns[], data: unknown, label: string): Contents {
  const format = "A JSON list";
  if (Array.isArray(data) && data.length > 0 && data.every(Array.isArray)) {
    const lines = data.map((cells, at) => ({
      line: at + 1,
      from: `item ${at + 1}`,
      cells: cells.map((cell) => cellOf(cell)),
    }));
    return { format, tables: [{ name: "", lines }] };
  }
  const entries = isObject(data) ? Object.entries(data) : [];
  const holdsObjects = (value: unknown) => itemsOf(value)?.some(([, item]) => isObject(item));
  // Lists of bare names and nothing else are a world file.
  const isOfLists = entries.some(([, value]) => holdsObjects(value));
  const lists = entries.flatMap(([name, value]) => {
    const items = itemsOf(value);
    const isList = holdsObjects(value) || (isOfLists && kindCalled(kinds, name));
    return items?.length && isList ? tableFrom(name, items, label) : [];
  });
  const whole = itemsOf(data);
  if (whole && (lists.length === 0 || lists.length < entries.length))
    return { format, tables: [tableFrom("", whole, label)] };
  return {
    format,
    tables: lists,
    leftOut: [[entries.length - lists.length, "key that holds no list", "keys that hold no list"]],
  };
}
