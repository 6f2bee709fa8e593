/** From a lead to a job: who asks, who opposes it, where, for what pay and by when. */
import { sum } from "../../engine/arithmetic.ts";
import { newId, SIDE_IDS } from "../../engine/dice/streams.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { today } from "../calendar/calendar.ts";
import { profilesOf } from "../crossovers.ts";
import { placesHeldBy } from "../holders.ts";
import type { Lead } from "../party/contract.ts";
import { fixedFor } from "../party/scenes.ts";
import { textWithSlots } from "../party/slots.ts";
import { claimantsOf, leaderOf, PEOPLE } from "../people/records.ts";
import { PLACES } from "../records.ts";
import { OMENS } from "../seasons/records.ts";
import { worded } from "../wording.ts";
import { causeOf, JOB_DAYS, JOBS, type Job } from "./records.ts";
import { castOfJob } from "./words.ts";

/** Pay is this share of the patron's money for each point of a lead's weight, up to `most`. Less than `least` is no pay, and with less than `enough` goes a favour. */
export const PAY = { share: 0.02, least: 20, enough: 100, most: 5_000 } as const;

/** Undefined for a faction that has no purse under any ruleset. */
export function purseOf(state: State, faction: string): number | undefined {
  const purses = profilesOf(state, faction).flatMap(({ wealth }) => wealth ?? []);
  return purses.length > 0 ? sum(purses, (each) => each) : undefined;
}

function payFor(state: State, { employer, weight }: Lead): number {
  const worth = Math.min(PAY.most, (purseOf(state, employer) ?? 0) * PAY.share * Math.min(5, weight));
  const step = 10 ** Math.floor(Math.log10(worth)) / 2;
  return worth < PAY.least ? 0 : Math.floor(worth / step) * step;
}

export const patronOf = (state: State, faction: string, about: string | null): string | null =>
  [leaderOf(state, faction) ?? [], claimantsOf(state, faction)].flat().find(({ id }) => id !== about)?.id ?? null;

function anywhere(state: State, key: string): string | null {
  const known = state.all(PLACES).filter(({ visibility }) => visibility !== "secret");
  return known.length > 0 ? (known[fixedFor(state, key, 0, known.length - 1)]?.id ?? null) : null;
}

/** Whoever is on the spot, or else their leader. */
export function opponentAt(state: State, faction: string | null, place: string | null): string | null {
  const all = faction ? [leaderOf(state, faction) ?? [], claimantsOf(state, faction).toReversed()].flat() : [];
  return (all.find((each) => place && each.place === place) ?? all[0])?.id ?? null;
}

function placeFor(state: State, { place, person, employer, against, counts = "helped" }: Lead): string | null {
  const seat = (faction: string | null | undefined) =>
    faction &&
    (profilesOf(state, faction).find(({ home }) => home)?.home ??
      placesHeldBy(state, faction)[0]?.id ??
      leaderOf(state, faction)?.place);
  const whereabouts = counts !== "freed" && state.get(PEOPLE, person ?? "")?.place;
  return (
    place ||
    whereabouts ||
    (counts !== "helped" && seat(against)) ||
    seat(employer) ||
    seat(against) ||
    anywhere(state, employer)
  );
}

export function offerJob(draft: Draft, lead: Lead): Readonly<Job> {
  const { cause, employer, against = null, person = null, counts = "helped" } = lead;
  const place = placeFor(draft, lead);
  const opponent = opponentAt(draft, against, place);
  const casting = { employer, patron: patronOf(draft, employer, person), place, against, opponent, person };
  const facts = { type: lead.type, values: { work: "{work}" } };
  const word = (part: string) => textWithSlots(draft, facts, part, castOfJob(casting));
  const pay = payFor(draft, lead);
  const latest = today(draft) + fixedFor(draft, cause + employer, JOB_DAYS.soonest, JOB_DAYS.latest);
  return draft.append(JOBS, {
    id: newId(draft, SIDE_IDS),
    title: word("title"),
    task: word("task"),
    ignored: word("ignored"),
    ...casting,
    pay,
    favour: pay >= PAY.enough ? "" : worded(draft, { type: "job.favour" }),
    deadline: causeOf(lead).kind === OMENS.name ? (lead.due as number) : Math.min(latest, lead.due ?? latest),
    state: "offered",
    counts,
    greatly: true,
    visibility: "secret",
    cause,
    ended: null,
    lingers: null,
  });
}
