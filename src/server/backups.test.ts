import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../test/support/scene.ts";
import { served } from "../../test/support/server.ts";
import { createCampaign } from "../index.ts";
import { BACKUPS, backUpChanged, backupsOf, worthKeeping } from "./backups.ts";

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

test("backups rotate; a broken neighbour or a clock that goes back stops none", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "0.meanwhile"), "not one");
  const campaign = await createCampaign(join(folder, "A.meanwhile"));
  const warnings = new Set();
  const playAndBackUp = async (at: number) => {
    await campaign.dispatch("played", {});
    await backUpChanged(
      folder,
      (message) => warnings.add(message),
      () => at,
    );
    return backupsOf(folder, "A");
  };
  for (let hour = 0; hour < 9; hour++) await playAndBackUp(NOON + hour * HOUR);
  expect(backupsOf(folder, "A").map(({ at }) => (at - NOON) / HOUR)).toEqual([8, 7, 6, 5, 4, 3]);
  expect((await playAndBackUp(NOON))[0].at).toBeGreaterThan(NOON + 8 * HOUR);
  expect([...warnings]).toEqual([expect.stringMatching(/^No backup of 0/)]);
  await campaign.close();
});

test("two years of backups thin to the newest few, then one a day, then one a month", () => {
  const all = Array.from({ length: 730 * 4 }, (_, nth) => ({ file: "", of: "A", at: NOON - nth * 6 * HOUR }));
  const dates = [...worthKeeping(all)].map(({ at }) => new Date(at).toISOString());
  expect(dates).toHaveLength(BACKUPS.newest + (BACKUPS.days - 2) + (BACKUPS.months - 1));
  expect(dates.at(-1)).toBe("2029-07-31T18:00:00.000Z");
});
