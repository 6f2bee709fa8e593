/** From a file's tables and the GM's choices to the plan of one import. */
import { LIMITS } from "../../../engine/limits.ts";
import type { State } from "../../../engine/records/state.ts";
import { attempt, Refusal, refuse } from "../../../engine/refusal.ts";
import { nameKey } from "../../../engine/text/names.ts";
import { clip, list } from "../../../engine/text/words.ts";
import { CAMPAIGN } from "../../../world/records.ts";
import type { ListImporter } from "../importer.ts";
import { asName, type Count, namer, type Reading, tallies } from "../reading.ts";
import { printable, unlinked } from "./cells.ts";
import { type ImportOptions, type Layout, type ListChoices, NOTHING, OWN, type ShownTable } from "./choices.ts";
import { kindCalled, usualHeadings } from "./columns.ts";
import { ListPlan } from "./plan.ts";
import { isOwnField } from "./row.ts";
import { headerOf, Sheet } from "./sheet.ts";
import type { Contents, Table } from "./table.ts";

/** A list that cannot be read as it stands, with what the GM needs in order to choose otherwise. */
export class ListRefusal extends Refusal {
  constructor(
    message: string,
    readonly layout: Layout,
  ) {
    super(message);
  }
}

const ROWS_SHOWN = 50;
const CELL_SHOWN = 140;

function kindChosen(kinds: readonly ListImporter[], lists: string | undefined) {
  if (lists === undefined || lists === NOTHING) return undefined;
  const choices = list(
    kinds.map(({ kind }) => kind),
    "or",
  );
  return kindCalled(kinds, lists) ?? refuse(`A file cannot list “${clip(lists, 60)}”. Choose ${choices}.`);
}

function shownTable(table: Table, sheet: Sheet | undefined): ShownTable {
  const short = (text = "") => clip(unlinked(text.slice(0, 1_000)).replace(/\s*\n\s*/g, " · "), CELL_SHOWN);
  const [head, ...lines] = table.lines;
  const titles = sheet?.titles ?? Array.from(head?.cells ?? [], short);
  const rows = sheet?.rows.length
    ? sheet.rows.slice(0, ROWS_SHOWN).map(({ cells, result }) => ({
        old: result?.old ?? false,
        cells: titles.map((_, at) => {
          const cell = cells.find((each) => each.at === at);
          if (sheet.columns[at] === "name") return { text: result?.name ?? short(cell?.text) };
          const own = result && cell?.column && !cell.taken && isOwnField(cell);
          return { text: short(cell?.text), ...(own && { own: true as const }) };
        }),
      }))
    : lines
        .slice(0, ROWS_SHOWN)
        .map(({ cells }) => ({ old: false, cells: titles.map((_, at) => ({ text: short(cells[at]) })) }));
  return {
    name: table.name,
    lists: sheet?.kind.kind ?? NOTHING,
    header: table.headed ? undefined : (sheet?.headed ?? true),
    columns: titles.map((title, at) => ({ title, to: sheet?.columns[at] ?? OWN })),
    rows,
    size: sheet?.rows.length || lines.length,
  };
}

/** What is said of the whole file settles a lone table, but among several only those that do not say for themselves. */
function sheetOf(kinds: readonly ListImporter[], table: Table, label: string, options: ImportOptions, alone: boolean) {
  const own: ListChoices = new Map(Object.entries(options.tables ?? {})).get(table.name) ?? {};
  const where = alone ? label : `${label} (${table.name})`;
  const guessed = table.lists || table.doubtful ? undefined : headerOf(kinds, table, label);
  const settled = table.lists ?? (table.notes ? undefined : guessed?.kind.kind);
  const lists = own.lists ?? (alone ? (options.lists ?? table.lists) : (settled ?? options.lists));
  if (lists === NOTHING) return undefined;
  const chosen = kindChosen(kinds, lists) ?? (guessed || !options.columns ? undefined : kinds[0]);
  const header = chosen && chosen !== guessed?.kind ? headerOf(kinds, table, label, chosen) : guessed;
  const choices = { header: own.header ?? options.header, columns: { ...options.columns, ...own.columns } };
  return header && new Sheet(table, where, header, choices);
}

function addProse(plan: ListPlan, prose: string, leftOut: Count[]): void {
  const { notes } = plan.state.one(CAMPAIGN);
  const all = `${notes}\n\n${prose}`.trim();
  if (notes.includes(prose)) return;
  if (all.length > LIMITS.text)
    return void leftOut.push([1, "text beside the list, too long for the campaign’s notes"]);
  plan.steps.push({ command: "campaign.edit", input: { notes: all } });
  plan.notes.push("The text beside the list is added to the campaign’s notes.");
}

export interface ListReading extends Reading {
  importers: ListImporter[];
  ruleset: string | undefined;
  layout: Layout;
}

export function readLists(
  state: State,
  kinds: readonly ListImporter[],
  contents: Contents,
  label: string,
  options: ImportOptions,
): ListReading {
  const alone = contents.tables.length === 1;
  const free = namer([], []);
  const tables = contents.tables.map((table) => ({
    ...table,
    name: alone ? table.name : free(asName(table.name) || "Table"),
  }));
  const found = tables.map((table) => sheetOf(kinds, table, label, options, alone));
  const sheets = found.filter((sheet) => sheet !== undefined);
  const plan = new ListPlan(state, options.update ?? false, label);
  const importers = kinds.filter((kind) => sheets.some((sheet) => sheet.kind === kind));
  const leftOut = [...(contents.leftOut ?? [])];

  const { value: reading, refusal } = attempt(() => {
    if (sheets.length === 0)
      refuse(
        `${label} has no header that says what it lists. It needs a column called ${usualHeadings(kinds)}; or say what it lists.`,
      );
    for (const title of Object.keys(options.columns ?? {}))
      if (!sheets.some(({ titles }) => titles.some((each) => nameKey(each) === nameKey(title))))
        refuse(`${label} has no column called “${clip(title, 60)}”.`);
    for (const sheet of sheets) sheet.read(kinds);
    for (const kind of importers)
      kind.read(
        plan,
        sheets.flatMap((sheet) => (sheet.kind === kind ? sheet.rows : [])),
      );
    if (contents.prose) addProse(plan, printable(contents.prose), leftOut);
    const finished = plan.finish();
    for (const sheet of sheets) sheet.check();
    return finished;
  });
  const layout = {
    kinds: kinds.map(({ kind, headings }) => ({ kind, columns: Object.keys(headings) })),
    tables: tables.map((table, at) => shownTable(table, found[at])),
    matches: plan.matches,
  };
  if (!reading) throw new ListRefusal(refusal as string, layout);

  for (const [at, { name, lines, notes }] of tables.entries()) {
    const what = notes ? "note" : "row";
    leftOut.push(
      ...(found[at]?.leftOut ?? [[lines.length - 1, `${what} of “${name}”`, `${what}s of “${name}”`] as Count]),
    );
  }
  const own = new Set(
    sheets.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.filter(isOwnField).map(({ title }) => title))),
  );
  const report = { ...reading.report, leftOut: tallies(...leftOut), ownFields: [...own] };
  return { ...reading, report, importers, ruleset: plan.ruleset, layout };
}
