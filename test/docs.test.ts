import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FACTIONS, LIMITS, memoryCampaign } from "../src/index.ts";
import { HOUSE_RULES } from "../src/rulesets/cards/house.ts";
import { BACKUPS } from "../src/server/backups.ts";
import { initialValue } from "../src/world/house.ts";
import { BUILT, refusal, stateOf, tempFolder } from "./support/scene.ts";

const page = (name: string) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), "utf8");
const blocks = (name: string, language: string) =>
  [...page(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

test("the library's examples print what their comments say", () => {
  const script = blocks("library", "js").join("\n").replace('"meanwhile-rpg"', JSON.stringify(BUILT));
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    input: script,
    cwd: tempFolder(),
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(printed.trim().split("\n")).toEqual([...script.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line));
});

test("the world file's first example loads, and its second is refused in the words shown", async () => {
  const [sound, broken] = blocks("world-file", "yaml");
  expect((await stateOf(await memoryCampaign({ text: sound }))).size(FACTIONS)).toBe(2);
  expect(`${await refusal(memoryCampaign({ text: broken, label: "fens.yaml" }))}\n`).toBe(
    blocks("world-file", "text")[0],
  );
});

test("the docs give the house rules, limits and backup figures that the code has", () => {
  for (const [key, rule] of Object.entries(HOUSE_RULES))
    expect(page("cards")).toContain(`| \`${key}\` | \`${initialValue(rule)}\` |`);
  const stated = [...page("data").matchAll(/\| ([\d,]+)( MB)?[ a-z]* \|$/gm)].map(
    ([, figure, mega]) => figure.replaceAll(",", "") * (mega ? 1e6 : 1),
  );
  expect(stated.sort()).toEqual(Object.values(LIMITS).sort());
  const { everyMinutes, newest, days, months } = BACKUPS;
  expect(page("data")).toMatch(
    new RegExp(`every ${everyMinutes} minutes.*newest ${newest},.* ${days} days and ${months} months`, "s"),
  );
});
