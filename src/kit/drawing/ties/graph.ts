/** Factions and their ties, in one shape for the GM's campaign, a day in its past and a player's view. */
import type { PlayerView } from "../../../campaign/views.ts";
import { sum } from "../../../engine/arithmetic.ts";
import type { Wording } from "../../../engine/event.ts";
import type { Point } from "../../../engine/geometry.ts";
import { groupBy } from "../../../engine/group-by.ts";
import type { State } from "../../../engine/records/state.ts";
import { capital, count, figure } from "../../../engine/text/words.ts";
import { type CalendarDate, dateText, shortDate } from "../../../world/calendar/calendar.ts";
import type { Crest } from "../../../world/crests.ts";
import { sizeOf } from "../../../world/crossovers.ts";
import { FACTIONS } from "../../../world/records.ts";
import type { PastTie } from "../../../world/ties/history.ts";
import { PACTS, type Pact, type Stance, TIES, tiesInOrder } from "../../../world/ties/records.ts";
import { SPOTS } from "../../../world/ties/spots.ts";
import { Lens } from "../../../world/visibility.ts";
import { spell } from "../../../world/wording.ts";

export type LineKind = Exclude<Stance, "neutral"> | Pact["kind"];

export interface GraphFaction {
  /** For players, its name. */
  id: string;
  name: string;
  crest: Crest;
  /** Players are not told it. */
  size?: number;
  secret?: boolean;
  /** Where the GM has put it. */
  spot?: Point | undefined;
}

/** One stance or pact. Dates are as they are read. */
export interface GraphTie {
  from: string;
  to: string;
  kind: LineKind;
  secret?: boolean;
  reason?: string | undefined;
  since?: string | undefined;
  until?: string | undefined;
  amount?: number | undefined;
  favour?: string | undefined;
}

export interface Graph {
  factions: GraphFaction[];
  ties: GraphTie[];
}

const isDrawn = <T extends { kind: string }>(tie: T): tie is T & { kind: LineKind } => tie.kind !== "neutral";

/** Given `around`, only the ties of that faction. */
export function graphOf(state: State, around?: string): Graph {
  const isWanted = ({ from, to }: Record<"from" | "to", string>) => !around || from === around || to === around;
  const players = new Lens(state, null);
  const date = (day: number | null) => (day === null ? undefined : shortDate(state, day));
  const factions = state.all(FACTIONS).map(({ id, name, crest, visibility }): GraphFaction => {
    const spot = state.get(SPOTS, id);
    return {
      id,
      name,
      crest,
      size: sizeOf(state, id),
      secret: visibility === "secret",
      spot: spot && [spot.x, spot.y],
    };
  });
  const stances = tiesInOrder(state)
    .filter(isWanted)
    .map((tie) => ({
      from: tie.from,
      to: tie.to,
      kind: tie.stance,
      since: date(tie.since),
      reason: tie.because || spell(state, tie.cause as Wording),
      secret: players.sightOf(TIES, tie) === "secret",
    }));
  const pacts = state
    .all(PACTS)
    .filter(isWanted)
    .map((pact) => {
      const { from, to, kind, amount, favour } = pact;
      return {
        from,
        to,
        kind,
        amount,
        favour,
        until: date(pact.until),
        secret: players.sightOf(PACTS, pact) === "secret",
      };
    });
  return { factions, ties: [...stances.filter(isDrawn), ...pacts] };
}

/** Who knew of a tie is not kept, so none of these is marked as secret. */
export const pastTies = (state: State, past: readonly PastTie[]): GraphTie[] =>
  past
    .filter(({ from, to }) => state.get(FACTIONS, from) && state.get(FACTIONS, to))
    .map((tie) =>
      "stance" in tie
        ? { ...tie, kind: tie.stance }
        : { ...tie, until: tie.until === null ? undefined : shortDate(state, tie.until) },
    )
    .filter(isDrawn);

export function graphOfView(view: Pick<PlayerView, "factions" | "ties" | "pacts">): Graph {
  const date = (day?: CalendarDate | null) => (day ? dateText(day) : undefined);
  const sides = ({ from, to }: Record<"from" | "to", string | null>) => ({ from: from as string, to: to as string });
  const stances = view.ties.map((tie) => ({
    ...sides(tie),
    kind: tie.stance,
    reason: tie.because,
    since: date(tie.since),
  }));
  const pacts = view.pacts.map(({ kind, amount, favour, until, ...pact }) => ({
    ...sides(pact),
    kind,
    amount,
    favour,
    until: date(until),
  }));
  return {
    factions: view.factions.map(({ name, crest }) => ({ id: name, name, crest })),
    ties: [...stances.filter(isDrawn), ...pacts],
  };
}

/** The same whichever comes first. */
export const pairKey = (one: string, other: string): string =>
  JSON.stringify(one < other ? [one, other] : [other, one]);

export const LINE_NAMES: Record<LineKind, string> = {
  war: "War",
  rival: "Rival",
  friendly: "Friendly",
  ally: "Ally",
  truce: "Truce",
  vassalage: "Vassal",
  debt: "Debt",
};

export const LINE_KINDS = Object.keys(LINE_NAMES) as LineKind[];

/** What is drawn as one: a stance that both hold, one that only `from` holds, a pact, or all the debts one way. */
export interface Line {
  from: string;
  to: string;
  kind: LineKind;
  /** It points at `to`. */
  arrow: boolean;
  secret: boolean;
  /** Its terms in a few words, or nothing. */
  note: string;
  ties: GraphTie[];
}

function noteOn(ties: readonly GraphTie[]): string {
  const [{ kind, since, until }] = ties as [GraphTie];
  if (kind === "war") return since ? `Since ${since}` : "";
  if (kind === "truce") return until ? `Until ${until}` : "";
  const [owed, favours] = [sum(ties, ({ amount = 0 }) => amount), ties.filter(({ favour }) => favour).length];
  const parts = [owed > 0 && `$${figure(owed)}`, favours > 0 && (favours > 1 ? count(favours, "favour") : "a favour")];
  return owed + favours > 0 ? capital(`owes ${parts.filter(Boolean).join(" and ")}`) : "";
}

/** A secret shares no line with what is known, so that its mark is never in doubt. Only a war is one line regardless. */
function lineKey({ from, to, kind, secret }: GraphTie): string {
  const isOneWay = kind === "debt" || kind === "vassalage";
  return [kind, isOneWay && from < to, kind !== "war" && secret].join();
}

/** For each pair, its lines: stances first. */
export const linesOf = (ties: readonly GraphTie[]): Line[][] =>
  [...groupBy(ties, ({ from, to }) => pairKey(from, to)).values()].map((between) =>
    [...groupBy(between, lineKey).values()]
      .map((ties) => {
        const [{ from, to, kind }] = ties as [GraphTie];
        const arrow = kind !== "war" && kind !== "truce" && ties.every((tie) => tie.from === from);
        return { from, to, kind, arrow, secret: ties.every(({ secret }) => secret), note: noteOn(ties), ties };
      })
      .sort((a, b) => LINE_KINDS.indexOf(a.kind) - LINE_KINDS.indexOf(b.kind)),
  );
