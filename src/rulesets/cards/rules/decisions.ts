import { newId } from "../../../engine/dice/streams.ts";
import { type Facts, ref } from "../../../engine/event.ts";
import type { Draft } from "../../../engine/records/draft.ts";
import { decisionsOn, option, raise } from "../../../world/decisions.ts";
import { hasWishes } from "../../../world/goals/next.ts";
import { FACTIONS } from "../../../world/records.ts";
import { ASSETS, type Asset, goalWords } from "./records.ts";

export function offerCounter(
  draft: Draft,
  { id: asset, faction }: Asset,
  attacker: string,
  story: string | undefined,
): void {
  const id = newId(draft);
  const roles = { actor: ref(FACTIONS, faction), means: ref(ASSETS, asset), target: ref(FACTIONS, attacker) };
  const counter = option("counter", "cards.counter", { faction, asset, decision: id }, { asks: "what" });
  const offer = {
    source: "cards",
    topic: "counter",
    factions: [faction, attacker],
    about: [asset, attacker],
    facts: { type: "cards.counterOffer", roles },
    options: [counter, { key: "pass" }],
    suggested: "pass",
    story,
  };
  raise(draft, offer, id);
}

export function askForNextGoal(draft: Draft, faction: string): void {
  if (decisionsOn(draft, "cards", "goal", faction).length > 0) return;
  const goal = goalWords(draft, faction);
  const fitting = hasWishes(draft, faction) ? [option("suggest", "goal.suggest", { faction })] : [];
  raise(draft, {
    source: "cards",
    topic: "goal",
    factions: [faction],
    about: [faction],
    facts: { type: "cards.nextGoal", roles: { actor: ref(FACTIONS, faction) }, values: { goal } },
    options: [
      option("write", "cards.goal", { faction }, { asks: "goal" }),
      ...fitting,
      option("roll", "cards.goal", { faction }),
      { key: "keep" },
    ],
    suggested: fitting[0]?.key ?? "roll",
    automatic: true,
  });
}

/** A decision whose answer is the GM's own words, which go into the chronicle under its headline. */
export function askForWords(draft: Draft, topic: "cost" | "consequences", faction: string, deed: Facts): void {
  raise(draft, {
    source: "cards",
    topic,
    factions: [faction],
    about: [],
    facts: { type: `cards.${topic}`, roles: { actor: ref(FACTIONS, faction) }, values: { deed } },
    options: [option("write", "story.add", { factions: [faction], weight: 3 }, { asks: "text" }), { key: "table" }],
    suggested: "table",
  });
}
