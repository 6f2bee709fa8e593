/** Changing how one faction stands toward another. `history.ts` notes each change, and its reason, afterwards. */
import type { Draft } from "../../engine/records/draft.ts";
import { refuse } from "../../engine/refusal.ts";
import { today } from "../calendar/calendar.ts";
import type { Visibility } from "../kinds/fields.ts";
import { announce } from "../notices.ts";
import { FACTIONS } from "../records.ts";
import { LAST_KNOWN, type Stance, stanceOf, TIES, type Tie, tieId } from "./records.ts";

/** A rivalry that the app began lasts this long after its latest cause. */
export const RIVALRY_DAYS = 730;

/** Given only when the GM sets the stance. */
export interface Written {
  because?: string | undefined;
  visibility?: Visibility | undefined;
}

/** If a tie left the players' view when it changed in secret, they would know that something had happened. */
function keepLastKnown(draft: Draft, { id, from, to, stance, because, since, visibility }: Tie): void {
  if (visibility !== "secret") draft.adopt(LAST_KNOWN, { id, from, to, stance, because, since, visibility });
}

function writeStance(draft: Draft, from: string, to: string, stance: Stance, written: Written | undefined): void {
  const id = tieId(from, to);
  const old = draft.get(TIES, id);
  // What the players knew of the old stance tells them nothing of one that the app has brought about.
  const visibility = written?.visibility ?? (written && old?.visibility) ?? "secret";
  if (visibility === "secret" && old && old.stance !== stance) keepLastKnown(draft, old);
  if (visibility !== "secret" && draft.get(LAST_KNOWN, id)) draft.remove(LAST_KNOWN, id);
  if (old?.stance === stance) {
    if (written) draft.patch(TIES, id, { because: written.because, visibility: written.visibility, fades: false });
    else if (old.fades) draft.patch(TIES, id, { since: today(draft) });
  } else if (stance === "neutral" && !written?.because) {
    if (old) draft.remove(TIES, id);
  } else {
    const reason = { because: written?.because ?? "", cause: [], story: null };
    const fades = !written && stance === "rival";
    draft.adopt(TIES, { id, from, to, stance, ...reason, since: today(draft), gained: null, fades, visibility });
  }
}

/** War is mutual: both go to war, and when one leaves it the other is left a rival. */
export function setStance(draft: Draft, from: string, to: string, stance: Stance, written?: Written): void {
  if (from === to) refuse(`${draft.must(FACTIONS, from).name} can have no stance toward itself.`);
  const was = stanceOf(draft, from, to);
  writeStance(draft, from, to, stance, written);
  if (was === stance) return;
  if (stance === "war") writeStance(draft, to, from, "war", written);
  else if (was === "war")
    writeStance(draft, to, from, "rival", written?.visibility === "secret" ? { visibility: "secret" } : written && {});
  announce(draft, "stance", { from, to });
  if ([was, stance].some((each) => each === "war" || each === "ally"))
    announce(draft, "bond", { one: from, other: to });
}

/** A faction becomes the rival of one that has wronged it, or has fresh cause to stay so. */
export function turnOn(draft: Draft, faction: string, culprit: string): void {
  if (stanceOf(draft, faction, culprit) !== "war") setStance(draft, faction, culprit, "rival");
}

/** One side of a war has gained something from the other, so it is no stalemate. */
export function noteGain(draft: Draft, one: string, other: string): void {
  if (stanceOf(draft, one, other) !== "war") return;
  for (const id of [tieId(one, other), tieId(other, one)]) draft.patch(TIES, id, { gained: today(draft) });
}
