/** Every fenced block of the manual is run. A page's commands share a folder, which holds the demo unless they make a campaign. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import manifest from "../package.json";
import { memoryCampaign, tracks } from "../src/index.ts";
import { Composer } from "../src/narrator/compose.ts";
import { readTemplate } from "../src/rulesets/lairs/files/template.ts";
import { inProcess, words } from "./support/cli.ts";
import { BUILT, refusal, tempFolder } from "./support/scene.ts";

const ROOT = new URL("../", import.meta.url);
const PAGES = [
  "README.md",
  ...readdirSync(new URL("docs", ROOT)).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

const blocksOf = (page: string) =>
  [...readFileSync(new URL(page, ROOT), "utf8").matchAll(/^ *```(.*)\n([\s\S]*?)^ *```/gm)].map(
    ([, language, code]) => ({ language, code }),
  );

/** What the command prints. It must succeed, with no question left waiting. */
async function meanwhile(folder: string, ...args: string[]): Promise<string> {
  const { code, out, err } = await inProcess(args, folder);
  expect({ code, err }, `meanwhile ${args.join(" ")}\n${out}`).toEqual({ code: 0, err: "" });
  return out;
}

/** Installing, building, testing and serving have tests of their own. Here the script and the flags must exist. */
async function checkLightly(folder: string, [program, verb, ...rest]: string[]) {
  if (program === "npm" && verb === "install") return expect(rest).toEqual(["--global", ".", "--ignore-scripts"]);
  if (program === "npm") expect(manifest.scripts).toHaveProperty([verb === "run" ? rest[0] : verb]);
  if (verb !== "serve" && verb !== "start") return;
  const help = await meanwhile(folder, "serve", "--help");
  for (const flag of rest.filter((word) => /^--./.test(word))) expect(help.split(/[\s,]+/)).toContain(flag);
}

async function runLine(folder: string, line: string) {
  // Fewer trials make a forecast quick, and one seed makes each run alike.
  const [command, file] = line
    .replace(/(--trials \d)\d*/, "$1")
    .replace(/ ~\//, " ./")
    .split(" > ");
  const [program, ...args] = words(command);
  if (program === "npm" || args[0] === "serve") return checkLightly(folder, [program, ...args]);
  expect(program).toBe("meanwhile");
  const printed = await meanwhile(
    folder,
    ...args,
    ...(args[0] === "new" && !args.includes("--seed") ? ["--seed", "docs"] : []),
  );
  if (file) writeFileSync(join(folder, file), printed);
  return printed;
}

/** Gives what its last command prints. */
async function runShell(script: string) {
  const folder = tempFolder();
  if (!/^meanwhile new /m.test(script)) await runLine(folder, "meanwhile new coast --example tallow-coast");
  let printed = "";
  for (const line of script.replaceAll("\\\n", " ").split("\n")) {
    const command = line.replace(/(^|\s)# .*/, "").trim();
    if (command) printed = await runLine(folder, command);
  }
  return printed;
}

/** A comment after a `console.log` says what it prints. */
function runScript(script: string) {
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    input: script.replaceAll('"meanwhile-rpg"', JSON.stringify(BUILT)),
    cwd: tempFolder(),
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(printed).toBe([...script.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line).join(""));
}

/** Each entry of the example can be worded from facts that give all that it asks for. */
function readWords(text: string) {
  const composer = new Composer(
    { words: { "world.news": {}, ...load(text) } },
    { pick: (_, [first]) => first, nameOf: () => "Reeds" },
  );
  const values = Object.fromEntries([...text.matchAll(/\{(\w+)/g)].map(([, name]) => [name, name]));
  const scope = composer.scopeOf({ type: "cards.won", values });
  expect(composer.part(scope, "told")).toEqual(["Who beat whom with tool."]);
}

/** A `text` block after a file gives the words in which that file is refused. */
async function readFile(page: string, { language, code: text }, next) {
  if (language === "csv") return (await memoryCampaign()).import({ text, label: "example.csv" });
  if (page.endsWith("templates.md")) return readTemplate(text, page);
  if (page.endsWith("tracks.md") && text.startsWith("name:")) return tracks.readSystem(text, page);
  if (page.endsWith("words.md")) return readWords(text);
  if (next?.language !== "text") return memoryCampaign({ text, label: page });
  expect(`${await refusal(memoryCampaign({ text, label: words(next.code)[0] }))}\n`).toBe(next.code);
}

/** The page, with its quotation as the first three items of an exported gazette, each less its line of small print. */
function withGazette(page: string, gazette: string) {
  const items = gazette.split("\n\n").slice(1, 4);
  const lines = items.flatMap((item) => ["", ...item.replace(/ *\n.*$/, "").split("\n")]).slice(1);
  const quotation = lines.map((line) => (line ? `> ${line}\n` : ">\n")).join("");
  const text = readFileSync(new URL(page, ROOT), "utf8");
  expect(text).toMatch(/^> /m);
  return text.replace(/(^>.*\n)+/m, () => quotation);
}

test.each(PAGES.filter((page) => blocksOf(page).length > 0))("the examples in %s work", async (page) => {
  const blocks = blocksOf(page);
  const joined = (wanted: string) =>
    blocks.flatMap(({ language, code }) => (language === wanted ? code : [])).join("\n");
  for (const [at, block] of blocks.entries()) {
    expect(["sh", "js", "yaml", "csv", "text"], `The language of\n${block.code}`).toContain(block.language);
    if (["yaml", "csv"].includes(block.language)) await readFile(page, block, blocks[at + 1]);
  }
  if (joined("js")) runScript(joined("js"));
  const printed = joined("sh") && (await runShell(joined("sh")));
  // After a change to the dice or the words, `-u` writes the README's gazette again.
  if (page === "README.md") await expect(withGazette(page, printed)).toMatchFileSnapshot(`../${page}`);
});
