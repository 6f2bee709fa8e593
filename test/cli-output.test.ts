import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { BIN } from "./support/built.ts";
import { built, fen, inTurn, serving, terminal, visit } from "./support/cli.ts";

test("a world and a backup go out and come back the same", async () => {
  const { run, ok, json, path } = await fen();
  await ok(`cards act "Reed Kings" Archers`);
  const [{ out: world, err }, log] = [await run("export --format world"), await ok("log")];
  expect(err).toContain("leaves the chronicle and the undo history behind");
  await run("export --out out.json");
  expect(JSON.parse(readFileSync(path("out.json"), "utf8"))).toEqual(JSON.parse((await run("export --json")).out));
  expect(await json("export --format backup --out .")).toEqual({ file: "fen.backup.json" });
  await ok("new again.db --from out.json");
  await ok("new restored --from fen.backup.json");
  expect(await ok("-c again.db export")).toBe(world);
  expect(await ok("-c restored log")).toBe(log);
});

test("--out never replaces a campaign, whatever it is called", async () => {
  const { run, path } = await fen();
  copyFileSync(path("fen.meanwhile"), path("spare.yaml"));
  const before = readFileSync(path("fen.meanwhile"));
  for (const name of ["fen.meanwhile", "spare.yaml"]) {
    expect(await run(`export --force --out ${name}`)).toMatchObject({
      code: 1,
      err: expect.stringContaining("not be overwritten"),
    });
    expect(readFileSync(path(name)).equals(before)).toBe(true);
  }
});

test("--out replaces only an earlier export, unless forced, and each viewer's file has its own name", async () => {
  const { run, ok, json, path } = await fen();
  const read = (name: string) => readFileSync(path(name), "utf8");
  const refused = { code: 1, err: expect.stringContaining("--force") };
  const typed = read("world.yaml");
  expect(await run("export --out world.yaml")).toMatchObject(refused);
  expect(read("world.yaml")).toBe(typed);
  await ok("export --out world.yaml --force");
  await ok("export --format backup --out world.yaml");
  expect(await run("export --out world.yaml")).toMatchObject(refused);

  writeFileSync(path("fen.html"), "<p>Mine</p>");
  expect(await run("export --format html --out .")).toMatchObject(refused);
  const fileFor = async (viewer: string) => (await json(`export --format html --as "${viewer}" --out . --force`)).file;
  expect(await inTurn(["gm", "players", "salt league"], fileFor)).toEqual([
    "fen.html",
    "fen.players.html",
    "fen.as-Salt League.html",
  ]);
  expect(read("fen.players.html")).not.toContain("Assassins");

  mkdirSync(path("vault"));
  writeFileSync(path("vault/The Fen Marches.md"), "Mine");
  expect(await run("export --format obsidian --out vault")).toMatchObject(refused);
  await ok("export --format obsidian --out vault --force");
  expect(read("vault/The Fen Marches.md")).toContain("Salt League");
});

test("large output reaches a pipe whole, and a reader that leaves is no error", async () => {
  const { ok, json, path, folder } = terminal(built());
  const places = Array.from({ length: 100 }, (_, at) => ({ name: `Place ${at}`, notes: "n".repeat(10_000) }));
  writeFileSync(path("big.json"), JSON.stringify({ places }));
  await ok("new big --from big.json");
  expect((await json("export")).places).toMatchObject(places);

  const child = spawn(process.execPath, [BIN, "-c", "big", "export"], { cwd: folder });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test("colour is for a terminal alone, and NO_COLOR turns it off", async () => {
  const { ok } = await fen(built());
  const onTerminal = { TERM: "xterm", NODE_OPTIONS: "--import=data:text/javascript,process.stdout.isTTY=true" };
  expect(await ok("show", { NO_COLOR: "" })).not.toContain("\x1b");
  expect(await ok("show", { ...onTerminal, NO_COLOR: "" })).toContain("\x1b[1mThe Fen Marches");
  expect(await ok("show", { ...onTerminal, NO_COLOR: "1" })).not.toContain("\x1b");
});

test("on a terminal a question is asked in place, again after a wrong answer", async () => {
  const { folder } = await fen();
  const onTerminal = "--import=data:text/javascript,process.stdout.isTTY=process.stdin.isTTY=true";
  const attack = ["-c", "fen", "cards", "act", "Salt League", "Barges", "--against", "Reed Kings", "--dice", "8,2"];
  const child = spawn(process.execPath, [onTerminal, BIN, ...attack], { cwd: folder });
  const answers = ["Eldrs\n", "2\n"];
  let said = "";
  child.stdout.on("data", (chunk) => {
    said += chunk;
    if (String(chunk).includes("Answer ")) child.stdin[answers.length > 1 ? "write" : "end"](answers.shift());
  });
  const [complaint, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([code, complaint]).toEqual([0, expect.stringContaining("Did you mean “Elders”?")]);
  expect(said).toContain("Elders d4 rolled 2");
});

test("show loads no schema library, parser, server or command", async () => {
  const loaded = async (line: string) => {
    const { run, path } = await fen(built());
    await run(line, { NODE_V8_COVERAGE: path("loaded") });
    const { result } = JSON.parse(readFileSync(path(`loaded/${readdirSync(path("loaded"))[0]}`), "utf8"));
    const chunks = result.filter(({ url }) => url.includes("/dist/node/"));
    const code = chunks.map(({ url }) => readFileSync(fileURLToPath(url), "utf8")).join("\n");
    // The build heads each module with its path.
    return code.match(/^\/\/ (node_modules\/(zod|yaml|hono)\/|src\/.*(commands\/|schema\.ts|rules\.ts)).*/gm) ?? [];
  };
  expect(await loaded("show")).toEqual([]);
  expect(await loaded("export")).not.toEqual([]);
});

test("serve prints its link, names a busy port, outlives a missing browser and stops cleanly", async () => {
  const { run, path, folder } = await fen(built());
  mkdirSync(path("nothing"));
  // With nothing on PATH, no browser can be found to open.
  const env = { PATH: path("nothing") };
  const open = process.platform === "linux" ? [] : ["--no-open"];
  const { link, stop } = await serving(process.execPath, [BIN, "serve", folder, "--port", "0", ...open], { env });
  expect(await run(`serve . --no-open --port ${link.port}`)).toMatchObject({
    code: 1,
    err: expect.stringContaining(`Port ${link.port} is in use`),
  });
  expect(await visit(link)).toContain("The Fen Marches");
  expect(await stop("SIGINT")).toBe(process.platform === "win32" ? null : 0);
});
