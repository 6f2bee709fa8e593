import { dirname, join } from "node:path";
import { createCampaign, warbands as rules } from "../../src/index.ts";
import { USUAL } from "../campaigns.ts";
import { type Group, type Row, underMs } from "../row.ts";
import { timeInTurns } from "../timing.ts";

const LEAGUES = { "6 players": { players: 6, cycles: 2 }, "24 players, 10 cycles": { players: 24, cycles: 10 } };

export const warbands: Group = async (workshop) => {
  const rows: Row[] = [];
  const folder = dirname(await workshop.campaign(USUAL));
  for (const [name, { players, cycles }] of Object.entries(LEAGUES)) {
    const campaign = await createCampaign(join(folder, `league-${players}.meanwhile`), { seed: "bench" });
    await campaign.dispatch(
      "warbands.setup",
      { players: Array.from({ length: players }, (_, at) => ({ name: `P${at}` })), cycles },
      { auto: true },
    );
    const league = async () => rules.leagueOf((await campaign.snapshot()).state);
    const incapacitated = (await league()).sides.flatMap(({ agents }) => agents[0]?.name ?? []);
    const { result, view } = await timeInTurns(
      {
        result: () => campaign.dispatch("warbands.result", { winner: "P0", losers: ["P1"], incapacitated }),
        view: league,
        undo: () => campaign.undo(),
      },
      { rounds: 100, rank: 95 },
    );
    await campaign.close();
    rows.push(
      underMs(`A league result with three scars, saved by the library, p95, ${name}`, result, 50),
      underMs(`The standings and schedule worked out again, p95, ${name}`, view, 50),
    );
  }
  return rows;
};
