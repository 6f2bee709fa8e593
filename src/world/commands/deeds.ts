import type * as z from "zod";
import { command, type Play } from "../../engine/command.ts";
import { fields, flag, listOf, money, name, oneOf, text } from "../../engine/fields.ts";
import type { State } from "../../engine/records/state.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import { lookUp, nameAmong, namesOf } from "../../engine/text/names.ts";
import { count, list } from "../../engine/text/words.ts";
import { longDate, today } from "../calendar/calendar.ts";
import { describeJob, jobNamed } from "../jobs/words.ts";
import { playDeeds } from "../party/deeds.ts";
import { EFFECT_KEYS } from "../party/effects.ts";
import { VERBS, type Verb } from "../party/records.ts";
import { type Deed, nameIn } from "../party/verbs.ts";
import { PEOPLE, personNamed } from "../people/records.ts";
import { FACTIONS, factionNamed, placeNamed } from "../records.ts";
import type { Part } from "../ruleset.ts";
import { MOST_OWED, USUAL_TRUCE } from "../ties/records.ts";

const MOST_DEEDS = 100;

const usual = {
  what: text.optional().describe("What they did, in your words"),
  place: name.optional().describe("Where"),
  without: listOf(name)
    .optional()
    .describe(`An effect to leave out: ${list(EFFECT_KEYS, "or")}, or a faction whose standing is to stay`),
};
const unseen = flag.optional().describe("Nobody saw who did it, so no standing changes unless it is found out");
const greatly = flag.optional().describe("It counts double");
const effect = name
  .optional()
  .describe("What it does to a sheet, in place of what fits best: a ruleset, or an effect's key");
const span = name
  .optional()
  .describe(`How long a truce lasts. Without it a war ends, and any other truce lasts ${USUAL_TRUCE}`);
const terms = {
  amount: money(0, MOST_OWED).optional().describe("In $"),
  favour: text.optional().describe("A favour, in your words"),
};

const anyDeed = {
  verb: oneOf(VERBS),
  faction: name.optional(),
  other: name.optional(),
  person: name.optional(),
  job: name.optional(),
  ...usual,
  unseen,
  greatly,
  effect,
  for: span,
  ...terms,
};
export type DeedInput = z.output<z.ZodObject<typeof anyDeed>>;

const LINE_END = "(?<marks>(?: (?:greatly|unseen))*)(?: (?<amount>\\$[\\d,]+))?(?:: (?<what>.*))?$";
const ONE_NAME = new RegExp(`^(?<verb>\\S+) (?<whom>.+?)${LINE_END}`, "i");
const TWO_NAMES = new RegExp(`^(?<verb>\\S+) (?<whom>.+?) (?:and|to) (?<other>.+?)${LINE_END}`, "i");

/** Reads `captured Sergeant Brack unseen: They used the cellar door`. */
function deedLine(line: string): object | string {
  const two = /^(brokered|exposed) /i.test(line);
  const { verb = "", whom, other, marks = "", amount, what } = (two ? TWO_NAMES : ONE_NAME).exec(line)?.groups ?? {};
  if (!whom) return "must be what was done and to whom, such as “helped House Verrane”.";
  const key = /^(killed|captured|freed|exposed)$/i.test(verb)
    ? "person"
    : /^(took|finished|failed)$/i.test(verb)
      ? "job"
      : "faction";
  return {
    verb,
    [key]: whom,
    other,
    amount,
    [/^owe/i.test(verb) && !amount ? "favour" : "what"]: what,
    greatly: /greatly/i.test(marks),
    unseen: /unseen/i.test(marks),
  };
}

function deedOf(state: State, given: DeedInput): Deed {
  // A secret may be a faction’s as well as a person’s.
  const isFactions = given.verb === "exposed" && given.person && lookUp(state.all(FACTIONS), given.person);
  const input = isFactions ? { ...given, faction: given.person, person: undefined } : given;
  const id = (typed: string | undefined, find: (state: State, name: string) => { id: string }) =>
    typed === undefined ? typed : find(state, typed).id;
  for (const word of input.without ?? [])
    if (!EFFECT_KEYS.includes(word.split(":")[0] as string))
      nameAmong([...EFFECT_KEYS, ...namesOf(state.all(FACTIONS))], word, "There is no effect or faction");
  return {
    ...input,
    faction: id(input.faction, factionNamed),
    other: id(input.other, factionNamed),
    person: id(input.person, personNamed),
    place: id(input.place, placeNamed),
    job: id(input.job, jobNamed),
  };
}

const SUMMARIES: Partial<Record<Verb, string>> = {
  brokered: "brokered terms for",
  exposed: "gave away a secret of",
  owed: "is owed by",
  settled: "settled with",
  accepted: "said yes to",
};

