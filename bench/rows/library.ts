import { openCampaign } from "../../src/index.ts";
import { LARGE, orderFor, USUAL } from "../campaigns.ts";
import { type Group, ms, type Row } from "../row.ts";
import { timeInTurns } from "../timing.ts";

export const library: Group = async (workshop) => {
  const rows: Row[] = [];
  for (const [name, size] of Object.entries({ usual: USUAL, large: LARGE })) {
    const campaign = await openCampaign(await workshop.campaign(size));
    const { roll, undo } = await timeInTurns(
      { roll: (round) => campaign.dispatch("cards.act", orderFor(size, round)), undo: () => campaign.undo() },
      { rounds: 200, rank: 95 },
    );
    await campaign.close();
    rows.push(
      { work: `A roll saved by the library, p95, ${name}`, figure: ms(roll) },
      { work: `An undo saved by the library, p95, ${name}`, figure: ms(undo) },
    );
  }
  return rows;
};
