import type * as z from "zod";
import gazetteWords from "../../content/voices/plain/gazette.yaml";
import partyWords from "../../content/voices/plain/party.yaml";
import rumourWords from "../../content/voices/plain/rumours.yaml";
import sharedWords from "../../content/voices/plain/world.yaml";
import type { Command, Play } from "../engine/command.ts";
import type { Facts } from "../engine/event.ts";
import type { Draft } from "../engine/records/draft.ts";
import type { Migration } from "../engine/records/migration.ts";
import type { State } from "../engine/records/state.ts";
import { sharedAngle } from "../narrator/angles.ts";
import { Narrator } from "../narrator/narrator.ts";
import { voiceCommands } from "../narrator/voice-commands.ts";
import { type Voiced, voiceReader } from "../narrator/voices.ts";
import { autopilotCommands, autopilotFile, autopilotRecords } from "../world/commands/autopilot.ts";
import { campaignCommands } from "../world/commands/campaign.ts";
import { chronicleCommands } from "../world/commands/chronicle.ts";
import { deedCommands } from "../world/commands/deeds.ts";
import { deskCommands } from "../world/commands/desk.ts";
import { factionCommands } from "../world/commands/factions.ts";
import { fateCommands } from "../world/commands/fate.ts";
import { goalCommands } from "../world/commands/goals.ts";
import { houseCommands } from "../world/commands/house.ts";
import { jobCommands } from "../world/commands/jobs.ts";
import { mapCommands } from "../world/commands/map.ts";
import { partyCommands } from "../world/commands/party.ts";
import { peopleCommands } from "../world/commands/people.ts";
import { reminderCommands } from "../world/commands/reminders.ts";
import { threadCommands } from "../world/commands/threads.ts";
import { tieCommands } from "../world/commands/ties.ts";
import { WORLD } from "../world/due.ts";
import type { FilePart } from "../world/file-part.ts";
import { SEASON_KINDS, WORLD_KINDS } from "../world/kinds/installed.ts";
import { plainFile, plainView } from "../world/kinds/plain-parts.ts";
import { storedSchema } from "../world/kinds/schemas.ts";
import { MAP_KINDS } from "../world/map/records.ts";
import { worldMigrations } from "../world/migrations/index.ts";
import { partyFile } from "../world/party/file.ts";
import type { Housed, Part, Ruleset, Words } from "../world/ruleset.ts";
import { worldRecords } from "../world/schema.ts";
import type { Angle, NewsRules } from "../world/threads/angle.ts";
import { THREADS } from "../world/threads/records.ts";
import { starterCommands } from "./crossovers.ts";
import { importCommands } from "./import.ts";

/** The shared world and a list of rulesets, loaded and ready to run. */
export interface Game {
  rulesets: readonly Ruleset[];
  parts: Part[];
  /** Each ruleset, and the world. */
  housed: readonly Housed[];
  /** Each block of a world file, by its key. */
  files: { key: string; file: FilePart }[];
  commands: ReadonlyMap<string, Command>;
  records: ReadonlyMap<string, z.ZodType>;
  migrations: readonly Migration[];
  /** The plain words, which every voice adds to. */
  words: Words;
  voiceOf(state: State): Voiced;
  /** By ruleset. */
  news: ReadonlyMap<string, NewsRules | undefined>;
  angleOf(event: Facts): Angle;
  /** Gives a draft its narrator. `before` is the state that the draft began from. */
  narrate(draft: Draft, before: State): Narrator;
}

const forgetting = (parts: readonly Part[]) => (play: Play, id: string) => {
  for (const { rules } of parts) rules.forget?.(play, id);
};

const worldCommands = (parts: readonly Part[], words: Words) => ({
  ...campaignCommands,
  ...factionCommands(forgetting(parts)),
  ...peopleCommands(forgetting(parts)),
  ...tieCommands,
  ...mapCommands,
  ...goalCommands,
  ...fateCommands,
  ...partyCommands,
  ...jobCommands(parts),
  ...deedCommands(parts),
  ...chronicleCommands,
  ...threadCommands,
  ...voiceCommands(words),
  ...reminderCommands,
  ...deskCommands,
  ...importCommands(parts),
  ...autopilotCommands,
  ...starterCommands(parts),
  ...houseCommands([...parts.map(({ ruleset }) => ruleset), WORLD]),
});

