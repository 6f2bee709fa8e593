import { button, expect, expectAccessible, field, tab, test } from "./app.ts";

test("an advance is previewed, dropped, previewed again, kept, and taken back by one undo", async ({ app, page }) => {
  await app.open(page, "desk");
  const preview = async () => {
    await button(page, "Advance").click();
    for (const name of ["Go the whole way", "Preview it first"]) await page.getByRole("switch", { name }).click();
    await button(page, "A month").click();
    return page
      .getByRole("dialog", { name: /^Preview/ })
      .getByRole("heading", { level: 3 })
      .first()
      .textContent();
  };
  const lead = await preview();
  await expectAccessible(page);
  await button(page, "Drop it").click();
  await expect(button(page, "14 Reaping 212")).toBeVisible();
  expect(await preview()).toBe(lead);
  await button(page, "Keep it").click();
  await expect(button(page, "14 Gleaning 212")).toBeVisible();
  expect(app.cli("log", "--limit", "500")).toContain(lead);
  await button(page, /^Undo: Advance/).click();
  await expect(button(page, "14 Reaping 212")).toBeVisible();
});

test("suggested orders are left out, edited and carried out", async ({ app, page }) => {
  await app.open(page, "cards");
  await button(page, "More for The Quiet Choir").click();
  await page.getByRole("menuitem", { name: "Autopilot" }).click();
  await page.getByRole("radio", { name: "Hand" }).click();
  await button(page, "Save").click();
  await button(page, "Suggest").click();
  await expect(page.getByRole("checkbox")).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole("checkbox", { name: /^House Verrane/ }).uncheck();
  await button(page, "Carry out 3 orders").click();
  await expect(page.getByText("4 of 6 factions have acted")).toBeVisible();
  await button(page, "Suggest").click();
  await button(page, /^Edit: Work on “Gather the oaths”/).click();
  await expect(field(page, "Reward").locator(":checked")).toHaveText("A segment of “Gather the oaths”");
});

test("a forecast runs beside a what-if, can be cancelled, and changes nothing", async ({ app, page }) => {
  await app.open(page, "forecast");
  const before = app.world();
  await field(page, "Trials").selectOption("1,000,000");
  await button(page, "Cancel").click();
  await expect(button(page, "Run it again")).toBeVisible();
  await field(page, "Trials").selectOption("200");
  await field(page, "Beside a what-if").selectOption("The PCs destroy Divers (The Quiet Choir)");
  const figures = page.getByRole("listitem").filter({ hasText: "Rig the great hoist" }).locator("b");
  await expect(figures).toHaveCount(2, { timeout: 120_000 });
  const [plain, whatIf] = (await figures.allTextContents()).map((text) => Number(/\d+/.exec(text)[0]));
  expect(whatIf).toBeLessThan(plain);
  await expectAccessible(page);
  await expect(page.getByText("uses the quick policy")).toBeVisible();
  await tab(page, "Desk");
  expect(app.world()).toEqual(before);

  app.cli("rules", "set", "regions", "autopilot", "planner");
  await app.visit(page, "forecast");
  await expect(field(page, "Trials")).toHaveValue("40");
  await field(page, "For").selectOption("1 month");
  await expect(page.getByText("uses the planner")).toBeVisible({ timeout: 120_000 });
  await button(page, "Cancel").click();
  await expect(
    page.getByText(/from (5 trials: each chance is good to ±53.8%|10 trials: each chance is good to ±36%)/),
  ).toBeVisible();
});
