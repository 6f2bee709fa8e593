import { LairMap } from "../../drawing/lair/map.tsx";
import { refuse } from "../../engine/refusal.ts";
import { planOf } from "../../rulesets/lairs/map/plan.ts";
import { GROUNDS, LAIRS, lairHolders, titleOf } from "../../rulesets/lairs/records.ts";
import { isMapped, viewTitle } from "../../rulesets/lairs/sheet.ts";
import { viewLair } from "../../rulesets/lairs/view.ts";
import type { Subjects } from "./subject.ts";

export const lairPictures: Subjects = (state) =>
  lairHolders(state).map(({ id, name }) => {
    const lair = state.must(LAIRS, id);
    return {
      names: [name, lair.name],
      draw(lens) {
        if (!isMapped(lair)) refuse(`${name} has no map.`);
        const view =
          lens && (viewLair(lens, lair) ?? refuse("The players have explored none of it, so they have no map."));
        const title = view ? viewTitle(view) : titleOf(state, lair);
        return {
          title,
          svg: <LairMap plan={view ?? planOf(lair, state.must(GROUNDS, id))} label={`Map of ${title}`} />,
        };
      },
    };
  });
