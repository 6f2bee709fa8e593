import { cards } from "../rulesets/cards/index.ts";

/** Every ruleset, in the order of the tabs. */
export const RULESETS = [cards] as const;

export type RulesetId = (typeof RULESETS)[number]["id"];

/** The loaded rules of one ruleset, with their exact types. */
export type RulesOf<Id extends RulesetId> = Awaited<
  ReturnType<Extract<(typeof RULESETS)[number], { id: Id }>["rules"]>
>;
