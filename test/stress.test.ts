import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Refusal } from "../src/engine/refusal.ts";
import { createCampaign, memoryCampaign } from "../src/library/create.ts";
import { openCampaign } from "../src/library/open.ts";
import { thawed } from "./support/frozen.ts";
import { tryTo, WHOLE_GAME } from "./support/runs.ts";
import { everything, exported, stateOf, tempFolder, unwind } from "./support/scene.ts";

/** `STRESS=100000 npx vitest run test/stress` is the long run. */
const REQUESTS = Number(process.env.STRESS ?? 1_000);
/** Random play wears a world down to nothing, so each life starts from a fresh one. */
const LIFE = 500;
/** An export takes as long as fifty requests, so a long run makes fewer. */
const EXPORT_EVERY = REQUESTS > 10_000 ? 250 : 50;
const { startingWorld, requestFor, danglingIn } = WHOLE_GAME;

const fresh = async (path) => createCampaign(path, { text: await exported(await startingWorld(), "backup") });

const oldFile = (name) => (path) => {
  writeFileSync(path, thawed(`${name}.meanwhile`));
  return openCampaign(path);
};
const oldBackup = (name) => (path) => createCampaign(path, { text: String(thawed(`${name}.backup.json`)) });

const STARTS = [
  ...[fresh, oldFile("format-1"), fresh, fresh, oldBackup("format-1-waiting")],
  ...[fresh, oldBackup("format-1"), fresh, fresh, oldFile("format-1-waiting")],
];
const HANDOUTS = ["gazette", "html", "obsidian", "foundry", "csv", "svg", "discord"];

const asText = (state) => JSON.stringify(Object.entries(state.toRecords()).sort(([a], [b]) => (a < b ? -1 : 1)));

const LIVES = Array.from({ length: Math.ceil(REQUESTS / LIFE) }, (_, life) => life);

test.each(LIVES)("every ruleset stays sound through reloads, backups and exports (life %i)", async (life) => {
  const folder = tempFolder();
  const start = STARTS[life % STARTS.length];
  const untouched = await start(join(folder, "untouched.meanwhile"));
  let path = join(folder, "first.meanwhile");
  let campaign = await start(path);

  for (let step = 1; step <= LIFE; step++) {
    const nth = life * LIFE + step;
    const { revision } = await campaign.snapshot();
    const outcome = await tryTo(campaign, await requestFor(campaign, nth));
    if (typeof outcome === "string") expect((await campaign.snapshot()).revision).toBe(revision);
    else expect(await danglingIn(campaign)).toEqual([]);
    if (step % 50 !== 0) continue;

    const { state } = await campaign.snapshot();
    await campaign.close();
    campaign = await openCampaign(path);
    expect(await stateOf(campaign).then(asText)).toBe(asText(state));
    if (step % EXPORT_EVERY !== 0) continue;

    // There may be nothing for it to show, as with a map that has been deleted.
    await campaign
      .export({ format: HANDOUTS[(nth / EXPORT_EVERY) % HANDOUTS.length], as: step % 100 === 0 ? "players" : "gm" })
      .catch((error) => expect(error).toBeInstanceOf(Refusal));
    const world = await exported(campaign, "world");
    expect(await exported(await memoryCampaign({ text: world }), "world")).toBe(world);
    if (step % 250 !== 0) continue;

    const backup = await exported(campaign, "backup");
    await campaign.close();
    path = join(folder, `${step}.meanwhile`);
    campaign = await createCampaign(path, { text: backup });
    expect(await exported(campaign, "world")).toBe(world);
    // Restoring into memory checks every record and journal entry against its schema, sealed or not.
    if (step === LIFE) await memoryCampaign({ text: backup });
  }

  for (const each of [campaign, untouched]) await unwind(each);
  expect(await everything(campaign)).toEqual(await everything(untouched));
  for (const each of [campaign, untouched]) await each.close();
});
