/** A league's players, a row each. */
import { flag } from "../../../engine/fields.ts";
import { called, sameName } from "../../../engine/text/names.ts";
import type { ListImporter } from "../../../formats/import/importer.ts";
import { by } from "../../../formats/import/lists/cells.ts";
import type { ListPlan } from "../../../formats/import/lists/plan.ts";
import type { Row } from "../../../formats/import/lists/row.ts";
import { namer, requireRoom } from "../../../formats/import/reading.ts";
import { playerFields, side, tally } from "../rules/inputs.ts";
import { LEAGUE_SIZE } from "../rules/numbers.ts";
import { activePlayers, LEAGUE, PLAYERS } from "../rules/records.ts";

const readSide = by(side);

/** `record` is all three tallies in one cell, such as `2-1-0`. */
function talliesIn(row: Row) {
  const record = row.fit("record", (cell) => /^(\d+) ?[-–/] ?(\d+) ?[-–/] ?(\d+)$/.exec(cell)?.slice(1));
  const [wins, draws, losses, favour] = ["wins", "draws", "losses", "favour"].map(
    (column, at) => row.must(column, tally) ?? record?.[at],
  );
  return { wins, draws, losses, favour };
}

function readPlayers(plan: ListPlan, rows: Row[]): void {
  const { state, steps } = plan;
  const all = state.all(PLAYERS);
  const oldOf = (row: Row) => called(all, row.peek("name") ?? "");
  const joining = rows.filter((row) => !(plan.update && oldOf(row)));
  requireRoom(plan.label, activePlayers(state).length + joining.length, LEAGUE_SIZE.most, "players");
  // A command takes a player by either name, so players and warbands draw on one stock.
  const free = namer(
    all.flatMap(({ name, warband }) => [name, warband]),
    plan.renamed,
  );
  let sided = false;
  for (const row of rows) {
    if (oldOf(row)) plan.matches++;
    const old = plan.update ? oldOf(row) : undefined;
    const typed = plan.nameIn(row, "player");
    if (typed === undefined) continue;
    const name = old?.name ?? free(typed);
    row.result = { name, old: old !== undefined };
    const band = row.fit("warband", by(playerFields.warband));
    const warband = band && (sameName(band, typed) ? name : sameName(band, old?.warband ?? "") ? band : free(band));
    const wish = row.fit("prefers", by(playerFields.prefers));
    const on = row.fit("side", (cell) => (old || !wish || readSide(cell) === wish ? readSide(cell) : undefined));
    sided ||= Boolean(on && !wish && !old);
    const { wins, ...record } = talliesIn(row);
    const entered = { warband, wins, volunteer: row.fit("volunteer", by(flag)), prefers: old ? wish : (wish ?? on) };
    const own = row.ownFields();
    const later = {
      ...record,
      ...(old && { ...entered, side: old.side ? on : undefined }),
      ...(own.length > 0 && { fields: own }),
    };
    if (!old) steps.push({ command: "warbands.player.add", input: { name, ...entered }, from: row.from });
    steps.push({ command: "warbands.player.edit", input: { player: name, ...later }, from: row.from });
  }
  plan.count(joining.length, "player");
  plan.ruleset ??= "warbands";
  if (state.one(LEAGUE).started && joining.length > 0)
    plan.notes.push("The league has begun, so they join late, and the games to come are scheduled again.");
  if (sided) plan.notes.push("A side is taken as the player’s preference: the league evens out the sides.");
}

export const playerList: ListImporter = {
  kind: "players",
  own: "player players playername",
  headings: {
    warband: "warbandname gang team",
    prefers: "preference preferredside",
    side: "",
    volunteer: "",
    wins: "won w",
    draws: "drawn drew d",
    losses: "lost l",
    record: "wdl",
    favour: "favor",
  },
  listed: { Players: PLAYERS },
  read: readPlayers,
};
