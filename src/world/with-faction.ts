/**
 * What is typed on a ruleset's sheet, such as a card's goal or a domain's Leader, is read by the players whenever its
 * faction is open. It goes with its faction in this way until the GM gives it a visibility of its own.
 */
import { field, type Visibility } from "./kinds/fields.ts";
import { FACTIONS } from "./records.ts";
import type { Lens } from "./visibility.ts";

export const WITH_FACTION = field.flag();

interface Revealed {
  visibility: Visibility;
  withFaction: boolean;
}

/** The player of one of `factions` always knows of it. */
export function sightWithFaction(lens: Lens, { visibility, withFaction }: Revealed, factions: string[]): Visibility {
  if (visibility !== "secret") return visibility;
  if (!lens.isGm && factions.some((id) => lens.owns({ id }))) return "known";
  const sights = withFaction ? factions.map((id) => lens.sight(lens.state.must(FACTIONS, id))) : [];
  return sights.includes("open") && !sights.includes("known") ? "known" : "secret";
}
