import { randomUUID } from "node:crypto";
import { basename, dirname } from "node:path";
import type { Seating } from "../../src/campaign/seats/seats.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { openCampaign } from "../../src/library/open.ts";
import { FACTIONS, PLACES } from "../../src/world/records.ts";
import { LARGE, USUAL } from "../campaigns.ts";
import { type Group, ms, type Row, underMs } from "../row.ts";
import { withServer } from "../server.ts";
import { percentile } from "../timing.ts";
import { makeWholeWorld } from "../whole-world.ts";

const SEATS = 20;

/** They take turns. Every seat sees each, and the last two reach into most parts of a view. */
const UPDATES = [
  (words: string) => ({ command: "story.add", input: { headline: words, visibility: "open" } }),
  (words: string, { faction }: Subjects) => ({
    command: "faction.edit",
    input: { faction, name: words, visibility: "open" },
  }),
  (words: string, { place }: Subjects) => ({
    command: "place.edit",
    input: { place, name: words, visibility: "open" },
  }),
];
type Subjects = Record<"faction" | "place", string | undefined>;

/** Resolves once the stream has carried `text`. */
async function hear(stream: ReadableStreamDefaultReader<string>, text: string): Promise<void> {
  for (let heard = ""; !heard.includes(text); ) {
    const { value, done } = await stream.read();
    if (done) throw new Error("A seat's stream ended");
    heard = heard.slice(-text.length) + value;
  }
}

/**
 * From the GM's request until the last seat has the change, on a server with a heap of 512 MB. The seats are of as
 * many different factions as there are.
 */
async function timeUpdates(path: string, seated: number, updates: number): Promise<number> {
  const campaign = await openCampaign(path);
  const { state } = await campaign.snapshot();
  const factions = state.all(FACTIONS);
  const subjects = { faction: factions[0]?.id, place: state.all(PLACES)[0]?.id };
  await campaign.close();
  const streams: ReadableStreamDefaultReader<string>[] = [];

  async function play({ origin, searchParams }: URL): Promise<number> {
    const post = async (route: string, payload: object) => {
      const url = `${origin}/api/campaigns/${basename(path, ".meanwhile")}/${route}`;
      const headers = { authorization: `Bearer ${searchParams.get("token")}` };
      return (await fetch(url, { method: "POST", headers, body: JSON.stringify(payload) })).json();
    };
    for (let at = 0; at < seated; at++) {
      const { seats }: Seating = await post("seats", { kind: "faction", of: factions[at % factions.length]?.id });
      const headers = { authorization: `Bearer ${seats.at(-1)?.link.split(":").at(-1)}` };
      const { body } = await fetch(`${origin}/seat/events`, { headers });
      if (body) streams.push(body.pipeThrough(new TextDecoderStream()).getReader());
    }
    if (seated === LIMITS.seats) {
      const { error = "" } = await post("seats", { kind: "spectator" });
      if (!error.includes(`${LIMITS.seats} seats`)) throw new Error("A seat past the limit was not refused by name");
    }
    const times: number[] = [];
    for (let nth = 0; nth < updates; nth++) {
      const words = `Update ${nth} of many`;
      const started = performance.now();
      const request = { kind: "command", ...UPDATES[nth % UPDATES.length]?.(words, subjects), id: words };
      await Promise.all([post("send", request), ...streams.map((stream) => hear(stream, words))]);
      times.push(performance.now() - started);
    }
    await Promise.all(streams.map((stream) => stream.cancel()));
    return percentile(times, 95);
  }

  return withServer(dirname(path), (link) => play(new URL(link)), ["--max-old-space-size=512"]);
}

export const seats: Group = async (workshop) => {
  const rows: Row[] = [];
  for (const [name, size] of Object.entries({ usual: USUAL, large: LARGE })) {
    const world = () => workshop.campaign(size, (path) => makeWholeWorld(path, size, randomUUID()));
    const time = async (seated: number, updates: number) => timeUpdates(await world(), seated, updates);
    rows.push(underMs(`An update reaching ${SEATS} seats, p95, ${name}`, await time(SEATS, 60), 100));
    rows.push({
      work: `An update reaching ${LIMITS.seats} seats, p95, ${name}`,
      figure: ms(await time(LIMITS.seats, 9)),
    });
  }
  return rows;
};
