/** Each limit of docs/data.md, at it and just past it, by the built library in a process with a capped heap. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { LIMITS } from "../../src/engine/limits.ts";
import type { Group, Row } from "../row.ts";

/** `ROWS=picture npm run bench -- limits` tries only the rows that match. */
const ROWS = new RegExp(process.env.ROWS ?? "");

/** Of processor time, so that a busy machine fails nothing. */
const SECONDS = { at: 120, past: 10 };

interface Limit {
  most: number;
  heapMb?: number;
  /** Writes its input in `folder`, and gives the script. That has `make(options)` and the library as `lib`. */
  script(amount: number, folder: string): string;
}

const times = (amount: number, each: (at: number) => string) => Array.from({ length: amount }, (_, at) => each(at));

const fromFile = (folder: string, text: string) => {
  writeFileSync(join(folder, "input"), text);
  return `await make({ from: "input" })`;
};

const world = (most: number, text: (amount: number) => string, heapMb?: number): Limit => ({
  most,
  heapMb,
  script: (amount, folder) => fromFile(folder, text(amount)),
});
const listed = (most: number, key: string) => world(most, (amount) => `${key}: [${times(amount, (at) => `N${at}`)}]`);

const GUILD = `await make({ text: "factions: [{ name: Guild, cards: { assets: Barges d12 } }]" })`;
const played = (most: number, call: (amount: number) => string, heapMb?: number): Limit => ({
  most,
  heapMb,
  script: (amount) => `const campaign = ${GUILD}; await ${call(amount)}`,
});
const forecasting = (options: string) => `lib.forecast((await campaign.snapshot()).state, { months: 1, ${options} })`;

/** Lines of about 10 kB, which come to exactly that many bytes. */
function filled(bytes: number, opening: string, line: (at: number, padding: string) => string): string {
  const count = Math.ceil(bytes / 10_000);
  const spare = bytes - opening.length - times(count, (at) => line(at, "")).join("").length;
  return opening + times(count, (at) => line(at, "n".repeat(Math.floor((spare + at) / count)))).join("");
}

