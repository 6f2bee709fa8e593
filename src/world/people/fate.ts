/** Who leads, and what becomes of a faction when one of its people is lost. */

import { newId, SIDE_IDS } from "../../engine/dice/streams.ts";
import { ref } from "../../engine/event.ts";
import type { Draft } from "../../engine/records/draft.ts";
import { refuse } from "../../engine/refusal.ts";
import { called } from "../../engine/text/names.ts";
import { today } from "../calendar/calendar.ts";
import { markClimax } from "../climaxes.ts";
import { decisionsOn, option, raise, settle } from "../decisions.ts";
import { addRecord } from "../kinds/edit.ts";
import { announce } from "../notices.ts";
import { DECISIONS, FACTIONS } from "../records.ts";
import { turnOn } from "../ties/stances.ts";
import { claimantsOf, type Fate, leaderOf, PEOPLE, type Person, SUCCESSIONS } from "./records.ts";

/** How long a faction goes without a leader, unless the GM names one sooner. */
export const SUCCESSION_DAYS = 20;
const CLAIMANTS_OFFERED = 3;

/** With null, the faction has no leader and none is sought. */
export function setLeader(draft: Draft, faction: string, person: string | null): void {
  const old = leaderOf(draft, faction);
  if ((old?.id ?? null) === person) return;
  if (old) draft.patch(PEOPLE, old.id, { leads: old.leads.filter((id) => id !== faction) });
  if (person) {
    const { name, fate, leads, faction: own } = draft.must(PEOPLE, person);
    if (fate !== "alive") refuse(`${name} is ${fate}, and so cannot lead ${draft.must(FACTIONS, faction).name}.`);
    draft.patch(PEOPLE, person, { leads: [...leads, faction], faction: own ?? faction });
    if (draft.get(SUCCESSIONS, faction)) draft.remove(SUCCESSIONS, faction);
    for (const open of decisionsOn(draft, "person", "succession", faction))
      settle(draft, open, { type: "person.named", roles: { person: ref(PEOPLE, person) } });
  }
  announce(draft, "leader", { faction });
}

/** For a name typed on a sheet: the person who has it, or else a new member of `faction`. */
export const personCalled = (draft: Draft, name: string, faction: string | null): Readonly<Person> =>
  called(draft.all(PEOPLE), name) ??
  addRecord(draft, PEOPLE, { name, faction: faction ?? "", withFaction: true }, newId(draft, SIDE_IDS));

function openSuccession(draft: Draft, faction: string, lost: string, story: string | undefined): void {
  setLeader(draft, faction, null);
  if (draft.must(FACTIONS, faction).fortune === "gone") return;
  draft.put(SUCCESSIONS, { id: faction, day: today(draft) + SUCCESSION_DAYS, lost, story: story ?? null });
  const claimants = claimantsOf(draft, faction).slice(0, CLAIMANTS_OFFERED);
  raise(draft, {
    source: "person",
    topic: "succession",
    factions: [faction],
    about: [],
    suggested: null,
    story,
    facts: {
      type: "person.whoLeads",
      roles: { actor: ref(FACTIONS, faction), person: ref(PEOPLE, lost) },
      values: { day: today(draft) + SUCCESSION_DAYS },
    },
    options: [
      ...claimants.map(({ id }, at) =>
        option(
          `claimant${at + 1}`,
          "person.succeed",
          { faction, person: id },
          { label: { type: "person.named", roles: { person: ref(PEOPLE, id) } } },
        ),
      ),
      option("other", "person.succeed", { faction }, { asks: "person" }),
      { key: "wait" },
    ],
  });
}

export interface Circumstances {
  /** The id of the faction that did it. */
  by?: string | null | undefined;
  /** The person's own faction does not know who did it. */
  unseen?: boolean | undefined;
  causes?: readonly (string | null | undefined)[] | undefined;
  /** The rule that did it has told the story already, under this id. */
  told?: string | true | undefined;
}

/** Returns the id of its story. */
export function setFate(draft: Draft, id: string, fate: Fate, how: Circumstances = {}): string | undefined {
  const { fate: was, captor, faction, leads } = draft.must(PEOPLE, id);
  const { by = null, unseen, causes, told } = how;
  if (was === fate && (fate !== "captive" || captor === by)) return undefined;
  draft.patch(PEOPLE, id, { fate, captor: fate === "captive" ? by : null });
  const roles = { person: ref(PEOPLE, id), target: faction ? ref(FACTIONS, faction) : null };
  const event = {
    type: `person.${fate}`,
    roles: { ...roles, actor: by ? ref(FACTIONS, by) : null },
    values: { was, led: leads.length > 0, unseen: unseen ?? false },
    weight: leads.length > 0 ? 5 : 4,
    ...(causes && { causes }),
  };
  const story = told === true ? undefined : (told ?? draft.narrator?.tell(event));
  if (fate === "alive") {
    for (const waiting of draft.where(SUCCESSIONS, "lost", id)) setLeader(draft, waiting.id, id);
  } else {
    if (was === "alive") markClimax(draft, { type: "climax.person", roles: event.roles });
    for (const open of draft.where(DECISIONS, "topic", "succession"))
      draft.patch(DECISIONS, open.id, { options: open.options.filter(({ call }) => call?.input.person !== id) });
    for (const led of leads) openSuccession(draft, led, id, story);
    if (by && !unseen) for (const own of new Set([faction, ...leads])) if (own && own !== by) turnOn(draft, own, by);
  }
  announce(draft, "fate", { person: id });
  return story;
}
