/** The CSV tables of the shared world. */
import { OWN, type Row, type Source } from "../kit/book/part.ts";
import { goalsIn, pactsIn, peopleIn, tiesIn } from "../kit/book/society.ts";
import { type CalendarDate, dateText } from "../world/calendar/calendar.ts";
import type { WORLD_TABLES } from "./contract.ts";

const date = (given: CalendarDate | null | undefined) => given && dateText(given);

export const WORLD_ROWS: Record<keyof typeof WORLD_TABLES, (source: Source) => Row[]> = {
  people: (source) =>
    peopleIn(source).map((each) => ({
      Person: each.name,
      Role: each.role,
      Faction: each.faction,
      Leads: each.leads.join("; "),
      Place: each.place,
      Wants: each.wants,
      Secret: each.secret,
      Pronouns: each.pronouns,
      Fate: each.fate,
      Captor: each.captor,
      Facts: each.facts?.join("; "),
      ...(source.gm && { Visibility: each.visibility, Notes: each.notes }),
      [OWN]: { fields: each.fields },
    })),
  ties: (source) =>
    [...tiesIn(source), ...pactsIn(source)].map((each) => {
      const [tie, pact] = "stance" in each ? [each, undefined] : [undefined, each];
      return {
        From: each.from,
        To: each.to,
        Tie: tie?.stance ?? pact?.kind,
        Because: tie?.because,
        Since: date(each.since),
        Until: date(pact?.until),
        Amount: pact?.amount || undefined,
        Favour: pact?.favour,
        ...(source.gm && { Visibility: each.visibility }),
      };
    }),
  goals: (source) =>
    goalsIn(source).map((each) => ({
      Goal: each.text,
      Owner: each.faction,
      When: each.next ? "later" : "now",
      Aim: each.aim,
      Target: each.target,
      Then: each.then,
      ...(source.gm && { Visibility: each.visibility }),
    })),
  places: ({ view, gm }) =>
    view.places.map((each) => ({
      Place: each.name,
      Holder: each.holder,
      Marks: each.marks?.join("; "),
      ...(gm && { Visibility: each.visibility, Notes: each.notes }),
      [OWN]: { fields: each.fields },
    })),
};
