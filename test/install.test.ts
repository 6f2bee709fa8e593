/** Each way in starts from a clone of the working tree, with nothing installed. */
import { execSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { built, fen, serving, visit } from "./support/cli.ts";
import { tempFolder } from "./support/scene.ts";

vi.setConfig({ testTimeout: 900_000 });

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const MADE = ["node_modules", "dist", ".git", "test-results"];

/** As in a user's shell: `npm test` puts this checkout's tools on PATH, and they would hide a missing one. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^(path|node_env|vitest.*)$/i.test(key))),
  PATH: process.env.PATH.replace(/[^:;]*node_modules[/\\]\.bin[:;]?/g, ""),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

const sh = (command: string, cwd: string) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

function freshClone() {
  const clone = join(tempFolder(), "a clone");
  cpSync(ROOT, clone, { recursive: true, filter: (path) => !MADE.includes(relative(ROOT, path)) });
  return clone;
}

function install(source: string) {
  const project = tempFolder();
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  sh(`npm install "${source}"`, project);
  return project;
}

async function servesAndPlays(project: string) {
  const home = join(project, "node_modules/meanwhile-rpg");
  const { bin, version } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
  expect(sh("npx --no -- meanwhile --version", project).trim()).toBe(version);

  const { ok, folder } = await fen(built(join(home, bin.meanwhile)));
  await ok(`cards act "Salt League" Barges --clock Dredge --dice 7`);
  await ok(`cards act "Reed Kings" Archers --against "Night Herons" --defender Spies`);
  expect(await ok(`cards act "Night Herons" Spies`)).toContain("Every faction has acted");
  await ok("new demo --example tallow-coast");
  const args = [join(home, bin.meanwhile), "serve", folder, "--port", "0", "--no-open"];
  const { link } = await serving(process.execPath, args);
  expect(await visit(link)).toContain("The Tallow Coast");
}

const CONSUMER = `
import { cards, memoryCampaign } from "meanwhile-rpg";

const campaign = await memoryCampaign({ example: "tallow-coast" });
const order = { faction: "The Wick Guild", asset: "Lamplighters" };
const ways: number = cards.odds((await campaign.snapshot()).state, order).total;
const { result } = await campaign.dispatch("cards.act", { ...order, strength: true }, { dice: [2, 7] });
const total: number | undefined = result?.attack?.total;
console.log(ways, total);
`;

/** Fails to compile if any command's input has widened to `unknown`. */
const ALL_TYPED = `
import type { CommandName, InputOf } from "meanwhile-rpg";
declare const untyped: { [N in CommandName]: unknown extends InputOf<N> ? N : never }[CommandName];
export const none = (): never => untyped;
`;

function compile(project: string, source: string) {
  writeFileSync(join(project, "use.ts"), source);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const flags = "--strict --skipLibCheck false --module nodenext --target es2023 use.ts".split(" ");
  return spawnSync(process.execPath, [tsc, ...flags], { cwd: project, encoding: "utf8" });
}

async function packs(clone: string) {
  const [{ filename }] = JSON.parse(sh("npm pack --json", clone));
  const project = install(join(clone, filename));
  await servesAndPlays(project);

  expect(compile(project, CONSUMER)).toMatchObject({ stdout: "", status: 0 });
  expect(sh("node use.js", project).trim()).toBe("8 7");
  expect(compile(project, ALL_TYPED).stdout).toBe("");
  expect(compile(project, CONSUMER.replace("strength: true", "strength: 3")).stdout).toContain("use.ts(7,");
  expect(compile(project, CONSUMER.replace('"cards.act"', '"cards.akt"')).stdout).toContain("cards.akt");
  expect(compile(project, CONSUMER.replace("attack?.total", "attack?.sum")).stdout).toContain("'sum'");
}

/** `clone` has been built, and its source is changed here. */
async function starts(clone: string) {
  const ready = () => spawnSync(process.execPath, ["scripts/ready.js"], { cwd: clone, env, encoding: "utf8" }).stderr;
  expect(ready()).toBe("");
  rmSync(join(clone, "node_modules"), { recursive: true });
  writeFileSync(join(clone, "src/index.ts"), "export const fresh = 1;\n", { flag: "a" });

  const args = ["start", "--", (await fen()).folder, "--port", "0", "--no-open"];
  const { link, stop } = await serving("npm", args, { cwd: clone, env, detached: true });
  expect(await visit(link)).toContain("The Fen Marches");
  await stop("SIGINT");
  await vi.waitFor(() => expect(fetch(link.origin)).rejects.toThrow(), 30_000);
  expect(readFileSync(join(clone, "dist/library/index.js"), "utf8")).toContain("fresh");
  expect(ready()).toBe("");

  // A change that is not to a dependency installs nothing. What a build does is known by now.
  sh(`npm pkg set scripts.build="exit 0"`, clone);
  expect(ready()).toMatch(/^Building/);
}

// One test, because a build is most of its time, and the first leaves an old one for the second to replace.
test("from npm pack it serves, plays and types a strict program; npm start installs, builds anew and serves", async () => {
  const clone = freshClone();
  await packs(clone);
  if (process.platform !== "win32") await starts(clone);
});

test("from a git URL it serves the app and plays a turn", async () => {
  const clone = freshClone();
  const identity = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
  sh(`git init -q && git add -A && git ${identity} commit -qm test`, clone);
  await servesAndPlays(install(`git+${pathToFileURL(clone)}`));
});
