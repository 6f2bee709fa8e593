/** A world file's ties and pacts. */
import type * as z from "zod";
import { fields, flag, listOf, money, name, oneOf, text } from "../../engine/fields.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { CALENDAR, comingDay, dateOf } from "../../world/calendar/calendar.ts";
import { filledIn, type Reader } from "../../world/file-part.ts";
import { date, id, visibility } from "../../world/inputs.ts";
import { FACTIONS, factionNamed } from "../../world/records.ts";
import { addDebt, makeTruce, setLiege } from "../../world/ties/pacts.ts";
import {
  inOrder,
  LAST_KNOWN,
  liegeOf,
  MOST_OWED,
  PACT_KINDS,
  PACTS,
  STANCES,
  TIES,
  tieId,
  tiesInOrder,
} from "../../world/ties/records.ts";
import { SPOTS } from "../../world/ties/spots.ts";
import { setStance } from "../../world/ties/stances.ts";
import { spell, typedWords } from "../../world/wording.ts";

const dated = { since: date.optional(), visibility: visibility.optional() };

const tie = fields({
  from: name,
  to: name,
  stance: oneOf(STANCES),
  mutual: flag.optional(),
  because: text.optional(),
  cause: text.optional(),
  fades: flag.optional(),
  gained: date.optional(),
  ...dated,
});

const lastKnownTie = fields({ from: name, to: name, stance: oneOf(STANCES), because: text.optional(), ...dated });

const pact = fields({
  kind: oneOf(PACT_KINDS),
  between: listOf(name, 2).optional(),
  from: name.optional(),
  to: name.optional(),
  until: date.optional(),
  amount: money(0, MOST_OWED).optional(),
  favour: text.optional(),
  ...dated,
  withFaction: flag.optional(),
  id: id.optional(),
});

export const tieKeys = {
  ties: listOf(tie, LIMITS.worldFileItems).default([]),
  lastKnownTies: listOf(lastKnownTie, LIMITS.worldFileItems).default([]),
  pacts: listOf(pact, LIMITS.worldFileItems).default([]),
};

function readTie({ draft, day }: Reader, given: z.output<typeof tie>, typed: Set<string>): void {
  const { stance, because, visibility, mutual } = given;
  const sides = [factionNamed(draft, given.from), factionNamed(draft, given.to)] as const;
  for (const [from, to] of mutual ? [sides, [sides[1], sides[0]] as const] : [sides]) {
    const id = tieId(from.id, to.id);
    const [old, other] = [draft.get(TIES, id)?.stance, draft.get(TIES, tieId(to.id, from.id))?.stance];
    if (typed.has(id)) refuse(`The stance of ${from.name} toward ${to.name} is given twice.`);
    const clash = stance === "war" ? typed.has(tieId(to.id, from.id)) && other !== "war" : old === "war";
    if (clash) refuse(`War is mutual, so ${from.name} and ${to.name} must both be at war, or neither.`);
    typed.add(id);
    setStance(draft, from.id, to.id, stance, { because: because ?? "", visibility: visibility ?? "secret" });
    const since = given.since || given.fades ? day(given.since) : null;
    const terms = {
      since,
      gained: given.gained && day(given.gained),
      cause: typedWords(given.cause ?? ""),
      fades: given.fades,
    };
    if (draft.get(TIES, id)) draft.patch(TIES, id, terms);
    if (stance === "war" && !typed.has(tieId(to.id, from.id))) draft.patch(TIES, tieId(to.id, from.id), terms);
  }
}

function readLastKnown({ draft, day }: Reader, given: z.output<typeof lastKnownTie>): void {
  const { stance, because = "", since, visibility = "known" } = given;
  const [from, to] = [factionNamed(draft, given.from), factionNamed(draft, given.to)];
  if (from.id === to.id) refuse(`${from.name} can have no stance toward itself.`);
  const sides = { id: tieId(from.id, to.id), from: from.id, to: to.id };
  draft.adopt(LAST_KNOWN, { ...sides, stance, because, since: since ? day(since) : null, visibility });
}

