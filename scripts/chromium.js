import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

const require = createRequire(import.meta.url);
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** Chromium with no windows or tabs, which opens a page in under half the time. Debian's package has the same name. */
const SHELL = "chromium-headless-shell";

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function fromPlaywright() {
  /** @type {typeof import("@playwright/test")} */
  const { chromium } = require("@playwright/test");
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

/** @type {(program: string, ...args: string[]) => boolean} */
function run(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  // To standard error, because a test reporter may own standard output.
  return spawnSync(program, args, { stdio: ["ignore", 2, 2], env }).status === 0;
}

/** @param {string[]} names */
function install(names) {
  console.error("Installing Chromium for the browser tests…");
  const root = process.getuid?.() === 0;
  if (root && run("apt-get", "update") && run("apt-get", "install", "--yes", ...names.slice(0, 1)))
    return onPath(names);
  run(process.execPath, require.resolve("@playwright/test/cli"), "install", "chromium");
  return fromPlaywright();
}

/**
 * The Chromium to test with: MEANWHILE_CHROMIUM, else one on PATH, else one that it installs. Throws if there is none.
 * `shell` prefers the headless shell.
 * @returns {string}
 */
export function chromiumPath({ shell = false } = {}) {
  const names = shell ? [SHELL, ...NAMES] : NAMES;
  const chosen = process.env.MEANWHILE_CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Error(`MEANWHILE_CHROMIUM is ${chosen}, and there is no such file.`);
  const path = chosen || (onPath(names) ?? fromPlaywright() ?? install(names));
  if (path) return path;
  throw new Error("Chromium could not be installed. Put it on PATH, or set MEANWHILE_CHROMIUM to its full path.");
}
