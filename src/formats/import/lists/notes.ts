/** A folder of Markdown notes, such as an Obsidian vault, as a table for each kind of note. */
import { groupBy } from "../../../engine/group-by.ts";
import { refuse } from "../../../engine/refusal.ts";
import { nameKey } from "../../../engine/text/names.ts";
import { capital } from "../../../engine/text/words.ts";
import { LINK } from "../../../world/links.ts";
import { itemsIn, targetOf } from "./cells.ts";
import { NOTHING } from "./choices.ts";
import { type Columns, columnCalled, kindCalled, kindTitled } from "./columns.ts";
import { type Note, noteOf } from "./note.ts";
import { type Contents, type Keyed, type Table, tableOf } from "./table.ts";

export type Filed = Note & { path: string; file: string; folders: string[] };

/** A link leads to a file, and in the campaign to a name. */
function relinker(notes: readonly Filed[]): (text: string) => string {
  const names = new Map(notes.map(({ file, name }) => [nameKey(file), name]));
  return (text) =>
    text.replace(LINK, (link, target: string, shown = "") => {
      const name = names.get(nameKey(targetOf(target)));
      if (!name || name === target || /[[\]|]/.test(name)) return link;
      return `[[${name}${shown || (targetOf(target) === name ? "" : `|${targetOf(target)}`)}]]`;
    });
}

export function tableOfNotes(name: string, notes: readonly Filed[], relink = (text: string) => text): Table {
  const records = notes.map(({ path, name, cells, body, exported, kind }, at): Keyed => {
    // Beside a list of assets, “Tags” would be theirs.
    const title = (key: string) => (kind?.kind === "factions" && /^tags?$/i.test(key) ? "Faction tags" : capital(key));
    const rest = cells.map(([key, text, echo]): Keyed["cells"][0] => [title(key), relink(text), Boolean(echo)]);
    return { line: at + 1, from: path, exported, cells: [["Name", name], ...rest, ["Notes", relink(body)]] };
  });
  return { ...tableOf(name, records), notes: true };
}

/** By the name of each note that another calls its leader, home or the like, what that makes it. */
function kindsByMention(kinds: readonly Columns[], notes: readonly Filed[], only?: string) {
  const found = new Map<string, Columns | undefined>();
  for (const { kind = kinds[0] as Columns, cells } of notes) {
    for (const [title, text] of cells) {
      const column = columnCalled(kind, title) ?? "";
      const to = column === (only ?? column) ? kind.refers?.[column] : undefined;
      const links = [...text.matchAll(LINK)].map(([, target = ""]) => targetOf(target));
      for (const name of to ? [...links, ...itemsIn(text)] : [])
        found.set(nameKey(name), found.get(nameKey(name)) ?? kinds.find((each) => each.kind === to));
    }
  }
  return found;
}

const isTemplate = ({ folders }: Filed) => folders.some((folder) => /templates?$/i.test(folder));

/** `files` has the text of each note, by its path. `others` is how many more files there are. */
export function readNotes(
  kinds: readonly Columns[],
  files: Record<string, string>,
  label: string,
  others = 0,
): Contents {
  const paths = Object.keys(files).sort();
  if (paths.length === 0) refuse(`${label} holds no Markdown notes.`);
  const notes = paths.map((path): Filed => {
    const folders = path.split(/[/\\]/);
    const file = folders.pop()?.replace(/\.\w+$/, "") ?? "";
    return { ...noteOf(kinds, files[path] as string, file), path, file, folders };
  });
  // A template or an index is no faction, whatever its tags and folder say.
  const isApart = (note: Filed) =>
    isTemplate(note) || kindCalled(kinds, note.file) || /^(readme|index)$/i.test(note.file);
  const rows = notes.filter((note) => !isApart(note));
  // A leader's note often lies beside their faction's.
  const leaders = kindsByMention(kinds, rows, "leader");
  for (const note of rows)
    note.kind ??=
      leaders.get(nameKey(note.file)) ?? note.folders.map((folder) => kindTitled(kinds, folder)).findLast(Boolean);
  const typed = groupBy(
    rows.filter(({ kind }) => kind),
    ({ folders }) => folders.join("/"),
  );
  const beside = new Map([...typed].map(([folder, all]) => [folder, new Set(all.map(({ kind }) => kind))]));
  const mentioned = kindsByMention(kinds, rows);
  for (const note of rows) {
    const [only, other] = beside.get(note.folders.join("/")) ?? [];
    note.kind ??= mentioned.get(nameKey(note.file)) ?? mentioned.get(nameKey(note.name)) ?? (other ? undefined : only);
  }
  const relink = relinker(notes);
  const nameOf = (note: Filed) => {
    if (isApart(note)) return "Templates and indexes";
    return note.kind
      ? capital(note.kind.kind)
      : `Other notes${note.folders.length > 0 ? ` in ${note.folders.at(-1)}` : ""}`;
  };
  const tables = [...groupBy(notes, nameOf)].map(([name, all]): Table => {
    const apart = isApart(all[0] as Filed);
    const lists = apart ? undefined : all[0]?.kind?.kind;
    return { ...tableOfNotes(name, all, relink), lists: apart ? NOTHING : lists, doubtful: !lists && typed.size > 0 };
  });
  return {
    format: "A folder of notes",
    tables,
    leftOut: [[others, "file that is no note", "files that are no notes"]],
  };
}
