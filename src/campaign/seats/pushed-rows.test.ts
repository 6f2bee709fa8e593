import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../../test/support/scene.ts";
import { createCampaign } from "../../library/create.ts";
import { openCampaign } from "../../library/open.ts";
import { STORIES_PUSHED } from "./seats.ts";

test("a seat's stories follow every edit, undo and other writer", async () => {
  const path = join(tempFolder(), "fen.meanwhile");
  const campaign = await createCampaign(path, {});
  const other = await openCampaign(path);
  onTestFinished(() => Promise.all([campaign.close(), other.close()]).then(() => {}));
  const heard = async () => (await campaign.view("players", { limit: STORIES_PUSHED })).stories.map((s) => s.headline);

  expect(await heard()).toEqual([]);
  const { id: story } = (await campaign.dispatch("story.add", { headline: "A comet", visibility: "open" })).result;
  expect(await heard()).toEqual(["A comet"]);
  await campaign.dispatch("story.edit", { story, visibility: "secret" });
  expect(await heard()).toEqual([]);
  await campaign.undo();
  expect(await heard()).toEqual(["A comet"]);
  await other.dispatch("story.edit", { story, visibility: "secret" });
  expect(await heard()).toEqual([]);
});
