import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import * as z from "zod";
import type { LocalHost } from "../../campaign/host/local-host.ts";
import { SaveFailure } from "../../campaign/host/store.ts";
import { mapPictureOf } from "../../campaign/map-picture.ts";
import { patchBetween } from "../../campaign/seats/patch.ts";
import { CHRONICLE_LIMITS, type SeatPage } from "../../campaign/seats/seats.ts";
import { wantsJob } from "../../campaign/seats/wanted-job.ts";
import { checked, fields, text, whole } from "../../engine/fields.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { bearer } from "../access/guards.ts";
import { hexDigest, newToken } from "../access/token.ts";
import { body, callBody, upTo } from "../api/bodies.ts";
import type { Folder } from "../folder/folder.ts";
import { Allowance } from "./allowance.ts";
import { campaignMark, occupant, seatPage } from "./page.ts";
import type { Roster, Seat } from "./roster.ts";

export const SEAT_LIMITS = { bytes: 16_000, pages: 8, burst: 40, perSecond: 10, letters: 6, lettersPerSecond: 0.2 };

const letterBody = z.strictObject({
  /** Kept until a reply comes, so that a repeat or a correction is known for one. */
  id: z.string().min(1).max(60),
  calls: z.array(callBody).max(100),
  note: text.default(""),
});
const chronicleQuery = fields({
  search: z.string().max(CHRONICLE_LIMITS.search).default(""),
  limit: whole(0, CHRONICLE_LIMITS.stories),
});

type Seated = { Variables: { seat: Seat; host: LocalHost } };

/** A refusal whose words come from the seat's own input and view, and so may be shown to it. */
class Told extends Refusal {}

async function told<T>(check: () => T | Promise<T>): Promise<T> {
  try {
    return await check();
  } catch (error) {
    throw error instanceof Refusal && !(error instanceof SaveFailure) ? new Told(error.message) : error;
  }
}

const tooMany = (c: Context) => c.json({ error: "That is too much, too fast. Wait a moment." }, 429);
const full = (c: Context) => {
  const cure = "Close one and this page will open by itself, or ask the GM for a link of your own.";
  return c.json({ error: `This link is already open on ${SEAT_LIMITS.pages} pages, which is its limit. ${cure}` }, 429);
};
const noSeat = (c: Context) =>
  c.json({ error: "This link is not a seat at the table. Ask the GM for a new one." }, 401);

/**
 * Sends the seat's page now, and a patch only when it differs: even the moment of a secret change is a secret. An open
 * Chronicle is part of the page, so that a story of any age goes from it as soon as it is hidden.
 */
async function events(c: Context<Seated>, folder: Folder, roster: Roster): Promise<Response> {
  const { seat, host } = c.var;
  const query = c.req.query("limit") ? await told(() => checked(chronicleQuery, c.req.query())) : undefined;
  if (roster.online(seat) >= SEAT_LIMITS.pages) return full(c);
  let leave = () => {};
  const left = new Promise<void>((resolve) => (leave = resolve));
  const detach = roster.attach(seat, leave);
  return streamSSE(c, async (stream) => {
    let sent: SeatPage | undefined;
    let pushing = Promise.resolve();
    const push = async () => {
      const page = await seatPage(host, seat, query);
      if (!page || !roster.holding(seat.token)) return leave();
      const patch = patchBetween(sent, page);
      sent = page;
      if (patch.length > 0) await stream.writeSSE({ data: JSON.stringify(patch) });
    };
    const queue = () => {
      pushing = pushing.then(push).catch(leave);
    };
    const unsubscribe = host.subscribe(queue);
    const onLeaving = (file: string) => file === seat.file && leave();
    folder.leaving.add(onLeaving);
    stream.onAbort(leave);
    queue();
    await left;
    folder.leaving.delete(onLeaving);
    unsubscribe();
    detach();
  });
}

async function post(c: Context<Seated>) {
  const { seat, host } = c.var;
  const { viewer, player, canSend } = occupant(await host.game(), (await host.snapshot()).state, seat);
  const { summary } = await told(async () => {
    const { id: sent, calls, note } = await body(c, letterBody);
    if (!canSend && (note || !wantsJob({ calls }))) refuse("A spectator can watch, but not send.");
    if (calls.length === 0 && !note) refuse("There is nothing to send.");
    const draft = `${seat.id}.${sent}`;
    const id = hexDigest(JSON.stringify([draft, calls, note]));
    const letter = { id, draft, seat: seat.id, viewer, player: player?.id ?? null, calls, note };
    return host.send({ kind: "post", id: newToken(), letter });
  });
  return c.json({ summary }, 200);
}

/** A player's routes. None takes a campaign's name or a viewer: the token alone decides both. */
export function seatApi(folder: Folder, roster: Roster, warn: (message: string) => void) {
  const requests = new Allowance(SEAT_LIMITS.burst, SEAT_LIMITS.perSecond);
  const letters = new Allowance(SEAT_LIMITS.letters, SEAT_LIMITS.lettersPerSecond);
  return new Hono<Seated>()
    .use(async (c, next) => {
      c.header("Cache-Control", "no-store");
      const seat = roster.holding(bearer(c));
      if (!seat || seat.kind === "gm") return noSeat(c);
      if (!requests.take(seat.id)) return tooMany(c);
      const { host } = folder.campaign(seat.file);
      if (campaignMark((await host.snapshot()).state) !== seat.campaign) return noSeat(c);
      c.set("seat", seat);
      c.set("host", host);
      return next();
    }, upTo(SEAT_LIMITS.bytes))
    .get("/events", (c) => events(c, folder, roster))
    .get("/picture", async (c) => c.json({ url: (await mapPictureOf(c.var.host, false)) ?? null }, 200))
    .post("/letters", (c) => (letters.take(c.var.seat.id) ? post(c) : tooMany(c)))
    .onError((error, c) => {
      if (error instanceof Told) return c.json({ error: error.message }, 422);
      // Any other message could name a file, a path or a record.
      if (!(error instanceof Refusal)) warn(error.stack ?? error.message);
      return c.json({ error: "The GM’s computer could not do that just now." }, 503);
    });
}
