import { lookUp, nameKey, suggestion } from "../engine/names.ts";
import { refuse } from "../engine/refusal.ts";
import { clip } from "../engine/words.ts";
import type { LocalCampaign } from "../library/open.ts";
import { FACTIONS } from "../world/records.ts";

/** `missing` opens the refusal, which suggests nothing outside `names`. */
export function nameAmong(names: readonly string[], typed: string, missing: string): string {
  const found = names.find((name) => nameKey(name) === nameKey(typed));
  return found ?? refuse(`${missing} called “${clip(typed, 80)}”.${suggestion(typed, names)}`);
}

/** The value of `--as`. The host would meet a wrong one by suggesting any faction, a secret one included. */
export async function checkedViewer(campaign: LocalCampaign, typed: string): Promise<string> {
  if (nameKey(typed) === "players" || lookUp((await campaign.snapshot()).state.all(FACTIONS), typed)) return typed;
  const { factions } = await campaign.view("players", { limit: 1 });
  return nameAmong(["players", ...factions.map(({ name }) => name)], typed, "There is no viewer");
}
