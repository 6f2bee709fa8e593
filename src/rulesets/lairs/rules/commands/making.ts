import { command } from "../../../../engine/command.ts";
import { checked, fields, flag, name, oneOf, text } from "../../../../engine/fields.ts";
import type { State } from "../../../../engine/records/state.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { count } from "../../../../engine/text/words.ts";
import { deleteRecord } from "../../../../world/kinds/edit.ts";
import { inputsOf } from "../../../../world/kinds/schemas.ts";
import { FACTIONS, placeNamed } from "../../../../world/records.ts";
import { nameLeader, nameLieutenant } from "../leader.ts";
import { wake } from "../life/due.ts";
import { rewriteAreas } from "../making/areas.ts";
import type { LairBuilder } from "../making/builder.ts";
import { addSubfactions, begin, finish, freeFactionName, setMaster } from "../making/create.ts";
import { bringGoal, goalInput as goal, rewordGoal } from "../making/goal.ts";
import { isOwnGoal, isOwnText } from "../making/kept.ts";
import { appointOfficers, seatOfficers } from "../making/people.ts";
import { type Choices, choices, LAIR_STEPS, rollSteps } from "../making/steps.ts";
import { writeClues, writePlay } from "../making/writing.ts";
import { goalText, isReached, kindOf, LAIRS, lairNamed, masterOf, STEPS, type Step, titleOf } from "../records.ts";
import { playShape } from "../schema.ts";
import { totals } from "../sheet.ts";
import { rating } from "../template/values.ts";
import { amend, onSheet, requireStep } from "./on-sheet.ts";

const CHOSEN_IN: Partial<Record<keyof Choices, Step>> = {
  theme: "theme",
  core: "formations",
  support: "formations",
  areas: "areas",
  features: "features",
};

const withLair = flag.default(true).describe("The areas, features and map");
const step = oneOf(STEPS);
const { alignment, history, place } = inputsOf(LAIRS);
const placeId = (state: State, typed?: string) =>
  typed === undefined ? typed : typed ? placeNamed(state, typed).id : null;

function refuseUnused(given: Choices, steps: readonly Step[], chosenIn = CHOSEN_IN): void {
  for (const [key, where] of Object.entries(chosenIn)) {
    if (given[key as keyof Choices] !== undefined && !steps.includes(where))
      refuse(`“${key}” is for the ${where} step, which is not being rolled.`);
  }
}

function made({ draft, lair }: LairBuilder) {
  const { all } = totals(lair);
  const size = lair.next ? "" : `: ${count(all.creatures, "creature")}, ${count(lair.areas.length, "area")}`;
  const faction = draft.must(FACTIONS, lair.id).name;
  return {
    summary: `Make ${faction} (${kindOf(draft, lair)[0]}, FR ${lair.rating})${size}`,
    id: lair.id,
    name: faction,
  };
}

const title = ({ draft, lair }: LairBuilder) => titleOf(draft, lair);

