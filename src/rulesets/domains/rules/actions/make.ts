import { foremost, sum } from "../../../../engine/arithmetic.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { autoplays } from "../../../../world/autopilot.ts";
import { today } from "../../../../world/calendar/calendar.ts";
import { FACTIONS } from "../../../../world/records.ts";
import { isHostile, PACTS, stanceOf, tiesTo } from "../../../../world/ties/records.ts";
import { ATTITUDE_IN } from "../attitude.ts";
import { moneyOwedBy, reduceDebt } from "../debts.ts";
import { answered, factionOptions, offer, option } from "../decisions.ts";
import { facts, type Values } from "../facts.ts";
import { dollars, LEAST_LOAN, MAKE, type SaveResult, share } from "../numbers.ts";
import type { OrderInput } from "../orders/inputs.ts";
import { rollEvent } from "../reactions/events.ts";
import { DOMAINS, type Domain, nameOf, ORDERS, type Order } from "../records.ts";
import { loseFamilies } from "../sheets/changes.ts";
import { type Action, type Estimate, fumbleMeans, type Terms } from "./action.ts";

const labourDays = (unpaid: number, families: number) =>
  families === 0 ? 0 : Math.ceil((unpaid * MAKE.labour) / families);
const leastDays = (value: number) => Math.max(1, Math.ceil(value / MAKE.mostADay));

/** Cash comes off the labour, but not off the least time that so much value takes. */
export const makeDays = (value: number, cash: number, families: number): number =>
  Math.max(labourDays(value - cash, families), leastDays(value));

export const workOf = ({ what }: Terms) => what || facts("work");

export function estimateMake(state: State, actor: Domain, { what, value, cash = 0 }: OrderInput<"make">): Estimate {
  if (cash > value) refuse(`${dollars(cash)} in cash is more than its whole value of ${dollars(value)}.`);
  if (actor.families === 0 && cash < value) {
    refuse(`${nameOf(state, actor.id)} has no Families to do the work, so it must pay all ${dollars(value)} in cash.`);
  }
  const { families } = actor;
  const labour = labourDays(value - cash, families);
  const steps = [
    labour > 0
      ? facts("working.labour", { value, cash, rate: MAKE.labour, families, days: labour })
      : facts("working.paid"),
    facts("working.least", { rate: MAKE.mostADay, days: leastDays(value) }),
  ];
  return { terms: { what, value, cash }, cost: cash, days: makeDays(value, cash, families), steps };
}

const overrunOf = ({ value }: Terms, result: SaveResult) => share(value, MAKE.overrun[result] ?? 0);

/** Two that could pay, the friendly first and then the rich. */
function lendersFor(state: State, { faction, needed }: Order): Readonly<Domain>[] {
  const attitudes = new Map(tiesTo(state, faction).map(({ from, stance }) => [from, ATTITUDE_IN[stance]]));
  const warmth = ({ id }: Domain) => Number(attitudes.get(id) === "friendly");
  const rank = ({ id }: Domain) => state.must(FACTIONS, id).rank;
  const able = state
    .all(DOMAINS)
    .filter(
      (each) => each.treasury >= needed && each.id !== faction && !each.veiled && attitudes.get(each.id) !== "hostile",
    );
  return foremost(able, 2, (a, b) => warmth(b) - warmth(a) || b.treasury - a.treasury || rank(a) - rank(b));
}

function askForLoan(draft: Draft, order: Order): void {
  const { faction, needed } = order;
  const days = makeDays(needed, 0, draft.must(DOMAINS, faction).families);
  const lenders = lendersFor(draft, order);
  // A player's money is never lent for them.
  const mayAsk = ({ id }: Domain) => autoplays(draft, id, true) && !isHostile(stanceOf(draft, faction, id));
  const hasNeed =
    needed >= LEAST_LOAN &&
    draft.must(DOMAINS, faction).treasury < 2 * needed &&
    moneyOwedBy(draft, faction).length === 0;
  const willing = hasNeed ? lenders.findIndex(mayAsk) : -1;
  offer(draft, "loan", {
    factions: [faction],
    about: [order.id],
    values: { needed, due: order.due, what: workOf(order), days },
    options: [
      ...factionOptions("lender", "loan", { faction }, "lender", lenders),
      option("none", "extend", { faction }),
    ],
    suggested: willing < 0 ? "none" : `lender${willing + 1}`,
  });
}

/** The question names the work and the last day for a loan, so it is put again when either changes. */
export function askAgainForLoan(draft: Draft, order: Order): void {
  if (order.stage !== "overrun") return;
  answered(draft, "loan", order.faction, { type: "decision.overtaken" });
  askForLoan(draft, order);
}

export const make: Action = {
  obstacle: () => undefined,

  means(state, order, result) {
    if (result === "fumble") return `Not built. ${fumbleMeans(state, order.faction)}, and an event`;
    const needed = overrunOf(order, result);
    if (needed > 0) return `${dollars(needed)} still needed (${MAKE.overrun[result]}%)`;
    return result === "crit" ? "Built, and its debts cleared" : "Built";
  },

  resolve(play, order, result) {
    const { draft } = play;
    const { faction } = order;
    const tell = (key: string, weight: number, values: Values) => () => ({
      key: `make.${key}`,
      weight,
      values: { value: order.value, work: workOf(order), ...values },
    });
    if (result === "fumble") {
      const lost = loseFamilies(draft, faction);
      rollEvent(play, faction);
      return tell("fumble", 4, { lost });
    }
    const needed = overrunOf(order, result);
    if (needed > 0) {
      askForLoan(draft, draft.patch(ORDERS, order.id, { stage: "overrun", needed, due: today(draft) + MAKE.loanDays }));
      return tell("overrun", 2, { needed });
    }
    const debts = result === "crit" ? order.debts.map((id) => draft.must(PACTS, id)) : [];
    const cleared = sum(debts, ({ amount }) => amount);
    for (const debt of debts) reduceDebt(draft, debt);
    return tell("done", 3, { made: order.what, cleared });
  },
};
