import { type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { main } from "../../src/cli/program.ts";
import { BIN, linkFrom } from "./built.ts";
import { tempFolder } from "./scene.ts";

const WORLD = `
name: The Fen Marches
factions:
  - name: Salt League
    visibility: open
    notes: Bribed the reeve
    cards:
      goal: Buy the ferry
      assets: [{ name: Barges, die: d8, visibility: open }, { name: Assassins, die: d6 }]
      clocks: [{ name: Dredge, segments: 2, filled: 1, newAsset: Ferry d6 }]
  - name: Reed Kings
    visibility: known
    cards:
      assets: [{ name: Archers, die: d10 }, { name: Elders, die: d4 }]
  - name: Night Herons
    cards:
      assets: [{ name: Spies, die: d6 }]
places: [{ name: Harrow, visibility: known }, { name: Smugglers Cove }]
`;

/** Words split as a shell would split them, with double quotes around a phrase. */
export const words = (line: string) => [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, phrase]) => phrase ?? word);

/** Runs the program in this process, which takes a twentieth of the time. */
export async function inProcess(args: string[], folder: string, env = {}) {
  if (vi.isMockFunction(process.stdout.write)) throw new Error("The line before this one was not awaited");
  const [home, settings] = [process.cwd(), process.env];
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  process.chdir(folder);
  process.env = { ...settings, MEANWHILE_CAMPAIGN: "", ...env };
  const restore = () => {
    if (spies.length === 0) return;
    for (const spy of spies.splice(0)) spy.mockRestore();
    process.chdir(home);
    process.env = settings;
  };
  // A test that runs out of time must not leave later ones in its deleted folder.
  onTestFinished(restore);
  try {
    const code = await main(args);
    const [out, err] = spies.map((spy) => spy.mock.calls.map(([text]) => text).join(""));
    return { code, out, err };
  } finally {
    restore();
  }
}

/** Runs a build of it as a process, for a test of pipes, of what is loaded, or of what outlasts a run. */
export const built =
  (bin = BIN) =>
  async (args: string[], folder: string, env = {}) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
      cwd: folder,
      env: { ...process.env, MEANWHILE_CAMPAIGN: "", ...env },
      encoding: "utf8",
      maxBuffer: 1e8,
    });
    return { code: status, out: stdout, err: stderr };
  };

/** The program in a folder of its own, which holds `world.yaml`. */
export function terminal(program = inProcess) {
  const folder = tempFolder();
  const path = (name: string) => join(folder, name);
  writeFileSync(path("world.yaml"), WORLD);
  const run = async (line: string, env = {}) => {
    const result = await program(words(line), folder, env);
    expect(result.err).not.toMatch(/^\s+at |fault of its own/m);
    return result;
  };
  const ok = async (line: string, env = {}) => {
    const { code, out, err } = await run(line, env);
    expect({ line, code, err: err.replace(/^A world file leaves .*\n/, "") }).toEqual({ line, code: 0, err: "" });
    return out;
  };
  return { folder, path, run, ok, json: async (line: string) => JSON.parse(await ok(`${line} --json`)) };
}

/** The same, with `fen.meanwhile` made from that world. */
export async function fen(program = inProcess) {
  const shell = terminal(program);
  await shell.ok("new fen --from world.yaml --seed reeds");
  return shell;
}

/** The result for each line. Two runs in this process cannot overlap. */
export async function inTurn(lines: string[], run) {
  const results = [];
  for (const line of lines) results.push(await run(line));
  return results;
}

/** Starts a server, and waits for the link that it prints. */
export async function serving(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options });
  const ended = once(child, "exit").then(([code]) => code);
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    const running = child.exitCode === null && child.signalCode === null;
    // To its whole group, as Ctrl+C is sent: the shell that npm starts passes no signal on.
    if (running) process.kill(options.detached ? -child.pid : child.pid, signal);
    return ended;
  };
  onTestFinished(async () => void (await stop()));
  return { link: new URL(await linkFrom(child)), stop };
}

/** As a browser would: the link gives a cookie, the page loads its script, and the cookie opens the data. */
export async function visit(link: URL) {
  const admitted = await fetch(link, { redirect: "manual" });
  const cookie = admitted.headers.getSetCookie()[0].split(";")[0];
  const page = await (await fetch(link.origin)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], link.origin));
  expect(script.headers.get("content-type")).toContain("javascript");
  await script.arrayBuffer();
  expect((await fetch(`${link.origin}/api/campaigns`)).status).toBe(401);
  return (await fetch(`${link.origin}/api/campaigns`, { headers: { cookie } })).text();
}
