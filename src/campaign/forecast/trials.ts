import type { Command } from "../../engine/command.ts";
import { checked } from "../../engine/fields.ts";
import { copy } from "../../engine/records/draft.ts";
import { type Records, State } from "../../engine/records/state.ts";
import type { ChanceOf, SeriesOf, Simulation } from "../../world/autopilot-parts.ts";
import { fateCommands } from "../../world/commands/fate.ts";
import { WORLD } from "../../world/due.ts";
import { FACTIONS } from "../../world/records.ts";
import { type Ruleset, rulesetsInPlay } from "../../world/ruleset.ts";
import { followersOf } from "../crossovers.ts";
import { loadGame } from "../game.ts";
import { type Tally, tally } from "./tally.ts";
import type { Setting } from "./trial.ts";
import { worldSimulation } from "./world.ts";

export interface Outline {
  ruleset: string;
  policy: string;
  harshness: number;
  chances: ChanceOf[];
  series: SeriesOf[];
}

function runnerOf({ input: schema, run, effect }: Command, trusted: boolean | undefined): Command["run"] {
  if (!trusted) return (play, input) => run(play, checked(schema, input));
  if (!effect) return run;
  return (play, input) => {
    effect(play, input);
    return { summary: "" };
  };
}

export async function settingOf(start: State): Promise<Setting> {
  const rulesets = rulesetsInPlay(start);
  const partOf = async (ruleset: Ruleset) => {
    const { profile, autopilot } = ruleset;
    const watched = !profile || start.all(FACTIONS).some(({ id }) => profile(start, id));
    return { ruleset, simulation: watched ? (await autopilot?.forecast?.())?.simulation(start) : undefined };
  };
  const [game, parts] = await Promise.all([loadGame(rulesets), Promise.all(rulesets.map(partOf))]);
  const commands = [...game.commands].map(([name, command]) => {
    const part = game.parts.findIndex(({ rules }) => name in rules.commands);
    return [
      name,
      { part, run: runnerOf(command, name in fateCommands || parts[part]?.simulation?.trustsInput) },
    ] as const;
  });
  const followers = followersOf(game.parts);
  return {
    start,
    parts: [...parts, { ruleset: WORLD, simulation: worldSimulation(start) }],
    followers,
    commands: new Map(commands),
  };
}

const outlineOf = (ruleset: string, { policy, harshness = 0, chances, series = [] }: Simulation<unknown>): Outline => ({
  ruleset,
  policy,
  harshness,
  chances: chances.map(({ topic, faction, subject }) => ({ topic, faction, ...(subject && { subject }) })),
  series: series.map(({ topic, faction }) => ({ topic, faction })),
});

/** One thread's share of a forecast. */
export class Trials {
  private setting: Setting | undefined;
  private marks: number[] = [];

  constructor(private readonly rulesets: readonly Ruleset[]) {}

  async prepare(records: Records, marks: number[]): Promise<Outline[]> {
    // Parsing makes equal ids one string, and copying gives records the shapes that they have once they are edited.
    this.setting = await settingOf(State.of(copy(JSON.parse(JSON.stringify(records))), this.rulesets));
    this.marks = marks;
    return this.setting.parts.flatMap(({ ruleset, simulation }) =>
      simulation ? outlineOf(ruleset.id, simulation) : [],
    );
  }

  run(first: number, count: number): Tally {
    return tally(this.setting as Setting, this.marks, first, count);
  }
}
