/** Runs some npm scripts at once, so that no core waits for the end of one. Fails if any does. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** @param {string} script */
async function run(script) {
  // Through a shell, as npm is a batch file on Windows.
  const child = spawn(`npm run --silent ${script}`, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
  for (const stream of [child.stdout, child.stderr])
    createInterface(stream).on("line", (line) => console.log(`[${script}] ${line}`));
  const [code] = await once(child, "close");
  if (code !== 0) process.exitCode = 1;
  return `${script} ${code === 0 ? "passed" : "FAILED"} after ${Math.round(process.uptime())} s`;
}

console.log(`\n${(await Promise.all(process.argv.slice(2).map(run))).join("\n")}`);
