import * as z from "zod";
import { commonSight } from "../../../../world/common-sight.ts";
import { viewSchema } from "../../../../world/kinds/schemas.ts";
import { hiddenBySheets, shown } from "../../../../world/kinds/view.ts";
import { leaderOf, PEOPLE } from "../../../../world/people/records.ts";
import { FACTIONS, PLACES } from "../../../../world/records.ts";
import { PACTS, vassalageOf } from "../../../../world/ties/records.ts";
import type { Lens } from "../../../../world/visibility.ts";
import { type Attitude, regardedAs } from "../attitude.ts";
import { isForProject, moneyOwedBy } from "../debts.ts";
import { timelineOf } from "../file/sheet.ts";
import { levelOf } from "../numbers.ts";
import { daysLeft, isRunning, standing, titleOf } from "../orders/due.ts";
import {
  DOMAINS,
  type Domain,
  domainsOf,
  factsOf,
  inListOrder,
  nameOf,
  ORDERS,
  type Order,
  orderOf,
  SETTLEMENTS,
  type Settlement,
} from "../records.ts";

const [words, amount] = [z.string().optional(), z.int().optional()];

const domainView = viewSchema(DOMAINS, {
  faction: z.string(),
  leader: words,
  facts: z.array(z.string()).optional(),
  liege: words,
  level: amount,
  debts: z.array(z.strictObject({ to: words, amount })).optional(),
  order: viewSchema(ORDERS, { id: words, title: words, standing: words, daysLeft: amount }).optional(),
});

const settlementView = viewSchema(SETTLEMENTS, { place: z.string(), controller: words });

export const domainsViewSchema = z
  .strictObject({ factions: z.array(domainView), settlements: z.array(settlementView) })
  .nullable() as z.ZodType as z.ZodType<DomainsView | null>;

type Missable<T> = { [K in keyof T]-?: undefined extends T[K] ? K : null extends T[K] ? K : never }[keyof T];
type Present<T> = Omit<T, Missable<T>> & { [K in Missable<T>]?: NonNullable<T[K]> };

/** A name that the viewer does not know has no key, and nor has anything else that is missing. */
const present = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as Present<T>;

function viewOrder(lens: Lens, order: Order) {
  const { state } = lens;
  const seen = shown(lens, ORDERS, order);
  const open = lens.sight(order) === "open";
  const ticking = open && isRunning(order);
  return (
    seen &&
    present({
      ...seen,
      id: lens.owns(order) ? order.id : undefined,
      debts: undefined,
      title: open ? titleOf(state, order, (kind, id) => lens.find(kind, id)) : undefined,
      standing: open ? standing(state, order.faction) : undefined,
      daysLeft: ticking ? daysLeft(state, order) : undefined,
      due: ticking ? seen.due : undefined,
    })
  );
}

const viewDebts = (lens: Lens, faction: string) =>
  moneyOwedBy(lens.state, faction).map((debt) =>
    present({
      to: lens.nameOf(FACTIONS.name, debt.to),
      amount: debt.amount,
      project: lens.isGm ? isForProject(lens.state, debt) : undefined,
    }),
  );

/** What an open sheet shows of the shared records. A Leader or liege that the viewer does not know reads as none. */
function viewShared(lens: Lens, { id }: Domain) {
  const { state } = lens;
  const [leader, vassalage] = [leaderOf(state, id), vassalageOf(state, id)];
  const named = leader && (leader.withFaction || lens.find(PEOPLE.name, leader.id));
  const serves = vassalage && lens.sightOf(PACTS, vassalage) !== "secret";
  const names = (attitude: Attitude) => regardedAs(state, id, attitude).map((other) => nameOf(state, other));
  return {
    leader: named ? leader.name : "",
    facts: lens.owns({ id }) ? [...factsOf(state, id)] : undefined,
    liege: serves ? lens.nameOf(FACTIONS.name, vassalage.to) : undefined,
    hostile: lens.isGm ? names("hostile") : undefined,
    friendly: lens.isGm ? names("friendly") : undefined,
  };
}

/** Undefined when nothing of it is known, for an empty sheet would still tell players that there is one. */
function viewDomain(lens: Lens, domain: Domain) {
  const { state } = lens;
  const held = orderOf(state, domain.id);
  const order = held && viewOrder(lens, held);
  const { penalties: _penalties, past: _past, ...sheet } = shown(lens, DOMAINS, domain) ?? {};
  if (sheet.families === undefined && !order) return undefined;
  return present({
    faction: state.must(FACTIONS, domain.id).name,
    ...sheet,
    ...(sheet.families !== undefined && viewShared(lens, domain)),
    ...(lens.isGm && timelineOf(state, domain)),
    level: sheet.families === undefined ? undefined : levelOf(sheet.families),
    debts: lens.owns(domain) ? viewDebts(lens, domain.id) : undefined,
    order,
  });
}

/** One whose place is only known is still open to the player of the faction that controls it. */
function viewSettlement(lens: Lens, town: Settlement) {
  const place = lens.state.must(PLACES, town.id);
  const own = !lens.isGm && place.holder !== null && lens.owns({ id: place.holder }) && lens.knows(place);
  const fogged = !own && !lens.isGm && hiddenBySheets(lens, PLACES.name, place.id).includes("holder");
  const seen = shown(lens, SETTLEMENTS, own ? { ...town, visibility: "open" } : town);
  if (seen?.families === undefined) return undefined;
  return present({
    place: place.name,
    controller: place.holder && !fogged ? lens.nameOf(FACTIONS.name, place.holder) : undefined,
    ...(seen as typeof seen & Pick<Settlement, "families" | "landmarks" | "ruined">),
  });
}

const [domainThrough, settlementThrough] = [commonSight(viewDomain), commonSight(viewSettlement)];

const townsInOrder = commonSight(({ state }) => inListOrder(state, PLACES, state.all(SETTLEMENTS)));

export function viewDomains(lens: Lens) {
  const { state } = lens;
  const factions = domainsOf(state).flatMap((domain) => domainThrough(lens, domain) ?? []);
  const settlements = townsInOrder(lens, null).flatMap((town) => settlementThrough(lens, town) ?? []);
  return factions.length + settlements.length > 0 ? { factions, settlements } : null;
}

export type DomainsView = NonNullable<ReturnType<typeof viewDomains>>;
export type DomainView = DomainsView["factions"][number];
