/** What a viewer knows of the world that the rulesets share. */

import { CALENDAR, dateOf, today } from "./calendar/calendar.ts";
import { commonSight } from "./common-sight.ts";
import { GOALS, goalsOf } from "./goals/records.ts";
import { allShown, shown } from "./kinds/view.ts";
import { mapThrough } from "./map/view.ts";
import { partyThrough } from "./party/view.ts";
import { PEOPLE, type Person } from "./people/records.ts";
import { CAMPAIGN, FACTIONS, type Faction, PLACES, type Place } from "./records.ts";
import { PACTS } from "./ties/records.ts";
import { tiesThrough } from "./ties/view.ts";
import type { Lens } from "./visibility.ts";

const factionThrough = commonSight((lens, faction: Faction) => shown(lens, FACTIONS, faction));
const placeThrough = commonSight((lens, place: Place) => shown(lens, PLACES, place));

const personThrough = commonSight((lens, person: Person) => {
  const seen = shown(lens, PEOPLE, person);
  return seen && { ...seen, ...(person.exposed && { secret: person.secret }) };
});

const goalsThrough = commonSight((lens, faction: string) =>
  goalsOf(lens.state, faction).flatMap((goal, at) => {
    const seen = shown(lens, GOALS, goal);
    return seen ? { ...seen, next: at > 0 } : [];
  }),
);

export function sharedThrough(lens: Lens) {
  const { state } = lens;
  const party = partyThrough(lens);
  const map = mapThrough(lens);
  return {
    name: state.one(CAMPAIGN).name,
    today: dateOf(state.one(CALENDAR), today(state)),
    viewer: lens.faction && state.must(FACTIONS, lens.faction).name,
    factions: state.all(FACTIONS).flatMap((faction) => factionThrough(lens, faction) ?? []),
    places: state.all(PLACES).flatMap((place) => placeThrough(lens, place) ?? []),
    people: state.all(PEOPLE).flatMap((person) => personThrough(lens, person) ?? []),
    ties: tiesThrough(lens),
    pacts: allShown(lens, PACTS),
    goals: state.all(FACTIONS).flatMap(({ id }) => goalsThrough(lens, id)),
    ...(party && { party }),
    ...(map && { map }),
  };
}

export type SharedView = ReturnType<typeof sharedThrough>;
