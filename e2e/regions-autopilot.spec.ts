import { button, expect, expectAccessible, test } from "./app.ts";

const WORLD = `
name: Two Keeps
rules: { regions: { attackLimit: once, autopilot: quick } }
places:
  - { name: Keep, regions: { value: 2, borders: [Field, Wood] } }
  - { name: Field, regions: { value: 3, borders: [Tower] } }
  - { name: Wood, regions: { value: 1 } }
  - { name: Tower, regions: { value: 1 } }
factions:
  - name: Red
    autopilot: { temperament: builder }
    regions: { home: Keep, resources: 0, assets: { Keep: { inf: 2 } } }
  - { name: Blue, regions: { home: Tower } }
`;
const red = (app) => app.world().factions[0].regions;

test("suggested orders are left out, edited, carried out and taken back", async ({ app, page }) => {
  await app.open(page, "regions", WORLD);
  const buy = page.getByRole("checkbox", { name: /^Buy 1 Influence/ });
  await buy.uncheck();
  await page.getByRole("checkbox", { name: /^Make 1 free roll/ }).uncheck();
  await button(page, /^Edit: Send 1 Influence to Wood/).click();
  await page.getByRole("combobox", { name: "Where to send INF from Keep" }).selectOption("Field");
  await expect(page.getByRole("alert")).toContainText("last INF");
  await expect(button(page, /^Carry out/)).toBeDisabled();
  await buy.check();
  await expectAccessible(page);
  await expect(page.getByRole("img", { name: /^Income by round: .*Red/ })).toBeVisible();
  await button(page, "Carry out 2 orders").click();
  await expect(page.getByRole("heading", { level: 1, name: "Blue" })).toBeVisible();
  expect(red(app)).toMatchObject({ resources: 0, assets: { Keep: { inf: 1 }, Field: { inf: 2 } } });
  await button(page, /^Undo: Carry out/).click();
  await button(page, "Play by hand").click();
  await expect(button(page, "Collect 2")).toBeVisible();
  await button(page, "Suggest orders").click();
  await expect(buy).toBeChecked();
});

test("a faction set to be played by hand gets no suggestions", async ({ app, page }) => {
  await app.open(page, "regions", WORLD);
  await button(page, "Autopilot: Red").click();
  await page.getByRole("radio", { name: "Hand" }).check();
  await button(page.getByRole("dialog"), "Save").click();
  await expect(button(page, "Collect 2")).toBeVisible();
  await expect(button(page, "Suggest orders")).toBeHidden();
});

test("the forecast shows each region's likeliest holders on the map", async ({ app, page }) => {
  await app.open(page, "forecast", WORLD);
  await expect(page.getByRole("img", { name: /likeliest holders/ })).toContainText(/Keep\d+%/);
  await expectAccessible(page);
});
