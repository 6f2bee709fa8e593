import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { thawed } from "../../../test/support/frozen.ts";
import { refusal, tempFolder } from "../../../test/support/scene.ts";
import { served } from "../../../test/support/server.ts";
import { FACTIONS, openCampaign } from "../../index.ts";
import { Connection } from "../../store/sqlite/connection.ts";
import { BACKUPS, worthKeeping } from "./backups.ts";
import { Folder } from "./folder.ts";

const HOUR = 3_600_000;
const NOON = Date.UTC(2030, 5, 15, 12);

test("stopping backs up what has changed, and a backup is restored beside the campaign", async () => {
  const first = await served();
  await first.send(await first.create("A"), "faction.add", { name: "Eels" });
  await first.close();

  const { ask, at, send } = await served(first.outside);
  await send("A", "faction.delete", { faction: "Eels" });
  const backups = (await ask("GET", at("A", "/backups"))).body;
  expect(backups).toHaveLength(1);
  await ask("POST", `/api/backups/${encodeURIComponent(backups[0].file)}/restore`);
  const { campaigns } = (await ask("GET", "/api/campaigns")).body;
  expect(campaigns.map(({ name, factions }) => [name, factions]).sort()).toEqual([
    ["A (restored)", 1],
    ["A", 0],
  ]);
});

/** A folder whose campaign “A” has one faction and one backup. */
async function shelf(now?) {
  const path = tempFolder();
  const warnings = [];
  const folder = new Folder(path, (message) => warnings.push(message), now);
  onTestFinished(() => folder.close());
  const at = (file) => join(path, `${file}.meanwhile`);
  const add = (name, file = "A") => folder.campaign(file).dispatch("faction.add", { name });
  const names = async (file) => (await folder.campaign(file).snapshot()).state.all(FACTIONS).map(({ name }) => name);
  await folder.create({ name: "A", seed: "1" });
  await add("Eels");
  await folder.backUp();
  return { path, folder, warnings, at, add, names };
}

async function playElsewhere(path, ...factions) {
  const campaign = await openCampaign(path);
  for (const name of factions) await campaign.dispatch("faction.add", { name });
  await campaign.close();
}

const spoil = (path, word, bad) => writeFileSync(path, readFileSync(path, "latin1").replaceAll(word, bad), "latin1");

test("backups rotate; a broken neighbour or a clock that goes back stops none", async () => {
  let now = NOON;
  const { folder, warnings, at, add } = await shelf(() => now);
  writeFileSync(at("0"), "not one");
  const playAndBackUp = async (hour: number) => {
    now = NOON + hour * HOUR;
    await add(`Hour ${hour}`);
    await folder.backUp();
    return folder.backups("A");
  };
  for (let hour = 1; hour < 9; hour++) await playAndBackUp(hour);
  expect(folder.backups("A").map(({ at }) => (at - NOON) / HOUR)).toEqual([8, 7, 6, 5, 4, 3]);
  expect((await playAndBackUp(0))[0].at).toBeGreaterThan(NOON + 8 * HOUR);
  expect([...new Set(warnings)]).toEqual([expect.stringMatching(/^No backup of 0: “0.meanwhile”/)]);
});

describe.each([
  ["replaced", renameSync],
  ["overwritten", copyFileSync],
])("a served file that is %s", (_, sync) => {
  test.each([
    ["an older copy", []],
    ["a copy that went its own way", ["X", "Y", "Z"]],
  ])("by %s has its newer state rescued, once", async (_, elsewhere) => {
    const { folder, at, add, names } = await shelf();
    const other = join(tempFolder(), "other.meanwhile");
    copyFileSync(at("A"), other);
    await playElsewhere(other, ...elsewhere);
    await add("Here");
    await playElsewhere(at("A"), "Typed");
    await names("A");
    sync(other, at("A"));
    expect((await folder.trouble("A")).rescued).toHaveLength(1);
    for (let nth = 0; nth < 8; nth++) await add(`Later ${nth}`).then(() => folder.backUp());
    const { rescued } = await folder.library();
    expect(rescued).toMatchObject([{ name: "A" }]);
    expect(await names(await folder.restoreRescued(rescued[0].file))).toEqual(["Eels", "Here", "Typed"]);
    expect(await folder.library()).toMatchObject({ rescued: [], missing: [] });
  });

  test("by a later state of itself is no trouble", async () => {
    const { folder, at, add } = await shelf();
    await add("Here");
    const other = join(tempFolder(), "other.meanwhile");
    copyFileSync(at("A"), other);
    const campaign = await openCampaign(other);
    await campaign.undo();
    await campaign.dispatch("faction.add", { name: "There" });
    await campaign.close();
    sync(other, at("A"));
    expect(await folder.trouble("A")).toEqual({ gone: false, rescued: [] });
  });

  test("by another campaign is offered as missing", async () => {
    const { folder, at, add, names } = await shelf();
    const copy = await folder.copy("A");
    await add("Here");
    sync(at(copy), at("A"));
    expect((await folder.trouble("A")).displaced).toBe("A");
    const { missing } = await folder.library();
    expect(await names(await folder.restoreBackup(missing[0][0].file))).toEqual(["Eels", "Here"]);
  });
});

