/** How a domain's events are news, and what a domain has coming. */
import type { Value } from "../../../engine/event.ts";
import { goalOf } from "../../../world/goals/records.ts";
import type { Angle, NewsRules } from "../../../world/threads/angle.ts";
import { isHostile, stanceOf } from "../../../world/ties/records.ts";
import { factionRef, placeRef } from "./facts.ts";
import { titleWords } from "./orders/due.ts";
import { DOMAINS, orderOf } from "./records.ts";

const WON: Angle = { won: true };
const LOST: Angle = { won: false };

const ANGLES: Record<string, Angle> = {
  "sabotage.done": WON,
  "sabotage.failure": LOST,
  "sabotage.fumble": LOST,
  "activity.crit": WON,
  "activity.pass": WON,
  "activity.failure": LOST,
  "activity.fumble": LOST,
  "grow.won": WON,
  "grow.lost": LOST,
  "grow.fumble": LOST,
  "make.done": WON,
  "make.fumble": LOST,
  "plunder.sack": { battle: true },
  "plunder.ruin": { battle: true },
  "ordered.sabotage": { brews: true },
  made: { routine: true },
  deserted: { routine: true },
  split: { routine: true },
};

const FRIENDLY = /^((ordered\.)?(activity|grow)|make|subfaction|tribute)/;

function shareOf(lost: number, had: number): string | undefined {
  if (lost >= had) return "all";
  return lost > 0.55 * had ? "most" : lost >= 0.45 * had ? "half" : undefined;
}

export const news: NewsRules = {
  angle({ type, roles = {}, values = {} }) {
    const key = type.slice("domains.".length);
    const { lost, had } = values as Record<string, number | undefined>;
    const forOther = Boolean(roles.target) && roles.target?.id !== roles.actor?.id;
    const more: Record<string, Value> = lost && had ? { left: had - lost, share: shareOf(lost, had) } : {};
    const stake = values.goal ? "goal" : forOther && FRIENDLY.test(key) ? "bond" : undefined;
    return { stake, more: { ...more, forOther, ...(values.goal && { feat: undefined }) }, ...ANGLES[key] };
  },

  next(state, faction, { foe }) {
    if (!state.get(DOMAINS, faction)) return undefined;
    const order = orderOf(state, faction);
    const actor = factionRef(faction);
    if (!order) {
      const sore = foe && isHostile(stanceOf(state, faction, foe));
      return sore ? { type: "domains.nextIdle", roles: { actor, target: factionRef(foe) } } : undefined;
    }
    const { kind, stage, paused, due, target, place } = order;
    if (foe ? target !== foe : kind === "sabotage") return undefined;
    const day = stage === "blocked" || paused !== null ? null : due;
    const roles = { actor, target: factionRef(target), place: placeRef(place) };
    const isGoal = goalOf(state, faction)?.text === order.what;
    const values = { kind, day, what: titleWords(order), short: stage === "overrun", isGoal };
    return { type: day === null ? "domains.nextStalled" : "domains.next", roles, values };
  },
};
