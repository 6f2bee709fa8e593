import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { azgaarMap } from "../test/support/azgaar.ts";
import { button, expect, expectAccessible, field, PHONE, test, upload } from "./app.ts";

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
  await upload(page.getByLabel("Choose a file"), "good.csv", buffer, "text/csv");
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

const LIST = "Name\tBoss\tGoal\tSize\nTallymen\tMother Ink\tOwn the quay\tLarge\nEel Kings\tOld Slip\tHide\t-\n";

for (const [size, use] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(use);

    test("pasted cells are previewed and sent elsewhere, and an edited list updates by name", async ({ app, page }) => {
      await app.open(page, "desk", "name: Fen");
      const dialog = page.getByRole("dialog");
      await button(page, "Fen").click();
      await page.getByRole("menuitem", { name: /^Import/ }).click();
      await field(page, "Or paste cells from a spreadsheet").fill(LIST);
      await button(page, "Preview the cells").click();
      await expect(field(page, "Where Boss goes")).toHaveValue("leader");
      await field(page, "It lists").selectOption("places");
      await expect(dialog).toContainText("2 places");
      await field(page, "It lists").selectOption("factions");
      await expect(dialog).toContainText("2 people");
      await field(page, "Where Size goes").selectOption("tagline");
      await expectAccessible(page);
      await button(page, "Keep it").click();
      await expect(page).toHaveURL(/world/);
      expect(app.world().factions).toMatchObject([{ name: "Tallymen", tagline: "Large" }, { name: "Eel Kings" }]);

      await drop(page, "list.tsv", LIST.replace("Hide", "Flee"));
      await expect(dialog).toContainText("Tallymen (2)");
      await page.getByRole("switch", { name: /Update by name/ }).click();
      await expect(dialog.getByRole("listitem").filter({ hasText: "Goal" })).toHaveText(/Eel Kings.*Hide Flee/);
      await expectAccessible(page);
      await button(page, "Keep it").click();
      await expect.poll(() => app.world().factions.map(({ goal }) => goal.text)).toEqual(["Own the quay", "Flee"]);
    });
  });
}

test("a list with no known heading is read once the GM says what it lists", async ({ app, page }) => {
  await app.open(page, "desk", "name: Fen");
  await drop(page, "cast.csv", "Odo,Reeve\nInk,Clerk\n");
  await expect(page.getByRole("alert")).toContainText("no header");
  await field(page, "It lists").selectOption("people");
  await page.getByRole("switch", { name: "It has a row of headings" }).click();
  await field(page, "Where Column 2 goes").selectOption("role");
  await button(page, "Keep it").click();
  await expect(page).toHaveURL(/people/);
  expect(app.world().people).toMatchObject([{ name: "Odo", role: "Reeve" }, { name: "Ink" }]);
});

test("a folder of notes comes in by the app, and is updated by the command line", async ({ app, page }) => {
  await app.open(page, "desk", "name: Fen");
  const folder = join(app.folder, "Vault");
  mkdirSync(join(folder, "Factions"), { recursive: true });
  const write = (leader) => writeFileSync(join(folder, "Factions/Tallymen.md"), `Leader: [[${leader}]]\n`);
  write("Ink");
  await button(page, "Fen").click();
  await page.getByRole("menuitem", { name: /^Import/ }).click();
  await page.getByLabel("Choose a folder of notes").setInputFiles(folder);
  await button(page, "Keep it").click();
  await expect.poll(() => app.world().people).toMatchObject([{ name: "Ink", leads: true }]);
  write("Slip");
  expect(app.cli("import", "Vault", "--update")).toContain("Ink, Leads: Tallymen → (none)");
});
