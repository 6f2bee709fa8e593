/** What a viewer knows of the world that the rulesets share. */

import { CALENDAR, dateOf, today } from "./calendar/calendar.ts";
import { GOALS, goalsOf } from "./goals/records.ts";
import { allShown, shown } from "./kinds/view.ts";
import { mapThrough } from "./map/view.ts";
import { partyThrough } from "./party/view.ts";
import { PEOPLE } from "./people/records.ts";
import { CAMPAIGN, FACTIONS, PLACES } from "./records.ts";
import { PACTS } from "./ties/records.ts";
import { tiesThrough } from "./ties/view.ts";
import type { Lens } from "./visibility.ts";

export function sharedThrough(lens: Lens) {
  const { state } = lens;
  const party = partyThrough(lens);
  const map = mapThrough(lens);
  return {
    name: state.one(CAMPAIGN).name,
    today: dateOf(state.one(CALENDAR), today(state)),
    viewer: lens.faction && state.must(FACTIONS, lens.faction).name,
    factions: allShown(lens, FACTIONS),
    places: allShown(lens, PLACES),
    people: state.all(PEOPLE).flatMap((person) => {
      const seen = shown(lens, PEOPLE, person);
      return seen ? { ...seen, ...(person.exposed && { secret: person.secret }) } : [];
    }),
    ties: tiesThrough(lens),
    pacts: allShown(lens, PACTS),
    goals: state.all(FACTIONS).flatMap(({ id }) =>
      goalsOf(state, id).flatMap((goal, at) => {
        const seen = shown(lens, GOALS, goal);
        return seen ? { ...seen, next: at > 0 } : [];
      }),
    ),
    ...(party && { party }),
    ...(map && { map }),
  };
}

export type SharedView = ReturnType<typeof sharedThrough>;
