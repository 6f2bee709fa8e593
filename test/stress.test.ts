import { join } from "node:path";
import { expect, test } from "vitest";
import { createCampaign, memoryCampaign } from "../src/library/create.ts";
import { openCampaign } from "../src/library/open.ts";
import { tryTo, WHOLE_GAME } from "./support/runs.ts";
import { everything, exported, tempFolder, unwind } from "./support/scene.ts";

/** `STRESS=100000 npx vitest run test/stress` is the long run. */
const REQUESTS = Number(process.env.STRESS ?? 1_000);
/** Random play wears a world down to nothing, so each life starts from a fresh one. */
const LIFE = 500;
const { startingWorld, requestFor, danglingIn } = WHOLE_GAME;

const LIVES = Array.from({ length: Math.ceil(REQUESTS / LIFE) }, (_, life) => life);

test.each(LIVES)("all five rulesets stay sound through reloads, backups and exports (life %i)", async (life) => {
  const folder = tempFolder();
  let path = join(folder, "first.meanwhile");
  let campaign = await createCampaign(path, { text: await exported(await startingWorld(), "backup") });
  const start = await everything(campaign);

  for (let step = 1; step <= LIFE; step++) {
    const { revision } = await campaign.snapshot();
    const outcome = await tryTo(campaign, await requestFor(campaign, life * LIFE + step));
    if (typeof outcome === "string") expect((await campaign.snapshot()).revision).toBe(revision);
    else expect(await danglingIn(campaign)).toEqual([]);
    if (step % 50 !== 0) continue;

    const [world, backup] = [await exported(campaign, "world"), await exported(campaign, "backup")];
    expect(await exported(await memoryCampaign({ text: world }), "world")).toBe(world);
    await campaign.close();
    // Restoring checks every record and journal entry against its schema.
    if (step % 250 === 0) path = join(folder, `${step}.meanwhile`);
    campaign = await (step % 250 === 0 ? createCampaign(path, { text: backup }) : openCampaign(path));
    expect(await exported(campaign, "world")).toBe(world);
  }

  await unwind(campaign);
  expect(await everything(campaign)).toEqual(start);
  await campaign.close();
});
