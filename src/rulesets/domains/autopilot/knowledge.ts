/** What a faction knows of the others. The autopilot reads nothing else about them. */
import { nameKey } from "../../../engine/names.ts";
import type { State } from "../../../engine/state.ts";
import { mindOf } from "../../../world/minds.ts";
import { FACTIONS, PLACES } from "../../../world/records.ts";
import { Lens } from "../../../world/visibility.ts";
import { attitudeOf, DOMAINS, SETTLEMENTS } from "../records.ts";
import type { Domain, Settlement } from "../schema.ts";

export interface Neighbour {
  id: string;
  name: string;
  stance: "rival" | "hostile" | "neutral" | "friend";
  /** Only of a faction that is open. */
  sheet: Pick<Domain, "families" | "capital" | "niche"> | undefined;
}

/** A faction knows of those that the players do, and of any toward which it has feelings of its own. */
export function neighboursOf(state: State, actor: Domain): Neighbour[] {
  const { rivals, allies } = mindOf(state, actor.id);
  const lens = new Lens(state, actor.id);
  const neighbours: Neighbour[] = [];
  for (const faction of state.all(FACTIONS)) {
    const { id } = faction;
    const other = state.get(DOMAINS, id);
    if (!other || id === actor.id || other.veiled) continue;
    const attitude = attitudeOf(actor, id);
    const bound = allies.includes(id) || attitude === "friendly" || (id === actor.liege && attitude !== "hostile");
    const stance = bound ? "friend" : rivals.includes(id) ? "rival" : attitude;
    const sight = lens.sight(faction);
    if (stance === "neutral" && sight === "secret") continue;
    neighbours.push({ id, name: faction.name, stance, sheet: sight === "open" ? other : undefined });
  }
  return neighbours;
}

export const isFoe = ({ stance }: Neighbour): boolean => stance === "rival" || stance === "hostile";

const inListOrder = (state: State, towns: readonly Settlement[]) =>
  towns.toSorted((a, b) => state.must(PLACES, a.id).rank - state.must(PLACES, b.id).rank);

export const holdingsOf = (state: State, actor: Domain): Readonly<Settlement>[] =>
  inListOrder(state, state.where(SETTLEMENTS, "controller", actor.id));

/** Those that it controls, and those that are open. */
export function knownSettlements(state: State, actor: Domain): Readonly<Settlement>[] {
  const open = state.where(PLACES, "visibility", "open").flatMap(({ id }) => state.get(SETTLEMENTS, id) ?? []);
  return inListOrder(state, [...new Set([...open, ...holdingsOf(state, actor)])]);
}

/** The Families that it could still win, or 0 if too few to try for. Competitors that it cannot see may cap the gain. */
export function roomAtHome(state: State, actor: Domain, others: readonly Neighbour[]): number {
  const town = state.get(SETTLEMENTS, actor.capital ?? "");
  if (!town) return 0;
  const niche = nameKey(actor.niche);
  let room = town.families - actor.families;
  for (const { sheet } of others)
    if (niche && sheet?.capital === town.id && nameKey(sheet.niche) === niche) room -= sheet.families;
  return room < actor.families / 10 ? 0 : room;
}
