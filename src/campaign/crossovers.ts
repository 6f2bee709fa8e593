/** Crossovers: what happens under one ruleset brings a change under another, or proposes it to the GM. */

import { command } from "../engine/command.ts";
import { ref } from "../engine/event.ts";
import { fields, name, oneOf, whole } from "../engine/fields.ts";
import type { Draft } from "../engine/records/draft.ts";
import type { State } from "../engine/records/state.ts";
import { refuse } from "../engine/refusal.ts";
import { profilesOf, SIZES, sizeOf } from "../world/crossovers.ts";
import { decisionsOn, raise, settle } from "../world/decisions.ts";
import type { Followers, Notices } from "../world/notices.ts";
import { DECISIONS, FACTIONS, factionNamed } from "../world/records.ts";
import type { Part } from "../world/ruleset.ts";
import type { SavedStory } from "../world/schema.ts";

const SOURCE = "crossover";

/** Takes away each option whose sheet has gone, or anything else that it names. */
function prune(parts: readonly Part[], before: State, draft: Draft): void {
  const isGone = (value: unknown) => typeof value === "string" && before.has(value) && !draft.has(value);
  for (const open of draft.where(DECISIONS, "source", SOURCE)) {
    const options = open.options.filter(({ call }) => {
      const owner = call && parts.find(({ rules }) => call.command in rules.commands)?.ruleset;
      return !owner || (owner.profile?.(draft, open.factions[0] ?? "") && !Object.values(call.input).some(isGone));
    });
    if (options.length === open.options.length) continue;
    if (options.some(({ call }) => call))
      draft.patch(DECISIONS, open.id, { options, suggested: open.suggested && options[0]?.key });
    else settle(draft, open, { type: "decision.withdrawn" });
  }
}

/** A faction has at most one open crossover of each topic: the latest. */
function propose(parts: readonly Part[], draft: Draft, swing: Notices["swing"]): void {
  const { topic, faction, facts, from } = swing;
  const options = parts.flatMap(
    ({ ruleset, rules }) => (ruleset.id !== from && rules.crossovers?.answers?.(draft, swing)) || [],
  );
  if (!options[0]) return;
  for (const open of decisionsOn(draft, SOURCE, topic, faction)) settle(draft, open, { type: "decision.overtaken" });
  raise(draft, {
    facts: { type: `${SOURCE}.${topic}`, roles: { actor: ref(FACTIONS, faction) }, values: { what: facts } },
    source: SOURCE,
    topic,
    factions: [faction],
    about: [],
    story: swing.story,
    options: [...options, { key: "pass" }],
    suggested: options[0].key,
    automatic: true,
  });
}

/** Those of each ruleset, and last the campaign's own. */
export const followersOf = (parts: readonly Part[]): (Followers | undefined)[] => [
  ...parts.map(({ rules }) => rules.follows),
  {
    swing({ draft }, swing) {
      if (profilesOf(draft, swing.faction).length > 1) propose(parts, draft, swing);
    },
  },
];

/** Runs after each command of real play. */
export function proposeCrossovers(
  parts: readonly Part[],
  before: State,
  draft: Draft,
  stories: readonly SavedStory[],
): void {
  prune(parts, before, draft);
  for (const { ruleset, rules } of parts) {
    const own = stories.filter(({ source }) => source === ruleset.id);
    for (const swing of rules.crossovers?.swings?.({ before, after: draft, stories: own }) ?? []) {
      if (profilesOf(draft, swing.faction).length < 2) continue;
      const story = swing.story ?? draft.narrator?.tell({ ...swing.facts, weight: 3, factions: [swing.faction] });
      propose(parts, draft, { ...swing, story, from: ruleset.id });
    }
  }
}

export function starterCommands(parts: readonly Part[]) {
  const offering = parts.filter(({ ruleset }) => ruleset.starter);
  return {
    "faction.sheet": command({
      about: "Give a faction a starter sheet in another ruleset, sized from the sheets that it has",
      args: ["faction", "ruleset"],
      input: fields({
        faction: name,
        ruleset: oneOf(offering.map(({ ruleset }) => ruleset.id)).describe(
          offering.flatMap(({ ruleset }) => ruleset.starter?.note ?? []).join(" "),
        ),
        size: whole(1, SIZES).optional().describe("In place of the size of its other sheets"),
        home: name.optional().describe("Its home on the map, or its domain’s Capital"),
      }),
      run(play, input) {
        const { draft } = play;
        const faction = factionNamed(draft, input.faction);
        const { ruleset, rules } = offering.find((each) => each.ruleset.id === input.ruleset) as Part;
        if (ruleset.profile?.(draft, faction.id)) refuse(`${faction.name} already has a sheet in ${ruleset.id}.`);
        for (const option of ["home", "size"] as const) {
          if (input[option] !== undefined && !ruleset.starter?.takes.includes(option))
            refuse(`A sheet in ${ruleset.id} ${option === "home" ? "takes" : "has"} no ${option}.`);
        }
        const terms = {
          size: input.size ?? sizeOf(draft, faction.id),
          home: input.home,
          profiles: profilesOf(draft, faction.id),
        };
        return { summary: `Give ${faction.name} ${rules.crossovers?.start?.(play, faction, terms)}` };
      },
    }),
  };
}
