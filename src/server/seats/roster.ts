import { join } from "node:path";
import * as z from "zod";
import { SEAT_KINDS } from "../../campaign/seats.ts";
import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";
import { readPrivate, writePrivate } from "../private-file.ts";
import { hexDigest, newToken } from "../token.ts";

const seatSchema = z.object({
  id: z.string(),
  token: z.string().min(22),
  kind: z.enum(SEAT_KINDS),
  of: z.string().optional(),
  file: z.string(),
  /** Tells its campaign from a later one in a file of the same name. */
  campaign: z.string(),
});

export type Seat = z.infer<typeof seatSchema>;

const SEATS_FILE = ".seats";

/** The seats of a folder. They are kept apart from the campaigns, so that no copy, backup or export holds a token. */
export class Roster {
  private readonly path: string;
  /** By the token's digest, so that a look-up takes no longer for a near miss. */
  private readonly seats = new Map<string, Seat>();
  private readonly streams = new Map<string, Set<() => void>>();

  constructor(folder: string) {
    this.path = join(folder, SEATS_FILE);
    try {
      const saved = z.array(seatSchema).parse(JSON.parse(readPrivate(this.path) || "[]"));
      for (const seat of saved) this.seats.set(hexDigest(seat.token), seat);
    } catch {
      refuse(`${this.path} is damaged. Delete it, and invite the players again.`);
    }
  }

  all(): Seat[] {
    return [...this.seats.values()];
  }

  holding(token: string | undefined): Seat | undefined {
    return this.seats.get(hexDigest(token ?? ""));
  }

  add(given: Omit<Seat, "id" | "token">): Seat {
    if (this.seats.size >= LIMITS.seats) refuse(`A folder is limited to ${LIMITS.seats} seats. Revoke some first.`);
    const seat = { ...given, id: newToken(9), token: newToken() };
    writePrivate(this.path, JSON.stringify([...this.all(), seat]));
    this.seats.set(hexDigest(seat.token), seat);
    return seat;
  }

  /** Its pages are cut off at once, even if the file cannot be written. */
  revoke(seat: Seat): void {
    this.seats.delete(hexDigest(seat.token));
    for (const end of this.streams.get(seat.id) ?? []) end();
    writePrivate(this.path, JSON.stringify(this.all()));
  }

  /** Notes an open stream and the way to end it. Returns the way to forget it. */
  attach(seat: Seat, end: () => void): () => void {
    const open = this.streams.get(seat.id) ?? new Set();
    this.streams.set(seat.id, open.add(end));
    return () => open.delete(end);
  }

  online(seat: Seat): number {
    return this.streams.get(seat.id)?.size ?? 0;
  }
}