function summaryOf(state: State, { verb, faction, other, person, job }: Deed): string {
  const whom = job
    ? `“${describeJob(state, jobNamed(state, job)).title}”`
    : (state.get(PEOPLE, person ?? "")?.name ??
      list([faction ?? [], (verb === "brokered" && other) || []].flat().map((id) => nameIn(state, id))));
  return `The party ${SUMMARIES[verb] ?? verb} ${whom}`;
}

export function deedCommands(parts: readonly Part[]) {
  function record(play: Play, input: DeedInput) {
    const deed = deedOf(play.draft, input);
    return { summary: summaryOf(play.draft, deed), effects: playDeeds(play, parts, [deed]) };
  }
  const deed = <S extends z.ZodRawShape>(verb: Verb, about: string, args: string[], shape: S) =>
    command({
      about,
      args,
      input: fields({ ...shape, ...usual }),
      run: (play, input) => record(play, { ...(input as object), verb }),
    });
  const toFaction = (verb: Verb, about: string) =>
    deed(verb, about, ["faction", "what"], { faction: name, greatly, unseen, effect });
  const toPerson = (verb: Verb, about: string) => deed(verb, about, ["person", "what"], { person: name, unseen });
  const debt = (verb: Verb, about: string) => deed(verb, about, ["faction", "amount"], { faction: name, ...terms });
  const answer = (verb: Verb, about: string) => deed(verb, about, ["faction", "what"], { faction: name });
  const job = name.describe("Its number in the list, its title or its id");

  return {
    "party.helped": toFaction("helped", "Record that the party helped a faction"),
    "party.harmed": toFaction("harmed", "Record that the party harmed a faction"),
    "party.fought": toFaction("fought", "Record that the party fought a faction, in its lair or anywhere else"),
    "party.killed": toPerson("killed", "Record that the party killed a person"),
    "party.captured": toPerson("captured", "Record that the party took a person captive"),
    "party.freed": toPerson("freed", "Record that the party freed a captive"),
    "party.brokered": deed(
      "brokered",
      "Record that the party brokered a truce or a peace",
      ["faction", "other", "what"],
      { faction: name, other: name, for: span },
    ),
    "party.exposed": command({
      about: "Record that the party told a faction the secret of a person, or of another faction",
      args: ["whose", "to", "what"],
      input: fields({
        whose: name.describe("A person or a faction"),
        to: name.describe("The faction that was told"),
        unseen,
        ...usual,
      }),
      run: (play, { whose, to, ...rest }) => record(play, { ...rest, verb: "exposed", person: whose, other: to }),
    }),
    "party.owes": debt("owes", "Record that the party owes a faction money or a favour"),
    "party.owed": debt("owed", "Record that a faction owes the party money or a favour"),
    "party.settled": deed(
      "settled",
      "Record that a debt between the party and a faction is settled, or so much of it",
      ["faction", "amount"],
      { faction: name, ...terms, debt: name.optional().describe("Its id, where the amount or favour is not enough") },
    ),
    "party.accepted": answer("accepted", "Record that the party gave in to a faction’s move, or took its offer"),
    "party.refused": answer("refused", "Record that the party refused a faction’s move or offer"),
    "job.take": deed("took", "Record that the party took a job, which puts it on the players’ page", ["job", "what"], {
      job,
    }),
    "job.done": deed(
      "finished",
      "Record that the party finished a job, with its pay and the deed that it counts as",
      ["job", "what"],
      { job, unseen, effect },
    ),
    "job.fail": deed("failed", "Record that the party failed a job", ["job", "what"], { job }),

    "party.night": command({
      about: "Mark a game night and record all its deeds, as one change",
      args: ["deeds"],
      input: fields({
        deeds: listOf(fields(anyDeed, deedLine), MOST_DEEDS)
          .default([])
          .describe("A deed, such as “helped House Verrane greatly: They held the gate”"),
        notes: text.optional().describe("Your notes on the game"),
      }),
      run(play, { deeds, notes }) {
        const { draft } = play;
        play.call({ command: "played", input: { notes } });
        let reached = 0;
        function* counted<T>(items: readonly T[]) {
          for (const [at, item] of items.entries()) {
            reached = at + 1;
            yield item;
          }
        }
        // All are read first, for a job that is done changes the numbers of the rest.
        const { value: effects = [], refusal } = attempt(() =>
          playDeeds(play, parts, counted(Array.from(counted(deeds), (input) => deedOf(draft, input)))),
        );
        if (refusal) refuse(`Deed ${reached}: ${refusal}`);
        return {
          summary: `Game night on ${longDate(draft, today(draft))}, with ${count(deeds.length, "deed")}`,
          effects,
        };
      },
    }),
  };
}
