/** A league runs on its own rounds, so a campaign that is only a league shows no calendar and no other ruleset. */
import type { State } from "../engine/state.ts";
import { REMINDERS } from "../world/records.ts";
import { RULESETS } from "./rulesets.ts";
import type { PlayerView } from "./views.ts";

const LEAGUE = "warbands";

/** `opening` is a ruleset that the GM is about to set up, which counts as in play. */
export const isLeagueOnly = (state: State, opening = ""): boolean =>
  state.size(REMINDERS) === 0 &&
  RULESETS.every((ruleset) => (ruleset.inPlay(state) || ruleset.id === opening) === (ruleset.id === LEAGUE));

/** From the view alone: a calendar that came and went with a secret faction would give the faction away. */
export const seesOnlyLeague = (view: PlayerView): boolean =>
  RULESETS.every(({ id }) => Boolean(view[id]) === (id === LEAGUE));
