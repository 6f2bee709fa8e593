/** Where the shared world has work for the party: goals, quarrels, debts, captives and what is foretold. */

import type { State } from "../../engine/records/state.ts";
import { today } from "../calendar/calendar.ts";
import { GOALS, type Goal, goalOf } from "../goals/records.ts";
import type { Lead } from "../party/contract.ts";
import { PARTY } from "../party/records.ts";
import { PEOPLE } from "../people/records.ts";
import { FACTIONS, PLACES } from "../records.ts";
import type { Part } from "../ruleset.ts";
import { HOLDS, OMENS, type Omen, type UpheavalKind } from "../seasons/records.ts";
import { isHostile, liegeOf, PACTS, TIES, tiesFrom, tiesTo, truceBetween } from "../ties/records.ts";
import { causeOf } from "./records.ts";

/** The first faction that is hostile to this one, or that it is hostile to. */
export const foeOf = (state: State, faction: string): string | undefined =>
  tiesTo(state, faction).find(({ stance }) => isHostile(stance))?.from ??
  tiesFrom(state, faction).find(({ stance }) => isHostile(stance))?.to;

/** Whoever stands to lose by a goal. */
export function opponentOf(state: State, { faction, aim, place, foe, person }: Goal): string | undefined {
  const holder = aim === "take" && state.get(PLACES, place ?? "")?.holder;
  const touched = foe || holder || state.get(PEOPLE, person ?? "")?.faction;
  return touched && touched !== faction ? touched : foeOf(state, faction);
}

function goalLeads(state: State, goal: Goal): Lead[] {
  const { id, faction, place, person, foe, invented } = goal;
  const aim = place || person || foe ? goal.aim : "make";
  const against = opponentOf(state, goal);
  const shared = { cause: `${GOALS.name} ${id}`, place, person, weight: invented ? 2.5 : 3 };
  const help: Lead = { ...shared, type: `job.${aim}`, employer: faction, against };
  if (aim === "ruin" || aim === "collect") help.counts = "harmed";
  if (aim === "remove" && state.must(PEOPLE, person ?? "").fate === "alive") help.counts = "captured";
  return against
    ? [help, { ...shared, type: `job.${aim}.against`, employer: against, against: faction, counts: "harmed" }]
    : [help];
}

/** Those that a faction would pay to prevent. It would pay to bring any other about. */
const FEARED: Partial<Record<UpheavalKind, "subject" | "other">> = {
  revolt: "subject",
  breakaway: "subject",
  league: "subject",
  merger: "subject",
  disbanding: "subject",
  quarrel: "other",
};

export const isFeared = ({ kind }: Omen): boolean => kind in FEARED;

function omenLead(state: State, { id, kind, subject, other, place, day }: Omen): Lead {
  const [employer, against] = FEARED[kind] === "other" && other ? [other, subject] : [subject, other];
  const friendly = ["merger", "backer", "payment"].includes(kind);
  return {
    cause: `${OMENS.name} ${id}`,
    type: `job.omen.${kind}`,
    employer,
    place,
    weight: 5,
    due: day,
    against: (!friendly && against) || (kind === "freedom" ? liegeOf(state, subject) : foeOf(state, subject)),
    counts: kind === "truce" && other ? "brokered" : "helped",
  };
}

function quarrelLeads(state: State, factions: readonly string[]): Lead[] {
  return factions.flatMap((from) =>
    tiesFrom(state, from)
      .filter(({ to, stance }) => isHostile(stance) && !truceBetween(state, from, to))
      .sort((a, b) => state.must(FACTIONS, a.to).rank - state.must(FACTIONS, b.to).rank)
      .flatMap(({ id, to, stance }): Lead[] => {
        const shared = { cause: `${TIES.name} ${id} ${stance}`, employer: from, against: to };
        const blow: Lead = { ...shared, type: `job.${stance}`, counts: "harmed", weight: stance === "war" ? 3.5 : 1.5 };
        if (stance !== "war") return [blow];
        return [
          blow,
          { ...shared, cause: `${shared.cause} terms`, type: "job.terms", counts: "brokered", weight: 2.2 },
        ];
      }),
  );
}

