/** What the library offers of this ruleset, as `domains`. */
export { daysLeft, dueOrders, titleOf } from "./due.ts";
export { levelOf } from "./numbers.ts";
export { type OrderInput, type Plan, planOrder } from "./orders.ts";
export { attitudeOf, DEBTS, DOMAINS, ORDERS, orderOf, realmTree, SETTLEMENTS } from "./records.ts";
export { type Outlook, outlookOf } from "./resolve.ts";
export { saveOdds } from "./save.ts";
export type { Army, Debt, Domain, Order, Settlement } from "./schema.ts";
