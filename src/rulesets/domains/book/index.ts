import { groupBy } from "../../../engine/group-by.ts";
import type { State } from "../../../engine/records/state.ts";
import { capital, figure, percent, signed } from "../../../engine/text/words.ts";
import { faction, facts, joined, type Page, page, place, section, table, topic } from "../../../kit/book/blocks.ts";
import type { BookPart, Row } from "../../../kit/book/part.ts";
import { dateText, shortDate, today } from "../../../world/calendar/calendar.ts";
import { armyText, dollars, familiesText } from "../rules/numbers.ts";
import { outlookOf } from "../rules/orders/resolve.ts";
import { diceText, modifiersOf } from "../rules/orders/save.ts";
import type { DomainsView, DomainView } from "../rules/players/view.ts";
import { domainNamed, type Order, orderOf } from "../rules/records.ts";

const orderTitle = ({ order }: Pick<DomainView, "order">) => order && (order.title ?? capital(order.kind));

function outlookFacts(state: State, order: Order) {
  const outlook = outlookOf(state, order);
  if ("obstacle" in outlook) return { Problem: outlook.obstacle };
  if ("certain" in outlook) return { "No Save": outlook.certain };
  const why = modifiersOf(state, order).map(({ label, amount }) => `${signed(amount)} ${label}`);
  const results = outlook.rows.map(({ result, count, means }) => [
    capital(result),
    joined([percent(count, outlook.total), means]),
  ]);
  return {
    Save: [joined([diceText(outlook.modifier), why.join(", ")])],
    ...Object.fromEntries(results.map(([result, line]) => [result, [line]])),
  };
}

/** What the rules make of a domain's next Save. */
function saveFacts(state: State, name: string) {
  const { id, penalties } = domainNamed(state, name);
  const order = orderOf(state, id);
  return {
    Penalty: penalties
      .filter(({ until }) => until >= today(state))
      .map(({ amount, until }) => `${signed(amount)} to Saves until ${shortDate(state, until)}`),
    ...(order && outlookFacts(state, order)),
  };
}

const links = (names: readonly string[] = []) => [joined(names.map(faction))];

function ordersPage(domains: DomainView[]): Page {
  const rows = domains
    .filter(({ order }) => order)
    .sort((a, b) => (a.order?.daysLeft ?? Number.MAX_VALUE) - (b.order?.daysLeft ?? Number.MAX_VALUE))
    .map((each) => [
      faction(each.faction),
      orderTitle(each),
      each.order?.due ? dateText(each.order.due) : each.order?.standing,
    ]);
  return { ...page(topic("Orders under way"), table(["Faction", "Order", "Due"], rows)), digest: true };
}

const domainRow = ({ faction, leader, capital, liege, niche, families, level, treasury, order }: DomainView): Row => ({
  Domain: faction,
  Leader: leader,
  Capital: capital,
  Liege: liege,
  Niche: niche,
  Families: families,
  Level: level,
  Treasury: treasury,
  Order: order?.title ?? order?.kind,
  "Days left": order?.daysLeft,
});

const settlementRow = ({
  place,
  families,
  controller,
  landmarks,
  ruined,
}: DomainsView["settlements"][number]): Row => ({
  Settlement: place,
  Families: families,
  Controller: controller,
  Landmarks: landmarks.join("; "),
  Ruined: ruined ? "yes" : "no",
});

export const book: BookPart<DomainsView> = {
  chapter({ factions, settlements }, { gm }) {
    const vassals = groupBy(factions, ({ liege }) => liege);
    const seated = groupBy(factions, ({ capital }) => capital);
    const held = groupBy(settlements, ({ controller }) => controller);
    const domainFacts = ({ faction: name, order, ...domain }: DomainView) => ({
      Leader: domain.leader === "" ? "None" : domain.leader,
      Facts: domain.facts,
      Size: domain.families !== undefined && `${familiesText(domain.families)}, Level ${domain.level}`,
      Capital: domain.capital && place(domain.capital),
      Niche: domain.niche,
      Role: domain.role,
      Liege: domain.liege && faction(domain.liege),
      Vassals: links(vassals.get(name)?.map((each) => each.faction)),
      Holds: [joined((held.get(name) ?? []).map((each) => place(each.place)))],
      Treasury: domain.treasury !== undefined && dollars(domain.treasury),
      Armies: domain.armies?.map(armyText),
      Debts: domain.debts?.map(({ to, amount }) => [`${dollars(amount)} to `, to ? faction(to) : "an unknown lender"]),
      Hostile: links(domain.hostile),
      Friendly: links(domain.friendly),
      Order: [joined([orderTitle({ order }), order?.standing])],
      Means: gm && (order?.kind === "sabotage" || order?.kind === "grow") && order.what,
      ...(gm && saveFacts(gm.state, name)),
    });
    const settlementFacts = ({
      place: name,
      families,
      shp,
      ruined,
      controller,
      landmarks,
    }: (typeof settlements)[number]) => ({
      People: [joined([familiesText(families), shp !== undefined && `${figure(shp)} SHP`, ruined && "in ruins"])],
      "Held by": controller && faction(controller),
      Landmarks: landmarks,
      "Seat of": seated
        .get(name)
        ?.map((each) => joined([faction(each.faction), familiesText(each.families ?? 0), each.niche])),
    });
    return [
      ordersPage(factions),
      ...factions.map((each) => page(faction(each.faction), section("Domain", facts(domainFacts(each))))),
      ...settlements.map((each) => page(place(each.place), section("Settlement", facts(settlementFacts(each))))),
    ];
  },

  rows: (name, own) => (name === "domains" ? own?.factions.map(domainRow) : own?.settlements.map(settlementRow)) ?? [],
};
