import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Refusal } from "../../src/engine/refusal.ts";
import { memoryCampaign } from "../../src/library/create.ts";
import { longDate, today } from "../../src/world/calendar/calendar.ts";
import { factionNamed } from "../../src/world/records.ts";

/** A campaign in memory, from a world file given as text or as data. */
export const scene = (world: object | string = {}, seed = "test") =>
  memoryCampaign({ text: typeof world === "string" ? world : JSON.stringify(world), seed });

export const stateOf = async (campaign) => (await campaign.snapshot()).state;

export const dayOf = async (campaign) => today(await stateOf(campaign));

export const dateIn = async (campaign) => longDate(await stateOf(campaign), await dayOf(campaign));

/** What `read` makes of the state and the id of a faction. */
export async function ofFaction(campaign, name: string, read) {
  const state = await stateOf(campaign);
  return read(state, factionNamed(state, name).id);
}

export const exported = async (campaign, format = "world", json?: boolean): Promise<string> =>
  (await campaign.export({ format, json })).text;

export const worldText = (campaign) => exported(campaign, "world", true);

/** Its world file, as data. */
export const worldOf = async (campaign) => JSON.parse(await worldText(campaign));

/** Undoes all that was ever done, and says how many changes that was. */
export async function unwind(campaign): Promise<number> {
  if ((await campaign.snapshot()).question) await campaign.cancel();
  let undone = 0;
  for (; (await campaign.snapshot()).undo !== null; undone++) await campaign.undo();
  return undone;
}

export const contentsOf = (campaign) => campaign.host.store.contents();

/** Every record and paged row. */
export async function everything(campaign) {
  const { records, rows } = await contentsOf(campaign);
  return structuredClone({ records, rows });
}

/** The message of the refusal that `work` must end in. Any other error, or none, fails the test. */
export async function refusal(work: Promise<unknown> | (() => unknown)): Promise<string> {
  try {
    await (typeof work === "function" ? work() : work);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  throw new Error("It was not refused");
}

/** As `refusal`, for work that must also leave the campaign as it was. */
export async function cleanRefusal(campaign, work: () => unknown): Promise<string> {
  const before = JSON.stringify(await everything(campaign));
  const words = await refusal(work);
  if (JSON.stringify(await everything(campaign)) !== before) throw new Error("A refusal changed the campaign");
  return words;
}

/** The built library, for a child process to import. */
export const BUILT = new URL("../../dist/library/index.js", import.meta.url).href;

/** A folder that is removed when the test ends. */
export function tempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "meanwhile-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
