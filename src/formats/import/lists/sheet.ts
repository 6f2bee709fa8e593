/** A table whose columns have been given their meaning: by its header, or by the GM. */

import { wordKey } from "../../../engine/fields.ts";
import { MOST_FAULTS } from "../../../engine/limits.ts";
import { refuse } from "../../../engine/refusal.ts";
import { nameKey, suggestion } from "../../../engine/text/names.ts";
import { clip, list } from "../../../engine/text/words.ts";
import { LINK } from "../../../world/links.ts";
import { type Problem, refuseProblems } from "../../problems.ts";
import { asName, type Count, namer } from "../reading.ts";
import { printable, targetOf, unlinked } from "./cells.ts";
import { type ListChoices, OWN, SKIP } from "./choices.ts";
import { type Columns, columnCalled, columnsIn, findHeader, kindTitled, TITLED } from "./columns.ts";
import { requireNames } from "./prose.ts";
import { type Cell, Row } from "./row.ts";
import { type Line, requireFew, type Table } from "./table.ts";

const isBlank = (cell: string | undefined) => !cell || /^[-–—−]{1,2}$/.test(cell);

/** A note's `faction` is never its name. */
function headerOfNotes<K extends Columns>(kinds: readonly K[], titles: readonly string[], titled: K | undefined) {
  const readings = kinds.map((kind) => {
    const columns = titles.map((title, at) => (at === 0 ? "name" : columnCalled(kind, title)));
    return { kind, at: 0, columns, score: columns.filter(Boolean).length + (kind === titled ? TITLED : 0) };
  });
  return readings.sort((a, b) => b.score - a.score)[0];
}

/** The header that a table has as a list of `kind`, or else of whichever of `kinds` fits it best. */
export function headerOf<K extends Columns>(kinds: readonly K[], table: Table, label: string, kind?: K) {
  const lines = table.headed ? table.lines.slice(0, 1) : table.lines;
  if (table.notes) return headerOfNotes(kind ? [kind] : kinds, lines[0]?.cells ?? [], kindTitled(kinds, label));
  const likeliest = findHeader(kinds, lines, [table.name, label]);
  if (!kind) return likeliest;
  const at =
    likeliest?.at ??
    Math.max(
      0,
      lines.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
    );
  const columns = columnsIn(kind, lines[at]?.cells ?? [], true)?.columns ?? [];
  return { kind, at, columns, score: likeliest?.score ?? 0 };
}

export class Sheet<K extends Columns = Columns> {
  readonly kind: K;
  readonly titles: string[];
  /** Where each goes: a column of its kind, `OWN` or `SKIP`. */
  readonly columns: string[];
  readonly headed: boolean;
  readonly rows: Row[] = [];
  readonly leftOut: Count[] = [];
  private readonly header: Line | undefined;
  private readonly body: Line[];
  private readonly problems: Problem[];

  constructor(
    readonly table: Table,
    readonly label: string,
    found: NonNullable<ReturnType<typeof headerOf<K>>>,
    choices: ListChoices,
  ) {
    this.kind = found.kind;
    const bare = table.lines.every(({ cells }) => !cells.slice(1).some(Boolean));
    // A lone column with no known heading is all names.
    this.headed = Boolean(table.headed) || (choices.header ?? (found.score > 0 || !bare));
    this.header = this.headed ? table.lines[found.at] : undefined;
    this.body = table.lines.slice(this.headed ? found.at + 1 : 0);
    const above = table.lines.length - this.body.length - Number(this.headed);
    this.leftOut.push([above, "row above the header", "rows above the header"]);
    this.problems = [...(table.problems ?? [])];

    const width = table.lines.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
    requireFew(label, this.body.length, width);
    const free = namer([], []);
    const typed = Array.from({ length: width }, (_, at) => asName(unlinked(this.header?.cells[at] ?? "")));
    this.titles = typed.map((title, at) => free(title || `Column ${at + 1}`));
    const usual = this.headed ? found.columns : ["name"];
    this.columns = this.titles.map((_, at) => usual[at] ?? OWN);
    for (const [title, to] of Object.entries(choices.columns ?? {})) this.send(title, to);
  }

