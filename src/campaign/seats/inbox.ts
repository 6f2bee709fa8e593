/** What seats have sent. It is kept in the head, outside the journal, so that undo never loses it. */
import type { Call } from "../../engine/command.ts";
import type { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Ordered } from "../../world/orders.ts";
import { Lens } from "../../world/visibility.ts";
import { callWith, type NamedRef, nameIn, nameThrough, orderWith, type SavedOrder, worded } from "./saved-orders.ts";

interface Envelope {
  /** The same for the same words from the same draft, so that sending again posts nothing. */
  id: string;
  seat: string;
  /** Shared by a letter and by the corrections that were sent in the belief that it had not arrived. */
  draft: string;
  /** Whose view the orders were made from: `players`, or a faction's id. */
  viewer: string;
  note: string;
}

/** A letter as it comes from a seat, with calls that have not been read yet. */
export interface Posted extends Envelope {
  /** The id of the league player who sends it. */
  player: string | null;
  calls: Call[];
}

export interface Letter extends Envelope {
  /** The faction or league player who sent it. */
  from: string | NamedRef;
  orders: SavedOrder[];
  /** The turn, order or game that it is for, as its ruleset marks that. Null where that is not known. */
  occasion: string | null;
  /** The journal entry that carried it out. While that is undone, the letter stands as it otherwise would. */
  accepted: number | null;
  /** That entry carried out other orders than these. */
  edited: boolean;
  /** What the GM said on sending it back. */
  returned: string | null;
  /** A correction has taken its place. */
  replaced: boolean;
}

/** A letter on the Desk, with everything under today's name. */
export interface WaitingLetter extends Pick<Envelope, "id" | "viewer" | "note"> {
  from: string;
  /** The league player who sent it. */
  player: string | null;
  orders: Ordered[];
  /** The orders under the names that the sender's view has, to fill the sender's form. */
  calls: Call[];
}

export type Standing = "waiting" | "accepted" | "edited" | "returned" | "replaced";

const MOST_WAITING = 5;
const MOST_ANSWERED = 10;

/** An acceptance comes first, for Redo can bring it back after any other answer. */
export function standing({ accepted, edited, returned, replaced }: Letter, seq: number): Standing {
  if (accepted !== null && accepted <= seq) return edited ? "edited" : "accepted";
  if (replaced) return "replaced";
  return returned === null ? "waiting" : "returned";
}

const waitingIn = (inbox: readonly Letter[], seq: number): Letter[] =>
  inbox.filter((letter) => standing(letter, seq) === "waiting");

export const senderLens = (state: State, { viewer }: Pick<Letter, "viewer">): Lens =>
  new Lens(state, viewer === "players" ? null : viewer);

export const senderNaming = (state: State, letter: Letter) => nameThrough(senderLens(state, letter));

export const lettersOnDesk = (inbox: readonly Letter[], seq: number, state: State): WaitingLetter[] =>
  waitingIn(inbox, seq).map((letter) => {
    const { id, viewer, note, orders } = letter;
    const from = worded(letter.from, nameIn(state));
    return {
      id,
      from,
      viewer,
      note,
      player: viewer === "players" ? from : null,
      orders: orders.map((order) => orderWith(order, nameIn(state))),
      calls: orders.map((order) => callWith(order, senderNaming(state, letter))),
    };
  });

export const hasArrived = (inbox: readonly Letter[], seq: number, id: string): boolean =>
  inbox.some((letter) => letter.id === id && standing(letter, seq) !== "replaced");

const gist = ({ orders, occasion }: Letter) =>
  JSON.stringify([occasion, orders.map((order) => callWith(order, ({ id }) => id))]);

export function withPosted(inbox: readonly Letter[], seq: number, posted: Letter): Letter[] {
  const bothOrder = ({ orders }: Letter) => orders.length > 0 && posted.orders.length > 0;
  const corrected = waitingIn(inbox, seq).filter((letter) => letter.draft === posted.draft && bothOrder(letter));
  const others = inbox
    .filter(({ id }) => id !== posted.id)
    .map((letter) => (corrected.includes(letter) ? { ...letter, replaced: true } : letter));
  const own = others.filter(({ seat }) => seat === posted.seat);
  const waiting = waitingIn(own, seq);
  if (waiting.some((letter) => bothOrder(letter) && gist(letter) === gist(posted)))
    refuse("The GM has these same orders from you already.");
  if (waiting.length >= MOST_WAITING) refuse(`The GM has ${MOST_WAITING} of yours to answer already.`);
  const old = own.filter((letter) => !waiting.includes(letter)).slice(0, -MOST_ANSWERED);
  return [...others.filter((letter) => !old.includes(letter)), posted];
}

export const waitingLetter = (inbox: readonly Letter[], seq: number, id: string): Letter =>
  waitingIn(inbox, seq).find((letter) => letter.id === id) ?? refuse("Those orders are no longer waiting.");

export const answered = (inbox: readonly Letter[], id: string, answer: Partial<Letter>): Letter[] =>
  inbox.map((letter) => (letter.id === id ? { ...letter, ...answer } : letter));

/** New entries take the numbers of those that were undone, so no letter may go on pointing at one. */
export const forgetUndone = (inbox: readonly Letter[], seq: number): Letter[] =>
  inbox.map((letter) => (letter.accepted !== null && letter.accepted > seq ? { ...letter, accepted: null } : letter));
