import { called } from "../../../engine/text/names.ts";
import { type BookPart, OWN } from "../../../kit/book/part.ts";
import type { LeagueView } from "../rules/players/view.ts";
import { PLAYERS } from "../rules/records.ts";
import { leaguePages } from "./pages.ts";

export const book: BookPart<LeagueView> = {
  chapter: (league) => leaguePages(league),
  rows: (_name, league, { gm }) =>
    (league?.standings ?? []).flatMap(({ place, name, warband, side, wins, draws, losses, favour }) =>
      place === null
        ? []
        : {
            Player: name,
            Warband: warband,
            Side: side,
            Wins: wins,
            Draws: draws,
            Losses: losses,
            Favour: favour,
            [OWN]: { fields: called(gm?.state.all(PLAYERS) ?? [], name)?.fields },
          },
    ),
};
