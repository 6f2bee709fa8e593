import { button, expect, field, test } from "./app.ts";

const WAR = `name: War
places: [{ name: Ash, regions: { value: 1 } }, { name: Elm, regions: { value: 1 } }]
factions: [{ name: Red, regions: { home: Ash } }, { name: Blue, regions: { home: Elm } }]`;

test("with a turn due, Advance leads to it, and offers no Undo for standing still", async ({ app, page }) => {
  await app.open(page, "desk", WAR);
  await button(page, "Advance").click();
  await button(page, /^Play today’s turn first/).click();
  await expect(page.getByRole("list", { name: "The steps of the turn" })).toBeVisible();
  await button(page, "Advance").click();
  await button(page, "A week").click();
  const messages = page.getByRole("region", { name: "Messages" });
  await expect(messages).toContainText("It is still");
  await expect(button(messages, "Undo")).toHaveCount(0);
  await button(page, "Advance").click();
  await page.getByRole("switch", { name: "Go the whole way" }).click();
  await button(page, "A week").click();
  await expect(button(messages, "Undo")).toBeVisible();
});

test("a league's pasted players outlast a reload", async ({ app, page }) => {
  await app.open(page, "warbands", "name: League");
  await field(page, "Players, one a line").fill("Ada\nBo");
  await page.reload();
  await expect(field(page, "Players, one a line")).toHaveValue("Ada\nBo");
});
