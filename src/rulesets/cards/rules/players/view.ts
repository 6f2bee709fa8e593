import * as z from "zod";
import { commonSight } from "../../../../world/common-sight.ts";
import { GOALS, goalOf } from "../../../../world/goals/records.ts";
import { viewSchema } from "../../../../world/kinds/schemas.ts";
import { allShown, shown } from "../../../../world/kinds/view.ts";
import { PEOPLE } from "../../../../world/people/records.ts";
import type { Faction } from "../../../../world/records.ts";
import type { Lens } from "../../../../world/visibility.ts";
import { rewardText } from "../card/rewards.ts";
import { ASSETS, type Asset, absenceOf, assetsOf, CARDS, CLOCKS, cardHolders, clocksOf } from "../records.ts";

const cardView = viewSchema(CARDS, {
  faction: z.string(),
  goal: z.string().optional(),
  assets: z.array(viewSchema(ASSETS, { outOfPlay: z.literal(true).optional() })),
  clocks: z.array(viewSchema(CLOCKS)),
});

export const cardsViewSchema = z.array(cardView).nullable();
export type CardView = z.infer<typeof cardView>;

/** That a person is out of play is for their own faction's player, and for whoever can read their fate. */
function viewAsset(lens: Lens, asset: Asset): CardView["assets"] {
  const seen = shown(lens, ASSETS, asset);
  const person = absenceOf(lens.state, asset) && lens.state.must(PEOPLE, asset.person as string);
  const isOut = person && (lens.owns(asset) || shown(lens, PEOPLE, person)?.fate);
  return seen ? [isOut ? { ...seen, outOfPlay: true } : seen] : [];
}

function viewCard(lens: Lens, faction: Faction): CardView | undefined {
  const { state } = lens;
  const card = state.must(CARDS, faction.id);
  const assets = assetsOf(state, faction.id).flatMap((asset) => viewAsset(lens, asset));
  const promised = clocksOf(state, faction.id).map((clock) => {
    const stepUp = clock.stepUp && lens.find(ASSETS.name, clock.stepUp) ? clock.stepUp : null;
    return { ...clock, reward: rewardText(state, { ...clock, stepUp }) };
  });
  const clocks = allShown(lens, CLOCKS, promised);
  // An empty card would still tell players that there is one.
  const isOpen = lens.sight(faction) === "open";
  if (!isOpen && assets.length + clocks.length === 0) return undefined;
  const inHand = goalOf(state, faction.id);
  // A secret goal reads as none.
  const goal = (inHand && shown(lens, GOALS, inHand)?.text) ?? "";
  return { faction: faction.name, ...((isOpen || goal) && { goal }), ...shown(lens, CARDS, card), assets, clocks };
}

const cardThrough = commonSight(viewCard);

export function viewCards(lens: Lens): CardView[] | null {
  const cards = cardHolders(lens.state).flatMap((faction) => cardThrough(lens, faction) ?? []);
  return cards.length > 0 ? cards : null;
}
