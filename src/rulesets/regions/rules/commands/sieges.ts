import type { Draft } from "../../../../engine/records/draft.ts";
import { option, raise, settle } from "../../../../world/decisions.ts";
import { DECISIONS } from "../../../../world/records.ts";
import { type Board, homeOf, presentIn, regionOf } from "../board/board.ts";
import { besieger } from "../board/control.ts";
import { CAP, NONE } from "../numbers.ts";
import { factionRef, regionRef } from "../turn/stories.ts";

function offerSiege(draft: Draft, board: Board, region: number, strong: number): void {
  const [place, actor] = [regionRef(board, region), factionRef(board, strong)];
  const rivals = presentIn(board, region).flatMap((each) => (each === strong ? [] : factionRef(board, each)));
  const factions = [actor, ...rivals].map(({ id }) => id);
  raise(draft, {
    source: "regions",
    topic: "siege",
    factions,
    about: [place.id, actor.id],
    facts: { type: "regions.siegeOffered", roles: { actor, place }, values: { rivals, might: CAP } },
    options: [option("write", "story.add", { factions, weight: 4 }, { asks: "text" }), { key: "table" }],
    suggested: "table",
  });
}

/** A hook is offered as Might comes to dominate a region, and withdrawn when it no longer does. Nobody besieges their own home. */
export function reviewSieges(draft: Draft, before: Board, after: Board): void {
  for (let region = 0; region < after.regionCount; region++) {
    const strong = besieger(after, region);
    if (strong === besieger(before, region)) continue;
    for (const open of draft.all(DECISIONS)) {
      if (open.topic === "siege" && open.about[0] === regionOf(after, region).id)
        settle(draft, open, { type: "decision.withdrawn" });
    }
    if (strong !== NONE && homeOf(after, strong) !== region) offerSiege(draft, after, region, strong);
  }
}
