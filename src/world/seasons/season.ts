/** Every season the world brings about what it foretold, foretells what is next, and keeps each faction's sheets in step. */

import { newId } from "../../engine/dice/streams.ts";
import { pick } from "../../engine/dice/table.ts";
import { ref } from "../../engine/event.ts";
import type { Draft } from "../../engine/records/draft.ts";
import { today } from "../calendar/calendar.ts";
import type { Profile } from "../crossovers.ts";
import { decisionsOn, option, raise } from "../decisions.ts";
import { fortuneOf } from "../fate/fortunes.ts";
import { announce } from "../notices.ts";
import { ownTable } from "../own-dice.ts";
import { FACTIONS, STORIES } from "../records.ts";
import { rulesetsOf } from "../ruleset.ts";
import { isSpent, type Pressure, pressuresOn } from "./pressures.ts";
import { OMENS, type Omen, type Prospect, SEASON_DAYS } from "./records.ts";
import { rolesOf } from "./upheavals.ts";

/** At most `upheavals` a season, for each `factions` or part of it. */
export const PACE = { upheavals: 2, factions: 8 } as const;
/** How many sizes apart two of a faction's sheets may stay. */
export const MOST_APART = 2;

/** Of a size. */
const NEARLY = 0.3;

const isSame = (one: Prospect, other: Prospect) =>
  one.kind === other.kind && one.subject === other.subject && one.other === other.other && one.place === other.place;

function answerOmen(draft: Draft, omen: Omen, pressures: Pressure[]): void {
  const { id, kind, subject, other, place, story } = omen;
  const roles = rolesOf(omen);
  draft.remove(OMENS, id);
  if (!pressures.some(({ prospects }) => prospects.some((each) => isSame(each, omen)))) {
    draft.narrator?.tell({
      type: "season.calledOff",
      roles,
      values: { what: { type: `season.foretold.${kind}`, roles } },
      causes: [story],
      weight: 2,
    });
    return;
  }
  const input = { kind, faction: subject, ...(other && { other }), ...(place && { place }) };
  raise(draft, {
    source: "season",
    topic: "upheaval",
    factions: other ? [subject, other] : [subject],
    about: place ? [place] : [],
    facts: { type: "season.proposal", roles, values: { what: { type: `season.foretold.${kind}`, roles } } },
    options: [option("happen", "season.upheaval", input), { key: "pass" }],
    suggested: "happen",
    automatic: true,
    story: story ?? undefined,
  });
}

function foretell(draft: Draft, pressures: Pressure[]): void {
  const table = ownTable(draft, "season");
  const living = draft.all(FACTIONS).filter(({ fortune }) => fortune !== "gone").length;
  const most = PACE.upheavals * Math.ceil(living / PACE.factions);
  const isBusy = (faction: string) =>
    draft.where(OMENS, "subject", faction).length + decisionsOn(draft, "season", "upheaval", faction).length > 0;
  const ranked = pressures
    .map((each) => ({ ...each, weight: each.weight + table.roll(6) }))
    .sort((a, b) => b.weight - a.weight);
  for (const { prospects } of ranked) {
    if (draft.size(OMENS) >= most) return;
    // By kind first, so that a faction's many places do not crowd out its one lieutenant.
    const kind = pick(table, [...new Set(prospects.map((each) => each.kind))], "");
    const alike = prospects.filter((each) => each.kind === kind);
    const prospect = pick(table, alike, "");
    if (isBusy(prospect.subject)) continue;
    const day = today(draft) + SEASON_DAYS;
    const roles = rolesOf(prospect);
    const story = draft.narrator?.tell({ type: `season.sign.${kind}`, roles, values: { day }, weight: 3 }) ?? null;
    const what = draft.narrator?.word({ type: `season.foretold.${kind}`, roles }) ?? [];
    const told = draft.get(STORIES, story ?? "");
    const sign = told ? [...told.headline, ". ", ...told.text] : [];
    draft.append(OMENS, { id: newId(draft), ...prospect, day, what, sign, story });
  }
}

interface Sized extends Profile {
  ruleset: string;
  title: string;
  size: number;
}

/** Land and people that have been won are not given back: the lesser sheet grows. So does one that is nearly there. */
const shouldGrow = (lesser: Sized, greater: Sized) =>
  greater.home !== undefined || greater.size - MOST_APART - (lesser.power ?? lesser.size) <= NEARLY;

/** Brings together two sheets that are too far apart, or else restores one that is worn down. */
function keepInStep(draft: Draft, faction: string): void {
  const sheets: Sized[] = [];
  for (const { id, title, profile } of rulesetsOf(draft)) {
    const found = profile?.(draft, faction);
    if (found?.size !== undefined && !found.fallen) sheets.push(Object.assign(found as Sized, { ruleset: id, title }));
  }
  sheets.sort((a, b) => a.size - b.size);
  const [least, greater] = [sheets[0], sheets.at(-1)];
  if (!least || !greater) return;
  const apart = greater.size - least.size > MOST_APART;
  const lesser = apart ? least : !isSpent(sheets) && sheets.find(({ spent }) => spent);
  if (!lesser || decisionsOn(draft, "crossover", "size", faction).length > 0) return;
  const resize = (key: string, { ruleset }: Sized, size: number) =>
    option(key, "crossover.resize", { faction, ruleset, size });
  const roles = { actor: ref(FACTIONS, faction) };
  const story = draft.narrator?.tell({ type: "crossover.apart", roles, weight: 1 });
  const grows = !apart || (fortuneOf(draft, faction) === "active" && shouldGrow(lesser, greater));
  raise(draft, {
    source: "crossover",
    topic: "size",
    factions: [faction],
    about: [],
    automatic: true,
    story,
    facts: { type: "crossover.size", roles, values: { lesser: lesser.title, greater: greater.title } },
    options: [
      resize("grow", lesser, apart ? greater.size - MOST_APART : lesser.size),
      ...(apart ? [resize("shrink", greater, lesser.size + MOST_APART)] : []),
      { key: "pass" },
    ],
    suggested: grows ? "grow" : "shrink",
  });
}

export function passSeason(draft: Draft): void {
  announce(draft, "season", {});
  const pressures = pressuresOn(draft);
  for (const omen of draft.all(OMENS)) if (omen.day <= today(draft)) answerOmen(draft, omen, pressures);
  foretell(draft, pressures);
  for (const { id, fortune } of draft.all(FACTIONS)) if (fortune !== "gone") keepInStep(draft, id);
}
