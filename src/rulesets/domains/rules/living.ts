/** What the living world does to a domain, by the GM's power to set its numbers. */
import { sum } from "../../../engine/arithmetic.ts";
import type { Play } from "../../../engine/command.ts";
import type { Draft } from "../../../engine/records/draft.ts";
import { tellAnswer } from "../../../world/crossovers.ts";
import { decisionsOn, raise } from "../../../world/decisions.ts";
import { fortuneOf } from "../../../world/fate/fortunes.ts";
import type { Followers } from "../../../world/notices.ts";
import { isHostile, liegeOf, stanceOf, thoseWith, truceBetween } from "../../../world/ties/records.ts";
import { moneyOwedBy } from "./debts.ts";
import { answered, option } from "./decisions.ts";
import { eventOf, factionRef, facts } from "./facts.ts";
import { MOST, SEASON, STARTER_FAMILIES, share } from "./numbers.ts";
import { cancelOrder } from "./orders/give.ts";
import { DOMAINS, type Domain, domainsOf, orderOf, roomToGrow, SETTLEMENTS, seatedIn } from "./records.ts";
import { earn } from "./sheets/changes.ts";

/** Those who come from elsewhere swell its seat, so that it is never greater than its town. */
function addFamilies(draft: Draft, faction: string, more: number): void {
  const domain = draft.edit(DOMAINS, faction);
  domain.families = Math.min(MOST.families, domain.families + more);
  const town = draft.get(SETTLEMENTS, domain.capital ?? "");
  if (town && town.families < domain.families)
    draft.patch(SETTLEMENTS, town.id, { families: domain.families, ruined: false });
}

function pay(draft: Draft, from: string, to: string | null, amount: number): void {
  if (draft.get(DOMAINS, from)) draft.edit(DOMAINS, from).treasury -= amount;
  if (to && draft.get(DOMAINS, to)) earn(draft, to, amount);
}

const isAtWar = (draft: Draft, { id }: Domain) =>
  thoseWith(draft, id, "war").some((enemy) => !truceBetween(draft, id, enemy));

function driftBack({ draft, table }: Play, domain: Domain): void {
  const { id, capital, families, best } = domain;
  if (!capital || families >= best || fortuneOf(draft, id) === "underground") return;
  if (draft.get(SETTLEMENTS, capital)?.ruined || seatedIn(draft, capital).some((each) => isAtWar(draft, each))) return;
  const gain = Math.min(roomToGrow(draft, domain), Math.ceil(((best - families) * SEASON.drift) / 100));
  if (gain === 0) return;
  draft.edit(DOMAINS, id).families += gain;
  table.emit(() => eventOf(id, { key: "drift", weight: 1, place: capital, values: { gain } }));
}

function payTribute({ draft, table }: Play, { id, treasury }: Domain): void {
  const [liege, amount] = [liegeOf(draft, id), share(treasury, SEASON.tribute)];
  if (!liege || amount === 0 || fortuneOf(draft, id) !== "vassal") return;
  pay(draft, id, liege, amount);
  table.emit(() => eventOf(id, { key: "tribute", weight: 1, target: liege, values: { amount } }));
}

/** It offers to repay one creditor with whom it has no quarrel, when that leaves it half of its money. */
function offerToRepay(draft: Draft, faction: string): void {
  const debts = moneyOwedBy(draft, faction);
  const owedTo = (lender: string) => sum(debts, ({ to, amount }) => (to === lender ? amount : 0));
  const { treasury } = draft.must(DOMAINS, faction);
  const lender = debts.find(({ to }) => 2 * owedTo(to) <= treasury && !isHostile(stanceOf(draft, faction, to)))?.to;
  if (!lender || decisionsOn(draft, "domains", "repay", faction).length > 0) return;
  const roles = { actor: factionRef(faction), target: factionRef(lender) };
  raise(draft, {
    source: "domains",
    topic: "repay",
    factions: [faction, lender],
    about: [faction],
    forPlayer: true,
    automatic: true,
    facts: { type: "domains.ask.repay", roles, values: { owed: owedTo(lender), treasury } },
    options: [option("repay", "repay", { faction, lender }), { key: "pass" }],
    suggested: "repay",
  });
}

export const followsTheWorld: Followers = {
  goal({ draft }, { faction, reworded }) {
    if (!reworded && draft.get(DOMAINS, faction)?.headway) draft.edit(DOMAINS, faction).headway = 0;
  },

  fortune({ draft }, { faction }) {
    if (!draft.get(DOMAINS, faction)) return;
    const [order, gone] = [orderOf(draft, faction), fortuneOf(draft, faction) === "gone"];
    if (gone && order) cancelOrder(draft, order);
    if (gone) answered(draft, "order", faction, { type: "decision.withdrawn" });
    draft.patch(DOMAINS, faction, gone ? { veiled: true, families: 0, best: 0 } : { veiled: false });
  },

  resize(play, { faction, size, only, victor }) {
    const { draft } = play;
    const { families } = draft.get(DOMAINS, faction) ?? {};
    if (families === undefined || (only && only !== "domains")) return;
    const [least = 0, next = Number.POSITIVE_INFINITY] = STARTER_FAMILIES.slice(size - 1);
    const change = families < least ? least - families : Math.min(0, next - 1 - families);
    if (change !== 0) addFamilies(draft, faction, change);
    // It starts again from here, and is not taken to be spent for what it once was.
    draft.edit(DOMAINS, faction).best = Math.min(draft.must(DOMAINS, faction).best, 4 * (families + change));
    if (change !== 0)
      tellAnswer(
        play,
        faction,
        change > 0,
        change > 0 ? facts("joined", { gain: change }) : facts("deserted", { lost: -change }),
      );
    if (!victor || change >= 0 || draft.get(DOMAINS, victor)?.veiled !== false) return;
    addFamilies(draft, victor, -change);
    tellAnswer(play, victor, true, facts("joined", { gain: -change }));
  },

  merge({ draft }, { faction, into }) {
    const { families = 0, treasury = 0 } = draft.get(DOMAINS, faction) ?? {};
    if (!draft.get(DOMAINS, into)) return;
    addFamilies(draft, into, families);
    pay(draft, faction, into, treasury);
  },

  payment: ({ draft }, { from, to, amount }) => pay(draft, from, to, amount),

  season(play) {
    for (const { id, veiled } of domainsOf(play.draft)) {
      if (veiled) continue;
      driftBack(play, play.draft.must(DOMAINS, id));
      payTribute(play, play.draft.must(DOMAINS, id));
      offerToRepay(play.draft, id);
    }
  },
};
