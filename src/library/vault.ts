/** Writes a vault into a folder that may hold the user's own notes. */
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { refuse } from "../engine/refusal.ts";
import { nameKey } from "../engine/text/names.ts";
import { list } from "../engine/text/words.ts";
import { splitNote } from "../formats/vault-marks.ts";
import { replaceWhole } from "../store/sqlite/moves.ts";

/** What the last export wrote: the only files that the next may change or remove. */
const LEDGER = ".meanwhile-export.json";
const inside = z.string().regex(/^([A-Z][a-z]+\/)?[^./\\][^/\\]*\.(md|svg|canvas)$/);
const ledgerSchema = z.object({
  viewer: z.string().nullable(),
  files: z.record(inside, z.string()),
  /** For each note, a short digest of each line, by which the user's lines are told from the app's. */
  lines: z.record(z.string(), z.string()).default({}),
});

const MOST_NAMED = 5;

const digest = (text: string) => hash("sha256", text);

function ledgerAt(path: string): z.infer<typeof ledgerSchema> | undefined {
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, "utf8");
  try {
    return ledgerSchema.parse(JSON.parse(text));
  } catch {
    return refuse(`${path} is damaged. Delete it, or export to another folder.`);
  }
}

const linesOf = (text: string) => text.split(/\r?\n/).filter((line) => line.trim());
const lineDigest = (line: string) => digest(line.trim()).slice(0, 8);

/** A note on disk as what lies around the app's part, with any of the user's lines from inside it put after it. */
function ownWriting(text: string, written: string | undefined) {
  const ours = new Set(written?.split(" "));
  const isOwn = (line: string) => !ours.has(lineDigest(line));
  const parts = splitNote(text);
  // With a mark gone, the app's lines would otherwise stay beside their successors.
  const rest = () =>
    written ? text.replace(/^.*\S.*\r?\n?/gm, (line) => (isOwn(line) || isFront(line) ? line : "")) : text;
  const isFront = (line: string) => /^(---|aliases:|tags:)/.test(line);
  const { before, inside, after } = parts ?? { before: `${rest().trimEnd()}\n\n`, inside: "", after: "" };
  const strays = linesOf(inside).filter(isOwn);
  const below = strays.length > 0 ? `\n${strays.join("\n")}\n${after}` : after;
  return { before, after: below, moved: strays.length > 0, any: linesOf(before + below).some(isOwn) };
}

/**
 * `viewer` is null for the GM. Of a note that is there, only the app's part is rewritten. `force` adds that part to a note
 * that no export wrote, and replaces any other file. `kept` lists what stays only because the user has worked on it, and
 * `moved` the notes in which the user's lines were taken out of the app's part.
 */
export function writeVault(
  folder: string,
  files: Record<string, string>,
  viewer: string | null,
  { force = false } = {},
): { kept: string[]; moved: string[] } {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) refuse(`${folder} is a file. A vault needs a folder.`);
  const ledger = ledgerAt(join(folder, LEDGER));
  const reader = viewer && nameKey(viewer);
  if (ledger && ledger.viewer !== reader)
    refuse(
      `${folder} holds a vault for another viewer, and mixing the two could give secrets away. Choose another folder.`,
    );

  const { files: before = {}, lines = {} } = ledger ?? {};
  const onDisk = (path: string) =>
    existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : undefined;
  // A disk may ignore letter case, so a note whose name has changed only in that is the same file.
  const earlier = new Map(Object.keys(before).map((path) => [path.toLowerCase(), path]));
  const writes = new Map<string, string>();
  const [kept, moved, clashes] = [[], [], []] as [string[], string[], string[]];
  for (const [path, text] of Object.entries(files)) {
    const [found, fresh, was] = [onDisk(path), splitNote(text), earlier.get(path.toLowerCase())];
    if (found === text) continue;
    if (found === undefined || (was && digest(found) === before[was])) writes.set(path, text);
    else if (!was && !force && !splitNote(found)) clashes.push(path);
    else if (fresh) {
      // With no ledger, as from an unpacked zip, only what the new part has too is known to be the app's.
      const own = ownWriting(found, was ? lines[was] : splitNote(found) && linesOf(text).map(lineDigest).join(" "));
      writes.set(path, own.before + fresh.whole + own.after);
      if (own.moved) moved.push(path);
    } else if (force) writes.set(path, text);
    else if (before[path] !== digest(text)) kept.push(path);
  }
  if (clashes.length > 0) {
    const more = clashes.length > MOST_NAMED ? [`${clashes.length - MOST_NAMED} more`] : [];
    const notes = list([...clashes.slice(0, MOST_NAMED), ...more]);
    refuse(
      `Nothing was written, because it would touch your own writing in ${notes}. Export to another folder, or add --force to put the app’s part under your text.`,
    );
  }

  const current = new Map(Object.keys(files).map((path) => [path.toLowerCase(), path]));
  const fileAt = (path = "") => statSync(join(folder, path), { throwIfNoEntry: false, bigint: true })?.ino;
  for (const path of Object.keys(before).filter((each) => !Object.hasOwn(files, each))) {
    const found = onDisk(path);
    if (found === undefined || fileAt(path) === fileAt(current.get(path.toLowerCase()))) continue;
    // What has left the export may have become a secret, so only the user's writing stays.
    const own = lines[path] ? ownWriting(found, lines[path]) : undefined;
    if (digest(found) === before[path] || own?.any === false) rmSync(join(folder, path));
    else {
      kept.push(path);
      if (own) writes.set(path, own.before + own.after);
    }
  }
  for (const [path, text] of writes) {
    if (text === onDisk(path)) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    // Moved into place, so that a full disk cannot cost the user's writing.
    if (text !== files[path]) replaceWhole(join(folder, path), (partial) => writeFileSync(partial, text));
    else writeFileSync(join(folder, path), text);
  }
  const all = Object.entries(files);
  const notes = all.filter(([, text]) => splitNote(text));
  const record = {
    viewer: reader,
    files: Object.fromEntries(all.map(([path, text]) => [path, digest(text)])),
    lines: Object.fromEntries(notes.map(([path, text]) => [path, linesOf(text).map(lineDigest).join(" ")])),
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, LEDGER), JSON.stringify(record));
  return { kept, moved };
}
