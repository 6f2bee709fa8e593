/** Crossovers: what happens under one ruleset proposes a change under another. Only the GM ever takes one. */
import type { Draft } from "../../engine/draft.ts";
import { lookUp } from "../../engine/names.ts";
import type { State } from "../../engine/state.ts";
import { capital, clip } from "../../engine/words.ts";
import { NEW_ASSET_DIE } from "../../rulesets/cards/numbers.ts";
import { assetsOf, CARDS } from "../../rulesets/cards/records.ts";
import { familiesText, SABOTAGE, share } from "../../rulesets/domains/numbers.ts";
import { DOMAINS } from "../../rulesets/domains/records.ts";
import { CAP, EACH_TYPE, inStack, label, MGT, TYPES } from "../../rulesets/regions/numbers.ts";
import { SIDES } from "../../rulesets/regions/records.ts";
import { addStory } from "../../world/chronicle.ts";
import { option, raise, settle } from "../../world/decisions.ts";
import { DECISIONS, FACTIONS, PLACES } from "../../world/records.ts";
import type { DecisionOption } from "../../world/schema.ts";
import { type Cause, causesOf, type Told } from "./causes.ts";

const SOURCE = "crossover";
const MOST_OF_A_KIND = 3;

/** Its home first, then the rest in the order of the list of places. */
function holdings(state: State, faction: string) {
  const side = state.get(SIDES, faction);
  if (!side || side.defeated) return [];
  return state
    .all(PLACES)
    .flatMap(({ id, name }) => (side.assets[id] ? { id, name, stack: side.assets[id] } : []))
    .sort((a, b) => Number(b.id === side.home) - Number(a.id === side.home));
}

interface Proposal {
  asks: string;
  /** The headline of a story, for a cause that told none. */
  event: string;
  options(state: State, cause: Cause): DecisionOption[];
}

const PROPOSALS: Record<Cause["topic"], Proposal> = {
  losses: {
    asks: "Do the losses weaken",
    event: "Heavy losses for",
    options: (state, { faction }) => [
      ...assetsOf(state, faction)
        .slice(0, MOST_OF_A_KIND)
        .map(({ id, name }, at) =>
          option(`asset${at + 1}`, `Step down ${name}`, "crossover.weaken", { faction, asset: id }),
        ),
      ...holdings(state, faction)
        .filter(({ stack }) => inStack(stack, MGT) > 0)
        .slice(0, MOST_OF_A_KIND)
        .map(({ id, name }, at) =>
          option(`mgt${at + 1}`, `Lose 1 MGT in ${name}`, "crossover.token", {
            faction,
            region: id,
            type: "mgt",
            lose: true,
          }),
        ),
    ],
  },
  made: {
    asks: "A new asset for",
    event: "Finished work for",
    options(state, { faction, subject }) {
      const name = capital(clip(subject.replace(/^(an?|the) (?=\S)/i, ""), 200));
      if (!state.get(CARDS, faction) || lookUp(assetsOf(state, faction), name)) return [];
      return [option("asset", `Add ${name} d${NEW_ASSET_DIE} to the card`, "cards.asset.add", { faction, name })];
    },
  },
  filled: {
    asks: "A token on the map for",
    event: "A clock fills for",
    options: (state, { faction }) =>
      EACH_TYPE.flatMap((type) => {
        const place = holdings(state, faction).find(({ stack }) => inStack(stack, type) < CAP);
        const input = { faction, region: place?.id ?? "", type: TYPES[type] };
        return place ? option(TYPES[type], `1 ${label(type)} in ${place.name}`, "crossover.token", input) : [];
      }),
  },
  homeless: {
    asks: "Do Families desert",
    event: "A home lost for",
    options: (state, { faction }) =>
      Object.values(SABOTAGE.loss)
        .reverse()
        .flatMap((percent) => {
          const lost = share(state.get(DOMAINS, faction)?.families ?? 0, percent);
          const words = `Lose ${percent}% (${familiesText(lost)})`;
          return lost > 0 ? option(`lose${percent}`, words, "crossover.desert", { faction, percent }) : [];
        }),
  },
};

/** The kind of sheet that each option's command changes. */
const NEEDS: Record<string, { name: string }> = {
  "crossover.weaken": CARDS,
  "cards.asset.add": CARDS,
  "crossover.token": SIDES,
  "crossover.desert": DOMAINS,
};

/** Takes away each option whose sheet, asset or region has gone. */
function prune(draft: Draft): void {
  for (const open of draft.where(DECISIONS, "source", SOURCE)) {
    const options = open.options.filter(({ call }) => {
      const sheet = call && NEEDS[call.command];
      const target = call?.input.asset ?? call?.input.region;
      return !sheet || (draft.get(sheet, open.factions[0] ?? "") && (!target || draft.has(String(target))));
    });
    if (options.length === open.options.length) continue;
    if (options.some(({ call }) => call)) draft.patch(DECISIONS, open.id, { options });
    else settle(draft, open, "Withdrawn");
  }
}

/** Runs after each command of real play. A faction has at most one open crossover of each topic: the latest. */
export function proposeCrossovers(before: State, draft: Draft, stories: readonly Told[]): void {
  prune(draft);
  for (const cause of causesOf({ before, after: draft, stories })) {
    const { topic, faction, text } = cause;
    const proposal = PROPOSALS[topic];
    const options = proposal.options(draft, cause);
    if (options.length === 0) continue;
    for (const open of draft.where(DECISIONS, "source", SOURCE)) {
      if (open.topic === topic && open.factions[0] === faction) settle(draft, open, "Overtaken by events");
    }
    const { name } = draft.must(FACTIONS, faction);
    const story =
      cause.story ??
      addStory(draft, cause.source, { headline: `${proposal.event} ${name}`, text, weight: 3, factions: [faction] });
    raise(draft, {
      source: SOURCE,
      topic,
      factions: [faction],
      about: [],
      headline: `${proposal.asks} ${name}?`,
      text,
      options: [...options, { key: "pass", label: "No change" }],
      suggested: null,
      story: story.id,
    });
  }
}
