import type { Forecast } from "../../campaign/forecast/report.ts";
import { USUAL_TRIALS } from "../../campaign/forecast/run.ts";
import { suggestionsFor } from "../../campaign/suggestions.ts";
import { groupBy } from "../../engine/group-by.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { State } from "../../engine/records/state.ts";
import { capital, count, figure, percent } from "../../engine/text/words.ts";
import {
  banner,
  bar,
  bold,
  dim,
  hanging,
  heading,
  joined,
  paragraphs,
  quoted,
  spaced,
  toType,
} from "../../kit/terminal/layout.ts";
import { single, wholeNumber } from "../../kit/terminal/options.ts";
import { longDate } from "../../world/calendar/calendar.ts";
import { FACTIONS, factionNamed } from "../../world/records.ts";
import { status } from "../progress.ts";
import type { Verb } from "../session.ts";

const USUAL_MONTHS = 6;
const WORLD = "world";
/** A chance of these topics that is less than this is left out of the text. */
const WORTH_SAYING = 0.05;
const UNLIKELY_LEFT_OUT = ["holds", "holder", "vassal", "underground", "gone"];
const VERBS: Record<string, string> = {
  holder: "is the holder of",
  reaches: "reaches its goal:",
  fills: "fills the clock",
  vassal: "is a vassal",
  underground: "is underground",
  gone: "is gone",
};

type Chance = Forecast["chances"][number];

/** It is too unlikely, or the world's own chance of the same thing says as much. `all` are one faction's. */
function goesWithoutSaying({ topic, ruleset, subject, chance }: Chance, all: readonly Chance[]): boolean {
  if (UNLIKELY_LEFT_OUT.includes(topic)) return chance < WORTH_SAYING;
  const saysTheSame = (other: Chance) =>
    other.ruleset === WORLD &&
    other.topic === (topic === "fills" ? "reaches" : topic) &&
    other.subject?.name === subject?.name &&
    other.chance === chance;
  return ruleset !== WORLD && all.some(saysTheSame);
}

const chanceText = ({ topic, ruleset, subject, chance }: Chance) =>
  spaced(
    bold(percent(chance, 1).padStart(6)),
    `${VERBS[topic] ?? topic} ${subject?.name ?? (ruleset === WORLD ? "" : dim(`under ${ruleset}`))}`.trim(),
  );

function forecastLines(state: State, { months, until, trials, error, policies, chances, series }: Forecast): string[] {
  const worldFirst = chances.toSorted((a, b) => Number(b.ruleset === WORLD) - Number(a.ruleset === WORLD));
  const chancesOf = groupBy(worldFirst, ({ faction }) => faction);
  const about = (id: string) => [
    ...(chancesOf.get(id) ?? []).flatMap((each, _, all) =>
      goesWithoutSaying(each, all) ? [] : `  ${chanceText(each)}`,
    ),
    ...series.flatMap(({ faction, topic, points }) => {
      const [first, last] = [points[0], points.at(-1)];
      if (faction !== id || !first || !last) return [];
      const range = dim(`(${figure(last.low)} to ${figure(last.high)} in 8 futures of 10)`);
      return `  ${capital(topic)}: ${figure(first.mean)} now, then about ${bold(figure(Math.round(last.mean)))} ${range}`;
    }),
  ];
  const factions = state.all(FACTIONS).map((faction) => [banner(faction), ...about(faction.id)]);
  return paragraphs(
    [heading("Forecast", `if the PCs do nothing for ${count(months, "month")}, until ${longDate(state, until)}`)],
    joined(factions.filter((lines) => lines.length > 1)),
    [`${count(trials, "trial")}: each chance is good to ±${percent(error, 1)}.`, ...policies].flatMap((line) =>
      hanging("", dim(line)),
    ),
  );
}

export const forecast: Verb = {
  path: "forecast",
  about: "The chances of what will happen if the PCs do nothing; it changes nothing",
  define: (command) =>
    command
      .addOption(single("--months <number>", `${USUAL_MONTHS} if left out`))
      .addOption(
        single(
          "--trials <number>",
          `${figure(USUAL_TRIALS.quick)} if left out, or ${USUAL_TRIALS.lookingAhead} under the planner`,
        ),
      )
      .addOption(
        single(
          "--threads <number>",
          "One for each core if left out; the answer is the same",
          wholeNumber(1, LIMITS.threads),
        ),
      )
      .option("--without-last", "As if the last change had not been made, to compare with a what-if"),
  async run(session, command) {
    const given = command.opts<{ months?: string; trials?: string; threads?: number; withoutLast?: boolean }>();
    const number = (typed?: string) => (typed === undefined ? typed : Number(typed.replace(/[,_](?=\d{3})/g, "")));
    const campaign = await session.campaign();
    const { state } = await (given.withoutLast ? campaign.preview({ kind: "undo" }) : campaign.snapshot());
    const options = {
      months: number(given.months) ?? USUAL_MONTHS,
      trials: number(given.trials),
      threads: given.threads,
      onProgress: (done: number) => status(`Forecasting ${bar(done, 1)} ${Math.floor(done * 100)}%`),
    };
    const report = await (await import("../../library/forecast.ts")).forecast(state, options).finally(status);
    return { json: () => report, text: () => forecastLines(state, report) };
  },
};

export const suggest: Verb = {
  path: "suggest",
  about: "What the autopilot would do now, and why; it changes nothing",
  define: (command) => command.argument("[faction]", "Every faction that has a move, if left out"),
  async run(session, { args: [name] }) {
    const state = await session.state();
    const factions = name === undefined ? state.all(FACTIONS) : [factionNamed(state, name)];
    const all = await Promise.all(
      factions.map(async (faction) => ({ faction, orders: await suggestionsFor(state, faction.id) })),
    );
    const moving = all.filter(({ orders }) => orders.length > 0);
    const blocks = moving.map(({ faction, orders }) => [
      banner(faction),
      ...orders.flatMap(({ line, reason }) => [...hanging("  ", line), ...hanging("    ", dim(reason))]),
      ...[...new Set(orders.map(({ command }) => command.split(".")[0]))].map(
        (ruleset) => `  ${toType(session.command(`${ruleset} autoplay ${quoted(faction.name)}`))}`,
      ),
    ]);
    return {
      json: () => ({ suggestions: moving.map(({ faction, orders }) => ({ faction: faction.name, orders })) }),
      text: () => (blocks.length > 0 ? joined(blocks) : ["No faction has a move to make before time passes."]),
    };
  },
};
