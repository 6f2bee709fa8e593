import { closeSync, openSync, readSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/words.ts";
import { EXPORT_FORMATS, type ExportOptions } from "../../formats/exports.ts";
import { EXTENSION } from "../../library/open.ts";
import { explainFault } from "../../store/sqlite/faults.ts";
import { single } from "../options.ts";
import { complain } from "../terminal.ts";
import { done } from "../text/layout.ts";
import type { Verb } from "../verb.ts";
import { checkedViewer } from "../viewer.ts";

const SQLITE_MARK = "SQLite format 3\0";

/** By its contents, since a campaign can have any name, or be reached by a link. */
function isDatabase(path: string): boolean {
  const start = Buffer.alloc(SQLITE_MARK.length);
  const file = openSync(path, "r");
  readSync(file, start);
  closeSync(file);
  return start.toString("latin1") === SQLITE_MARK;
}

function save(path: string, text: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isFile() && isDatabase(path))
    refuse(`${path} is a campaign or another database, and will not be overwritten.`);
  if (path.toLowerCase().endsWith(EXTENSION))
    refuse(`An export is not a campaign. To make ${path}, use: meanwhile copy`);
  if (old && !old.isFile()) return void writeFileSync(path, text);
  // Beside its place and then moved in, so that a full disk cannot cost the export that was there.
  const target = old ? realpathSync(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  try {
    writeFileSync(partial, text, { mode: old?.mode });
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

export const exportVerb: Verb = {
  path: "export",
  about: "Write the campaign out as a world file, backup, gazette, handout, vault, journal, table or map",
  takes: ["campaign", "as"],
  define: (command) =>
    command
      .addOption(single("--format <format>", `${EXPORT_FORMATS.join(", ")}; world if left out`))
      .addOption(single("--of <name>", "The table for csv, or the faction whose lair to draw"))
      .addOption(single("-o, --out <path>", "A file or a folder; standard output if left out")),
  async run(session, command) {
    const { format = "world", of, out = "-" } = command.opts<{ format?: string; of?: string; out?: string }>();
    const { json, as: viewer } = session.options;
    const campaign = await session.campaign();
    const {
      text,
      bytes,
      files,
      extension,
      note,
      name: title,
    } = await campaign.export({
      of,
      format: format.trim().toLowerCase() as ExportOptions["format"],
      json: json || out.toLowerCase().endsWith(".json"),
      as: viewer === undefined ? undefined : await checkedViewer(campaign, viewer),
    });
    if (note) complain(note);
    if (out === "-" && files && (json || process.stdout.isTTY))
      refuse("Name the vault’s folder, or a .zip file, with --out.");
    if (out === "-" && bytes && process.stdout.isTTY) refuse("A picture cannot be shown here. Name a file with --out.");
    if (out === "-" && bytes) return void process.stdout.write(bytes);
    if (out === "-" && json && !/json$|vtt$/.test(extension)) return { json: () => ({ text }), text: () => [] };
    if (out === "-") return void process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
    try {
      if (files && !out.toLowerCase().endsWith(".zip")) {
        const { writeVault } = await import("../../library/vault.ts");
        const { kept } = writeVault(out, files, viewer ?? null);
        const left = kept.map((path) => `${path} is no longer part of it, but you edited it, so it stays.`);
        return {
          json: () => ({ folder: out, files: Object.keys(files), kept }),
          text: () => [done(`Wrote ${count(Object.keys(files).length, "file")} to ${out}`), ...left],
        };
      }
      // The players' file has a name of its own, so that it is never taken for the GM's or replaced by it.
      const name = `${title ?? parse(session.path()).name}${viewer === undefined ? "" : ".players"}${extension}`;
      const file = statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, name) : out;
      save(file, bytes ?? text);
      return { json: () => ({ file }), text: () => [done(`Wrote ${file}`)] };
    } catch (error) {
      throw explainFault(error, out);
    }
  },
};
