import { expect, test } from "vitest";
import { stateOf } from "../../test/support/scene.ts";
import { viewThrough } from "../campaign/views.ts";
import { Draft } from "../engine/records/draft.ts";
import { memoryCampaign } from "../library/create.ts";
import { FACTIONS } from "./records.ts";
import { Lens } from "./visibility.ts";

test("each faction's player gets the same view as if no work were shared", async () => {
  const campaign = await memoryCampaign({ example: "tallow-coast", seed: "common" });
  await campaign.advance("6m", { auto: true });
  const factions = (await stateOf(campaign)).all(FACTIONS);
  for (const { id } of factions.filter((_, at) => at % 2))
    await campaign.dispatch("faction.edit", { faction: id, visibility: "secret" });
  const [game, state] = [await campaign.host.game(), await stateOf(campaign)];
  for (const viewer of [...factions.map(({ id }) => id), null])
    expect(viewThrough(game, new Lens(state, viewer))).toEqual(viewThrough(game, new Lens(new Draft(state), viewer)));
});
