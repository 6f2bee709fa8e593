import type * as z from "zod";
import { command, type Play } from "../../../../engine/command.ts";
import { fields, flag, name } from "../../../../engine/fields.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { marksOn, tally } from "../life/visit.ts";
import { areaNamed } from "../look-up.ts";
import { LairBuilder } from "../making/builder.ts";
import { isReached, LAIRS, lairNamed, type Step } from "../records.ts";
import { isMapped } from "../sheet.ts";

const faction = name.describe("The faction, or its lair");

/** A command that changes one sheet. `change` answers with the summary. */
export function onSheet<S extends z.ZodRawShape>(
  about: string,
  args: (keyof S & string)[],
  shape: S,
  change: (builder: LairBuilder, input: z.output<z.ZodObject<S>>, play: Play) => string,
) {
  return command({
    about,
    args: ["faction", ...args],
    input: fields({ faction, ...shape }),
    run(play, typedInput) {
      const { draft, table } = play;
      const { faction: holder, ...input } = typedInput as { faction: string };
      const builder = new LairBuilder(draft, table, draft.edit(LAIRS, lairNamed(draft, holder).id));
      const summary = change(builder, input as z.output<z.ZodObject<S>>, play);
      builder.save();
      return { summary };
    },
  });
}

/** As `onSheet`, for a command that can mark what the party has done. */
export const marking: typeof onSheet = (about, args, shape, change) =>
  onSheet(about, args, shape, (builder, input, play) => {
    const before = marksOn(builder.lair);
    const summary = change(builder, input, play);
    tally(builder.draft, builder.lair, before, marksOn(builder.lair));
    return summary;
  });

/** Sets the fields that are given, and leaves those that are undefined. */
export const amend = <T extends object>(thing: T, changes: { [K in keyof T]?: T[K] | undefined }): T =>
  Object.assign(thing, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)));

/** The mark for a thing that a command has been given any of `changes` for. */
export const editedBy = (changes: object): { edited?: true } =>
  Object.values(changes).some((value) => value !== undefined) ? { edited: true } : {};

export const marked = (about: string) => flag.optional().describe(about);
export const locked = marked("A reroll leaves it as it is");

export function requireMap({ lair }: LairBuilder): void {
  if (!isMapped(lair)) refuse("There is no map yet.");
}

export function requireStep({ lair }: LairBuilder, step: Step): void {
  if (!isReached(lair, step)) refuse(`The ${step} step has not been rolled yet.`);
}

/** The area's name as the sheet has it; empty for none. */
export function areaNameOn(builder: LairBuilder, typed: string | undefined): string | undefined {
  if (!typed) return typed;
  requireMap(builder);
  return areaNamed(builder.lair, typed).name;
}
