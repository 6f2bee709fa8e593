/** Tries a fresh copy of the project on Windows' Node under Wine. `docs/architecture.md` says what it needs. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const nodeFolder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? ".");
if (!existsSync(join(nodeFolder, "node.exe"))) {
  console.error("Name a folder that holds Windows' node.exe and npm: npm run test:wine -- FOLDER");
  process.exit(2);
}

/** @type {(path: string) => string} */
const onWindows = (path) => `Z:${path.replaceAll("/", "\\")}`;

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "meanwhile-wine-"));
const clone = join(scratch, "a clone");
const folder = join(scratch, "Орда and co");
const env = {
  // What `npm run` hands down names this copy and this system.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE$|INIT_CWD)/.test(name))),
  WINEPREFIX: join(scratch, "wine"),
  WINEPATH: onWindows(nodeFolder),
  WINEDEBUG: "-all",
  NODE_SKIP_PLATFORM_CHECK: "1",
};

let runs = 0;

/** Its output goes to a file, because Node under Wine cannot write to a Unix pipe. */
function start(/** @type {string[]} */ ...args) {
  const log = join(scratch, `${runs++}.log`);
  const out = openSync(log, "w");
  const child = spawn("wine", args, { cwd: clone, env, stdio: ["ignore", out, out] });
  closeSync(out);
  return { child, ended: once(child, "exit"), said: () => readFileSync(log, "utf8") };
}

async function run(/** @type {string[]} */ ...args) {
  const { ended, said } = start(...args);
  assert.equal((await ended)[0], 0, said());
  return said();
}

const meanwhile = (/** @type {string[]} */ ...args) => run("node", "dist/node/meanwhile.js", ...args);

/** Ends every program of this run's own Wine prefix. */
function stopWine() {
  for (const flag of ["--kill", "--wait"]) {
    try {
      execFileSync("wineserver", [flag], { env });
    } catch {
      // None was running.
    }
  }
}

async function npmStart() {
  const { child, said } = start("cmd", "/c", "npm", "start", "--", onWindows(folder), "--port", "0", "--no-open");
  for (;;) {
    const [, origin, token] = /(http:\S+)\/\?token=([\w-]+)\s/.exec(said()) ?? [];
    if (origin) {
      /** @type {(method: string, path: string, body?: object) => Promise<any>} */
      return async (method, path, body) => {
        const headers = { authorization: `Bearer ${token}` };
        const reply = await fetch(encodeURI(`${origin}/${path}`), { method, headers, body: JSON.stringify(body) });
        const text = await reply.text();
        assert(reply.ok, `${method} ${path}: ${text}`);
        return path ? JSON.parse(text) : text;
      };
    }
    assert.equal(child.exitCode ?? child.signalCode, null, said());
    await sleep(200);
  }
}

/** @type {<T>(name: string, work: () => Promise<T>) => Promise<T>} */
async function step(name, work) {
  const result = await work();
  console.log(`✓ ${name}`);
  return result;
}

async function prepare() {
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
  for (const file of String(listed).split("\0"))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(clone, file));
  await run("wineboot", "--init");
  await run("winecfg", "/v", "win10");
  // npm cannot download under Wine 8, so this system's npm fetches Windows' packages.
  const forWindows = ["--os=win32", "--cpu=x64", "--include=dev", "--no-bin-links", "--loglevel=error"];
  execFileSync("npm", ["ci", "--ignore-scripts", ...forWindows], { cwd: clone, env });
  // Nor can its shell run the batch files that npm writes for a package's commands.
  mkdirSync(join(clone, "node_modules/.bin"), { recursive: true });
  for (const [command, script] of Object.entries({ vite: "vite\\bin\\vite.js", tsc: "typescript\\bin\\tsc" }))
    writeFileSync(join(clone, `node_modules/.bin/${command}.cmd`), `@node node_modules\\${script} %*\r\n`);
  // The build tools take random numbers from a library that Wine 8 lacks. Its one function has an older twin.
  const library = join(env.WINEPREFIX, "drive_c/windows/system32/bcryptprimitives.dll");
  if (existsSync(library)) return;
  const exports = join(scratch, "exports.def");
  writeFileSync(exports, "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n");
  execFileSync("ld", ["-m", "i386pep", "--shared", "-e", "0", "-o", library, exports]);
}

