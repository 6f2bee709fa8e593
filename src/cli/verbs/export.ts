import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse } from "node:path";
import { Option } from "commander";
import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/text/words.ts";
import { EXPORT_FORMATS, type ExportOptions } from "../../formats/exports.ts";
import { meansGm } from "../../formats/reader.ts";
import { done } from "../../kit/terminal/layout.ts";
import { single } from "../../kit/terminal/options.ts";
import { complain } from "../../kit/terminal/output.ts";
import { EXTENSION } from "../../library/open.ts";
import { explainFault } from "../../store/sqlite/faults.ts";
import { replaceWhole } from "../../store/sqlite/moves.ts";
import { exportKind } from "../earlier-export.ts";
import type { Verb } from "../session.ts";
import { checkedViewer } from "../session.ts";

const SQLITE_MARK = "SQLite format 3\0";

/** By its contents, since a campaign can have any name, or be reached by a link. */
function isDatabase(path: string): boolean {
  const start = Buffer.alloc(SQLITE_MARK.length);
  const file = openSync(path, "r");
  readSync(file, start);
  closeSync(file);
  return start.toString("latin1") === SQLITE_MARK;
}

function requireReplaceable(path: string, size: number, format: string): void {
  const kind = size <= LIMITS.importBytes ? exportKind(readFileSync(path)) : undefined;
  const way = "Choose another name, or add --force to replace it.";
  if (!kind) refuse(`${path} is not an earlier export, so nothing was written. ${way}`);
  if (kind === "backup" && format !== kind) refuse(`${path} is a backup, which holds more than this export. ${way}`);
}

function save(path: string, text: string | Uint8Array, { format, force }: { format: string; force: boolean }): void {
  if (!existsSync(dirname(path))) refuse(`There is no folder ${dirname(path)}. Make it first, or name another.`);
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isFile() && isDatabase(path))
    refuse(`${path} is a campaign or another database, and will not be overwritten.`);
  if (path.toLowerCase().endsWith(EXTENSION))
    refuse(`An export is not a campaign. To make ${path}, use: meanwhile copy`);
  if (old && !old.isFile()) return void writeFileSync(path, text);
  if (old?.size && !force) requireReplaceable(path, old.size, format);
  // Beside its place and then moved in, so that a full disk cannot cost the export that was there.
  replaceWhole(old ? realpathSync(path) : path, (partial) => writeFileSync(partial, text, { mode: old?.mode }));
}

export const exportVerb: Verb = {
  path: "export",
  about: "Write the campaign out as a world file, backup, gazette, handout, vault, journal, table or map",
  takes: ["campaign", "as"],
  define: (command) =>
    command
      .addOption(single("--format <format>", `${EXPORT_FORMATS.join(", ")}; world if left out`))
      .addOption(single("--of <name>", "The table for csv, or the map to draw"))
      .addOption(single("-o, --out <path>", "A file or a folder; standard output if left out"))
      .addOption(
        new Option("--force", "Replace a file that is no earlier export, or add to a note of yours in a vault"),
      ),
  async run(session, command) {
    const given = command.opts<{ format?: string; of?: string; out?: string; force?: boolean }>();
    const { of, out = "-", force = false } = given;
    const format = (given.format ?? "world").trim().toLowerCase() as ExportOptions["format"];
    const { json, as } = session.options;
    const campaign = await session.campaign();
    const {
      text,
      bytes,
      files,
      name: title,
      suffix,
      extension,
      viewer,
      note,
    } = await campaign.export({
      of,
      format,
      json: json || out.toLowerCase().endsWith(".json"),
      as: as === undefined || meansGm(await session.state(), as) ? as : await checkedViewer(campaign, as),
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
        const { kept, moved } = writeVault(out, files, viewer, { force });
        const left = [
          ...kept.map((path) => `${path} holds work of your own, so it stays.`),
          ...moved.map((path) => `What you wrote in the app’s part of ${path} is now below that part.`),
        ];
        return {
          json: () => ({ folder: out, files: Object.keys(files), kept, moved }),
          text: () => [done(`Wrote ${count(Object.keys(files).length, "file")} to ${out}`), ...left],
        };
      }
      const name = `${title ?? parse(session.path()).name}${suffix}${extension}`;
      const file = statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, name) : out;
      save(file, bytes ?? text, { format, force });
      return { json: () => ({ file }), text: () => [done(`Wrote ${file}`)] };
    } catch (error) {
      throw explainFault(error, out);
    }
  },
};
