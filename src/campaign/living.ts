import type { State } from "../engine/state.ts";
import { HOOKS_SHOWN, WRITTEN_HOOKS } from "../world/hooks.ts";
import type { Living, Suggestion, WhatIf } from "../world/living.ts";
import { inProse } from "../world/prose.ts";
import type { Ruleset } from "../world/ruleset.ts";
import { RULESETS } from "./rulesets.ts";

/** The rulesets in play that can run themselves, loaded. */
export async function livingIn(state: State): Promise<{ ruleset: Ruleset; living: Living }[]> {
  const inPlay = (RULESETS as readonly Ruleset[]).filter((ruleset) => ruleset.living && ruleset.inPlay(state));
  return Promise.all(inPlay.map(async (ruleset) => ({ ruleset, living: (await ruleset.living?.()) as Living })));
}

/** What the autopilot would have a faction do now, under each ruleset in which it has a move. */
export async function suggestionsFor(state: State, faction: string): Promise<Suggestion[]> {
  return (await livingIn(state))
    .flatMap(({ living }) => living.suggest?.(state, faction) ?? [])
    .map((suggestion) => ({ ...suggestion, reason: inProse(state, suggestion.reason) }));
}

export async function whatIfsFor(state: State): Promise<{ title: string; options: WhatIf[] }[]> {
  return (await livingIn(state)).map(({ ruleset, living }) => ({
    title: ruleset.title,
    options: living.whatIfs?.(state) ?? [],
  }));
}

/** The most pressing hooks, each about another faction where there are enough, or the GM's own words in their place. */
export async function hooksFor(state: State): Promise<string[]> {
  const all = (await livingIn(state))
    .flatMap(({ living }) => living.hooks?.(state) ?? [])
    .sort((a, b) => b.weight - a.weight);
  const firsts = all.filter((hook) => all.find(({ faction }) => faction === hook.faction) === hook);
  const chosen = [...new Set([...firsts, ...all].map(({ text }) => inProse(state, text)))];
  const { texts } = state.one(WRITTEN_HOOKS);
  return Array.from({ length: HOOKS_SHOWN }, (_, at) => texts[at] || chosen[at] || "");
}
