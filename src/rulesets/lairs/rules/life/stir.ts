/** One step of a lair's life, and the changes in the world that call for one. */

import { ref } from "../../../../engine/event.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { today } from "../../../../world/calendar/calendar.ts";
import { decisionsOn, option, raise } from "../../../../world/decisions.ts";
import { fortuneOf, isGone } from "../../../../world/fate/fortunes.ts";
import type { Followers } from "../../../../world/notices.ts";
import { FACTIONS } from "../../../../world/records.ts";
import { LairBuilder } from "../making/builder.ts";
import { writeClues } from "../making/writing.ts";
import { LAIRS, type Lair } from "../records.ts";
import { dwellersOf, isMapped, totals, unitsOf } from "../sheet.ts";
import { MOST } from "../template/terms.ts";
import { BROKEN, PACE, wake } from "./due.ts";
import { rolesOf } from "./news.ts";
import {
  comeHome,
  guardWayIn,
  lacksHoard,
  otherSheets,
  recruitsFor,
  resetFeatures,
  restock,
  startHoard,
  toRestock,
} from "./recover.ts";
import { claimantTo, giveUp, isBesieged, reclaim, withdrawProposal } from "./squatters.ts";

/** Somebody is left to hold the lair, or to be sent to it. */
const hasAnyone = (state: State, lair: Lair): boolean =>
  !isGone(state, lair.id) &&
  (otherSheets(state, lair.id).length > 0 ||
    unitsOf(lair).some(({ row, standing }) => !row.squatters && standing !== "fallen"));

function wavers(state: State, lair: Lair): boolean {
  const { all, fallen } = totals(lair);
  const shaken = Boolean(lair.fallenLeader) || fallen.xp === all.xp || fortuneOf(state, lair.id) !== "active";
  return isBesieged(state, lair) || (fallen.xp > 0 && fallen.xp >= BROKEN * all.xp && shaken);
}

/** It is applied or proposed, as a crossover is. */
function proposeLeaving({ draft, lair }: LairBuilder): void {
  if (decisionsOn(draft, "lairs", "abandon", lair.id).length > 0) return;
  const to = claimantTo(draft, lair);
  raise(draft, {
    source: "lairs",
    topic: "abandon",
    factions: to ? [lair.id, to] : [lair.id],
    about: [lair.id],
    facts: { type: "lairs.wavers", roles: { ...rolesOf(lair), victor: to ? ref(FACTIONS, to) : null } },
    options: [option("abandon", "lairs.abandon", { faction: lair.id, ...(to && { to }) }), { key: "pass" }],
    suggested: "abandon",
    automatic: true,
    story: lair.story ?? undefined,
  });
}

/** Squatters never restock. Once they are cleared, the faction comes back if it can, or in time something else does. */
function stirLost(builder: LairBuilder, visited: boolean): number | null {
  const { draft, lair } = builder;
  const isHeld = !lair.heldBy || !isGone(draft, lair.heldBy);
  if (isHeld && dwellersOf(lair).some(({ standing }) => standing !== "fallen")) return null;
  if (hasAnyone(draft, lair) && !isBesieged(draft, lair)) {
    reclaim(builder);
    return PACE.step;
  }
  if (visited) return PACE.empty;
  giveUp(builder, claimantTo(draft, lair));
  return null;
}

function stirHeld(builder: LairBuilder, visited: boolean): number | null {
  const { draft, lair } = builder;
  if (!hasAnyone(draft, lair)) {
    if (visited) return PACE.step;
    withdrawProposal(builder);
    giveUp(builder, claimantTo(draft, lair));
    return null;
  }
  const isManned = dwellersOf(lair).some(({ standing }) => standing !== "fallen");
  if (!wavers(draft, lair)) withdrawProposal(builder);
  else if (visited || toRestock(lair).length === 0) proposeLeaving(builder);
  if (visited && isManned) {
    if (lair.areas.some(({ explored }) => explored)) guardWayIn(builder);
  } else if (toRestock(lair).length > 0) restock(builder);
  else if (lacksHoard(draft, lair)) startHoard(builder);
  if (isManned) resetFeatures(builder);
  comeHome(builder);
  if (toRestock(lair).length === 0) return lacksHoard(draft, lair) ? PACE.step : null;
  return recruitsFor(draft, lair) > 0 ? PACE.step : PACE.empty;
}

export function stir(builder: LairBuilder): void {
  const { draft, lair } = builder;
  const visited = lair.alert;
  // The party has seen what was new.
  if (visited) Object.assign(lair, { alert: false, news: [] });
  // A step that was refused would stop Advance, so a sheet with no room for squatters is left alone.
  const { length: rows } = lair.formations.filter(({ squatters }) => !squatters);
  const days =
    !isMapped(lair) || rows === 0 || rows >= MOST.rows ? null : (lair.lost ? stirLost : stirHeld)(builder, visited);
  lair.stirs = days === null || lair.still ? null : today(draft) + days;
}

function wakeAll(draft: Draft, lairs: readonly Lair[]): void {
  for (const { id, stirs } of lairs) if (stirs === null) wake(draft, draft.edit(LAIRS, id));
}

/** None of them has work to do in a forecast. */
export const follows: Followers = {
  goal({ draft, table }, { faction }) {
    if (draft.throwaway || !draft.get(LAIRS, faction)?.clues.length) return;
    // With no dice, so that no counter moves when a goal does.
    writeClues(new LairBuilder(draft, table, draft.edit(LAIRS, faction)), () => 0);
  },
  fortune({ draft }, { faction }) {
    if (draft.throwaway) return;
    wakeAll(
      draft,
      draft.all(LAIRS).filter(({ id, heldBy }) => id === faction || heldBy === faction),
    );
  },
  holder({ draft }, { place }) {
    if (draft.throwaway) return;
    wakeAll(
      draft,
      draft.where(LAIRS, "place", place).filter((lair) => !lair.lost && isBesieged(draft, lair)),
    );
  },
  /** For a sheet whose losses were typed in a file, or marked before lairs lived. */
  season({ draft }) {
    if (draft.throwaway) return;
    wakeAll(
      draft,
      draft.all(LAIRS).filter((lair) => !lair.lost && !lair.still && toRestock(lair).length > 0),
    );
  },
};
