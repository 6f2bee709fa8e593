/** The small changes that several rules make. */

import type { Play } from "../../../../engine/command.ts";
import { newId, SIDE_IDS } from "../../../../engine/dice/streams.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import { today } from "../../../../world/calendar/calendar.ts";
import { addFaction } from "../../../../world/factions.ts";
import { addRecord, filled } from "../../../../world/kinds/edit.ts";
import { personCalled, setLeader } from "../../../../world/people/fate.ts";
import { isNameUsed } from "../../../../world/people/invent.ts";
import { succeed } from "../../../../world/people/succession.ts";
import { markUnclaimed } from "../../../../world/seasons/unclaimed.ts";
import { setLiege } from "../../../../world/ties/pacts.ts";
import { liegeOf } from "../../../../world/ties/records.ts";
import { areRolledNames } from "../content.ts";
import { FUMBLE_LOSS, MOST, RELOCATE, share } from "../numbers.ts";
import { DOMAINS, type Domain, SETTLEMENTS, type Settlement } from "../records.ts";

export function loseFamilies(draft: Draft, faction: string, percentage = FUMBLE_LOSS): number {
  const domain = draft.edit(DOMAINS, faction);
  const lost = share(domain.families, percentage);
  domain.best = Math.max(domain.best, domain.families);
  domain.families -= lost;
  return lost;
}

export function earn(draft: Draft, faction: string, amount: number): void {
  const domain = draft.edit(DOMAINS, faction);
  domain.treasury = Math.min(domain.treasury + amount, MOST.treasury);
}

export function penalise(draft: Draft, faction: string, amount: number): void {
  const domain = draft.edit(DOMAINS, faction);
  const from = today(draft);
  domain.penalties = [
    ...domain.penalties.filter(({ until }) => until >= from),
    { amount, from, until: from + RELOCATE.penaltyDays },
  ];
}

export function serve(draft: Draft, vassal: string, liege: string | null): void {
  if (liege === liegeOf(draft, vassal)) return;
  setLiege(draft, vassal, liege, { id: newId(draft, SIDE_IDS), withFaction: true });
}

export const addDomain = (draft: Draft, id: string, given: Partial<Domain> = {}): Domain =>
  draft.put(DOMAINS, { id, ...filled(draft, DOMAINS, {}), ...given });

/** A place's settlement, made empty if it has none. */
export const ensureSettlement = (draft: Draft, id: string): Settlement =>
  draft.get(SETTLEMENTS, id) ? draft.edit(SETTLEMENTS, id) : addRecord(draft, SETTLEMENTS, {}, id);

/** A new faction with a domain. If the Leader who was meant for it has been lost since, it finds another. */
export function foundFaction(play: Play, name: string, leader: string, given: Partial<Domain>): string {
  const { draft } = play;
  const { id } = addFaction(draft, { name, tagline: given.role, newcomer: true });
  const isInvented = areRolledNames(draft, name, leader) && !isNameUsed(draft, leader);
  const person = leader ? personCalled(draft, leader, id) : undefined;
  if (person && isInvented) for (const each of [id, person.id]) markUnclaimed(draft, each);
  if (person?.fate === "alive") setLeader(draft, id, person.id);
  else if (person) succeed(play, id);
  return addDomain(draft, id, given).id;
}
