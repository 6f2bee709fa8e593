import { pagedKind, type State } from "../../engine/records/state.ts";
import { today } from "../calendar/calendar.ts";
import { defineKind, defineLink, type RecordOf } from "../kinds/define.ts";
import { field, type Visibility } from "../kinds/fields.ts";
import { FACTIONS } from "../records.ts";
import type { TieChange } from "../schema.ts";
import type { Lens } from "../visibility.ts";
import { sightWithFaction, WITH_FACTION } from "../with-faction.ts";

export const STANCES = ["war", "rival", "neutral", "friendly", "ally"] as const;
export type Stance = (typeof STANCES)[number];

export const PACT_KINDS = ["truce", "vassalage", "debt"] as const;
export const USUAL_TRUCE = "6m";
export const MOST_OWED = 1_000_000_000_000;

const side = field.ref(FACTIONS, { seen: "known" });
/** Null for what is older than the campaign. */
const since = field.optionalDay({ seen: "open" });

const knowsBoth = (lens: Lens, ...factions: string[]) => factions.every((id) => lens.find(FACTIONS.name, id));

/** A faction's player always knows whether it is at war. */
const isOwnWar = (lens: Lens, { from, to, stance }: { from: string; to: string; stance: Stance }) =>
  stance === "war" && (lens.faction === from || lens.faction === to);

/** One faction's stance toward another. With no record it is neutral. */
export const TIES = defineLink("tie", {
  noun: "tie",
  fields: {
    from: side,
    to: side,
    stance: field.choice(STANCES, { seen: "known", alwaysWritten: true }),
    because: field.text({ about: "Why, in your words", seen: "open" }),
    /** The headline of the story that brought it about. It can name secrets. */
    cause: field.wording(),
    /** The id of that story. */
    story: field.story(),
    /** The day of its latest cause. */
    since,
    /** In a war, the last day on which either side gained anything. */
    gained: field.optionalDay(),
    /** It is a rivalry that the app began. */
    fades: field.flag(),
    visibility: field.visibility("known tells players the stance; open, your reason too"),
  },
  sight(lens, { from, to, stance, visibility }): Visibility {
    const sight = visibility === "secret" && isOwnWar(lens, { from, to, stance }) ? "known" : visibility;
    return sight !== "secret" && knowsBoth(lens, from, to) ? sight : "secret";
  },
});
export type Tie = RecordOf<typeof TIES>;

/** The stance that the players knew before it changed in secret, under its tie's id. No rule reads it. */
export const LAST_KNOWN = defineLink("lastKnownTie", {
  noun: "stance that players last knew",
  fields: {
    from: side,
    to: side,
    stance: TIES.fields.stance,
    because: TIES.fields.because,
    since,
    visibility: TIES.fields.visibility,
  },
  sight(lens, { from, to, stance, visibility }): Visibility {
    return knowsBoth(lens, from, to) && !isOwnWar(lens, { from, to, stance }) ? visibility : "secret";
  },
});

/** `from` is the vassal or the debtor. A truce binds both alike. */
export const PACTS = defineKind("pact", {
  noun: "pact",
  fields: {
    kind: field.choice(PACT_KINDS, { seen: "known", alwaysWritten: true }),
    from: side,
    to: side,
    since,
    /** For a truce, the day on which it runs out. */
    until: field.optionalDay({ seen: "open" }),
    amount: field.money(0, MOST_OWED, { seen: "open" }),
    favour: field.text({ seen: "open" }),
    visibility: field.visibility("known tells players that there is one; open, its terms too"),
    withFaction: WITH_FACTION,
  },
  check: ({ from, to }) => from !== to || "A pact is between two different factions.",
  // One typed on a sheet is read by that faction's player, and a liege also by whoever reads the sheet.
  sight(lens, { kind, from, to, visibility, withFaction }): Visibility {
    if (!knowsBoth(lens, from, to)) return "secret";
    return from === lens.faction || (to === lens.faction && !withFaction)
      ? "open"
      : sightWithFaction(lens, { visibility, withFaction: withFaction && kind !== "debt" }, [from]);
  },
});
export type Pact = RecordOf<typeof PACTS>;

/** Each change to a stance or pact, for reading the past. */
export const TIE_CHANGES = pagedKind<TieChange>("tieChange");

export const tieId = (from: string, to: string): string => `${from}>${to}`;

export const tiesFrom = (state: State, faction: string) => state.where(TIES, "from", faction);
export const tiesTo = (state: State, faction: string) => state.where(TIES, "to", faction);

/** In the order of the list of factions. */
export function inOrder<T extends Pick<Tie, "from" | "to">>(state: State, ties: readonly T[]): T[] {
  const rank = (faction: string) => state.must(FACTIONS, faction).rank;
  return ties.toSorted((a, b) => rank(a.from) - rank(b.from) || rank(a.to) - rank(b.to));
}

export const tiesInOrder = (state: State): Readonly<Tie>[] => inOrder(state, state.all(TIES));

export function stanceOf(state: State, from: string, to: string): Stance {
  for (const tie of tiesFrom(state, from)) if (tie.to === to) return tie.stance;
  return "neutral";
}

/** Those toward which a faction has this stance. */
export const thoseWith = (state: State, faction: string, stance: Stance): string[] =>
  tiesFrom(state, faction)
    .filter((tie) => tie.stance === stance)
    .map((tie) => tie.to);

export const isHostile = (stance: Stance): boolean => stance === "war" || stance === "rival";
export const isFriendly = (stance: Stance): boolean => stance === "friendly" || stance === "ally";

const partiesOf = ({ from, to }: Pact) => [from, to];

export const pactsOf = (state: State, faction: string) => state.filed(PACTS, partiesOf, faction);

export const pactsBetween = (state: State, one: string, other: string): Readonly<Pact>[] =>
  pactsOf(state, one).filter(({ from, to }) => from === other || to === other);

export const truceBetween = (state: State, one: string, other: string): Readonly<Pact> | undefined =>
  pactsBetween(state, one, other).find(({ kind, until }) => kind === "truce" && (until ?? 0) > today(state));

export const vassalageOf = (state: State, faction: string): Readonly<Pact> | undefined =>
  pactsOf(state, faction).find(({ kind, from }) => kind === "vassalage" && from === faction);

export const liegeOf = (state: State, faction: string): string | null => vassalageOf(state, faction)?.to ?? null;

/** What a faction owes, oldest first. */
export const debtsOf = (state: State, faction: string): Readonly<Pact>[] =>
  pactsOf(state, faction).filter(({ kind, from }) => kind === "debt" && from === faction);

export type Bond = "truce" | "vassalage" | "alliance";

/** What an attack by `actor` on `target` would break. */
export function bondBetween(state: State, actor: string, target: string): Bond | undefined {
  let bound = false;
  for (const { kind, from, to, until } of pactsOf(state, actor)) {
    if (from !== target && to !== target) continue;
    if (kind === "truce" && (until ?? 0) > today(state)) return "truce";
    bound ||= kind === "vassalage";
  }
  if (bound) return "vassalage";
  return stanceOf(state, actor, target) === "ally" ? "alliance" : undefined;
}