async function tryAll() {
  await step("Wine and the packages for Windows are set up", prepare);
  let ask = await step("npm start builds and serves", npmStart);
  assert(existsSync(join(clone, "dist/types/index.d.ts")), "The build stopped short.");
  assert.match(await ask("GET", ""), /<title>Meanwhile/);
  const at = (/** @type {string} */ file) => onWindows(join(folder, `${file}.meanwhile`));
  /** @type {(file: string, name: string) => Promise<unknown>} */
  const add = (file, name) =>
    ask("POST", `api/campaigns/${file}/send`, { kind: "command", command: "faction.add", input: { name }, id: name });
  const factions = async (/** @type {string} */ file) =>
    (await ask("GET", `api/campaigns/${file}`)).records.faction.length;
  const library = () => ask("GET", "api/campaigns");

  await step("the command line makes, advances, copies and exports", async () => {
    await meanwhile("new", at("Demo"), "--example", "tallow-coast");
    await meanwhile("-c", at("Demo"), "advance", "1m", "--auto");
    await meanwhile("-c", at("Demo"), "copy", at("Demo 2"));
    await meanwhile("-c", at("Demo"), "export", "--format", "backup", "--out", "backup.json");
    await meanwhile("new", at("Demo 3"), "--from", "backup.json");
    assert.equal(await factions("Demo 3"), await factions("Demo"));
  });
  await step("it imports a list as Excel saves it, forecasts, and writes a prep sheet and a vault", async () => {
    const demo = (/** @type {string[]} */ ...args) => meanwhile("-c", at("Demo"), ...args);
    writeFileSync(join(clone, "list.csv"), "\uFEFFFaction;Goal;Assets\r\nОрда;Take the ford;Riders d8\r\n");
    assert.match(await demo("import", "list.csv"), /Орда/);
    assert.match(await demo("forecast", "--months", "3"), /1,000 trials/);
    assert.match(await demo("prep"), /Stake/);
    await demo("export", "--format", "obsidian", "--out", "a vault");
    assert(existsSync(join(clone, "a vault/Factions/Орда.md")));
  });
  await step("the app makes and copies, under a device's name too", async () => {
    for (const name of ["A", "CON"]) {
      const { file } = await ask("POST", "api/campaigns", { name });
      await add(file, "Eels");
      assert.equal(await factions((await ask("POST", `api/campaigns/${file}/copy`)).file), 1);
    }
  });
  await step("a restart backs up, and a backup is restored", async () => {
    stopWine();
    ask = await npmStart();
    const [backup] = await ask("GET", "api/campaigns/A/backups");
    assert.equal(await factions((await ask("POST", `api/backups/${backup.file}/restore`)).file), 1);
  });
  await step("an open campaign goes to the trash and comes back", async () => {
    await add("A", "Herons");
    const { file } = await ask("DELETE", "api/campaigns/A");
    assert.equal(await factions((await ask("POST", `api/trash/${file}/restore`)).file), 2);
  });
  /** @type {(action: string, ...files: string[]) => Promise<string>} */
  const outside = async (action, ...files) => {
    // Long enough for the server to let go of an idle file.
    await sleep(1_000);
    return run("node", "-e", `fs.${action}(...process.argv.slice(1))`, ...files.map(at));
  };
  await step("another program replaces a served file, and the newer state is rescued", async () => {
    await outside("copyFileSync", "A", "older");
    await add("A", "Otters");
    await outside("renameSync", "older", "A");
    const [rescued] = (await library()).rescued;
    assert.equal(await factions((await ask("POST", `api/rescued/${rescued.file}/restore`)).file), 3);
  });
  await step("another program deletes a served file, and it is restored", async () => {
    await add("A", "Pike");
    await outside("rmSync", "A");
    const [[newest]] = (await library()).missing;
    assert.equal(await factions((await ask("POST", `api/backups/${newest.file}/restore`)).file), 3);
  });
}

try {
  await tryAll();
} finally {
  stopWine();
  rmSync(scratch, { recursive: true, force: true });
}
