/** How a card's events are news, and what a card has coming. */
import { type Facts, ref } from "../../../engine/event.ts";
import { FACTIONS } from "../../../world/records.ts";
import type { Angle, NewsRules } from "../../../world/threads/angle.ts";
import { CARDS, CLOCKS } from "./records.ts";
import { nextTurnDay } from "./turn.ts";

const PEACE: Angle = { ends: ["feud"], battle: true };

const ANGLES: Record<string, Angle> = {
  "cards.war": { battle: true },
  "cards.warWon": PEACE,
  "cards.warLost": PEACE,
  "cards.warCalledOff": PEACE,
  "cards.warLeft": { ends: ["feud"] },
  "cards.stoodDown": PEACE,
  "cards.filled": { routine: true },
  "cards.divided": { routine: true },
  "cards.bereft": { routine: true },
  "cards.marked": { ends: ["goal", "feud"], won: true },
  "cards.reached": { stake: "goal", ends: ["goal"], won: true },
};

function stageOf(filled: number, segments: number): string {
  if (segments - filled === 1) return "last";
  return 2 * filled === segments ? "half" : 2 * filled > segments ? "most" : filled === 0 ? "none" : "early";
}

/** What the prose may say of an action's outcome. Its dice are for the small print. */
function outcomeOf({ roles = {}, values = {} }: Facts) {
  const listed = (key: string) => (values[key] ?? []) as Facts[];
  const gain = (type: string) => listed("gains").find((each) => each.type === `cards.${type}`);
  const standing = listed("standings").find((each) => each.roles?.clock?.id === roles.clock?.id)?.values;
  return {
    stage: standing ? stageOf(standing.filled as number, standing.segments as number) : values.stage,
    gained: gain("gainedAsset")?.roles?.asset,
    change: gain("fiction")?.values?.change ?? values.change,
    reached: Boolean(gain("goalReached") ?? gain("goalQuoted")),
    goal: gain("goalReached")?.values?.goal || undefined,
    // An asset that is a person acts in person.
    ...(values.meansIsPerson && { who: roles.asset || values.guardIsPerson ? roles.means : roles.person }),
    ...(values.guardIsPerson && { whom: roles.guard }),
    tool: values.meansIsPerson ? undefined : roles.means,
    shield: values.guardIsPerson ? undefined : roles.guard,
    lostOwn: roles.asset?.id === roles.means?.id,
  };
}

export const news: NewsRules = {
  angle(event) {
    const { type, roles = {}, values = {} } = event;
    const { clock, target, guard } = roles;
    const drawn = guard && values.verdict !== "attacker" && values.verdict !== "defender";
    const won = values.verdict && !drawn ? values.verdict === "attacker" : undefined;
    const isDone = type === "cards.finished";
    const plan: Angle = clock && !target ? { stake: "goal", subject: clock, ends: isDone ? ["goal"] : undefined } : {};
    const more = outcomeOf(event);
    const interest = type === "cards.grew" ? -1 : type === "cards.headway" ? Number(more.stage === "last") + 1 : 0;
    return { won, battle: Boolean(guard), more, interest, ...plan, ...ANGLES[type] };
  },

  next(state, faction, { foe, last }) {
    if (!state.get(CARDS, faction)) return undefined;
    const clocks = state.where(CLOCKS, "faction", faction).filter(({ filled, segments }) => filled < segments);
    const clock = clocks.find(({ id, war }) => (foe ? war === foe : id === last.roles?.clock?.id));
    const roles = { actor: ref(FACTIONS, faction), target: foe ? ref(FACTIONS, foe) : null };
    const near = clock && clock.segments - clock.filled === 1;
    if (!near && !foe) return undefined;
    return { type: "cards.next", roles, values: { day: nextTurnDay(state), near, war: Boolean(clock?.war) } };
  },
};
