/** What a list of factions says of their cards: assets in one cell or a row to each, clocks, and what is written on them. */
import type * as z from "zod";
import { fields, name, problemText } from "../../../engine/fields.ts";
import { called } from "../../../engine/text/names.ts";
import type { FactionColumns } from "../../../formats/import/importer.ts";
import { by, clocksIn, itemsIn, unlinked } from "../../../formats/import/lists/cells.ts";
import type { Entry, ListPlan } from "../../../formats/import/lists/plan.ts";
import type { Row } from "../../../formats/import/lists/row.ts";
import { MOST_ROWS } from "../../../formats/import/lists/table.ts";
import { namer, requireRoom } from "../../../formats/import/reading.ts";
import { inputsOf } from "../../../world/kinds/schemas.ts";
import { cardInputs } from "../rules/inputs.ts";
import { SEGMENTS } from "../rules/numbers.ts";
import { ASSETS, assetLine, assetsOf, CARDS, CLOCKS, clocksOf, goalWords } from "../rules/records.ts";

const assetInputs = inputsOf(ASSETS);
const assetSchema = fields({ name, ...assetInputs });
type Asset = z.output<typeof assetSchema>;

const { goal: _goal, ...written } = cardInputs;

const hasDie = (part: string) => /\sd\d+\)?$|\(d\d+\)$/i.test(part);

/** “Barges d8, Clerks d6” is a list, but “Rats, bats and eels d6” is one asset. */
function assetsIn(cell: string, single: boolean): string[] {
  const parts = itemsIn(cell);
  if (parts.every(hasDie)) return parts;
  return single
    ? [cell]
    : itemsIn(cell, (whole) => !/[\n;|]/.test(whole) && hasDie(whole) && parts.filter(hasDie).length === 1);
}

/** A sum or a sentence under such a heading is no list of assets. */
const isList = (cell: string) =>
  itemsIn(cell).every((item) => /^\P{N}*\p{L}|\p{L}{3}/u.test(item) && item.length <= 80) &&
  !/^[$\d., ]+\w{0,6}$/.test(cell);

const readClocks = (text: string) => {
  const clocks = clocksIn(text);
  return clocks?.every(({ segments }) => segments >= SEGMENTS.least && segments <= SEGMENTS.most) ? clocks : undefined;
};

function assetsOfRow(row: Row): Asset[] {
  const single = row.peek("die") !== undefined;
  const one = row.fit("asset", unlinked);
  const lines = [
    ...(one ? (single ? [one] : assetsIn(one, true)) : []),
    ...(row.fit("assets", (cell) => (isList(cell) ? assetsIn(unlinked(cell), single) : undefined)) ?? []),
  ];
  if (lines.length === 0) return [];
  for (const cell of row.cells) cell.about = lines.join(", ");
  const [die, tags] = [row.must("die", assetInputs.die), row.take("tags")];
  const visibility = row.must("assetVisibility", assetInputs.visibility);
  return lines.flatMap((each) => {
    const given = { ...(die ? { name: each, die } : assetLine(each)), ...(tags && { tags: itemsIn(tags) }) };
    const parsed = assetSchema.safeParse({ ...given, visibility });
    for (const issue of parsed.error?.issues ?? []) row.fault(problemText(issue));
    return parsed.data ?? [];
  });
}

function readCard(plan: ListPlan, { name: faction, old, row: all, from }: Entry, rows: Row[]): void {
  const { state, steps } = plan;
  const row = all as Row;
  const had = old && state.get(CARDS, old.id);
  // Without an update, a card that is there stays as it is.
  if (had && !plan.update) return;
  const free = namer([], plan.renamed);
  const assets = rows.flatMap(assetsOfRow).map((asset) => ({ ...asset, name: free(asset.name) }));
  requireRoom(plan.label, plan.counted("asset") + assets.length, MOST_ROWS, "assets");
  const clocks = row.fit("clocks", readClocks) ?? [];
  const read = Object.entries(written).map(([key, schema]) => [key, row.fit(key, by(schema))] as const);
  const card: Record<string, unknown> = Object.fromEntries(read.filter(([, value]) => value !== undefined));
  if (!had && assets.length + clocks.length + Object.keys(card).length === 0) return;
  if (!old || plan.update || !goalWords(state, old.id)) card.goal = row.fit("goal", by(cardInputs.goal));
  plan.ruleset ??= "cards";
  const step = (command: string, input: object) =>
    steps.push({ command: `cards.${command}`, input: { ...input }, from });

  if (had) {
    if (card.goal === goalWords(state, had.id)) card.goal = undefined;
    step("edit", { faction, ...card });
    for (const { name, ...asset } of assets) {
      const same = called(assetsOf(state, had.id), name);
      if (!same) plan.count(1, "asset");
      step(same ? "asset.edit" : "asset.add", { faction, ...(same ? { asset: same.id } : { name }), ...asset });
    }
  } else {
    // A card is made with an asset, so a dormant one is made with a stand-in that is then taken away.
    step("add", { name: faction, ...card, assets: assets.length > 0 ? assets : "None" });
    plan.count(assets.length, "asset");
    if (assets.length === 0) step("asset.delete", { faction, asset: "None" });
    if (assets.length === 0) plan.remark("With no asset, and so dormant until given one", faction);
    if (old && !plan.update) plan.remark("Given a card, and otherwise left as they were", faction);
  }
  const freeClock = namer([], plan.renamed);
  for (const clock of clocks) {
    const name = freeClock(clock.name || "Clock");
    const same = had && called(clocksOf(state, had.id), name);
    if (!same) plan.count(1, "clock");
    step(same ? "clock.edit" : "clock.add", { faction, ...clock, name, ...(same && { clock: same.id }) });
  }
}

export const cardColumns: FactionColumns = {
  sheet: CARDS,
  headings: {
    asset: "assetname",
    assets: "resources resource",
    die: "dice assetdie",
    assetVisibility: "",
    scheme: "grandscheme",
    strength: "strengths",
    weakness: "weaknesses",
    scale: "",
    wealth: "",
    clocks: "clock project projects",
  },
  lists: ["assets", "clocks"],
  named: "asset",
  listed: { Assets: ASSETS, Clocks: CLOCKS },
  wants: (row) => ["asset", "assets", "clocks", ...Object.keys(written)].some((column) => row.peek(column)),
  read: readCard,
};
