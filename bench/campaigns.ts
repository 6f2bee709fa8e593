import { memoryCampaign } from "../src/index.ts";
import { createCampaignFile } from "../src/store/sqlite/store.ts";

export interface Size {
  factions: number;
  places: number;
  entries: number;
}

export const USUAL: Size = { factions: 12, places: 30, entries: 2_000 };
export const LARGE: Size = { factions: 120, places: 300, entries: 20_000 };
/** The usual world after ten times as much play. */
export const OLD: Size = { ...USUAL, entries: LARGE.entries };

/** An action that each faction in turn can always take. */
export const orderFor = (size: Size, nth: number) => ({
  faction: `Faction ${(nth % size.factions) + 1}`,
  asset: "Spears",
  what: `Raids the granary at Place ${(nth % size.places) + 1}`,
});

function worldOf(size: Size): object {
  const cards = {
    goal: "Hold every ford on the river",
    strength: "Friends in each village",
    weakness: "Short of coin",
    assets: ["Spears d8", "Scouts d10", "Wagons d6"],
    clocks: [{ name: "Raise the tower", segments: 6, filled: 2, reward: "The tower stands" }],
  };
  return {
    name: "Benchmark",
    factions: Array.from({ length: size.factions }, (_, at) => ({ name: `Faction ${at + 1}`, cards })),
    places: Array.from({ length: size.places }, (_, at) => ({ name: `Place ${at + 1}` })),
  };
}

/** Plays real turns until the journal is that long. No face is low enough to wear an asset down. */
export async function makeCampaign(path: string, size: Size): Promise<void> {
  const campaign = await memoryCampaign({ text: JSON.stringify(worldOf(size)), seed: "benchmark" });
  const { store } = campaign.host;
  for (let nth = 0; (await store.head()).seq < size.entries; nth++) {
    if (nth > 0 && nth % size.factions === 0) await campaign.advance();
    await campaign.dispatch("cards.act", orderFor(size, nth), { dice: [4 + (nth % 5)] });
  }
  createCampaignFile(path, await store.contents());
}
