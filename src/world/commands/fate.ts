import { command } from "../../engine/command.ts";
import { fields, name, oneOf, whole } from "../../engine/fields.ts";
import type { Draft } from "../../engine/records/draft.ts";
import { refuse } from "../../engine/refusal.ts";
import { clip, possessive } from "../../engine/text/words.ts";
import { today } from "../calendar/calendar.ts";
import { SIZES } from "../crossovers.ts";
import { setFortune } from "../fate/fortunes.ts";
import { POWER, sharesOfPower } from "../fate/power.ts";
import { suggestGoal } from "../goals/next.ts";
import { reachGoal, reviewGoals } from "../goals/reach.ts";
import { goalOf } from "../goals/records.ts";
import { announce } from "../notices.ts";
import { FACTIONS, FORTUNES, factionNamed, placeNamed } from "../records.ts";
import { rulesetsOf } from "../ruleset.ts";
import { forgetTheLongGone } from "../seasons/forget.ts";
import { HOLDS, MONTH_DAYS, MONTHS_A_SEASON, OMENS, REVIEW, UPHEAVAL_KINDS, worldHouse } from "../seasons/records.ts";
import { passSeason } from "../seasons/season.ts";
import { bringAbout } from "../seasons/upheavals.ts";
import { liegeOf, PACTS, TIES } from "../ties/records.ts";

const WITH_PLACE = ["revolt", "breakaway"];
const WITH_OTHER = ["truce", "backer", "merger", "payment", "quarrel"];

/** A war or debt from before the campaign grows old from the first review that sees it. */
function dateTheUndated(draft: Draft): void {
  for (const { id, since, gained } of draft.where(TIES, "stance", "war"))
    if (since === null && gained === null) draft.patch(TIES, id, { gained: today(draft) });
  for (const { id, since } of draft.where(PACTS, "kind", "debt"))
    if (since === null) draft.patch(PACTS, id, { since: today(draft) });
}

export const fateCommands = {
  "faction.fortune": command({
    about: "Say what has become of a faction, under every ruleset",
    args: ["faction", "fortune"],
    input: fields({
      faction: name,
      fortune: oneOf(FORTUNES),
      by: name.optional().describe("The faction that brought it down; a vassal's liege"),
      home: name.optional().describe("The place that it will want back, or comes back to"),
    }),
    run({ draft }, { fortune, ...input }) {
      const { id, name } = factionNamed(draft, input.faction);
      const named = input.by === undefined ? undefined : factionNamed(draft, input.by).id;
      const by = named ?? (fortune === "vassal" ? liegeOf(draft, id) : null);
      if (by === id) refuse(`${name} cannot bring itself down.`);
      if (fortune === "vassal" && !by) refuse(`Say whose vassal ${name} is to be.`);
      const home = input.home && placeNamed(draft, input.home).id;
      setFortune(draft, id, fortune, { by, home });
      if (fortune === "active") announce(draft, "comeback", { faction: id, place: home ?? null });
      return { summary: `${name} is ${fortune === "vassal" ? "a vassal" : fortune}` };
    },
  }),

  "goal.reach": command({
    about: "Mark a faction's goal as reached, with all that follows from its aim",
    args: ["faction"],
    input: fields({ faction: name }),
    run({ draft }, input) {
      const { id, name } = factionNamed(draft, input.faction);
      const { text } = goalOf(draft, id) ?? refuse(`${name} has no goal.`);
      reachGoal(draft, id);
      return { summary: `${name} reached its goal: ${clip(text, 80)}` };
    },
  }),

  "goal.suggest": command({
    about: "Give a faction a secret goal that comes from its position, in place of the one in hand",
    args: ["faction"],
    input: fields({ faction: name }),
    run({ draft }, input) {
      const { id, name } = factionNamed(draft, input.faction);
      if (!suggestGoal(draft, id)) announce(draft, "aimless", { faction: id });
      const goal = goalOf(draft, id) ?? refuse(`${name} has no place, debt or grudge for a goal to come from.`);
      return { summary: `A new goal for ${name}: ${goal.text}` };
    },
  }),

  "crossover.resize": command({
    about: "Bring one of a faction's sheets to a size, to keep it in step with the others",
    args: ["faction", "ruleset", "size"],
    input: fields({ faction: name, ruleset: name, size: whole(1, SIZES) }),
    run({ draft }, { size, ...input }) {
      const { id, name } = factionNamed(draft, input.faction);
      const ruleset = rulesetsOf(draft).find((each) => each.id === input.ruleset && each.profile?.(draft, id));
      if (!ruleset) refuse(`${name} has no sheet in ${input.ruleset}.`);
      announce(draft, "resize", { faction: id, size, only: ruleset.id });
      return { summary: `Bring ${possessive(name)} sheet in ${ruleset.id} to size ${size}` };
    },
  }),

  "season.upheaval": command({
    about: "Bring an upheaval about now",
    args: ["kind", "faction"],
    input: fields({
      kind: oneOf(UPHEAVAL_KINDS),
      faction: name,
      other: name.optional().describe("The other faction in it"),
      place: name.optional().describe("Where it happens"),
    }),
    run(play, { kind, ...input }) {
      const { draft } = play;
      const { id, name } = factionNamed(draft, input.faction);
      const other = input.other === undefined ? null : factionNamed(draft, input.other).id;
      const place = input.place === undefined ? null : placeNamed(draft, input.place).id;
      if (WITH_PLACE.includes(kind) && !place) refuse(`A ${kind} needs a place.`);
      if ((WITH_OTHER.includes(kind) && !other) || other === id) refuse(`A ${kind} needs another faction.`);
      const gone = [id, other]
        .flatMap((each) => draft.get(FACTIONS, each ?? "") ?? [])
        .find(({ fortune }) => fortune === "gone");
      if (gone) refuse(`${gone.name} is gone.`);
      bringAbout(play, { kind, subject: id, other, place });
      return { summary: `An upheaval for ${name}: ${kind}` };
    },
  }),

  "season.cancel": command({
    about: "Call off the upheaval that is foretold for a faction",
    args: ["faction"],
    input: fields({ faction: name }),
    run({ draft }, input) {
      const { id, name } = factionNamed(draft, input.faction);
      const [omen = refuse(`Nothing is foretold for ${name}.`)] = draft.where(OMENS, "subject", id);
      draft.remove(OMENS, omen.id);
      return { summary: `Call off the ${omen.kind} foretold for ${name}` };
    },
  }),

  "season.review": command({
    about: "Take stock of goals and power, and of the season if it has turned; Advance does this each month",
    input: fields({}),
    run(play) {
      const { draft } = play;
      const review = draft.editOne(REVIEW);
      const first = review.day === null;
      review.day = today(draft) + MONTH_DAYS;
      if (!first) review.held++;
      const { held } = review;
      dateTheUndated(draft);
      for (const { id, until } of draft.all(HOLDS)) if (until < today(draft)) draft.remove(HOLDS, id);
      if (!first) reviewGoals(draft);
      if (!first && held % MONTHS_A_SEASON === 0 && worldHouse(draft).seasons === "on") {
        passSeason(draft);
        if (!draft.throwaway) forgetTheLongGone(play);
      }
      if (!draft.throwaway)
        draft.put(POWER, { id: `power${held}`, rank: held, day: today(draft), shares: sharesOfPower(draft) });
      return { summary: "The month turns" };
    },
  }),
};
