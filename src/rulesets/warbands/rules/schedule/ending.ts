/** The league's end, whatever brings it about or takes it back. */
import type { Play } from "../../../../engine/command.ts";
import { ref } from "../../../../engine/event.ts";
import type { State } from "../../../../engine/records/state.ts";
import { PEOPLE } from "../../../../world/people/records.ts";
import { STORIES } from "../../../../world/records.ts";
import { endRests } from "../game/rest.ts";
import { SIDES } from "../numbers.ts";
import { banner, report } from "../players/news.ts";
import { activePlayers, allAgents, GAMES, LEAGUE, PLAYERS } from "../records.ts";
import { champions, isOver, isPlayedOut, roundsOf } from "./rounds.ts";

const PLACES_TOLD = 3;

function reportEnding(play: Play, cause: string | undefined): string | undefined {
  const { draft } = play;
  const { by, players } = champions(draft);
  const table = activePlayers(draft)
    .toSorted((a, b) => b.wins - a.wins)
    .filter(({ wins }, _, all) => wins > 0 && wins >= (all[PLACES_TOLD - 1]?.wins ?? 0))
    .map(({ id, wins }) => ({ type: "warbands.placed", roles: { player: ref(PLAYERS, id) }, values: { wins } }));
  const values = {
    by,
    champions: players.map(banner),
    shared: players.length > 1,
    wins: players[0]?.wins ?? 0,
    table,
    games: draft.where(GAMES, "played", true).length,
    dead: allAgents(draft).flatMap(({ id, dead }) => (dead ? ref(PEOPLE, id) : [])),
  };
  return report(play, SIDES, { type: "warbands.ended", values, causes: [cause], weight: 5 });
}

/** Undefined while the league runs. */
const outcomeOf = (state: State) => (isOver(state) ? String(champions(state).players.map(({ id }) => id)) : undefined);

/**
 * For a command that may finish a round or open one again. What it returns is called once the change is made, with
 * the id of any story of it. A story of the end that the command `needs` was mistaken, and is taken back.
 */
export function watchRounds(play: Play): (cause?: string) => void {
  const { draft } = play;
  const before = outcomeOf(draft);
  return (cause) => {
    const rounds = roundsOf(draft);
    endRests(draft, rounds);
    const { id, reopened, story } = draft.one(LEAGUE);
    if (reopened && !isPlayedOut(rounds)) draft.patch(LEAGUE, id, { reopened: false });
    const [after, mistaken] = [outcomeOf(draft), draft.get(STORIES, story ?? "")];
    if (after === before && !mistaken) return;
    if (mistaken) draft.remove(STORIES, mistaken.id);
    draft.patch(LEAGUE, id, { story: (after !== undefined && reportEnding(play, cause)) || null });
    if (after === undefined && !mistaken)
      report(play, SIDES, { type: "warbands.reopened", causes: [cause], weight: 3 });
  };
}
