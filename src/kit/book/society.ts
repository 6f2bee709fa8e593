/** A view's people, ties, pacts and goals, in the words of the world file. Pages, tables and lists are made from these. */
import type { Wording } from "../../engine/event.ts";
import { AIMS } from "../../world/goals/records.ts";
import type { Visibility } from "../../world/kinds/fields.ts";
import { spell } from "../../world/wording.ts";
import { faction, person, place } from "./blocks.ts";
import type { WorldSource } from "./part.ts";

interface Revealed {
  visibility?: Visibility | undefined;
  withFaction?: boolean | undefined;
}

/** “Secret” would be untrue of what the players read whenever its faction is open. */
export const whoKnows = ({ visibility, withFaction }: Revealed): string | undefined =>
  withFaction && visibility === "secret" ? "with its faction" : visibility;

export const peopleIn = ({ view }: WorldSource) =>
  view.people.map(({ withFaction, ...each }) => ({ ...each, visibility: whoKnows({ ...each, withFaction }) }));

/** The GM reads the story that brought a stance about, where they gave no reason of their own. */
export const tiesIn = ({ view, gm }: WorldSource) =>
  view.ties.map(({ from, to, stance, because, cause, since, visibility }) => ({
    from,
    to,
    stance,
    because: because || (gm ? spell(gm.state, cause as Wording) : because),
    since,
    visibility,
  }));

export const pactsIn = ({ view }: WorldSource) =>
  view.pacts.map(({ withFaction, ...each }) => ({ ...each, visibility: whoKnows({ ...each, withFaction }) }));

export const goalsIn = ({ view }: WorldSource) =>
  view.goals.map((each) => {
    const { faction, text, next, aim, outcome } = each;
    const target = aim && each[AIMS[aim].at];
    // biome-ignore lint/suspicious/noThenProperty: it holds text, so nothing takes it for a promise
    return { faction, text, next, aim, target, then: outcome, visibility: whoKnows(each) };
  });

export type ListedPerson = ReturnType<typeof peopleIn>[number];
export type ListedTie = ReturnType<typeof tiesIn>[number];
export type ListedPact = ReturnType<typeof pactsIn>[number];
export type ListedGoal = ReturnType<typeof goalsIn>[number];

export const targetLink = ({ aim, target }: ListedGoal) =>
  aim && target ? { place, foe: faction, person }[AIMS[aim].at](target) : undefined;

/** Its leader first, who may belong to another faction, and then the rest in order of succession. */
export const rosterOf = (people: readonly ListedPerson[], name: string): ListedPerson[] => [
  ...people.filter(({ leads }) => leads.includes(name)),
  ...people.filter(({ faction, leads }) => faction === name && !leads.includes(name)),
];

/** All that concerns one faction. */
export function societyOf(source: WorldSource, name: string) {
  const involves = ({ from, to }: { from: string | null; to: string | null }) => from === name || to === name;
  return {
    goals: goalsIn(source).filter(({ faction }) => faction === name),
    people: rosterOf(peopleIn(source), name),
    ties: tiesIn(source).filter(involves),
    pacts: pactsIn(source).filter(involves),
  };
}
