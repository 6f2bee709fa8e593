/** Tells from a file's contents what it is, and reads it as far as its tables or its JSON. */
import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";
import { list, midSentence } from "../../engine/text/words.ts";
import type { Ruleset } from "../../world/ruleset.ts";
import { isBackup } from "../backup/mark.ts";
import { requireSize } from "../text.ts";
import { calendarImporter } from "./calendar.ts";
import { decodeList } from "./decode.ts";
import { importersOf, type JsonImporter } from "./importer.ts";
import { parseJson } from "./json.ts";
import type { Columns } from "./lists/columns.ts";
import { csvHeader, readCsv } from "./lists/csv.ts";
import { readJsonList } from "./lists/json.ts";
import { readNotes } from "./lists/notes.ts";
import { isInSight, isNote, requireFewNotes } from "./lists/paths.ts";
import { type Contents, TABLE_RULE } from "./lists/table.ts";

/** One of `text`, `bytes` and `notes`. */
export interface ImportFile {
  text?: string | undefined;
  bytes?: Uint8Array | undefined;
  /** A folder: each Markdown note, by its path in it. */
  notes?: Record<string, string | Uint8Array> | undefined;
  /** What to call it in a message, such as its file's name. */
  label?: string | undefined;
}

export type Opened =
  | { contents: Contents; guessed?: string | undefined }
  | { tool: JsonImporter & { ruleset?: string }; data: Record<string, unknown> };

/** A chat gives JSON inside a Markdown fence. */
const unfenced = (text: string) => /^\s*```json\s([\s\S]*)\n```\s*$/.exec(text)?.[1] ?? text;

const isJson = (text: string) => /^\s*(?:\{\s*["}]|\[\s*["{\]]|\[\s*\[\s*")/.test(text);
const isZip = (bytes: Uint8Array | undefined) => bytes?.[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 32) < 8;

const WORLD_KEY = /^(?:name|factions|places):/m;
const FRONT_MATTER = /^\s*---[ \t]*\r?\n[\s\S]{0,10000}?\n---[ \t]*(?:\r?\n|$)/;

/** A table in a quoted cell is only text, and a world file may start with a comment or a `---`. */
function isMarkdown(text: string, label: string, delimiter: string | undefined): boolean {
  if (/\.ya?ml$/i.test(label)) return false;
  if (FRONT_MATTER.test(text) || /\.(?:md|markdown)$/i.test(label))
    return FRONT_MATTER.test(text) || !WORLD_KEY.test(text);
  if (delimiter !== undefined && delimiter !== "|") return /^\s*#{1,6} [^,;\t]*\n/.test(text) && !/[,;\t]/.test(text);
  return TABLE_RULE.test(text.slice(0, 100_000)) || (/^\s*#{1,6} /.test(text) && !WORLD_KEY.test(text));
}

/** Names a file that comes from a tool which has an importer, but is not the export that it reads. */
export async function refuseUnreadable(rulesets: readonly Ruleset[], { text = "", label = "The file" }: ImportFile) {
  for (const { name, sign, advice } of (await importersOf(rulesets)).json.flatMap(({ unreadable = [] }) => unreadable))
    if (name?.test(label) || sign.test(text)) refuse(`${label} ${advice}`);
}

/** False for what may be a world file or a backup, which start a campaign and are never added to one. */
export async function isImport(rulesets: readonly Ruleset[], file: ImportFile): Promise<boolean> {
  const { bytes, notes, label = "The file" } = file;
  if (notes || isZip(bytes)) return true;
  const text = file.text ?? new TextDecoder().decode(bytes?.subarray(0, 100));
  if (isBackup(text)) return false;
  const whole = unfenced(bytes ? decodeList(bytes, label).text : text);
  await refuseUnreadable(rulesets, { text: whole, label });
  const { lists, json } = await importersOf(rulesets);
  if (isJson(whole)) return /^\s*\[/.test(whole) || [calendarImporter, ...json].some(({ sign }) => sign.test(whole));
  if (/\.ya?ml$/i.test(label)) return false;
  const header = csvHeader(lists, whole);
  return /\.[ct]sv$/i.test(label) || header !== undefined || isMarkdown(whole, label, undefined);
}

function folder(kinds: readonly Columns[], all: NonNullable<ImportFile["notes"]>, label: string, others = 0): Contents {
  const notes = Object.entries(all).filter(([path]) => isNote(path));
  requireFewNotes(label, notes.length);
  const texts = notes.map(([path, note]) => [path, typeof note === "string" ? note : decodeList(note, path).text]);
  return readNotes(kinds, Object.fromEntries(texts), label, others + Object.keys(all).length - notes.length);
}

async function archive(kinds: readonly Columns[], bytes: Uint8Array, label: string): Promise<Contents> {
  const { readXlsx, unzipped } = await import("./lists/archive.ts");
  const { files, paths } = unzipped(bytes, label, isNote);
  if (paths.includes("xl/workbook.xml")) return readXlsx(bytes, label);
  if (paths.includes("mimetype") || paths.includes("[Content_Types].xml"))
    refuse(`${label} cannot be read. Save a spreadsheet as .xlsx or CSV, and a document as Markdown.`);
  return folder(kinds, files, label, paths.filter((path) => isInSight(path) && !isNote(path)).length);
}

/** Keys that no plain list has. */
const WORLD_KEYS = ["state", "today", "calendar", "rules", "ties", "pacts"];

export async function openImport(rulesets: readonly Ruleset[], file: ImportFile, label: string): Promise<Opened> {
  const { lists, json } = await importersOf(rulesets);
  if (file.notes) return { contents: folder(lists, file.notes, label) };
  requireSize(file.bytes?.length ?? file.text?.length ?? 0, label);
  if (file.bytes && isZip(file.bytes)) return { contents: await archive(lists, file.bytes, label) };
  const { text: typed, guessed } = file.bytes
    ? decodeList(file.bytes, label)
    : { text: file.text?.replace(/^\ufeff/, "") ?? "" };
  const text = unfenced(typed);
  const tools = [...json, calendarImporter];
  const anew = "starts a campaign of its own: open it on the app’s first screen, or use “meanwhile new FILE --from”.";
  const readable = list([...tools.map(({ about }) => midSentence(about)), "a list"], "or");
  const wrongKind = () => refuse(`${label} is not ${readable}. A world file or a backup ${anew}`);
  if (text.trim() === "") refuse(`${label} is empty.`);
  if (isBackup(text)) refuse(`${label} is a backup, which ${anew}`);
  await refuseUnreadable(rulesets, { text, label });
  const tool = isJson(text) ? tools.findLast(({ sign }) => sign.test(text)) : undefined;
  const data = isJson(text) || (/\.json$/i.test(label) && /[{[]/.test(text)) ? parseJson(text, label) : undefined;
  if (tool && data && !Array.isArray(data)) return { tool, data };
  requireSize(text.length, label, LIMITS.worldFileBytes);
  if (data) {
    const contents = WORLD_KEYS.some((key) => key in data) ? undefined : readJsonList(lists, data, label);
    return contents?.tables.length ? { contents, guessed } : wrongKind();
  }
  const header = csvHeader(lists, text);
  if (/\.(ya?ml|json)$/i.test(label) && !header) wrongKind();
  if (!isMarkdown(text, label, header?.delimiter)) return { contents: readCsv(lists, text, label), guessed };
  return { contents: (await import("./lists/markdown.ts")).readMarkdown(lists, text, label), guessed };
}
