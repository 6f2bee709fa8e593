import { cards } from "../rulesets/cards/index.ts";
import { domains } from "../rulesets/domains/index.ts";
import { lairs } from "../rulesets/lairs/index.ts";
import { regions } from "../rulesets/regions/index.ts";
import { warbands } from "../rulesets/warbands/index.ts";

/** Every ruleset, in the order of the tabs. */
export const RULESETS = [cards, regions, domains, warbands, lairs] as const;

export type RulesetId = (typeof RULESETS)[number]["id"];

/** The loaded rules of one ruleset, with their exact types. */
export type RulesOf<Id extends RulesetId> = Awaited<
  ReturnType<Extract<(typeof RULESETS)[number], { id: Id }>["rules"]>
>;
