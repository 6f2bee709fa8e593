/** What seats have sent. It is kept in the head, outside the journal, so that undo never loses it. */
import { refuse } from "../engine/refusal.ts";
import type { Ordered } from "../world/orders.ts";

export interface Posted {
  id: string;
  seat: string;
  /** What the GM calls the seat. */
  from: string;
  /** Whose view the orders were made from: `players`, or a faction's id. */
  viewer: string;
  player: string | null;
  orders: Ordered[];
  note: string;
}

export interface Letter extends Posted {
  /** The journal entry that carried it out. While that is undone, the letter is waiting again. */
  accepted: number | null;
  /** What the GM said on sending it back. */
  returned: string | null;
}

const MOST_WAITING = 5;
const MOST_ANSWERED = 10;

export function standing({ accepted, returned }: Letter, seq: number): "waiting" | "accepted" | "returned" {
  if (returned !== null) return "returned";
  return accepted !== null && accepted <= seq ? "accepted" : "waiting";
}

export const waitingIn = (inbox: readonly Letter[], seq: number): Letter[] =>
  inbox.filter((letter) => standing(letter, seq) === "waiting");

export function withPosted(inbox: readonly Letter[], seq: number, posted: Posted): Letter[] {
  const own = inbox.filter(({ seat }) => seat === posted.seat);
  const waiting = waitingIn(own, seq);
  if (waiting.length >= MOST_WAITING) refuse(`The GM has ${MOST_WAITING} of yours to answer already.`);
  const old = own.filter((letter) => !waiting.includes(letter)).slice(0, -MOST_ANSWERED);
  return [...inbox.filter((letter) => !old.includes(letter)), { ...posted, accepted: null, returned: null }];
}

export const waitingLetter = (inbox: readonly Letter[], seq: number, id: string): Letter =>
  waitingIn(inbox, seq).find((letter) => letter.id === id) ?? refuse("Those orders are no longer waiting.");

export const answered = (inbox: readonly Letter[], id: string, answer: Partial<Letter>): Letter[] =>
  inbox.map((letter) => (letter.id === id ? { ...letter, ...answer } : letter));

/** New entries take the numbers of those that were undone, so no letter may go on pointing at one. */
export const forgetUndone = (inbox: readonly Letter[], seq: number): Letter[] =>
  inbox.map((letter) => (letter.accepted !== null && letter.accepted > seq ? { ...letter, accepted: null } : letter));
