import { useMemo } from "react";
import { setParams, useParams } from "../../../kit/session/route.ts";
import { useWorld } from "../../../kit/session/session.ts";

import type { Faction } from "../../../world/records.ts";
import type { Chart } from "../drawing/chart.ts";
import { chartIn, type Holding, holdingsOf } from "../drawing/holdings.ts";
import type { Board } from "../rules/board/board.ts";
import { unpack } from "../rules/board/unpack.ts";
import { opened } from "../rules/commands/act.ts";
import { NONE } from "../rules/numbers.ts";
import { factionsOnMap } from "../rules/records.ts";

/** All that the GM's screen reads. */
export interface War {
  board: Board;
  /** The same with this turn's income in, to try orders on. */
  ready: Board;
  factions: readonly Faction[];
  chart: Chart;
  holdings: Holding[];
  selected: number;
  select(region: number): void;
}

export function useWar(): War {
  const state = useWorld();
  const params = useParams("regions");

  const played = useMemo(() => {
    const board = unpack(state);
    const drawn = { chart: chartIn(state), holdings: holdingsOf(state, board) };
    return { board, ready: opened(board), factions: factionsOnMap(state), ...drawn };
  }, [state]);
  const { regions, regionAt } = played.board.realm;
  const selected = regionAt.get(params.region ?? "") ?? NONE;
  return {
    ...played,
    selected,
    select: (region) => setParams("regions", { ...params, region: regions[region]?.id }),
  };
}
