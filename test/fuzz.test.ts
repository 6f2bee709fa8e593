/** Each parser written here, given damaged input, answers with a result or a refusal and never any other error. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checked } from "../src/engine/fields.ts";
import { notationRange, parseNotation } from "../src/engine/notation.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { readTemplate } from "../src/formats/template.ts";
import { memoryCampaign } from "../src/library/create.ts";
import { longDate, typedDay } from "../src/world/calendar.ts";
import { date } from "../src/world/inputs.ts";
import { dayAfter } from "../src/world/span.ts";
import { Chooser } from "./kits/kit.ts";
import { WHOLE_GAME } from "./support/runs.ts";
import { stateOf } from "./support/scene.ts";

/** `FUZZ=20 npx vitest run test/fuzz` searches twenty times as long. */
const EFFORT = Number(process.env.FUZZ ?? 1);
// biome-ignore format: a table reads better than a column
const SCRAPS = [
  "", "0", "-1", "9", "1e999", "99999999999999999999", "1.5", "d", "kl", "+", "−", ",", ":", "-", "[]", "{}", "null",
  "true", "~", '"', "*a", "\n", " ", "\0", "🐉", "__proto__", "constructor",
];

/** Replaces a word with a scrap or with another word of the text, or drops or doubles a line. */
function damaged(text: string, any: Chooser): string {
  const pieces = text.split(any.int(0, 3) > 0 ? /(?<=\W)(?=\w)|(?<=\w)(?=\W)/ : /(?<=\n)/);
  const at = any.int(0, pieces.length - 1);
  const twin = any.of(pieces.filter((piece) => /\w/.test(piece) === /\w/.test(pieces[at])));
  return pieces.with(at, any.of([any.of(SCRAPS), twin, pieces[at] + pieces[at]])).join("");
}

const campaign = await WHOLE_GAME.played(Array.from({ length: 40 }, (_, seed) => seed));
const state = await stateOf(campaign);
const exported = async (format) => (await campaign.export({ format })).text;
const open = async (text) => (await memoryCampaign({ text })).view();

test.each([
  [
    "dice notation",
    ["2d8kl1 + 10", "1d6 + -1", "D20"],
    2_000,
    (text) => expect(notationRange(parseNotation(text)).most).not.toBeNaN(),
  ],
  ["a span", ["1y 2m", "45 days", "1,200d"], 2_000, (text) => longDate(state, dayAfter(state, text))],
  [
    "a date",
    ["14 Reaping 212", "3rd of 2, -4"],
    2_000,
    (text) => longDate(state, typedDay(state, checked(date, text))),
  ],
  ["a world file", [await exported("world")], 60, open],
  ["a backup", [await exported("backup")], 60, open],
  ["a template", [readFileSync("content/templates/goblin.yaml", "utf8")], 60, (text) => readTemplate(text, "t")],
])("%s", async (_, samples, rounds, read) => {
  const seen = new Set();
  for (let seed = 0; seed < rounds * EFFORT; seed++) {
    const any = new Chooser(seed);
    try {
      await read(damaged(any.of(samples), any));
      seen.add("read");
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(`Seed ${seed}`, { cause: error });
      seen.add("refused");
    }
  }
  expect(seen.size).toBe(2);
});
