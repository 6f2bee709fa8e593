/** The rules of what the rulesets share, for the Rules page. */

import { figure, list, percent } from "../engine/text/words.ts";
import { HOLD_DAYS } from "./climaxes.ts";
import { WORLD } from "./due.ts";
import { FALL, FALLEN_SIZE } from "./fate/fortunes.ts";
import { AIMS } from "./goals/records.ts";
import { partySections } from "./party/rulebook.ts";
import { SUCCESSION_DAYS } from "./people/fate.ts";
import { FATES } from "./people/records.ts";
import { SUCCESSION } from "./people/succession.ts";
import { type Housed, type Rulebook, type Ruleset, rule } from "./ruleset.ts";
import { PRESSURE } from "./seasons/pressures.ts";
import { MONTH_DAYS, REMEMBERED, SEASON_DAYS } from "./seasons/records.ts";
import { MOST_APART, PACE } from "./seasons/season.ts";
import { UPHEAVAL } from "./seasons/upheavals.ts";
import { STANCES } from "./ties/records.ts";
import { RIVALRY_DAYS } from "./ties/stances.ts";

const ours = (...texts: string[]) => texts.map((text) => rule("R", text));

const rulebook: Rulebook = {
  pitch:
    "People, ties, goals, fates, seasons and the party, which every ruleset shares. All are optional, and none changes a source’s rule.",
  credit: { title: "Meanwhile", authors: "" },
  sections: [
    {
      title: "People",
      rules: ours(
        "A faction has at most one leader, and its other people stand in order of succession. One person may lead several factions.",
        "A domain’s Leader, a lair’s leader and a league’s Agent are people, and a card’s asset may be one. Facts belong to the person.",
        `A person is ${list(FATES, "or")}. An asset that is a lost person is defeated if they are dead, and otherwise out of play until they return.`,
        "A faction that loses a person becomes the rival of whoever did it, if it knows who.",
        `A lost leader is succeeded after ${SUCCESSION_DAYS} days, unless you name someone first or they return. With nobody left, a successor is invented.`,
        `The heir succeeds, unless the next in line wins a chance of ${SUCCESSION.upset} in 6. The loser has a chance of ${SUCCESSION.split} in 6 to leave, and to found a rival faction with a share of this one.`,
        `A leader whom the dice chose has a chance of ${SUCCESSION.newTemperament} in 6 to bring a new temperament, and of ${SUCCESSION.newGoal} in 6 to turn to the next goal. A player’s faction keeps both.`,
      ),
    },
    {
      title: "Ties",
      rules: ours(
        `Each faction has one stance toward each other: ${list(STANCES, "or")}. War is always mutual, and peace leaves the two as rivals.`,
        "A card war is a war. In domains, war and rival are Hostile, and friendly and ally are Friendly.",
        "A pact is a truce until a date, a vassalage, or a debt of money or a favour. A truce pauses a war.",
        "The autopilot attacks no ally, truce partner, liege or vassal. By hand you may, and it is recorded as a breach.",
        "A breach ends the truce or alliance. The victim becomes a rival, and each friend or ally of the breaker cools by one step.",
        `A rivalry that the app began fades after ${figure(RIVALRY_DAYS)} days with no new cause. One that you wrote stays.`,
      ),
    },
    {
      title: "Goals",
      rules: ours(
        "A faction has one goal, the same on every sheet, and a queue of those to come.",
        `A goal is your words, and may have an aim with a target. ${Object.entries(AIMS)
          .map(([aim, { about }]) => `“${aim}”: ${about.toLowerCase()}.`)
          .join(" ")}`,
        "When its words name one place, person or faction, that is offered as the target. It is never set unasked.",
        "A goal whose target is deleted keeps its words, and asks for another on the Desk.",
        `A goal that has come about by other means is reached within ${MONTH_DAYS} days. With none queued, the next comes from the faction’s position, and starts secret.`,
      ).concat(
        rule(
          "H",
          `A step of Advance that would finish a goal of yours, bring down a faction or lose a person asks first. One that you hold is taken back, and played afresh in ${HOLD_DAYS} days.`,
          "climaxes",
        ),
      ),
    },
    {
      title: "One fate",
      rules: ours(
        "What follows from another change is applied for a faction on autopilot, and when you advance the whole way. Otherwise it is proposed on the Desk.",
        `A faction that falls under any ruleset has fallen under all. On a d6, up to ${FALL.vassal} makes it the vassal of its victor, up to ${FALL.underground} sends it underground, and more ends it. A second fall adds ${FALL.again}.`,
        `A vassal is left with size ${FALLEN_SIZE.vassal} at most, and one underground with size ${FALLEN_SIZE.underground}. Neither is on the map, until it comes back by founding a home.`,
        `Each season, two sheets of a faction that are more than ${MOST_APART} sizes apart are brought together. The lesser grows to match land or Families, or if it is nearly there; otherwise the greater shrinks.`,
        "The Families that leave a fallen faction go over to its victor.",
      ),
    },
    {
      title: "Seasons",
      rules: [
        rule(
          "H",
          `Every ${SEASON_DAYS} days the world foretells at most ${PACE.upheavals} upheavals for each ${PACE.factions} factions. Each comes a season later, unless its pressure has ended.`,
          "seasons",
        ),
        ...ours(
          `A faction with ${percent(PRESSURE.dominantShare, 1)} of the map may meet a revolt, a breakaway or a league of its rivals. Land held by Might alone may revolt.`,
          `Once a faction has fallen and no more than ${PRESSURE.fewSides} are on the map, ${percent(PRESSURE.thinShare, 1)} of it is enough for a breakaway, and those and returns come first.`,
          "A faction underground may return, and a vassal with a grudge may free itself. One that is spent may find a backer, or merge with a friend.",
          `After ${PRESSURE.staleDays} days, a war with no gain may bring a truce of ${UPHEAVAL.truceDays} days, and a debt may bring payment or a quarrel.`,
          `Past ${PRESSURE.crowded} times your own factions, the least of the newcomers merges or disbands.`,
          `Of the factions and people that it made itself, the world keeps the latest ${REMEMBERED.factions} that are gone and the latest ${REMEMBERED.people} who are lost. It deletes earlier ones, but none that you have had to do with or that a player knows of. Their stories stay.`,
        ),
      ],
    },
    ...partySections,
  ],
};

/** What has a place on the Rules page: a ruleset, or the world. */
export type Ruled = Housed & Pick<Ruleset, "rulebook">;

export const WORLD_RULES: Ruled = { ...WORLD, rulebook: async () => rulebook };
