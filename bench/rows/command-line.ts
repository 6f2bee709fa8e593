import { BIN, node } from "../app.ts";
import { LARGE, orderFor, USUAL } from "../campaigns.ts";
import { type Group, ms, type Row, withinTimes } from "../row.ts";
import { timeInTurns } from "../timing.ts";

export const commandLine: Group = async (workshop) => {
  const rows: Row[] = [];
  for (const [name, size] of Object.entries({ usual: USUAL, large: LARGE })) {
    const path = await workshop.campaign(size);
    const { faction, asset, what } = orderFor(size, 0);
    const { bare, show, act, undo } = await timeInTurns(
      {
        bare: () => node("-e", "0"),
        show: () => node(BIN, "-c", path, "show"),
        act: () => node(BIN, "-c", path, "cards", "act", faction, asset, what),
        undo: () => node(BIN, "-c", path, "undo"),
      },
      { rounds: 25, rank: 50 },
    );
    rows.push(
      withinTimes(`meanwhile show against node -e 0, median, ${name}`, show, bare, 3),
      { work: `meanwhile cards act, median, ${name}`, figure: ms(act) },
      { work: `meanwhile undo, median, ${name}`, figure: ms(undo) },
    );
  }
  return rows;
};
