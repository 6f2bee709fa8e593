import { basename, dirname } from "node:path";
import type { Seating } from "../../src/campaign/seats.ts";
import { openCampaign } from "../../src/library/open.ts";
import { serve } from "../../src/server/serve.ts";
import { FACTIONS } from "../../src/world/records.ts";
import { LARGE, USUAL } from "../campaigns.ts";
import { type Group, underMs } from "../row.ts";
import { percentile } from "../timing.ts";

const SEATS = 20;
const UPDATES = 60;

/** Resolves once the stream has carried `text`. */
async function hear(stream: ReadableStreamDefaultReader<string>, text: string): Promise<void> {
  for (let heard = ""; !heard.includes(text); ) {
    const { value, done } = await stream.read();
    if (done) throw new Error("A seat's stream ended");
    heard += value;
  }
}

/** From the GM's request until the last seat has the story. The seats are of as many different factions as there are. */
async function timeUpdates(path: string): Promise<number> {
  const campaign = await openCampaign(path);
  const factions = (await campaign.snapshot()).state.all(FACTIONS);
  await campaign.close();
  const { origin, token, close } = await serve({ folder: dirname(path), port: 0 });
  const post = async (route: string, payload: object) => {
    const url = `${origin}/api/campaigns/${basename(path, ".meanwhile")}/${route}`;
    return (
      await fetch(url, { method: "POST", headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(payload) })
    ).json();
  };
  const streams: ReadableStreamDefaultReader<string>[] = [];
  try {
    for (let at = 0; at < SEATS; at++) {
      const { seats }: Seating = await post("seats", { kind: "faction", of: factions[at % factions.length]?.id });
      const headers = { authorization: `Bearer ${seats.at(-1)?.link.split(":").at(-1)}` };
      const { body } = await fetch(`${origin}/seat/events`, { headers });
      if (body) streams.push(body.pipeThrough(new TextDecoderStream()).getReader());
    }
    const times: number[] = [];
    for (let nth = 0; nth < UPDATES; nth++) {
      const headline = `News number ${nth}.`;
      const started = performance.now();
      const request = { kind: "command", command: "story.add", input: { headline, visibility: "open" }, id: headline };
      await Promise.all([post("send", request), ...streams.map((stream) => hear(stream, headline))]);
      times.push(performance.now() - started);
    }
    return percentile(times, 95);
  } finally {
    await Promise.all(streams.map((stream) => stream.cancel()));
    await close();
  }
}

export const seats: Group = async (workshop) => [
  underMs(`An update reaching ${SEATS} seats, p95, usual`, await timeUpdates(await workshop.campaign(USUAL)), 250),
  underMs(`An update reaching ${SEATS} seats, p95, large`, await timeUpdates(await workshop.campaign(LARGE)), 250),
];
