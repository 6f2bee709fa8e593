import { memoryCampaign } from "../../src/index.ts";
import { type Group, ms, type Row } from "../row.ts";
import { timeInTurns } from "../timing.ts";

/** Three factions to a town, each with an order in hand. */
function world(factions: number): string {
  const places = Array.from({ length: factions / 3 }, (_, at) => ({
    name: `Town ${at}`,
    domains: { families: 3_000 },
  }));
  const sheet = (at: number) => ({
    leader: `Leader ${at}`,
    capital: `Town ${Math.floor(at / 3)}`,
    families: 200 + 7 * at,
    niche: "trade",
    treasury: 2_000,
    order: { kind: "sabotage", target: `Faction ${(at + 1) % factions}`, daysLeft: at % 30 },
  });
  return JSON.stringify({
    places,
    factions: Array.from({ length: factions }, (_, at) => ({ name: `Faction ${at}`, domains: sheet(at) })),
  });
}

export const domains: Group = async () => {
  const rows: Row[] = [];
  for (const factions of [12, 120]) {
    const campaign = await memoryCampaign({ text: world(factions), seed: "bench" });
    const { save } = await timeInTurns(
      { save: () => campaign.dispatch("domains.resolve", { faction: "Faction 0" }), undo: () => campaign.undo() },
      { rounds: 100, rank: 95 },
    );
    const { year } = await timeInTurns(
      { year: () => campaign.advance("1y", { auto: true }), undo: () => campaign.undo() },
      { rounds: 3, rank: 50 },
    );
    rows.push(
      { work: `A Save in memory, p95, ${factions} domains`, figure: ms(save) },
      { work: `A year on auto in memory, median, ${factions} domains`, figure: ms(year) },
    );
  }
  return rows;
};
