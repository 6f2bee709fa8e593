/** One table as CSV. One that is named like a kind of sheet has the header that an import reads. */
import Papa from "papaparse";
import { LIMITS } from "../engine/limits.ts";
import { refuse } from "../engine/refusal.ts";
import { distinct, nameKey, namesOf, sameName } from "../engine/text/names.ts";
import { clip, figure, list } from "../engine/text/words.ts";
import { OWN, type Row, type Source } from "../kit/book/part.ts";
import { dateText, longDate } from "../world/calendar/calendar.ts";
import { tablesOf } from "./contract.ts";
import { importersOf } from "./import/importer.ts";
import { isHeading } from "./import/lists/columns.ts";
import { MOST_ROWS } from "./import/lists/table.ts";
import { ownPart, type WholeSource } from "./source.ts";
import { WORLD_ROWS } from "./world-tables.ts";

/** Papa's own pattern misses a formula that runs over two lines. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

const chronicleRows = ({ view, gm }: WholeSource): Row[] =>
  gm?.stories.map(({ day, headline, text, detail, harm, visibility }) => ({
    Date: longDate(gm.state, day),
    Headline: headline,
    Story: text,
    Dice: detail,
    Harm: harm,
    Visibility: visibility,
  })) ?? view.stories.map(({ date, headline, text }) => ({ Date: dateText(date), Headline: headline, Story: text }));

/** The header, and then the rows. An own field whose name is taken, or `isRead` as something else, is marked. */
function cellsOf(rows: Row[], isRead: (title: string) => boolean): unknown[][] {
  const fixed = Object.keys(rows[0] ?? {});
  const tagged = rows.some((row) => row[OWN]?.tags?.length);
  const head = [...fixed, ...(tagged ? ["Faction tags"] : [])];
  const own = distinct(rows.flatMap((row) => namesOf(row[OWN]?.fields ?? [])));
  const titleOf = (name: string) => (head.some((each) => sameName(each, name)) || isRead(name) ? `Own: ${name}` : name);
  const cells = rows.map((row) => {
    const { tags = [], fields = [] } = row[OWN] ?? {};
    const values = new Map(fields.map(({ name, value }) => [nameKey(name), value]));
    const later = [...(tagged ? [tags.join("; ")] : []), ...own.map((name) => values.get(nameKey(name)))];
    return [...fixed.map((key) => row[key]), ...later];
  });
  return [[...head, ...own.map(titleOf)], ...cells];
}

export async function csvOf(
  source: WholeSource,
  of: string | undefined,
): Promise<{ text: string; table: string; note?: string }> {
  const { rulesets } = source;
  const names = Object.keys(tablesOf(rulesets));
  const usual = rulesets.find((each) => each.usualTable && ownPart(source, each))?.usualTable ?? names[0];
  const table =
    names.find((name) => name === nameKey(of ?? usual ?? "")) ??
    refuse(`There is no table “${clip(of ?? "", 80)}”. Choose ${list(names, "or")}.`);
  const owner = rulesets.find(({ tables }) => tables?.[table]);
  const rows = owner
    ? ((await owner.book?.())?.rows?.(table, ownPart(source, owner), source) ?? [])
    : ((WORLD_ROWS as Record<string, (source: Source) => Row[]>)[table] ?? chronicleRows)(source);
  if (rows.length === 0) refuse(`The table of ${table} would be empty${source.gm ? "" : " for this viewer"}.`);
  const { lists } = await importersOf(rulesets);
  const importer = lists.filter(({ kind }) => kind === table);
  const cells = cellsOf(rows, (title) => isHeading(importer, title));
  // Without the byte-order mark, Excel reads UTF-8 as the local code page.
  const text = `\ufeff${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
  const fits = rows.length <= MOST_ROWS && text.length <= LIMITS.worldFileBytes;
  if (fits || importer.length === 0) return { table, text };
  const limits = `${figure(MOST_ROWS)} rows or ${LIMITS.worldFileBytes / 1e6} MB`;
  return { table, text, note: `This table is for a spreadsheet only: Meanwhile imports none past ${limits}.` };
}
