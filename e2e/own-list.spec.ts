import { button, expect, expectAccessible, field, tab, test, upload } from "./app.ts";

const LIST = "Faction,Leader\nThe Ferrymen,Old Marta\nThe Lamp Sisters,Mother Wen\nGoblins,Snikkit\n";

test("a list starts a campaign of the typed name, whose factions get sheets and meet a party", async ({
  app,
  page,
}) => {
  await page.goto(app.link);
  await field(page, "Campaign name").fill("The Sallow River");
  await upload(page.locator("input[type=file]"), "f.csv", LIST, "text/csv");
  await button(page, "Keep it").click();
  await expect(page.locator("button.campaign-name")).toHaveText("The Sallow River");

  await tab(page, "Desk");
  await button(page, "Give them sheets").click();
  await page.getByRole("switch", { name: "Goblins" }).click();
  await expectAccessible(page);
  await button(page, "Make 2 sheets").click();
  await expect(page).toHaveURL(/\/cards$/);
  await tab(page, "Desk");
  await expect(page.locator(".glance", { hasText: "No sheet" })).toContainText("Goblins");
  await button(page, "Give 1 faction a sheet").click();
  await button(page, "Make 1 sheet").click();
  await expect.poll(() => app.world().factions.map(({ cards }) => Boolean(cards))).toEqual([true, true, true]);

  await button(page, "Add a ruleset").click();
  await page.getByRole("menuitem", { name: "The party" }).click();
  await field(page, "Members").fill("Ash, Bree and Corvin");
  await button(page, "Start the party").click();
  await expect.poll(() => app.world().party?.members).toEqual(["Ash", "Bree", "Corvin"]);
  await page.getByRole("link", { name: "Goblins" }).click();
  await page.getByRole("region", { name: "With the party" }).getByRole("radio", { name: "−2" }).click();
  await expect(page.getByRole("link", { name: /^A move from Goblins/ })).toBeVisible();
  await expectAccessible(page);

  await tab(page, "Ties");
  await expect(page.locator(".ties-frame").getByText("−2")).toBeVisible();
  await page.getByRole("switch", { name: "Secrets" }).click();
  await expect(page.locator(".ties-frame").getByText("−2")).toBeHidden();
  await page.goBack();
  await page.getByRole("link", { name: "Deed" }).click();
  await field(page, "What the party did").fill("captured Snikkit");
  await page.keyboard.press("Enter");
  const effect = await page.locator(".effect", { hasText: "captive" }).first().boundingBox();
  expect(effect.height).toBeLessThan(60);
});
