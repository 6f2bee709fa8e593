import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createCampaign, openCampaign } from "../src/index.ts";
import { Connection } from "../src/store/sqlite/connection.ts";
import { Chooser } from "./kits/kit.ts";
import { BUILT, tempFolder } from "./support/scene.ts";

async function newFile(world = {}): Promise<string> {
  const path = join(tempFolder(), "a.meanwhile");
  await (await createCampaign(path, { text: JSON.stringify(world) })).close();
  return path;
}

/** Runs `script` in a process of its own, with the campaign open. What it passes to `say` arrives in `said`. */
function writer(path: string, script: string, shell = "") {
  const code = `
    import { writeSync } from "node:fs";
    import { openCampaign } from ${JSON.stringify(BUILT)};
    const say = (line) => writeSync(1, line + "\\n");
    const campaign = await openCampaign(${JSON.stringify(path)});
    ${script}`;
  const args = ["-c", `${shell} exec "$@"`, "sh", process.execPath, "--input-type=module", "-e", code];
  const child = spawn("sh", args, { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const said: string[] = [];
  const lines = createInterface({ input: child.stdout }).on("line", (line) => said.push(line));
  const ended = once(child, "close");
  return { child, said, ended, started: Promise.race([once(lines, "line"), ended]) };
}

const writeStories = (mark: string, most = Number.POSITIVE_INFINITY) => `
  for (let nth = 0; nth < ${most}; nth++) {
    await campaign.dispatch("story.add", { headline: "${mark} " + nth, text: "words ".repeat(1500) });
    say("${mark} " + nth);
  }`;

/** The headlines, once the file is seen to be sound and its chronicle and journal to agree. */
async function saved(path: string): Promise<string[]> {
  const campaign = await openCampaign(path);
  const headlines = (await campaign.chronicle()).map(({ headline }) => headline);
  expect((await campaign.journal(1e6)).map(({ input }) => input.headline)).toEqual(headlines);
  await campaign.close();
  const db = new Connection(path);
  expect(db.all("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
  db.close();
  return headlines.reverse();
}

test("killing the writer at random moments, 50 times, loses no acknowledged command", async () => {
  const path = await newFile();
  const any = new Chooser(1);
  const acknowledged: string[] = [];
  for (let round = 0; round < 50; round++) {
    const { child, said, started, ended } = writer(path, writeStories(`round ${round}`));
    await started;
    await sleep(any.int(0, 25));
    child.kill("SIGKILL");
    expect(await ended).toEqual([null, "SIGKILL"]);
    acknowledged.push(...said);
  }
  const headlines = await saved(path);
  expect(headlines.filter((headline) => acknowledged.includes(headline))).toEqual(acknowledged);
  expect(headlines.length - acknowledged.length).toBeLessThanOrEqual(50);
});

test("two writers at once lose nothing, and one that never pauses does not shut the other out", async () => {
  // So large that catching up takes longer than the other writer's next command.
  const path = await newFile({ places: Array.from({ length: 5_000 }, (_, at) => `Place ${at}`) });
  const busy = writer(path, writeStories("busy"));
  await busy.started;
  const other = writer(path, writeStories("other", 20));
  expect(await other.ended).toEqual([0, null]);
  busy.child.kill("SIGKILL");
  expect(await busy.ended).toEqual([null, "SIGKILL"]);
  const headlines = await saved(path);
  expect(headlines.filter((each) => each.startsWith("other"))).toEqual(other.said);
  expect(headlines.filter((each) => each.startsWith("busy")).slice(0, busy.said.length)).toEqual(busy.said);
});

test("when the disk refuses a write the GM is told, the last save is whole, and export still works", async () => {
  const path = await newFile();
  const script = `
    try { ${writeStories("story")} } catch (error) { say(error.message); }
    say((await campaign.snapshot()).undo);
    say(JSON.parse((await campaign.export({ format: "backup" })).text).rows.story.length);`;
  const { said, ended } = writer(path, script, "ulimit -f 600;");
  expect(await ended).toEqual([0, null]);
  const [message, lastChange, exported] = said.splice(-3);
  expect(message).toMatch(/disk.*full.*Nothing was changed/);
  expect([lastChange, Number(exported)]).toEqual([`Write “${said.at(-1)}”`, said.length]);
  expect(await saved(path)).toEqual(said);
});