test("an older copy that arrived while no server ran is noticed at the next start", async () => {
  const { path, folder, at, add } = await shelf();
  const older = readFileSync(at("A"));
  await add("Here");
  await folder.close();
  writeFileSync(at("A"), older);
  await folder.backUp();
  expect(readdirSync(join(path, "rescued"))).toHaveLength(1);
});

test("a campaign that a page has only looked at is kept too", async () => {
  const { folder, at, names } = await shelf();
  await folder.close();
  await playElsewhere(at("A"), "Typed");
  const mirrored = vi.spyOn(Connection.prototype, "mirror");
  await names("A");
  folder.campaign("A").host.subscribe(() => {});
  await vi.waitFor(() => expect(mirrored).toHaveBeenCalled(), 20_000);
  mirrored.mockRestore();
  rmSync(at("A"));
  expect((await folder.library()).missing[0][0].last).toBe("Add Typed");
});

test("a deleted file is offered with its last change, and comes back as itself", async () => {
  const { folder, at, add, names } = await shelf();
  await add("Here");
  rmSync(at("A"));
  expect((await folder.trouble("A")).gone).toBe(true);
  const [backups] = (await folder.library()).missing;
  expect(await folder.restoreBackup(backups[0].file)).toBe("A");
  expect([await names("A"), folder.backups("A")]).toEqual([["Eels", "Here"], backups]);
  expect(await folder.library()).toMatchObject({ rescued: [], missing: [] });
});

test("a renamed file keeps its backups, and a new campaign of its old name and seed gets none of them", async () => {
  const { folder, at, add } = await shelf();
  await add("Here");
  renameSync(at("A"), at("B"));
  await folder.library();
  await folder.create({ name: "A", seed: "1" });
  expect(folder.backups("A")).toEqual([]);
  for (let nth = 0; nth < 8; nth++) await add(`New ${nth}`).then(() => folder.backUp());
  expect(folder.backups("B")).toHaveLength(2);
  expect(await folder.library()).toMatchObject({ rescued: [], missing: [] });
});

test("copies have their own backups, and do not hide the loss of the original", async () => {
  const { folder, at, add } = await shelf();
  const copy = await folder.copy("A");
  copyFileSync(at("A"), at("Twin"));
  await folder.backUp();
  await add("Here");
  await folder.backUp();
  expect(["A", copy, "Twin"].map((file) => folder.backups(file).length)).toEqual([2, 1, 1]);
  rmSync(at("A"));
  expect((await folder.library()).missing).toMatchObject([[{ of: "A" }, { of: "A" }]]);
});

test("backups follow a campaign to the trash and back, and an emptied trash leaves nothing missing", async () => {
  const { path, folder, at, add } = await shelf();
  await folder.campaign("A").dispatch("campaign.edit", { name: "Renamed" });
  await folder.backUp();
  const trashed = await folder.delete("A");
  await folder.create({ name: "A" });
  await add("New");
  await folder.backUp();
  expect(await folder.library()).toMatchObject({ missing: [], trash: [{ name: "Renamed" }] });
  expect([folder.restoreTrashed(trashed), folder.backups("A 2").length, folder.backups("A").length]).toEqual([
    "A 2",
    2,
    1,
  ]);
  rmSync(at("A 2"));
  folder.deleteMissing((await folder.library()).missing[0][0].file);
  rmSync(join(path, "trash"), { recursive: true });
  expect(await folder.library()).toMatchObject({ missing: [], trash: [] });
});

test("the backups and trash of format 1 are found, and left as they are", async () => {
  const { path, folder, at } = await shelf();
  const old = thawed("format-1.meanwhile");
  const backup = at("backups/Old 2026-01-02 07.30.00.000Z");
  mkdirSync(join(path, "trash"));
  for (const file of [backup, at("trash/Old 2026-01-03 07.30.00.000Z")]) writeFileSync(file, old);
  const { missing, trash } = await folder.library();
  expect([missing, folder.restoreTrashed(trash[0].file)]).toEqual([[], "Old"]);
  await folder.campaign("Old").undo();
  await folder.campaign("Old").dispatch("faction.add", { name: "New" });
  await folder.backUp();
  expect(await folder.trouble("Old")).toEqual({ gone: false, rescued: [] });
  await folder.restoreBackup(folder.backups("Old")[1].file);
  expect(readFileSync(backup).equals(old)).toBe(true);
});

