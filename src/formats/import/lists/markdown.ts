/** One Markdown file: its tables if they are lists, its sections or bullets under a title such as “Factions”, or else one note. */
import { groupBy } from "../../../engine/group-by.ts";
import { nameKey } from "../../../engine/text/names.ts";
import { unlinked } from "./cells.ts";
import { type Columns, findHeader, kindCalled, kindTitled } from "./columns.ts";
import { type Block, blocksOf } from "./markdown-blocks.ts";
import { frontMatterOf, noteOf } from "./note.ts";
import { type Filed, tableOfNotes } from "./notes.ts";
import { type Contents, type Line, requireFew, type Table } from "./table.ts";

const LONGEST_TITLE = 500;

const titleOf = ({ text }: Block) =>
  unlinked(text.slice(0, LONGEST_TITLE).replace(/^#+ +|[# ]+$|\*\*/g, "")).replace(/^\[(.*)\]\(.*\)$/, "$1");
const joined = (blocks: readonly Block[]) =>
  blocks
    .map(({ text }) => text)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
const proseOf = (blocks: readonly Block[]) =>
  blocks.some(({ depth, text }) => !depth && /\p{L}/u.test(text) && !text.startsWith("```")) ? joined(blocks) : "";

/** Takes out each section whose heading is `wanted`. */
function sections(blocks: readonly Block[], wanted: (heading: Block) => boolean) {
  const found: { title: string; blocks: Block[]; depth: number }[] = [];
  const rest: Block[] = [];
  let open: (typeof found)[number] | undefined;
  for (const block of blocks) {
    if (open && block.depth > 0 && block.depth <= open.depth) open = undefined;
    if (!open && block.depth > 0 && wanted(block)) {
      open = { title: titleOf(block), blocks: [], depth: block.depth };
      found.push(open);
    } else (open?.blocks ?? rest).push(block);
  }
  return { found, rest };
}

const looseKey = (name: string) => nameKey(unlinked(name)).replace(/^the /, "");

/** A section that is headed by a row's name becomes that row's notes. */
function fromTables(kinds: readonly Columns[], blocks: Block[], lists: Block[]): Contents {
  const rows = new Map<string, { row: Line; head: Line }>();
  const tables = lists.map((block): Table => {
    const [head, ...body] = block.lines as [Line, ...Line[]];
    const at = findHeader(kinds, [head])?.columns.indexOf("name") ?? 0;
    for (const row of body) rows.set(looseKey(row.cells[at] ?? ""), { row, head });
    const heading = blocks.slice(0, blocks.indexOf(block)).findLast(({ depth }) => depth > 0);
    return { name: heading ? titleOf(heading) : "", headed: true, lines: [head, ...body] };
  });
  const { found, rest } = sections(
    blocks.filter((block) => !lists.includes(block)),
    (heading) => rows.has(looseKey(titleOf(heading))),
  );
  const widths = new Map(tables.map(({ lines }) => [lines[0], Math.max(...lines.map(({ cells }) => cells.length))]));
  for (const [key, all] of groupBy(found, ({ title }) => looseKey(title))) {
    const { row, head } = rows.get(key) as { row: Line; head: Line };
    const at = widths.get(head) as number;
    head.cells[at] = "Notes";
    row.cells[at] = joined(all.flatMap((each) => each.blocks));
  }
  return { format: "A Markdown table", tables, prose: proseOf(rest) };
}

const BULLET =
  /^(?:[-*+]|\d+[.)]) +(?:\*\*(.+?):?\*\*|\[\[(.+?)\]\]|\[(.+?)\]\(.*?\)|(.+?)(?=: | [-–—] |$))[\s:–—-]*(.*)$/;

/** Each of the topmost sections under the title, or each bullet if there are none. */
function fromOutline(kinds: readonly Columns[], blocks: Block[], kind: Columns, label: string): Contents | undefined {
  const top = blocks.find(({ text }) => text.trim());
  const isTitle = (block: Block) =>
    (block === top && kindTitled(kinds, titleOf(block))) || kindCalled(kinds, titleOf(block));
  const headings = blocks.filter((block) => block.depth > 0 && !isTitle(block));
  const depth = headings.reduce((least, each) => Math.min(least, each.depth), Infinity);
  const wanted = new Set(headings.filter((each) => each.depth === depth));
  const { found, rest } = sections(blocks, (heading) => wanted.has(heading));
  const entries = found.map(({ title, blocks }) => ({ title, text: joined(blocks) }));
  const prose: Block[] = [];
  for (const block of rest) {
    const [, ...parts] = (found.length === 0 && BULLET.exec(block.text.slice(0, 20_000))) || [];
    const last = found.length === 0 ? entries.at(-1) : undefined;
    if (parts.length > 0) entries.push({ text: parts.pop() ?? "", title: parts.find(Boolean) ?? "" });
    else if (last && /^\s+\S/.test(block.text)) last.text += `\n${block.text.trim()}`;
    else prose.push(block);
  }
  if (entries.length === 0) return undefined;
  requireFew(label, entries.length);
  const notes = entries.map(({ title, text }): Filed => {
    return {
      ...noteOf(kinds, text, title),
      name: title,
      body: text.trim(),
      kind,
      path: `“${title}”`,
      file: title,
      folders: [],
    };
  });
  return {
    format: "A Markdown list",
    tables: [{ ...tableOfNotes("", notes), lists: kind.kind }],
    prose: proseOf(prose),
  };
}

export function readMarkdown(kinds: readonly Columns[], text: string, label: string): Contents {
  const file = label.replace(/\.\w+$/, "");
  const note = noteOf(kinds, text, file);
  const { front, body } = frontMatterOf(text);
  const withFront = (read: Contents) => {
    const lines = front.map(([key, value]) => `${key}: ${value}`).join("\n");
    return { ...read, prose: `${lines}\n\n${read.prose}`.trim() };
  };
  const blocks = blocksOf(body, text.split("\n").length - body.split("\n").length + 1, label);
  const isPlural = (title: string) =>
    title.split(/\P{L}+/u).some((word) => /s$|people/i.test(word) && kindCalled(kinds, word));
  const title = [note.name, file].find(isPlural);
  const lists = blocks.filter(({ lines }) => lines && findHeader(kinds, lines.slice(0, 1)));
  const saysKind = ({ lines }: Block) => lines?.[0]?.cells.slice(0, 2).some((cell) => kindCalled(kinds, cell));
  // A note about one faction may well have a table of its members.
  const aboutOne =
    !title &&
    (note.kind || (note.name !== file && !lists.some(saysKind) && proseOf(blocks.filter(({ lines }) => !lines))));
  if (lists.length > 0 && !aboutOne) return withFront(fromTables(kinds, blocks, lists));
  const tables = blocks.filter(({ lines }) => lines);
  // A table and nothing else is no note, whatever its headings.
  if (tables.length > 0 && !aboutOne && !proseOf(blocks.filter(({ lines }) => !lines)))
    return withFront(fromTables(kinds, blocks, tables));
  const kind = title === undefined ? undefined : kindTitled(kinds, title);
  const outline = kind && fromOutline(kinds, blocks, kind, label);
  if (outline) return withFront(outline);
  const table = tableOfNotes("", [{ ...note, path: "the note", file, folders: [] }]);
  return { format: "A Markdown note", tables: [{ ...table, lists: note.kind?.kind }] };
}
