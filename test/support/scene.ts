import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Refusal } from "../../src/engine/refusal.ts";
import { memoryCampaign } from "../../src/library/create.ts";

/** A campaign in memory, from a world file given as text or as data. */
export const scene = (world: object | string = {}, seed = "test") =>
  memoryCampaign({ text: typeof world === "string" ? world : JSON.stringify(world), seed });

export const stateOf = async (campaign) => (await campaign.snapshot()).state;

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

/** Every record and paged row. */
export async function everything(campaign) {
  const { records, rows } = await campaign.host.store.contents();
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

/** The built library, for a child process to import. */
export const BUILT = new URL("../../dist/library/index.js", import.meta.url).href;

/** A folder that is removed when the test ends. */
export function tempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "meanwhile-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
