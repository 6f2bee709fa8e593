/**
 * A campaign file as format 1 wrote it, with every ruleset in play, beside the world that it exported then. Neither is
 * ever written again: each later version must open this file whole, as it is or through a migration.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { memoryCampaign } from "../src/library/create.ts";
import { openCampaign } from "../src/library/open.ts";
import { tempFolder, worldOf } from "./support/scene.ts";

const thawed = (name) => gunzipSync(readFileSync(new URL(`frozen/${name}.gz`, import.meta.url)));
const then = JSON.parse(thawed("format-1.json"));

async function opened() {
  const path = join(tempFolder(), "old.meanwhile");
  writeFileSync(path, thawed("format-1.meanwhile"));
  const campaign = await openCampaign(path);
  onTestFinished(() => campaign.close());
  return campaign;
}

test("it holds the same world and chronicle, and every record fits today's schemas", async () => {
  const campaign = await opened();
  const world = await worldOf(campaign);
  expect(world).toMatchObject(then.world);
  for (const ruleset of ["cards", "regions", "domains", "warbands", "lairs"]) {
    expect(world.factions.some((faction) => faction[ruleset])).toBe(true);
  }
  expect(await campaign.chronicle()).toMatchObject(then.chronicle);
  const restored = await memoryCampaign({ text: (await campaign.export({ format: "backup" })).text });
  expect(await worldOf(restored)).toEqual(world);
});

test("it plays on, and undoes to its beginning", async () => {
  const campaign = await opened();
  expect((await campaign.advance("1m", { auto: true })).stories).not.toEqual([]);
  while ((await campaign.snapshot()).undo !== null) await campaign.undo();
  expect(await worldOf(campaign)).toMatchObject(then.beginning);
});