function readPact(reader: Reader, given: z.output<typeof pact>): void {
  const { draft, day } = reader;
  const { kind, between = [], until, amount, favour, visibility, withFaction } = given;
  const [one = given.from, other = given.to] = between;
  if (!one || !other) refuse(`A ${kind} needs two factions: give “between”, or “from” and “to”.`);
  const [from, to] = [factionNamed(draft, one), factionNamed(draft, other)];
  if (kind !== "debt" && (amount || favour)) refuse("Only a debt has an amount or a favour.");
  if (kind !== "truce" && until) refuse("Only a truce runs out.");
  const terms = { id: reader.id(given.id), since: given.since ? day(given.since) : null, visibility, withFaction };
  if (kind === "truce") {
    const last = until ?? refuse("A truce needs “until”: the day on which it runs out.");
    makeTruce(draft, from.id, to.id, { ...terms, until: comingDay(draft, last) });
  } else if (kind === "debt") {
    if (!amount && !favour) refuse("A debt needs an “amount” or a “favour”.");
    addDebt(draft, from.id, to.id, { ...terms, amount, favour });
  } else {
    if (liegeOf(draft, from.id)) refuse(`${from.name} already has a liege.`);
    setLiege(draft, from.id, to.id, terms);
  }
}

/** Returns what to do once the rulesets have been read: a tie or pact that one of them gave in short has no date. */
export function readTies(reader: Reader, given: z.output<z.ZodObject<typeof tieKeys>>): () => void {
  const [{ draft }, { ties, lastKnownTies, pacts }] = [reader, given];
  const typed = new Set<string>();
  for (const [at, each] of ties.entries()) reader.at(["ties", at], () => readTie(reader, each, typed));
  for (const [at, each] of lastKnownTies.entries()) reader.at(["lastKnownTies", at], () => readLastKnown(reader, each));
  for (const [at, each] of pacts.entries()) reader.at(["pacts", at], () => readPact(reader, each));
  const listed = new Set([...draft.all(TIES), ...draft.all(PACTS)].map(({ id }) => id));
  return () => {
    for (const { id } of draft.all(TIES)) if (!listed.has(id)) draft.patch(TIES, id, { since: null, fades: false });
    for (const { id } of draft.all(PACTS)) if (!listed.has(id)) draft.patch(PACTS, id, { since: null });
  };
}

export function writeSpot(state: State, faction: string): object {
  const spot = state.get(SPOTS, faction);
  return spot ? { spot: { x: spot.x, y: spot.y } } : {};
}

export function writeTies(state: State): object {
  const faction = (id: string) => state.must(FACTIONS, id);
  const date = (day: number | null) => day !== null && dateOf(state.one(CALENDAR), day);
  return filledIn({
    ties: tiesInOrder(state).map(({ from, to, stance, because, cause, since, gained, fades, visibility }) => ({
      from: faction(from).name,
      to: faction(to).name,
      stance,
      ...filledIn({ because, cause: spell(state, cause), since: date(since), gained: date(gained), fades }),
      ...(visibility !== "secret" && { visibility }),
    })),
    lastKnownTies: inOrder(state, state.all(LAST_KNOWN)).map(({ from, to, stance, because, since, visibility }) =>
      filledIn({ from: faction(from).name, to: faction(to).name, stance, because, since: date(since), visibility }),
    ),
    pacts: state.all(PACTS).map(({ kind, from, to, since, until, amount, favour, visibility, withFaction, id }) => {
      const [one, other] = [faction(from).name, faction(to).name];
      const sides = kind === "truce" ? { between: [one, other], until: date(until) } : { from: one, to: other };
      const terms = { amount: amount > 0 && amount, favour, since: date(since) };
      return filledIn({ kind, ...sides, ...terms, visibility: visibility !== "secret" && visibility, withFaction, id });
    }),
  });
}
