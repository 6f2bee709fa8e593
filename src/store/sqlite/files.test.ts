import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { refusal, stateOf, tempFolder } from "../../../test/support/scene.ts";
import { FORMAT } from "../../campaign/host/store.ts";
import { createCampaign, FACTIONS, openCampaign } from "../../index.ts";
import { Connection } from "./connection.ts";

const names = async (campaign) => (await stateOf(campaign)).all(FACTIONS).map(({ name }) => name);

async function made(folder = tempFolder(), file = "a", factions = ["A"]) {
  const path = join(folder, `${file}.meanwhile`);
  const campaign = await createCampaign(path, { text: JSON.stringify({ factions }) });
  onTestFinished(() => campaign.close());
  return { folder, path, campaign };
}

function runSql(path: string, sql: string) {
  const db = new Connection(path);
  db.exec(sql);
  db.close();
}

test.each(["what?mode=memory", "no #9", "a b  c", "Орда 龍門 🐉", "50%20", "it's", "file:x"])(
  "a campaign can be called “%s”",
  async (file) => {
    const folder = join(tempFolder(), file);
    mkdirSync(folder);
    const { path, campaign } = await made(folder, file);
    await campaign.dispatch("faction.add", { name: "B" });
    expect(readdirSync(folder)).toEqual([`${file}.meanwhile`]);
    campaign.host.store.copyTo(`${path}.copy`);
    expect(await names(await openCampaign(`${path}.copy`))).toEqual(["A", "B"]);
  },
);

test("opening makes no file, and making overwrites none", async () => {
  const { folder, path } = await made();
  expect(await refusal(openCampaign(join(folder, "b.meanwhile")))).toMatch(/no such file/);
  expect(await refusal(createCampaign(join(folder, "no", "b.meanwhile")))).toMatch(/no such file or folder/);
  expect(await refusal(createCampaign(join(folder, "b.meanwhile"), { text: "nmae: x" }))).toMatch(/line 1/);
  expect(await refusal(createCampaign(path))).toMatch(/will not be overwritten/);
  expect(await refusal(openCampaign(folder))).toMatch(/not a Meanwhile campaign/);
  expect(readdirSync(folder)).toEqual(["a.meanwhile"]);
});

describe.each([
  ["text", (path) => writeFileSync(path, "name: x\n".repeat(200)), /not a Meanwhile campaign/],
  ["empty", (path) => truncateSync(path), /not a Meanwhile campaign/],
  ["another program's database", (path) => runSql(path, "PRAGMA application_id = 7"), /not a Meanwhile campaign/],
  ["of a newer format", (path) => runSql(path, `PRAGMA user_version = ${FORMAT + 1}`), /newer format/],
  ["cut in half", (path) => truncateSync(path, statSync(path).size / 2), /is damaged/],
  ["a few bytes short", (path) => truncateSync(path, statSync(path).size - 9), /is damaged/],
])("a file that is %s", (_, spoil, message) => {
  test("is refused untouched, whether or not it was open at the time", async () => {
    const { folder, path, campaign } = await made();
    spoil(path);
    const bytes = readFileSync(path);
    expect(await refusal(openCampaign(path))).toMatch(message);
    expect(await refusal(campaign.dispatch("played", {}))).toMatch(message);
    expect([readFileSync(path).equals(bytes), readdirSync(folder)]).toEqual([true, ["a.meanwhile"]]);
  });
});

describe.each([
  ["replaced", renameSync],
  ["overwritten", copyFileSync],
])("a file that is %s while open", (_, sync) => {
  test("by a copy that went its own way is read again, and written on", async () => {
    const { folder, path, campaign } = await made();
    const other = join(folder, "other.meanwhile");
    copyFileSync(path, other);
    await campaign.dispatch("faction.add", { name: "Here" });
    await names(campaign);
    const elsewhere = await openCampaign(other);
    await elsewhere.dispatch("faction.add", { name: "There" });
    await elsewhere.close();
    sync(other, path);
    await campaign.dispatch("faction.add", { name: "Later" });
    expect(await names(await openCampaign(path))).toEqual(["A", "There", "Later"]);
  });

  test("by another campaign that is also unplayed is read again", async () => {
    const { folder, path, campaign } = await made();
    sync((await made(folder, "b", ["B"])).path, path);
    expect(await names(campaign)).toEqual(["B"]);
  });
});

test("a file of this format that has no packs is given them, and keeps its history", async () => {
  const { path, campaign } = await made();
  await campaign.dispatch("story.add", { headline: "News" });
  const before = await campaign.host.store.contents();
  await campaign.close();
  runSql(path, "DROP TABLE packs; DROP TABLE row_packs; DROP TABLE journal_packs");
  const again = await openCampaign(path);
  expect(await again.host.store.contents()).toEqual(before);
  await again.undo();
  expect(await again.chronicle()).toEqual([]);
  await again.close();
});

test("two handles on one file in one process take turns, and leave no lock behind", async () => {
  const { path, campaign } = await made();
  const other = await openCampaign(path);
  await Promise.all([..."BCDEFG"].map((name, at) => [campaign, other][at % 2].dispatch("faction.add", { name })));
  expect((await names(other)).sort().join("")).toBe("ABCDEFG");
  const twice = await Promise.allSettled([campaign, other].map((each) => each.dispatch("faction.add", { name: "H" })));
  expect(twice.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await setImmediate();
  const outsider = new Connection(path);
  expect(() => outsider.exec("PRAGMA busy_timeout = 0; BEGIN IMMEDIATE; COMMIT")).not.toThrow();
});

test("a file that is deleted while open is not made again", async () => {
  const { folder, path, campaign } = await made();
  rmSync(path);
  expect(await refusal(campaign.dispatch("played", {}))).toMatch(/no such file/);
  expect(readdirSync(folder)).toEqual([]);
});