async function loadPart(ruleset: Ruleset): Promise<Part> {
  const rules = await ruleset.rules();
  const { file = plainFile(ruleset.id, ruleset.kinds), view = plainView(ruleset.kinds) } = rules;
  return { ruleset, rules: { ...rules, file, view } };
}

let last: Game | undefined;

/** Making and compiling its schemas takes longer than most requests, so campaigns of the same rulesets share one. */
export async function loadGame(rulesets: readonly Ruleset[]): Promise<Game> {
  if (last?.rulesets.length !== rulesets.length || last.rulesets.some((each, at) => each !== rulesets[at]))
    last = gameOf(rulesets, await Promise.all(rulesets.map(loadPart)));
  return last;
}

function gameOf(rulesets: readonly Ruleset[], parts: Part[]): Game {
  const words: Words = Object.assign(
    {},
    sharedWords,
    partyWords,
    gazetteWords,
    rumourWords,
    ...parts.map(({ rules }) => rules.words),
  );
  const voiceOf = voiceReader(words);
  const commands: Record<string, Command>[] = [
    worldCommands(parts, words),
    ...parts.map(({ rules }) => rules.commands),
  ];
  const records: Record<string, z.ZodType>[] = [
    worldRecords,
    autopilotRecords,
    ...parts.map(({ rules }) => rules.records ?? {}),
  ];
  const kinds = [...WORLD_KINDS, ...rulesets.flatMap((ruleset) => ruleset.kinds)];
  const news = new Map(parts.map(({ ruleset, rules }) => [ruleset.id, rules.news]));
  const angleOf = (event: Facts) =>
    news.get(event.type.split(".")[0] as string)?.angle(event) ?? sharedAngle(event) ?? {};
  return {
    rulesets,
    parts,
    words,
    voiceOf,
    news,
    angleOf,
    housed: [...rulesets, WORLD],
    migrations: [...worldMigrations, ...parts.flatMap(({ rules }) => rules.migrations ?? [])],
    files: [
      ...parts.map(({ ruleset, rules }) => ({ key: ruleset.id, file: rules.file })),
      { key: "autopilot", file: autopilotFile },
      { key: "news", file: plainFile("news", [THREADS]) },
      { key: "map", file: plainFile("map", MAP_KINDS) },
      { key: "seasons", file: plainFile("seasons", SEASON_KINDS) },
      { key: "party", file: partyFile },
    ],
    commands: new Map(commands.flatMap((each) => Object.entries(each))),
    records: new Map([
      ...kinds.map((kind) => [kind.name, storedSchema(kind)] as const),
      ...records.flatMap((each) => Object.entries(each)),
    ]),
    narrate(draft, before) {
      const narrator = new Narrator(voiceOf(draft), draft, before, angleOf);
      draft.narrator = narrator;
      return narrator;
    },
  };
}

/** `rulesets/index.ts` adds `rulesets` to it, so that commands and views are typed with no import of that list. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled in from there
export interface Shipped {}

export type ShippedRuleset = Shipped extends { rulesets: readonly (infer R extends Ruleset)[] } ? R : never;

export type RulesOf<R extends Ruleset> = Awaited<ReturnType<R["rules"]>>;

type AllOf<U> = (U extends unknown ? (each: U) => void : never) extends (each: infer I) => void ? I : never;

/** `Extra` is any ruleset that a campaign was opened with besides those that ship. */
type Commands<Extra extends Ruleset> = ReturnType<typeof worldCommands> &
  AllOf<RulesOf<ShippedRuleset | Extra>["commands"]>;

export type CommandName<Extra extends Ruleset = never> = keyof Commands<Extra> & string;
export type InputOf<N extends CommandName<Extra>, Extra extends Ruleset = never> = Commands<Extra>[N] extends {
  input: infer S;
}
  ? z.input<S>
  : never;
export type ResultOf<N extends CommandName<Extra>, Extra extends Ruleset = never> = Commands<Extra>[N] extends {
  run(...args: never[]): infer R;
}
  ? R
  : never;
