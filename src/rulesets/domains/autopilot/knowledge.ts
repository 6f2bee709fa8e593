/** What a faction knows of the others. The autopilot reads nothing else about them. */
import type { State } from "../../../engine/state.ts";
import { mindOf } from "../../../world/minds.ts";
import { FACTIONS } from "../../../world/records.ts";
import { Lens } from "../../../world/visibility.ts";
import { attitudeOf, domainsOf } from "../records.ts";
import type { Domain } from "../schema.ts";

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
  return domainsOf(state).flatMap((other): Neighbour | [] => {
    const { id } = other;
    if (id === actor.id || other.veiled) return [];
    const faction = state.must(FACTIONS, id);
    const attitude = attitudeOf(actor, id);
    const bound = allies.includes(id) || attitude === "friendly" || (id === actor.liege && attitude !== "hostile");
    const stance = bound ? "friend" : rivals.includes(id) ? "rival" : attitude;
    const sight = lens.sight(faction);
    if (stance === "neutral" && sight === "secret") return [];
    return { id, name: faction.name, stance, sheet: sight === "open" ? other : undefined };
  });
}
