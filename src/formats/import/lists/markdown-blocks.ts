/** A Markdown file as headings, tables and lines of other text. */
import type { Nodes, RootContent } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { nestsTooDeep } from "../../../world/links.ts";
import { type Line, requireFew, TABLE_RULE } from "./table.ts";

const markdown = unified().use(remarkParse).use(remarkGfm);

function wordsOf(node: Nodes): string {
  if (node.type === "html") return /^<br\s*\/?>$/i.test(node.value) ? "\n" : node.value;
  if (node.type === "image") return `![${node.alt ?? ""}](${node.url})`;
  const words = "children" in node ? node.children.map(wordsOf).join("") : "value" in node ? node.value : "\n";
  const toNote = node.type === "link" && !/^\w+:/.test(node.url);
  if (node.type === "link" && !toNote && !node.url.endsWith(words)) return `${words} (${node.url})`;
  return node.type === "delete" ? `~~${words}~~` : words;
}

/** The parser takes much longer for each row of a long table, so one is parsed in pieces under its header. */
const ROWS_AT_ONCE = 100;

export interface Block {
  /** Of a heading; 0 for a table or any other text. */
  depth: number;
  text: string;
  lines?: Line[];
}

const widthOf = (rows: string[]) => rows.reduce((most, row) => Math.max(most, row.split("|").length), 0);

function tableLines(rows: string[], line: number): Line[] {
  const lines: Line[] = [];
  // An unescaped bar in a link would part its cell, and a row's cells past the header's would be dropped.
  const mended = rows.map((row) => row.trim().replace(/(\[\[[^[\]|]*[^[\]|\\])\|/g, "$1\\|"));
  const width = widthOf(mended);
  const head = [`|${" |".repeat(width)}`, `|${"-|".repeat(width)}`];
  for (let at = 0; at < mended.length; at += ROWS_AT_ONCE) {
    const piece = mended.slice(at, at + ROWS_AT_ONCE).map((row) => (row.startsWith("|") ? row : `|${row}`));
    const [table] = markdown.parse([...head, ...piece].join("\n")).children as RootContent[];
    for (const [nth, row] of (table?.type === "table" ? table.children.slice(1) : []).entries())
      lines.push({ line: line + at + nth, cells: row.children.map((cell) => wordsOf(cell).trim()) });
  }
  return lines.filter(({ cells }, at) => at !== 1 && cells.some(Boolean));
}

export function blocksOf(body: string, firstLine: number, label: string): Block[] {
  const lines = body.split("\n");
  const blocks: Block[] = [];
  let fenced = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string;
    if (/^\s*(```|~~~)(?!\s*(markdown|md)\s*$)/.test(line)) fenced = !fenced;
    const depth = fenced ? 0 : (/^#{1,6}(?= )/.exec(line)?.[0].length ?? 0);
    let end = at + 1;
    const isTable = !fenced && line.includes("|") && TABLE_RULE.test(lines[end] ?? "");
    while (isTable && lines[end]?.includes("|")) end++;
    const rows = lines.slice(at, end);
    if (isTable) requireFew(label, rows.length - 2, widthOf(rows) - 2);
    const readable = isTable && !rows.some(nestsTooDeep);
    blocks.push({ depth, text: rows.join("\n"), ...(readable && { lines: tableLines(rows, firstLine + at) }) });
    at = end - 1;
  }
  return blocks;
}
