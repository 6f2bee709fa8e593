import { nameAmong, namesOf } from "../../engine/names.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Orders } from "../../world/orders.ts";
import type { Order } from "./plan.ts";
import type { CardView } from "./view.ts";

/** A faction's player names an action and its reward. What applies to the roll is the GM's to say. */
export const cardsOrders: Orders<CardView[]> = {
  read(cards, sender, calls, knownFactions) {
    const card =
      cards.find(({ faction }) => faction === sender.faction) ?? refuse("You have no index card to act with.");
    const own = (things: { name: string }[], typed: string, what: string) =>
      nameAmong(namesOf(things), typed, `You have no ${what}`);
    return calls.map(({ command, input }) => {
      if (command !== "cards.act") refuse("A seat can only act with its card.");
      const given = input as unknown as Order;
      const order = {
        faction: card.faction,
        asset: own(card.assets, given.asset, "asset"),
        what: given.what,
        clock: given.clock && own(card.clocks, given.clock, "clock"),
        stepUp: given.stepUp && own(card.assets, given.stepUp, "asset"),
        newAsset: given.newAsset && { name: given.newAsset.name },
        against: given.against && nameAmong(knownFactions, given.against, "You know of no faction"),
      };
      const rewards = [
        order.clock && `to mark “${order.clock}”`,
        order.stepUp && `to step up ${order.stepUp}`,
        order.newAsset && `to gain ${order.newAsset.name}`,
      ].filter(Boolean);
      if (rewards.length > 1) refuse("Name one reward.");
      const aim = [`Act with ${order.asset}`, order.against && `against ${order.against}`, ...rewards].filter(Boolean);
      return { command, input: order, line: aim.join(" ") + (order.what ? `: ${order.what}` : "") };
    });
  },
};