test.each([
  ["is not UTF-8", "Eels", "\xffels"],
  ["breaks the JSON", '"name":"Eels"', '"name" "Eels"'],
  ["breaks a table", "CREATE TABLE records", "CREATE TABLE\xffrecords"],
  ["leaves a crest that cannot be drawn", '"emblem"', '"embleX"'],
])("a byte that %s spoils only its own campaign, whose backups are offered", async (_, word, bad) => {
  const { folder, at, names } = await shelf();
  await folder.create({ name: "B" });
  await folder.close();
  spoil(at("A"), word, bad);
  const { campaigns, missing } = await folder.library();
  expect([missing, Object.fromEntries(campaigns.map(({ file, problem }) => [file, problem]))]).toEqual([
    [],
    { A: expect.stringMatching(/^“A(.meanwhile)?” is damaged/), B: undefined },
  ]);
  expect(await names(await folder.restoreBackup(folder.backups("A")[0].file))).toEqual(["Eels"]);
});

test("damage deep in the history is not backed up, nor restored, and the GM is told which file has it", async () => {
  const { folder, warnings, at, add } = await shelf();
  await folder.campaign("A").dispatch("story.add", { headline: "Herrings" });
  await folder.backUp();
  await add("Here");
  const backups = folder.backups("A");
  spoil(at("A"), "Herrings", "\xfferrings");
  await folder.backUp();
  expect([folder.backups("A"), warnings]).toEqual([backups, [expect.stringMatching("“A.meanwhile” is damaged")]]);
  expect((await folder.trouble("A")).noBackup).toMatch("“A.meanwhile” is damaged");
  spoil(at(`backups/${backups[0].file}`), "Herrings", "\xfferrings");
  expect(await refusal(folder.restoreBackup(backups[0].file))).toMatch(`“${backups[0].file}.meanwhile” is damaged`);
});

test("the older backups of a large campaign share its history, and each comes back with all of its own", async () => {
  let now = NOON;
  const { folder, at, add, warnings } = await shelf(() => now);
  const campaign = folder.campaign("A");
  const noise = (bytes) => createHash("shake256", { outputLength: bytes }).update(`${now}`).digest("base64");
  await campaign.dispatch("campaign.picture", { picture: `data:image/png;base64,${noise(600_000)}` });
  const held = new Map();
  const backUpAfter = async (hours) => {
    now += hours * HOUR;
    await campaign.dispatch("story.add", { headline: now, text: noise(12_000) });
    await folder.backUp();
    const { records, rows, journal } = await campaign.host.store.contents();
    held.set(now, { factions: records.faction, rows, journal });
  };
  for (const hours of [24, 24, 24, 0.1, 0.1]) await backUpAfter(hours);
  // The picture now lives on only in backups, and those that hold it are thinned away.
  for (let nth = 0; nth < 6; nth++) await campaign.undo();
  await add("Other");
  for (let hour = 0; hour < 8; hour++) await backUpAfter(0.1);

  const backups = folder.backups("A").slice(BACKUPS.newest, -1);
  const pathOf = ({ file }) => at(`backups/${file}`);
  expect([warnings, backups.map((each) => statSync(pathOf(each)).size < 500_000)]).toEqual([[], [false, true]]);
  for (const { file, at } of backups) {
    const restored = await folder.restoreBackup(file);
    const { records, rows, journal } = await folder.campaign(restored).host.store.contents();
    await folder.delete(restored);
    expect({ factions: records.faction, rows, journal: journal.slice(0, -1) }).toEqual(held.get(at));
  }
  expect(await refusal(openCampaign(pathOf(backups.at(-1))))).toMatch(/restore it from the first screen/);
  for (const backup of backups.slice(0, -1)) rmSync(pathOf(backup));
  expect(await refusal(folder.restoreBackup(backups.at(-1).file))).toMatch(/newer backups, which are missing/);
});

test("what a killed program left half written is cleared away, and a running one's work is not", async () => {
  const { folder, at } = await shelf();
  const gone = 2 ** 22 + 1;
  const files = [
    `${at("B")}.${gone}.partial`,
    `${at("backups/B")}.${gone}.partial-journal`,
    `${at("C")}.${process.ppid}.partial`,
  ];
  for (const file of files) writeFileSync(file, "half");
  await folder.backUp();
  expect(files.map(existsSync)).toEqual([false, false, true]);
});

test("two years of backups thin to the newest few, then one a day, then one a month", () => {
  const all = Array.from({ length: 730 * 4 }, (_, nth) => ({ file: "", of: "A", at: NOON - nth * 6 * HOUR }));
  const dates = [...worthKeeping(all)].map(({ at }) => new Date(at).toISOString());
  expect(dates).toHaveLength(BACKUPS.newest + (BACKUPS.days - 2) + (BACKUPS.months - 1));
  expect(dates.at(-1)).toBe("2029-07-31T18:00:00.000Z");
});
