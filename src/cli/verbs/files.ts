import { extname } from "node:path";
import { checked, fields, name } from "../../engine/fields.ts";
import { refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/text/words.ts";
import { EXAMPLES } from "../../formats/examples.ts";
import { changeText, firstNames, tallyText } from "../../formats/import/reading.ts";
import { bold, done, dotted, quoted, row, summaryLines, toType } from "../../kit/terminal/layout.ts";
import { single } from "../../kit/terminal/options.ts";
import type { Report } from "../../kit/terminal/part.ts";
import { EXTENSION, type LocalCampaign, openCampaign } from "../../library/open.ts";
import type { SqliteStore } from "../../store/sqlite/store.ts";
import { CAMPAIGN, FACTIONS, PLACES } from "../../world/records.ts";
import type { Verb } from "../session.ts";

const FILE_HELP = `The file to make; ${EXTENSION} is added if it has no extension`;

function newPath([typed = ""]: string[]): string {
  if (/(^|[/\\])[.\s]*$/.test(typed)) refuse(`“${typed}” does not name a file.`);
  return extname(typed) ? typed : typed + EXTENSION;
}

/** Checked before the file is made, so that a bad name leaves nothing behind. */
const titleIn = (options: { name?: string }) => checked(fields({ name: name.optional() }), { name: options.name }).name;

async function made(file: string, campaign: LocalCampaign, title: string | undefined): Promise<Report> {
  // A world, a backup or a copy brings a name of its own, and the one typed wins.
  if (title !== undefined) await campaign.dispatch("campaign.edit", { name: title });
  const { state } = await campaign.snapshot();
  await campaign.close();
  const summary = { file, name: state.one(CAMPAIGN).name, factions: state.size(FACTIONS), places: state.size(PLACES) };
  const places = summary.places > 0 && count(summary.places, "place");
  return {
    json: () => summary,
    text: () => [
      done(dotted(`Made ${file}`, bold(summary.name), count(summary.factions, "faction"), places)),
      `  ${toType(`meanwhile -c ${quoted(file)} show`)}`,
    ],
  };
}

export const create: Verb = {
  path: "new",
  about: "Make a campaign; never overwrites",
  takes: [],
  define: (command) =>
    command
      .argument("<file>", FILE_HELP)
      .addOption(single("--from <world>", "Start from a world file, or restore a backup").conflicts("example"))
      .addOption(single("--example <name>", `Start from an example (${EXAMPLES.map(({ id }) => id).join(", ")})`))
      .addOption(single("--seed <text>", "The same seed and the same commands give the same dice"))
      .addOption(single("--name <name>", "What the campaign is called")),
  async run(_session, command) {
    const options = command.opts<{ from?: string; example?: string; seed?: string; name?: string }>();
    const [path, title] = [newPath(command.args), titleIn(options)];
    const { createCampaign } = await import("../../library/create.ts");
    return made(path, await createCampaign(path, options), title);
  },
};

export const copy: Verb = {
  path: "copy",
  about: "Copy the campaign, with all its history; never overwrites",
  define: (command) => command.argument("<file>", FILE_HELP).addOption(single("--name <name>", "A name for the copy")),
  async run(session, command) {
    const [path, title] = [newPath(command.args), titleIn(command.opts())];
    ((await session.campaign()).host.store as SqliteStore).copyTo(path);
    return made(path, await openCampaign(path), title);
  },
};

const NAMES_SHOWN = 20;
const CHANGES_SHOWN = 100;
const SAME_AGAIN = "If this is a newer copy of a list that you have, bring it in with --update instead.";

type Columns = Record<string, string>;
type ImportFlags = { preview?: boolean; lists?: string; update?: boolean; column?: Columns; header: boolean };

function addColumn(typed: string, earlier: Columns = {}): Columns {
  const [, heading, to] = /^(.+)=([^=]+)$/.exec(typed) ?? [];
  return heading && to
    ? { ...earlier, [heading]: to }
    : refuse("--column takes a heading and where it goes, such as Boss=leader.");
}

export const importVerb: Verb = {
  path: "import",
  about: "Bring in a list, a folder of notes, an Azgaar map or a Fantasy Calendar export",
  define: (command) =>
    command
      .argument("<file>", "A file, which is told apart by its contents, or a folder of Markdown notes")
      .addOption(single("--lists <kind>", "What it lists: factions, people, places, regions or players"))
      .option("--update", "A name that the campaign has is that same thing, and takes the list’s values")
      .option("--column <heading=to>", "Where a column goes, such as Boss=leader, Size=own or Id=skip", addColumn)
      .option("--no-header", "The first row is a row like the others")
      .option("--preview", "Say what it would do, and save nothing"),
  async run(session, command) {
    const { preview = false, lists, update, column: columns, header } = command.opts<ImportFlags>();
    const options = { lists, update, columns, ...(!header && { header }) };
    const campaign = await session.campaign();
    const { summary, readAs, report, keep } = await campaign.previewImport(command.args[0] as string, options);
    if (!preview) await keep();
    const { title, names, renamed, changed, ownFields, notes, leftOut } = report;
    const some = (all: readonly string[]) => firstNames(all, NAMES_SHOWN).join(" · ");
    const rows: [string, string | readonly string[]][] = [
      ["Read as", title ? `${readAs}: ${title}` : readAs],
      ...names.map((each): [string, string] => [each.what, some(each.names)]),
      ["Own fields", some(ownFields)],
      ["Changed", firstNames(changed.map(changeText), CHANGES_SHOWN)],
      ["Renamed", renamed.map(({ from, to }) => `${from} → ${to}`)],
      ["Left out", leftOut.map(tallyText).join(", ")],
      ["Note", [...notes, ...(renamed.length > 0 && !update ? [SAME_AGAIN] : [])]],
    ];
    const width = Math.max(...rows.map(([label]) => label.length));
    return {
      json: () => ({ summary, ...report, ...(preview && { preview }) }),
      text: () => [
        ...summaryLines(summary, preview),
        ...rows.flatMap(([label, value]) => row(label, value, width)),
        preview ? "  Nothing was saved." : `  To take it all back: ${toType(session.command("undo"))}`,
      ],
    };
  },
};
