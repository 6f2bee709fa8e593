/** The order that a faction's player may send. The Save's tests, and what others see of it, are the GM's to set. */
import type * as z from "zod";
import { nameAmong } from "../../engine/names.ts";
import { refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/words.ts";
import type { Orders } from "../../world/orders.ts";
import type { ORDER_INPUTS } from "./inputs.ts";
import { dollars, familiesText, KINDS, type OrderKind } from "./numbers.ts";
import type { DomainsView, DomainView } from "./view.ts";

interface Known {
  own: DomainView;
  faction(typed: string): string;
  settlement(typed: string): string;
  holding(typed: string): string;
}

const among = (names: string[], missing: string) => (typed: string) => nameAmong(names, typed, missing);

function affordable({ treasury = 0 }: DomainView, cash: number | undefined): number | undefined {
  return cash && cash > treasury ? refuse(`You have only ${dollars(treasury)}.`) : cash;
}

type Reader<K extends OrderKind> = (
  given: z.output<(typeof ORDER_INPUTS)[K]>,
  known: Known,
) => [terms: object, line: string];

const READERS: { [K in OrderKind]: Reader<K> } = {
  make({ what, value, cash }, { own }) {
    if (cash && cash > value) refuse("The cash is more than its whole value.");
    const paid = cash ? `, with ${dollars(cash)} up front` : "";
    return [{ what, value, cash: affordable(own, cash) }, `Make ${what}, worth ${dollars(value)}${paid}`];
  },
  grow: ({ how, switching }) => [{ how, switching }, `Grow Followers, at ${switching} switching costs: ${how}`],
  sabotage({ means, ...given }, known) {
    const target = known.faction(given.target);
    return [{ target, means }, `Sabotage ${target}: ${means}`];
  },
  plunder({ obliterate, ...given }, { own, holding }) {
    const settlement = holding(given.settlement);
    const army = among(own.armies?.map(({ name }) => name) ?? [], "You have no army")(given.army);
    return [{ settlement, army, obliterate }, `${obliterate ? "Obliterate" : "Plunder"} ${settlement} with ${army}`];
  },
  relocate({ travelDays = refuse("Give the days of travel."), ...given }, known) {
    const place = known.settlement(given.place);
    return [{ place, travelDays }, `Relocate to ${place}, ${count(travelDays, "day")} away`];
  },
  subfaction({ name, leader, role, families, ...given }, { own, holding }) {
    const capital = given.capital === own.capital ? own.capital : holding(given.capital);
    const district = families ? ` with ${familiesText(families)}` : "";
    return [
      { name, leader, role, capital, families },
      `Found ${name} in ${capital}${district}, under ${leader}: ${role}`,
    ];
  },
  activity: ({ what, days }) => [{ what, days }, `For ${count(days, "day")}: ${what}`],
};

export const seatOrders: Orders<DomainsView> = {
  read({ factions, settlements }, sender, calls, knownFactions) {
    const own = factions.find(({ faction }) => faction === sender.faction) ?? refuse("You have no domain to order.");
    if (!own.leader) refuse("You have no Leader to give an order.");
    if (calls.length > 1) refuse("A Leader oversees one order at a time.");
    const held = settlements.filter(({ controller }) => controller === own.faction);
    const known: Known = {
      own,
      faction: among(
        knownFactions.filter((name) => name !== own.faction),
        "You know of no other faction",
      ),
      settlement: among(
        settlements.map(({ place }) => place),
        "You know of no settlement",
      ),
      holding: among(
        held.map(({ place }) => place),
        "You control no settlement",
      ),
    };
    return calls.map(({ command, input }) => {
      const kind = KINDS.find((each) => command === `domains.${each}`) ?? refuse("A seat can only give a new order.");
      if (own.order && !input.replace) refuse(`You are busy with “${own.order.title}”. Say that this replaces it.`);
      const [terms, line] = (READERS[kind] as (given: unknown, known: Known) => [object, string])(input, known);
      return {
        command,
        input: { faction: own.faction, ...terms, ...(own.order && { replace: true }) },
        line: own.order ? `${line} (in place of “${own.order.title}”)` : line,
      };
    });
  },
};
