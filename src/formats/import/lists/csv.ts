/** A CSV file as spreadsheets save it, or their cells as the clipboard holds them. It may have a million blank rows. */
import Papa from "papaparse";
import { type Columns, findHeader, HEADER_WITHIN } from "./columns.ts";
import { type Contents, type Line, requireFew } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SEARCHED = 100_000;

const tidied = (text: string) => text.replace(/\r\n?/g, "\n").replace(/^```\w*$/gm, "");

/** A spreadsheet's own mark for text that would otherwise be a formula is not part of the text. */
const cellText = (cell: string) => cell.trim().replace(/^'(?=[=+\-@])/, "");

/** The separator under which a row names most columns. Counting separators would be misled by a title or a list. */
export function csvHeader(kinds: readonly Columns[], text: string) {
  const start = tidied(text.slice(0, SEARCHED));
  const found = SEPARATORS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: HEADER_WITHIN * 2 });
    const lines = data.flatMap((cells, at) =>
      cells.some(cellText) ? { line: at + 1, cells: cells.map(cellText) } : [],
    );
    const header = findHeader(kinds, lines);
    const { line = 0, cells = [] } = lines[header?.at ?? 0] ?? {};
    return header ? { delimiter, line, score: header.score, width: cells.length } : [];
  });
  return found.sort((a, b) => b.score - a.score || a.line - b.line || b.width - a.width)[0];
}

function parsed(text: string, label: string, delimiter: string, header: number, quoteChar = '"') {
  const lines: Line[] = [];
  const misquoted: { line: number; unclosed: boolean }[] = [];
  let [line, width, narrowest, below] = [0, Infinity, Infinity, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: "\n",
    step({ data, errors }) {
      if (line++ >= header) narrowest = Math.min(narrowest, width);
      width = data.length;
      if (errors.length > 0) misquoted.push({ line, unclosed: errors.every(({ code }) => code === "MissingQuotes") });
      const cells = data.map(cellText);
      if (!cells.some(Boolean)) return;
      requireFew(label, line > header ? ++below : 0, cells.findLastIndex(Boolean) + 1);
      lines.push({ line, cells });
    },
  });
  // Saved by a program, every row is as wide as the header and the last one too.
  return { lines, misquoted, cutAt: lines.at(-1)?.line === line && line > header + 1 && width < narrowest ? line : 0 };
}

export function readCsv(kinds: readonly Columns[], typed: string, label: string): Contents {
  const text = tidied(typed);
  const guessed = () => Papa.parse(text.slice(0, SEARCHED), { delimitersToGuess: SEPARATORS, skipEmptyLines: true });
  const { delimiter, line } = csvHeader(kinds, text) ?? { delimiter: guessed().meta.delimiter, line: 1 };
  let read = parsed(text, label, delimiter, line);
  // The clipboard leaves a cell such as “"Red" Jory” unquoted.
  if (delimiter === "\t" && read.misquoted.some(({ unclosed }) => !unclosed))
    read = parsed(text, label, delimiter, line, "\0");
  const problems = read.misquoted.map(({ line }) => ({
    line,
    message: "A quotation mark is out of place or never closed. The file may be cut short.",
  }));
  if (read.cutAt)
    problems.push({ line: read.cutAt, message: "It stops before its last cell, so the file may be cut short." });
  return { format: "A sheet", tables: [{ name: "", lines: read.lines, delimiter, problems }] };
}