const debtLeads = (state: State): Lead[] =>
  state.where(PACTS, "kind", "debt").map(({ id, from, to }) => ({
    cause: `${PACTS.name} ${id}`,
    type: "job.collect",
    employer: to,
    against: from,
    weight: 1.8,
  }));

const captiveLeads = (state: State): Lead[] =>
  state.where(PEOPLE, "fate", "captive").flatMap(({ id, faction, captor }): Lead[] => {
    const cause = `${PEOPLE.name} ${id}`;
    if (faction && state.one(PARTY).captives.includes(id))
      return [
        { cause: `${cause} held`, type: "job.ransom", employer: faction, person: id, counts: "freed", weight: 4.5 },
      ];
    if (!faction || !captor || faction === captor) return [];
    return [
      { cause, type: "job.rescue", employer: faction, against: captor, person: id, counts: "freed", weight: 4.5 },
    ];
  });

const isGone = (state: State, faction: string | null | undefined) =>
  state.get(FACTIONS, faction ?? "")?.fortune === "gone";

/** By the kind of record that is their cause. `factions` are those whose goals and stances are wanted. */
const SOURCES: Record<string, (state: State, factions: readonly string[]) => Lead[]> = {
  [OMENS.name]: (state) => state.all(OMENS).map((omen) => omenLead(state, omen)),
  [PEOPLE.name]: captiveLeads,
  [GOALS.name]: (state, factions) =>
    factions.flatMap((id) => {
      const goal = goalOf(state, id);
      return goal && !isGone(state, id) ? goalLeads(state, goal) : [];
    }),
  [TIES.name]: quarrelLeads,
  [PACTS.name]: debtLeads,
};

const amongTheLiving = (state: State, leads: Lead[]): Lead[] =>
  leads.flatMap((lead) => {
    const unopposed = isGone(state, lead.against);
    if (isGone(state, lead.employer) || (unopposed && (lead.counts ?? "helped") !== "helped")) return [];
    return unopposed ? { ...lead, against: null } : lead;
  });

const ofRulesets = (state: State, parts: readonly Part[]) =>
  parts.flatMap(({ rules }) => rules.party?.leads?.(state) ?? []);

/** Every job that could be offered now. */
export function leadsIn(state: State, parts: readonly Part[]): Lead[] {
  const factions = state.all(FACTIONS).map(({ id }) => id);
  const own = Object.values(SOURCES).flatMap((source) => source(state, factions));
  return amongTheLiving(state, [...own, ...ofRulesets(state, parts)]);
}

export const foretoldLeads = (state: State): Lead[] => amongTheLiving(state, SOURCES[OMENS.name]?.(state, []) ?? []);

/** It is asked after every command, and so looks only where that cause could be. */
export function isLive(state: State, parts: readonly Part[], cause: string): boolean {
  const { kind, id } = causeOf({ cause });
  if (kind === HOLDS.name) return (state.get(HOLDS, id)?.until ?? today(state)) > today(state);
  const owner = (kind === GOALS.name ? state.get(GOALS, id)?.faction : state.get(TIES, id)?.from) ?? [];
  const ruleset = parts.filter(({ ruleset }) => kind.startsWith(`${ruleset.id}.`));
  const own = Object.hasOwn(SOURCES, kind) ? (SOURCES[kind]?.(state, [owner].flat()) ?? []) : [];
  const has = (leads: Lead[]) =>
    amongTheLiving(
      state,
      leads.filter((lead) => lead.cause === cause),
    ).length > 0;
  return has(own) || has(ofRulesets(state, ruleset.length > 0 ? ruleset : parts));
}
