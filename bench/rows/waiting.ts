/** How long the server keeps another request waiting while it does long work, on a large world. */
import { randomUUID } from "node:crypto";
import { basename, dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Kept } from "../../src/campaign/host/wire.ts";
import { azgaarMap } from "../../test/support/azgaar.ts";
import { LARGE } from "../campaigns.ts";
import { drawn } from "../errand.ts";
import { type Group, ms, type Row } from "../row.ts";
import { withServer } from "../server.ts";
import { makeWholeWorld } from "../whole-world.ts";

const LIMIT_MS = 100;
const ASK_EVERY_MS = 10;

/** `ROWS=backup npm run bench -- waiting` times only the rows that match. */
const ROWS = new RegExp(process.env.ROWS ?? "");

interface Served {
  /** `~` stands for the campaign's own address. The reply is left unparsed, which would hold up the timing. */
  ask(path: string, body?: object): Promise<Blob>;
  /** A browser's page that is let in, and the address of one of the campaign's screens. */
  browse(screen: string): Promise<{ page: Page; address: string }>;
}

interface LongWork {
  /** What it does first is not timed. It gives the work. */
  ready(served: Served): Promise<() => Promise<unknown>>;
  /** It changes the campaign, and other changes take their turn after it, so the other requests only read. */
  changes?: true;
}

const parsed = async <T>(reply: Promise<Blob>): Promise<T> => JSON.parse(await (await reply).text());

const asking = (path: string, body?: object): LongWork => ({
  ready: async (served) => () => served.ask(path, body),
});

const advancing = (span: string): LongWork => ({
  ...asking("~/send", { kind: "advance", span, auto: true, id: randomUUID() }),
  changes: true,
});

const opening = (format: string): LongWork => ({
  async ready({ ask }) {
    const { text } = await parsed<{ text: string }>(ask(`~/export?format=${format}`));
    const file = new Blob([text]);
    return () => ask(`/import?label=${format}`, file);
  },
});

const importing = (label: string, make: () => string): LongWork => ({
  changes: true,
  async ready({ ask }) {
    const file = new Blob([make()]);
    return async () => {
      const { id } = await parsed<{ id: string }>(ask(`~/import?label=${label}`, file));
      await ask("~/send", { kind: "keep", preview: id, id });
    };
  },
});

const showing = (screen: string, done: (page: Page) => Promise<unknown>): LongWork => ({
  changes: true,
  async ready({ browse }) {
    const { page, address } = await browse(screen);
    return () => page.goto(address).then(() => done(page).finally(() => page.close()));
  },
});

const people = () =>
  ["Person,Role,Faction", ...Array.from({ length: 1_000 }, (_, at) => `Clerk ${at},Scribe,Guild ${at % 50}`)].join(
    "\n",
  );

const map = () => JSON.stringify(azgaarMap({ across: LARGE.places / 6, down: 6, side: 8, states: 4, burgsEach: 2 }));

const LONG_WORK: Record<string, LongWork> = {
  "a handout": asking("~/export?format=html"),
  "a vault": asking("~/export/bytes?format=obsidian"),
  "a backup": asking("~/export?format=backup"),
  "a world file": asking("~/export?format=world"),
  "a PNG": asking("~/export/bytes?format=png&of=Lair 0"),
  "reading a world file": opening("world"),
  "restoring a backup": opening("backup"),
  "restoring an automatic backup": {
    async ready({ ask }) {
      const [newest] = await parsed<Kept[]>(ask("~/backups"));
      return () => ask(`/backups/${newest?.file}/restore`, {});
    },
  },
  "a forecast": showing("forecast", (page) => drawn(page, ".forecast-status", "trials")),
  "the prep sheet's stakes": showing("party?section=prep", (page) =>
    page.waitForEvent("worker").then(() => setTimeout(3_000)),
  ),
  "a month's advance": advancing("1m"),
  "a season's advance": advancing("3m"),
  "importing a list": importing("people.csv", people),
  "importing a map": importing("map.json", map),
};

/** Keeps asking for something small until the work is done. Gives the longest wait, and how long the work took. */
async function timeBeside({ ask }: Served, { changes }: LongWork, work: () => Promise<unknown>) {
  const read = () => ask("~/rows", { kind: "story", limit: 1 });
  const change = () =>
    ask("~/send", { kind: "command", command: "story.add", input: { headline: "News" }, id: randomUUID() });
  const began = performance.now();
  let took = 0;
  const working = work().finally(() => (took = performance.now() - began));
  let longest = 0;
  const keepAsking = async () => {
    for (let nth = 0; !took; nth++) {
      const asked = performance.now();
      await (changes || nth % 10 !== 5 ? read() : change());
      longest = Math.max(longest, performance.now() - asked);
      await setTimeout(ASK_EVERY_MS);
    }
  };
  await Promise.all([working, keepAsking()]);
  return { longest, took };
}

export const waiting: Group = async (workshop) => {
  const path = await workshop.campaign(LARGE, (to) => makeWholeWorld(to, LARGE, randomUUID()));
  const file = basename(path, ".meanwhile");
  return withServer(dirname(path), async (link) => {
    const { origin, searchParams } = new URL(link);
    const headers = { authorization: `Bearer ${searchParams.get("token")}` };
    const served: Served = {
      async ask(to, sent) {
        const body = sent instanceof Blob ? sent : sent && JSON.stringify(sent);
        const url = `${origin}/api${to.replace("~", `/campaigns/${file}`)}`;
        const reply = await fetch(url, { headers, ...(body && { method: "POST", body }) });
        if (!reply.ok) throw new Error(`${to}: ${await reply.text()}`);
        return reply.blob();
      },
      async browse(screen) {
        const page = await (await workshop.browser()).newPage();
        await page.goto(link);
        return { page, address: `${origin}/#/${file}/${screen}` };
      },
    };
    // As at the table, where the campaign is open and has been played before any of this.
    await served.ask("~/send", { kind: "command", command: "party.set", input: { name: "The party" }, id: "party" });
    const rows: Row[] = [];
    for (const [name, long] of Object.entries(LONG_WORK).filter(([name]) => ROWS.test(name))) {
      const { longest, took } = await timeBeside(served, long, await long.ready(served));
      rows.push({
        work: `The longest wait during ${name}`,
        figure: `${ms(longest)} of ${Math.round(took)}`,
        target: { text: `under ${LIMIT_MS} ms`, met: longest < LIMIT_MS },
      });
    }
    return rows;
  });
};
