import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { BIN, linkFrom } from "../test/support/built.ts";
import { Program } from "./program.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The built app, serving a folder of its own. */
class App {
  folder = mkdtempSync(join(tmpdir(), "meanwhile-e2e-"));
  link = "";
  /** Stops the server that is running. */
  end = null;

  constructor(
    private readonly program: Program,
    private readonly ownProcess: boolean,
  ) {}

  async start() {
    const port = this.link ? new URL(this.link).port : "0";
    if (this.ownProcess) {
      const args = ["serve", this.folder, "--port", port, "--no-open"];
      const server = spawn(process.execPath, [BIN, ...args], { stdio: ["ignore", "pipe", "inherit"] });
      const ended = once(server, "exit");
      this.end = (signal) => server.kill(signal) && ended;
      this.link = await linkFrom(server);
    } else {
      this.link = this.program.ask("serve", [this.folder, port]);
      this.end = () => this.program.ask("stop");
    }
  }

  async stop(signal?: NodeJS.Signals) {
    if (signal && !this.ownProcess) throw new Error("A signal needs test.use({ ownProcess: true })");
    const { end } = this;
    this.end = null;
    await end?.(signal);
  }

  /** Runs the command line in the served folder. */
  cli(...args) {
    const home = process.cwd();
    process.chdir(this.folder);
    try {
      return this.program.ask("run", args);
    } finally {
      process.chdir(home);
    }
  }

  world() {
    return JSON.parse(this.cli("export", "--format", "world", "--json"));
  }

  faction(name) {
    return this.world().factions.find((each) => each.name === name);
  }

  /** Sends a command as the page would, and returns the reply. */
  async send(page, command, input) {
    const data = { kind: "command", command, input, id: crypto.randomUUID() };
    const reply = await page.request.post(new URL("/api/campaigns/test/send", this.link).href, { data });
    await expect(reply).toBeOK();
    return reply.json();
  }

  /** Makes a campaign from a world file's text (the demo, if there is none) and opens one of its tabs. */
  async open(page, tab, world?) {
    if (world) writeFileSync(join(this.folder, "world.yaml"), world);
    this.cli(
      "new",
      "test.meanwhile",
      "--seed",
      "e2e",
      ...(world ? ["--from", "world.yaml"] : ["--example", "tallow-coast"]),
    );
    await this.visit(page, tab);
  }

  async visit(page, tab) {
    await page.goto(`${this.link}#/test/${tab}`);
    await expect(page.getByRole("banner")).toBeVisible();
  }
}

export const test = base.extend({
  program: [
    async ({ playwright: _ }, use) => {
      const program = new Program();
      await use(program);
      await program.close();
    },
    { scope: "worker" },
  ],
  /** Serves from a process of its own, for a test that sends it a signal. */
  ownProcess: [false, { option: true }],
  app: async ({ program, ownProcess, browser, context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    const app = new App(program, ownProcess);
    await app.start();
    await use(app);
    // A seat that was left open would go on trying to reconnect.
    for (const other of browser.contexts()) if (other !== context) await other.close();
    await app.stop();
    rmSync(app.folder, { recursive: true });
    expect(faults).toEqual([]);
  },
});

export * from "./accessible.ts";
export * from "./controls.ts";
export { expect };
