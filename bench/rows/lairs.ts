import { openCampaign } from "../../src/index.ts";
import { USUAL } from "../campaigns.ts";
import { type Group, type Row, underMs } from "../row.ts";
import { timeInTurns } from "../timing.ts";

const ORDERS = {
  "kobold caves, FR 4": { template: "kobold", rating: 4 },
  "kobold caves, FR 6": { template: "kobold", rating: 6 },
  "a guild's rooms, FR 11": { template: "assassins-guild", rating: 11 },
};

export const lairs: Group = async (workshop) => {
  const campaign = await openCampaign(await workshop.campaign(USUAL));
  const rows: Row[] = [];
  for (const [name, order] of Object.entries(ORDERS)) {
    const make = async () => {
      const { result } = await campaign.dispatch("lairs.create", order);
      await campaign.export({ format: "svg", of: result?.name });
    };
    const times = await timeInTurns({ make }, { rounds: 40, rank: 95 });
    rows.push(underMs(`A lair made, saved and drawn as SVG, p95, ${name}`, times.make, 100));
  }
  await campaign.close();
  return rows;
};
