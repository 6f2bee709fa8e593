import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { azgaarMap } from "../test/support/azgaar.ts";
import { button, expect, expectAccessible, test } from "./app.ts";

const MAP = JSON.stringify(azgaarMap());

const drop = (page, name, text) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );

test("a dropped map is previewed, dropped, kept and undone", async ({ app, page }) => {
  await app.open(page, "desk", "places: [Shire 1]");
  const dialog = page.getByRole("dialog");
  await drop(page, "map.json", MAP);
  await expect(dialog).toContainText("Shire 1 → County of Shire 1");
  await expect(dialog).toContainText("2 rivers");
  await expect(dialog.locator("g[data-region]:has(> title)")).toHaveCount(6);
  await expectAccessible(page);
  await button(dialog, "Drop it").click();
  expect(app.world().places).toHaveLength(1);

  await drop(page, "map.json", MAP);
  await button(dialog, "Keep it").click();
  await expect(page).toHaveURL(/regions/);
  expect(app.world().places).toHaveLength(13);
  await button(page.getByRole("region", { name: "Messages" }), "Undo").click();
  await expect.poll(() => app.world().places.length).toBe(1);
});

test("the menu takes a CSV file, and says what is wrong with a bad one", async ({ app, page }) => {
  await app.open(page, "desk", "name: Fen");
  await drop(page, "bad.csv", "Faction,Asset,Die\nSalt,Barges,d7\n");
  await expect(page.getByRole("alert")).toContainText("line 2: “die” must be");
  await page.keyboard.press("Escape");
  await button(page, "Fen").click();
  await page.getByRole("menuitem", { name: /^Import/ }).click();
  const buffer = Buffer.from("Faction;Asset;Die\nSalt;Barges;d8\n");
  await page.getByLabel("Choose a file").setInputFiles({ name: "good.csv", mimeType: "text/csv", buffer });
  await button(page, "Keep it").click();
  await expect(button(page, /^Act with Barges/)).toBeVisible();
});

test("on the first screen a map starts a campaign, and a refused file makes none", async ({ app, page }) => {
  await page.goto(app.link);
  await expect(button(page, "Open the demo")).toBeVisible();
  await drop(page, "cut.json", MAP.slice(0, 500));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await drop(page, "map.json", MAP);
  await button(page, "Keep it").click();
  await expect(page).toHaveURL(/Squareland\/regions/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(app.world()).toMatchObject({ name: "Squareland", factions: [{ name: "Realm 1" }, { name: "Realm 2" }] });
});

test("the command line previews a file and imports it", ({ app }) => {
  app.cli("new", "test");
  writeFileSync(join(app.folder, "map.json"), MAP);
  expect(JSON.parse(app.cli("import", "map.json", "--preview", "--json"))).toMatchObject({
    kind: "azgaar",
    preview: true,
  });
  expect(app.world().places ?? []).toEqual([]);
  expect(app.cli("import", "map.json")).toContain("6 regions, 7 borders, 2 factions");
  expect(app.cli("advance", "1y", "--auto")).toContain("Advance to 1 Frost 2");
  expect(() => app.cli("new", "other", "--from", "map.json")).toThrow("then import it");
});