export const makingCommands = {
  "lairs.create": command({
    about: "Make a faction and its lair from a template; what is not given is rolled",
    args: ["name"],
    input: fields({
      name: name.optional().describe("A new faction, or one that has no lair sheet yet"),
      template: name.optional().describe("Such as kobold; “lairs template list” has them all"),
      rating: rating.optional().describe("Its Faction Rating: the level of the party that it suits"),
      ...choices,
      lairName: name.optional(),
      place,
      alignment,
      history,
      goal,
      lair: withLair,
      steps: flag.default(false).describe("Stop after the theme, and go on one step at a time with “lairs roll”"),
    }),
    run({ draft, table }, input) {
      const { alignment, history, goal } = input;
      refuseUnused(input, input.steps ? ["theme"] : STEPS.filter((each) => input.lair || !LAIR_STEPS.includes(each)));
      const builder = begin(draft, table, input);
      const { lair } = builder;
      amend(lair, { name: input.lairName, alignment, history, place: placeId(draft, input.place) });
      bringGoal(draft, lair.id, goal);
      // What the GM has written is kept through every later roll.
      const written = { history, goal: goalText(draft, lair) || goal };
      lair.locks = (["history", "goal"] as const).filter((each) => written[each] !== undefined);
      if (!input.steps) finish(builder, input, input.lair);
      builder.save();
      addSubfactions(builder, input.lair);
      return made(builder);
    },
  }),

  "lairs.roll": onSheet(
    "Roll or choose one step, or roll again all that is not locked",
    ["step"],
    {
      step: step
        .optional()
        .describe("If left out: the next step, or on a finished sheet all but the identity and theme"),
      ...choices,
      history,
      goal,
    },
    (builder, input) => {
      const { lair } = builder;
      const asked = input.step ?? lair.next;
      const isNext = asked !== null && asked === lair.next;
      if (asked && !isNext && !isReached(lair, asked)) refuse(`The ${lair.next} step comes before that one.`);
      if (asked && !isNext && lair.locks.includes(asked)) refuse(`The ${asked} step is locked.`);
      const lairless = (each: Step) => LAIR_STEPS.includes(each) && lair.areas.length === 0 && each !== lair.next;
      if (asked && lairless(asked)) refuse(`${title(builder)} has no lair. “lairs finish” adds one.`);
      const wanted: readonly Step[] =
        asked === "theme" ? ["theme", "formations", "areas", "features"] : asked ? [asked] : STEPS.slice(2);
      // Listing the areas again has no dice in it, and would only take away those that the GM has added.
      const idle = (each: Step) => !asked && each === "areas" && !input.areas;
      const isLocked = (each: Step) =>
        lair.locks.includes(each) || (each === "areas" && asked !== each && lair.locks.includes("map"));
      if (
        (asked === "history" || asked === "goal") &&
        !isNext &&
        input[asked] === undefined &&
        (asked === "goal" ? isOwnGoal(builder) : isOwnText(builder, asked))
      )
        refuse(`You wrote the ${asked}, so a reroll leaves it. Clear it first, or choose another.`);
      const steps = wanted.filter(
        (each) => (each === asked || isReached(lair, each)) && !isLocked(each) && !lairless(each) && !idle(each),
      );
      refuseUnused(input, steps, { ...CHOSEN_IN, history: "history", goal: "goal" });
      if (!asked && steps.includes("map") && !lair.locks.includes("areas")) {
        rewriteAreas(builder);
        writePlay(builder, builder.random("areas"));
      }
      rollSteps(builder, steps, input);
      if (isNext) lair.next = STEPS[STEPS.indexOf(asked) + 1] ?? null;
      if (isNext && !lair.next) appointOfficers(builder);
      return asked ? `Roll the ${asked} of ${title(builder)}` : `Reroll ${title(builder)}`;
    },
  ),

  "lairs.finish": onSheet(
    "Roll all the steps that are left, or add a lair to a faction that has none",
    [],
    { lair: withLair },
    (builder, input) => {
      if (!builder.lair.next && (builder.lair.areas.length > 0 || !input.lair))
        refuse(`${title(builder)} is finished already.`);
      if (!input.lair && builder.lair.areas.length > 0)
        refuse("It has areas already, so it cannot stop without a lair.");
      if (input.lair) builder.lair.locks = builder.lair.locks.filter((each) => !LAIR_STEPS.includes(each));
      finish(builder, {}, input.lair);
      return `Finish ${title(builder)}`;
    },
  ),

  "lairs.lock": onSheet(
    "Keep a step as it is through rerolls",
    ["step"],
    { step, off: flag.default(false).describe("Unlock it") },
    (builder, input) => {
      const { lair } = builder;
      if (!input.off) requireStep(builder, input.step);
      lair.locks = STEPS.filter((each) => (each === input.step ? !input.off : lair.locks.includes(each)));
      return `${input.off ? "Unlock" : "Lock"} the ${input.step} of ${title(builder)}`;
    },
  ),

  "lairs.edit": onSheet(
    "Change a lair's name, place or alarm, or its faction's alignment, history, goal, people or master",
    [],
    {
      ...inputsOf(LAIRS),
      goal,
      leader: name.optional().describe("Who leads it: any person, or a new name"),
      lieutenant: text.optional().describe("Who is second: any person, or a new name; empty for nobody"),
      errands: playShape.errands.optional().describe("What the wanderers are doing, one for each row of the table"),
      lures: playShape.lures.optional().describe("A reason for the party to come"),
    },
    (builder, { master, goal, leader, lieutenant, place, ...changes }) => {
      const { draft, lair } = builder;
      if (leader) nameLeader(builder.draft, builder.lair, leader);
      if (goal !== undefined) rewordGoal(builder.draft, builder.lair.id, goal);
      if (master !== undefined) setMaster(builder.draft, builder.lair, master);
      if (lieutenant !== undefined) nameLieutenant(draft, lair, lieutenant && checked(name, lieutenant));
      if (leader || lieutenant) seatOfficers(builder);
      amend(lair, { ...changes, place: placeId(draft, place) });
      if (changes.history !== undefined) writeClues(builder, builder.random("areas"));
      if (lair.still) lair.stirs = null;
      else if (changes.still === false) wake(draft, lair);
      return `Edit ${title(builder)}`;
    },
  ),

  "lairs.rebuild": command({
    about: "Make a copy of a faction at another Faction Rating",
    args: ["faction"],
    input: fields({ faction: name, rating, name: name.optional().describe("The name of the copy") }),
    run({ draft, table }, input) {
      const old = lairNamed(draft, input.faction);
      const { id, template, theme, alignment, history } = old;
      const copy =
        input.name ??
        freeFactionName(draft, [`${draft.must(FACTIONS, id).name.slice(0, 180).trim()} (FR ${input.rating})`]);
      const builder = begin(draft, table, { name: copy, template, theme, rating: input.rating });
      const hasLair = Boolean(old.next) || old.areas.length > 0;
      finish(builder, { goal: goalText(draft, builder.lair) || goalText(draft, old) || undefined }, hasLair);
      amend(builder.lair, { name: old.name, alignment, history: history || undefined, place: old.place });
      writeClues(builder, builder.random("areas"));
      setMaster(draft, builder.lair, masterOf(draft, id));
      builder.save();
      addSubfactions(builder, hasLair);
      return made(builder);
    },
  }),

  "lairs.delete": command({
    about: "Delete a faction's lair sheet (the faction stays)",
    args: ["faction"],
    input: fields({ faction: name }),
    run({ draft }, input) {
      const lair = lairNamed(draft, input.faction);
      deleteRecord(draft, LAIRS, lair.id);
      return { summary: `Delete the sheet of ${titleOf(draft, lair)}` };
    },
  }),
};
