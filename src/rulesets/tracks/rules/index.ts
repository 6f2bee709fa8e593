import words from "../../../../content/voices/plain/tracks.yaml";
import { FACTIONS, type Rules, ref, type Words } from "../../../authoring/records.ts";
import type { NewsRules } from "../../../authoring/rules.ts";
import { clockCommands } from "./commands/clocks.ts";
import { rollCommands } from "./commands/rolls.ts";
import { sheetCommands } from "./commands/sheets.ts";
import { party } from "./deeds.ts";
import { file } from "./file.ts";
import { orders } from "./orders.ts";
import { CLOCKS, runningClocks } from "./records.ts";
import { view } from "./view.ts";
import { crossovers, follows } from "./world.ts";

const news: NewsRules = {
  /** A clock against a rival is part of their feud, and any other has a thread to itself. */
  angle({ type, roles: { clock, target } = {} }) {
    const done = type === "tracks.finished";
    if (!clock) return undefined;
    return target ? { won: done || undefined } : { stake: "goal", subject: clock, ends: done ? ["goal"] : undefined };
  },

  next(state, faction, { last }) {
    const clock = runningClocks(state, faction).find(({ id }) => id === last.roles?.clock?.id);
    if (!clock) return undefined;
    const roles = { actor: ref(FACTIONS, faction), clock: ref(CLOCKS, clock) };
    return { type: "tracks.next", roles, values: { near: 3 * clock.filled >= 2 * clock.segments } };
  },
};

export const rules = {
  commands: { ...rollCommands, ...sheetCommands, ...clockCommands },
  words: words as Words,
  news,
  file,
  view,
  orders,
  party,
  follows,
  crossovers,
} satisfies Rules;
