import { percent } from "../../../engine/text/words.ts";
import { type Rulebook, rule } from "../../../world/ruleset.ts";
import { SRD_CREDIT } from "./credit.ts";
import { ROUNDS_A_PASSAGE, WANDERING } from "./key/running.ts";
import { BROKEN, GREAT_SHARE, PACE, RECRUITS } from "./life/due.ts";
import { LOOPS_FROM } from "./map/joining.ts";
import { EDGE } from "./map/stocking.ts";

export const rulebook: Rulebook = {
  pitch:
    "A template and a rating give a whole faction: who is in it, what it owns, and a stocked map of where it lives.",
  credit: { title: "Factions", authors: "Clubhouse 5e" },
  sections: [
    {
      title: "Templates",
      rules: [
        rule(
          "W",
          "A template reads like a character class, with a row for each Faction Rating (FR). A theme is its subclass, and adds support formations, areas and features.",
        ),
        rule("W", "An FR suits a party of the same level. It is set when the faction is made, and never changes."),
        rule("R", "Rebuilding at another FR makes a copy. An FR that the template lacks is refused."),
        rule(
          "R",
          "Templates are files that you can copy, edit and import. Of those that come with Meanwhile, only the kobolds' FR 4 row with the Beast Master theme is the source's.",
        ),
        rule("R", `Each creature has a stat line: the SRD's, or one from its template or from you. ${SRD_CREDIT}`),
        rule(
          "R",
          "The hoard and item tables are Meanwhile's own, by CR band and rarity. You can type in a result from your own book.",
        ),
      ],
    },
    {
      title: "The faction",
      rules: [
        rule("W", "There are eight steps: identity, theme, formations, treasure, areas, features, map and finish."),
        rule(
          "R",
          "Each step can be rolled, chosen, locked or rolled again alone. A new theme also rolls the formations, areas and features that are not locked.",
        ),
        rule(
          "W",
          "Roll the number of core formations. Add the granted support, the support picks and, from its FR, the leader. Each type has a row, numbered like KIF1–9.",
        ),
        rule("W", "A formation may be made of others. A sub-faction has its own sheet, linked from its master's."),
        rule(
          "R",
          "A repeated pick raises its row's count. A formation inside another uses no pick and is counted once. A loss renumbers nothing, and masters form no cycle.",
        ),
        rule(
          "W",
          "Hoards have Roman numerals. Each item belongs to a formation, a creature or a hoard. A faction that needs no lair may stop here.",
        ),
        rule("R", "Every faction has a history and a goal, with or without a lair."),
        rule("R", "It has a leader and a lieutenant, who are people. A sub-faction is its master's vassal."),
      ],
    },
    {
      title: "The lair",
      rules: [
        rule(
          "W",
          "It has every area of its FR and below, the theme's, and any optional ones that you add. A starred area may be repeated.",
        ),
        rule(
          "W",
          "The FR gives a number of feature picks, and repeats are allowed. A feature that comes with an area uses no pick.",
        ),
        rule(
          "R",
          "When the app rolls a feature, history or goal that is in use, it passes down the table to the one least used. Your own dice stand as they fall.",
        ),
        rule("R", "A feature that adds an area adds one each time it is picked."),
        rule(
          "W",
          "A hidden creature must be spotted, by passive Perception against its Stealth, before it can be acted against.",
        ),
        rule(
          "W",
          "Drop one die for each area, in waves. Its face gives the depth. A die that lands on another slides clear, or stays as a shaft.",
        ),
        rule(
          "R",
          "Unless the template says otherwise, entrances take a wave's highest dice, the leader's area and shrine its lowest, and guard posts adjoin entrances.",
        ),
        rule(
          "R",
          `Every area can be reached from the main entrance with no secret way. Passages on one level do not cross, and ${LOOPS_FROM} areas or more make a loop.`,
        ),
        rule(
          "W",
          "Hoards go in important, deep areas. Alarms go at the edge, traps further in, defences at chokepoints, and guardians and secrets by the loot.",
        ),
        rule(
          "W",
          "About half of the areas are manned, with the stronger formations nearer the centre and the leader in the leader's area. The rest are away.",
        ),
        rule(
          "R",
          `Half is rounded down. The edge is within ${EDGE} passage of an entrance, a chokepoint splits the map when it is taken away, and stronger means more XP.`,
        ),
      ],
    },
    {
      title: "In play",
      rules: [
        rule("W", "Anything on the sheet can be changed by hand."),
        rule(
          "R",
          "Mark the fallen, sprung features, taken hoards and explored areas, and move formations in and out. Items go away with the formation that holds them.",
        ),
        rule("R", "The sheet totals creatures and XP at home and away. An area's total also counts its guardians."),
        rule("R", "Players get the explored areas, the start of each way on, and a secret way once it is found."),
        rule("R", "They get the faction's name once it is known, and the lair's once the faction is open."),
        rule(
          "R",
          `After the alarm, a formation takes ${ROUNDS_A_PASSAGE} rounds to come through each passage. ${WANDERING.replace(" here", " on the lair's table")}`,
        ),
        rule(
          "R",
          `When the party leaves, a fight or a theft is their deed. It is great if it cost a hoard, or ${percent(GREAT_SHARE, 1)} of the lair's XP.`,
        ),
      ],
    },
    {
      title: "Between visits",
      rules: [
        rule(
          "R",
          `${PACE.answer} days after the party was last in it, those who were away come home, sprung traps are set again, and the way that the party came in is guarded.`,
        ),
        rule(
          "R",
          `Every ${PACE.step} days after that, ${RECRUITS.usual} formation is made good, or ${RECRUITS.thriving} if the faction is active and of size ${RECRUITS.size} under another ruleset. One that is underground or worn down stops at half of its strength.`,
        ),
        rule("R", "An active faction that is whole again, and has lost every hoard, begins a new one."),
        rule(
          "R",
          `A faction thinks of giving the lair up when an enemy at war holds its place, or when ${percent(BROKEN, 1)} of its XP has fallen and its leader or its fortune has too. That is applied or proposed, as a crossover is. With nobody left, it is given up.`,
        ),
        rule(
          "R",
          `An enemy moves in, or else strays. Once they are cleared the faction comes back if it can; otherwise something else does, after ${PACE.empty} days.`,
        ),
      ],
    },
  ],
};
