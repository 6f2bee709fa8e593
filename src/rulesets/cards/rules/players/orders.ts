import type { State } from "../../../../engine/records/state.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { nameAmong, namesOf } from "../../../../engine/text/names.ts";
import { type Orders, onceATurn } from "../../../../world/orders.ts";
import { FACTIONS } from "../../../../world/records.ts";
import type { Order } from "../action/plan.ts";
import { ASSETS, assetsOf, CLOCKS, clocksOf, TURN } from "../records.ts";
import { actedThisTurn } from "../turn.ts";
import type { CardView } from "./view.ts";

const ownAsset = { kind: ASSETS, among: assetsOf };

const hasActed = (state: State, faction: string) => actedThisTurn(state, faction) !== undefined;

/** A faction's player names an action and its reward. What applies to the roll is the GM's to say. */
export const cardsOrders: Orders<CardView[]> = {
  read(cards, sender, calls, knownFactions) {
    const card =
      cards.find(({ faction }) => faction === sender.faction) ?? refuse("You have no index card to act with.");
    if (calls.length > 1) refuse("A faction takes one action a turn.");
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
      if ([order.clock, order.stepUp, order.newAsset].filter(Boolean).length > 1) refuse("Name one reward.");
      return { command, input: order };
    });
  },
  line({ input }) {
    const { asset, against, clock, stepUp, newAsset, what } = input as unknown as Order;
    const aim = [
      `Act with ${asset}`,
      against && `against ${against}`,
      clock && `to mark “${clock}”`,
      stepUp && `to step up ${stepUp}`,
      newAsset && `to gain ${newAsset.name}`,
    ];
    return aim.filter(Boolean).join(" ") + (what ? `: ${what}` : "");
  },
  references: {
    faction: { kind: FACTIONS },
    against: { kind: FACTIONS },
    asset: ownAsset,
    stepUp: ownAsset,
    clock: { kind: CLOCKS, among: clocksOf },
  },
  ...onceATurn((state) => state.one(TURN).number, hasActed, "acted"),
};
