/** What the players are told between games. Every word is read through their lens. */

import { hash } from "../../engine/dice/streams.ts";
import { midSentence, sentence } from "../../engine/text/words.ts";
import { spoken } from "../../narrator/heard.ts";
import { dateText } from "../../world/calendar/calendar.ts";
import { WRITTEN } from "../../world/chronicle.ts";
import { standingText, whereTheyStand } from "../../world/party/standing.ts";
import { jobsKnownTo, partyThrough } from "../../world/party/view.ts";
import { FACTIONS } from "../../world/records.ts";
import { Lens } from "../../world/visibility.ts";
import { storiesHeard, viewsOf } from "../heard.ts";
import type { LocalHost } from "../host/local-host.ts";

export interface NewsItem {
  /** The same for as long as it is the same item, through any rename. */
  key: string;
  title: string;
  text: string;
}

export interface NewsPreview {
  /** There is a webhook to post to. */
  connected: boolean;
  /** Those that have not been posted. */
  items: NewsItem[];
  messages: string[];
}

/** `posted` and `left` count messages. */
export interface NewsSent {
  posted: number;
  left: number;
  failure: string | null;
}

export const STANDING_KEY = "standing";

/** An id can come again after an undo, so a key also holds something of what it was the id of. */
const keyOf = (id: string, ...marks: unknown[]) => `${id} ${hash(JSON.stringify(marks)).toString(36)}`;

/** What they have heard since the last game night, oldest first, and then the jobs on offer and where they stand. */
export async function playersNews(host: LocalHost): Promise<NewsItem[]> {
  const { state } = await host.snapshot();
  const players = new Lens(state, null);
  const party = partyThrough(players);
  const heard = (await storiesHeard(players, host.store, { fresh: true })).flatMap((story) => {
    const { id, source, type, day, factions, headline } = story;
    const key = keyOf(id, type, day, factions, source === WRITTEN && headline);
    return viewsOf(players, story).map((view) => ({ key, title: view.headline, text: spoken(view) }));
  });
  if (!party) return heard.reverse();
  const jobs = jobsKnownTo(players).flatMap(({ id, employer, cause }, at) => {
    const job = party.jobs[at];
    if (!job || job.taken) return [];
    const from = job.patron === job.faction ? job.patron : `${job.patron}, for ${midSentence(job.faction)}`;
    const terms = [from, job.place, job.pay, `by ${dateText(job.deadline)}`].filter(Boolean).join(" · ");
    return { key: keyOf(id, employer, cause), title: `Job: ${job.title}`, text: `${sentence(job.task)}\n${terms}` };
  });
  const felt = party.standing.filter(({ standing }) => standing !== 0);
  const standing = {
    key: keyOf(
      STANDING_KEY,
      state
        .all(FACTIONS)
        .flatMap(({ id, name }) =>
          felt.filter(({ faction }) => faction === name).map(({ standing }) => [id, standing]),
        ),
    ),
    title: whereTheyStand(party.name),
    text: felt.map(({ faction, standing }) => `${faction} ${standingText(standing)}`).join(" · "),
  };
  return [...heard.reverse(), ...jobs, ...(felt.length > 0 ? [standing] : [])];
}
