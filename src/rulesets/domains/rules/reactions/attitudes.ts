/** How factions take what is done to them, and whom they blame. Attitudes change at once; orders are only suggested. */

import { foremost } from "../../../../engine/arithmetic.ts";
import type { Play } from "../../../../engine/command.ts";
import { fractionFor, handfulOf, mixIn, textHash } from "../../../../engine/dice/fixed-choices.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { autopilotOf } from "../../../../world/autopilot.ts";
import type { NewOption } from "../../../../world/decisions.ts";
import { FACTIONS } from "../../../../world/records.ts";
import { bondBetween, isHostile, tiesTo } from "../../../../world/ties/records.ts";
import { attitudeOf, shiftAttitude } from "../attitude.ts";
import { TABLES } from "../content.ts";
import { answered, factionOptions, offer, option, suggestionTable } from "../decisions.ts";
import { factionRef, facts, titleFacts } from "../facts.ts";
import { MONTH, STRANGERS_WEIGHED } from "../numbers.ts";
import { canBeOrdered, competitorsOf, DOMAINS, type Domain, isIdle, nameOf, type Order, orderOf } from "../records.ts";
import { offerToCombine } from "./combine.ts";
import { canGrow, growth, strike } from "./suggest.ts";

/** A busy faction is only advised to drop its own work when `pressing`, and if that is in its nature. */
function propose(draft: Draft, words: string, factions: [string, string], idea: NewOption, pressing = false): void {
  const [faction, other] = factions;
  const busy = orderOf(draft, faction);
  const { temperament } = autopilotOf(draft, faction);
  const patient = temperament === "cautious" || temperament === "builder";
  const spares = idea.call?.command === "domains.sabotage" && bondBetween(draft, faction, other);
  if (busy && idea.call) idea.call.input.replace = true;
  answered(draft, "order", faction, { type: "decision.overtaken" });
  offer(draft, "order", {
    factions,
    about: busy ? [busy.id] : [],
    words,
    values: {
      other: factionRef(other),
      attitude: attitudeOf(draft, faction, other),
      busy: busy && titleFacts(busy),
    },
    options: [idea, { key: "pass" }],
    suggested: spares || (busy && (!pressing || patient)) ? "pass" : idea.key,
  });
}

/** An order can be aimed only at a faction that has a domain. */
const canReact = (draft: Draft, domain: Domain, toward: string) =>
  !domain.veiled && canBeOrdered(draft, domain) && draft.get(DOMAINS, toward) !== undefined;

export function anger({ draft }: Play, faction: string, culprit: string): void {
  const already = !shiftAttitude(draft, faction, culprit, -1);
  const domain = draft.must(DOMAINS, faction);
  const order = orderOf(draft, faction);
  if (!canReact(draft, domain, culprit) || (order?.kind === "sabotage" && order.target === culprit)) return;
  const revenge = strike(draft, suggestionTable(draft, faction), faction, culprit);
  propose(draft, already ? "attack" : "revenge", [faction, culprit], revenge, already);
  // A forecast takes only suggested options, and this one never is.
  if (!draft.throwaway) offerToCombine(draft, culprit);
}

export function please({ draft }: Play, faction: string, benefactor: string): void {
  if (shiftAttitude(draft, faction, benefactor, 1) || !canReact(draft, draft.must(DOMAINS, faction), benefactor))
    return;
  const input = { faction, what: TABLES.favour, days: MONTH, aids: [benefactor] };
  const help = option("accept", "activity", input, { label: facts("idea.help", { target: factionRef(benefactor) }) });
  propose(draft, "favour", [faction, benefactor], help);
}

/** A weakened faction leaves room for an Idle competitor. */
export function offerOpening(draft: Draft, weakened: string, culprit: string): void {
  const rival = competitorsOf(draft, draft.must(DOMAINS, weakened)).find(
    (each) => each.id !== culprit && isIdle(draft, each) && canReact(draft, each, weakened) && canGrow(draft, each),
  );
  if (rival) propose(draft, "opening", [rival.id, weakened], growth(draft, suggestionTable(draft, rival.id), rival.id));
}

const SUSPECTS = 3;

/** An Idle opponent for preference. Every opponent is weighed, and a handful of bystanders. */
function suspectsOf(state: State, { faction, kind, target, harms, began, due }: Order): { id: string }[] {
  const opponents = new Set(target ? [target, ...harms] : harms);
  const friends = new Set<string>();
  for (const { from, stance } of tiesTo(state, faction))
    if (stance !== "neutral") (isHostile(stance) ? opponents : friends).add(from);
  // The seed breaks ties, or the first in the list would be blamed for everything.
  const seed = mixIn(textHash(kind), due - began) + state.must(DOMAINS, faction).families;
  const weigh = (id: string, name: string, opposed: number) => {
    const other = state.get(DOMAINS, id);
    if (!other || id === faction || other.veiled) return undefined;
    const feeling = opposed - Number(friends.has(id));
    return { id, score: 2 * feeling + Number(isIdle(state, other)) + fractionFor(seed, name) };
  };
  const weighed = handfulOf(state.all(FACTIONS), STRANGERS_WEIGHED, fractionFor(seed, "bystanders"), ({ id, name }) =>
    opponents.has(id) ? undefined : weigh(id, name, 0),
  );
  for (const id of opponents) {
    const opponent = weigh(id, nameOf(state, id), 1);
    if (opponent) weighed.push(opponent);
  }
  return foremost(weighed, SUSPECTS, (a, b) => b.score - a.score);
}

export function askWhoIsToBlame(draft: Draft, order: Order): void {
  const { faction } = order;
  const suspects = suspectsOf(draft, order);
  if (suspects.length === 0) return;
  const sabotage = order.kind === "sabotage";
  offer(draft, "blame", {
    factions: [faction],
    values: { order: titleFacts(order), sabotage },
    options: [...factionOptions("suspect", "blame", { faction, sabotage }, "culprit", suspects), { key: "nobody" }],
  });
}