  private send(title: string, to: string): void {
    const at = this.titles.findIndex((each) => nameKey(each) === nameKey(title));
    if (at < 0) return;
    const plain = ["name", OWN, SKIP];
    const targets = [...plain, ...Object.keys(this.kind.headings)];
    const column = targets.find((each) => wordKey(each) === wordKey(to)) ?? columnCalled(this.kind, to);
    if (!column) refuse(`A list of ${this.kind.kind} has no column “${clip(to, 60)}”.${suggestion(to, targets)}`);
    if (column === "name" && this.columns.includes(column)) this.columns[this.columns.indexOf(column)] = OWN;
    this.columns[at] = column;
  }

  private cellsOf({ cells, echoes }: Line): Cell[] {
    return cells.flatMap((typed, at): Cell[] => {
      const [title = "", to = OWN] = [this.titles[at], this.columns[at]];
      const text = printable(typed).trim();
      if (isBlank(text) || to === SKIP) return [];
      const kept = echoes?.includes(at) ? "never" : "untaken";
      const cell: Cell = { at, title, column: to === OWN ? undefined : to, text, taken: false, kept };
      const [link, target = "", shown] = (to === "name" && new RegExp(LINK).exec(text)) || [];
      if (link !== text) return [to === "name" ? { ...cell, text: unlinked(text) } : cell];
      const alias: Cell[] = shown
        ? [{ ...cell, at: -1, title: "Also called", column: undefined, text: shown.slice(1) }]
        : [];
      return [{ ...cell, text: targetOf(target) }, ...alias];
    });
  }

  /** Fills `rows`, or refuses a table that is damaged or is no list. */
  read(kinds: readonly Columns[]): void {
    const { table, header, body, label } = this;
    if (!this.columns.includes("name")) refuse(`${label} needs a column of names. Choose one to be the name.`);
    const bare = header?.cells.length === 1 && table.delimiter !== undefined;
    for (const each of body) {
      const { line, from = `line ${line}`, cells, exported } = each;
      if (table.delimiter && header && cells.slice(header.cells.length).some(Boolean))
        this.fault(
          line,
          `It has more cells than the header. Put text that holds “${table.delimiter}” in quotation marks.`,
        );
      // A long sheet may repeat its header on each page.
      if (!table.headed && cells.every((cell, at) => cell === (header?.cells[at] ?? ""))) continue;
      const row = new Row(this, line, `${label}, ${from}`, this.cellsOf(each), exported);
      if (each === body.at(-1) && /^(grand )?totals?:?$/i.test(row.peek("name") ?? ""))
        this.leftOut.push([1, "row of totals"]);
      else if (row.cells.length > 0) this.rows.push(row);
    }
    const names = bare
      ? body.map(({ line, cells }) => ({ line, name: cells.filter(Boolean).join(`${table.delimiter} `) }))
      : this.rows.map((row) => ({ line: row.line, name: row.peek("name") ?? "" }));
    if (table.delimiter) requireNames(kinds, label, names, bare || (!header && this.titles.length === 1));
    if (this.rows.length === 0) this.fault(header?.line || 1, "There are no rows under the header.");
    this.check();
    const skipped = this.titles.flatMap((title, at) => (this.columns[at] === SKIP ? `“${title}”` : []));
    this.leftOut.push([skipped.length, `column: ${list(skipped)}`, `columns: ${list(skipped)}`]);
  }

  fault(line: number, message: string): void {
    this.problems.push({ line, message, where: this.body.find((each) => each.line === line)?.from });
    if (this.problems.length > MOST_FAULTS) this.check();
  }

  /** Refuses the file with every fault so far. */
  check(): void {
    refuseProblems(this.label, this.problems);
  }
}
