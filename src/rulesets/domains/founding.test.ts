import { expect, test } from "vitest";
import { scene, stateOf } from "../../../test/support/scene.ts";
import { placeNamed } from "../../world/records.ts";
import { domainNamed, SETTLEMENTS } from "./records.ts";

test("a first domain founds its Capital in the same change", async () => {
  const campaign = await scene();
  await campaign.dispatch("domains.add", { name: "League", families: 300, capital: "Harrow", capitalFamilies: 1000 });
  const state = await stateOf(campaign);
  const [{ id }, domain] = [placeNamed(state, "Harrow"), domainNamed(state, "League")];
  expect(domain.capital).toBe(id);
  expect(state.get(SETTLEMENTS, id)).toMatchObject({ families: 1000, controller: domain.id });
  await expect(campaign.dispatch("domains.add", { name: "Guild", capitalFamilies: 5 })).rejects.toThrow(
    "Name the Capital",
  );
});