const LIMITED: Record<string, Limit> = {
  Factions: listed(LIMITS.factions, "factions"),
  Places: listed(LIMITS.places, "places"),
  People: listed(LIMITS.people, "people"),
  "A name": played(LIMITS.name, (amount) => `campaign.dispatch("faction.add", { name: "n".repeat(${amount}) })`),
  "Other text": played(LIMITS.text, (amount) => `campaign.dispatch("campaign.edit", { notes: "n".repeat(${amount}) })`),
  "Physical dice": {
    most: LIMITS.dice,
    script: (
      amount,
    ) => `const campaign = await make({ text: "factions: [${times(amount, (at) => `{ name: N${at}, cards: { assets: Barges d12 } }`)}]" });
      await campaign.dispatch("cards.turn", { all: true }, { auto: true, dice: Array(${amount}).fill(4) })`,
  },
  "Years of the demo in one advance": {
    most: LIMITS.advanceYears,
    heapMb: 2_048,
    script: (amount) => `await (await make({ example: "tallow-coast" })).advance("${amount}y", { auto: true })`,
  },
  "Trials, of one faction": played(LIMITS.trials, (amount) => forecasting(`threads: 1, trials: ${amount}`)),
  Threads: played(LIMITS.threads, (amount) => forecasting(`trials: 6400, threads: ${amount}`)),
  "A picture": played(
    LIMITS.pictureBytes,
    // Its limit is on the base 64, with some room for the type.
    (amount) => `campaign.dispatch("campaign.picture", { picture: "data:image/png;base64," +
      crypto.randomBytes(${amount > LIMITS.pictureBytes ? amount + 30 : amount}).toString("base64") })`,
  ),
  "A world file": world(LIMITS.worldFileBytes, (bytes) =>
    filled(bytes, "places:\n", (at, notes) => `- { name: P${at}, notes: ${notes} }\n`),
  ),
  "Keys and list items": world(
    LIMITS.inputItems,
    (amount) => {
      // A person is an item and two keys, and the list of them is one more key.
      const facts = amount - 1 - 3 * 1_500;
      const person = (at: number) =>
        `- { name: P${at}, facts: [${times(Math.floor((facts + at) / 1_500), String)}] }\n`;
      return `people:\n${times(1_500, person).join("")}`;
    },
    2_048,
  ),
  "Items in a world file": world(
    LIMITS.worldFileItems,
    (amount) => `reminders:\n${times(amount, (at) => `- text: R${at}\n`).join("")}`,
    2_048,
  ),
  "A backup": {
    most: LIMITS.importBytes,
    heapMb: 2_048,
    script(bytes, folder) {
      const head = { revision: 0, stamp: "", seq: 0, undo: null, redo: null, paused: null, inbox: [] };
      const frame = JSON.stringify({ kind: "meanwhile-backup", format: 2, head, records: {}, journal: [] });
      const words = { roles: {}, values: {}, causes: [], factions: [], headline: ["News"], detail: [], harm: [] };
      const story = {
        day: 0,
        source: "gm",
        type: "world.written",
        ...words,
        weight: 1,
        visibility: "secret",
        rumour: null,
      };
      const line = (at: number, text: string) =>
        `${at > 0 ? "," : ""}${JSON.stringify({ id: `s${at}`, rank: at, ...story, text: [text] })}`;
      return fromFile(folder, `${filled(bytes - 3, `${frame.slice(0, -1)},"rows":{"story":[`, line)}]}}`);
    },
  },
  "A folder of notes": {
    most: LIMITS.unpackedBytes,
    heapMb: 2_048,
    script(bytes, folder) {
      mkdirSync(join(folder, "People"));
      for (let at = 0; at < 10_000; at++) {
        const note = "word ".repeat(2_001).slice(0, Math.floor((bytes + at) / 10_000));
        writeFileSync(join(folder, "People", `P${at}.md`), note);
      }
      return `await (await make()).import("People")`;
    },
  },
};

function attempt(name: string, { most, heapMb = 512, script }: Limit, side: "at" | "past"): Row {
  const folder = mkdtempSync(join(tmpdir(), "meanwhile-limit-"));
  const code = `
    import crypto from "node:crypto";
    import * as lib from ${JSON.stringify(pathToFileURL(resolve("dist/library/index.js")))};
    const make = (options) => lib.createCampaign("a.meanwhile", options);
    let refusal;
    try { ${script(side === "at" ? most : most + 1, folder)} } catch (error) {
      if (!(error instanceof lib.Refusal)) throw error;
      refusal = error.message;
    }
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    console.log(JSON.stringify({ refusal, seconds: (userCPUTime + systemCPUTime) / 1e6, mb: maxRSS / 1e3 }));`;
  writeFileSync(join(folder, "try.mjs"), code);
  const { stdout, stderr, status } = spawnSync(process.execPath, [`--max-old-space-size=${heapMb}`, "try.mjs"], {
    cwd: folder,
    encoding: "utf8",
    timeout: 10_000 * SECONDS.at,
  });
  rmSync(folder, { recursive: true });
  const [work, text] = [`${name}, ${side} the limit`, `${heapMb} MB, ${SECONDS[side]} s`];
  if (status !== 0) return { work, figure: /.*error.*/i.exec(stderr)?.[0] ?? "Stopped", target: { text, met: false } };
  const { refusal, seconds, mb } = JSON.parse(stdout);
  const isRight = side === "at" ? !refusal : /limit|from 1 to/.test(refusal ?? "");
  const figure = `${seconds.toFixed(1)} s, ${Math.round(mb)} MB${isRight ? "" : `: ${refusal?.slice(0, 200) ?? "not refused"}`}`;
  return { work, figure, target: { text, met: isRight && seconds <= SECONDS[side] } };
}

export const limits: Group = async () =>
  Object.entries(LIMITED)
    .filter(([name]) => ROWS.test(name))
    .flatMap(([name, limit]) => [attempt(name, limit, "at"), attempt(name, limit, "past")]);
