import { button, expect, expectAccessible, expectAccessibleWith, field, test } from "./app.ts";

const WORLD = `
name: Kept
today: 14 Reaping 212
places:
  - { name: Keep, regions: { value: 2, borders: [Field] }, domains: { families: 900, controller: Red } }
  - { name: Field, regions: { value: 1, borders: [Tower] } }
  - { name: Tower, regions: { value: 1 } }
factions:
  - name: Red
    regions: { home: Keep, resources: 5, assets: { Field: { mgt: 3 } } }
    domains: { leader: Odo, families: 300, capital: Keep, armies: [{ name: Levy, troops: 400, br: 90 }] }
  - name: Blue
    regions: { home: Tower, assets: { Field: { mgt: 3 } } }
    domains: { families: 300, capital: Keep }
  - name: Pack
    lairs: { template: kobold, theme: beast-master, rating: 2 }
`;

const tap = (page, die, face) => button(page.getByRole("group", { name: die }), String(face)).click();

test("the GM's own dice are asked for until the rules need no more", async ({ app, page }) => {
  await app.open(page, "regions", WORLD);
  await button(page, "Play by hand").click();
  await button(page, /^Collect/).click();
  await button(page, "Step 5: Attack").click();
  await field(page, "Keep attacking").selectOption("end");
  await button(page, /^Use my dice for 3 MGT/).click();
  await tap(page, "Attacker d20", 4);
  await tap(page, "Defender d20", 19);
  await expect(page.getByText("3 MGT against 1 MGT")).toBeVisible();
  await expect(page.getByRole("group", { name: "Attacker d20" })).toBeVisible();
  await expectAccessible(page);
  await tap(page, "Attacker d20", 4);
  await tap(page, "Defender d20", 19);
  await expect(page.getByText("No rival is within reach")).toBeVisible();

  app.cli("regions", "leave", "Red");
  app.cli("regions", "leave", "Blue");
  app.cli("domains", "sabotage", "Red", "Blue", "Lies");
  app.cli("calendar", "pass", "40");
  await app.visit(page, "domains");
  await button(page, "Use my dice").click();
  await tap(page, "First d6", 1);
  await tap(page, "Second d6", 1);
  await tap(page, "Its first d6", 6);
  await expect(button(page, /^Roll the rest for me/)).toBeVisible();
  await expectAccessible(page);
  await tap(page, "Its second d6", 5);
  await expect(page.getByText("A Random Faction Event of 11").first()).toBeVisible();
});

test("forms that add refuse an old name, and edits keep the date, the faction and the fallen", async ({
  app,
  page,
}) => {
  const dialog = page.getByRole("dialog");
  await app.open(page, "regions", WORLD);
  await page.getByTitle("Change the calendar").click();
  await field(dialog, "Name of month 8").fill("Harvest");
  await field(dialog, "Days of month 1").fill("35");
  await button(page, "Save the calendar").click();
  await expect(page.getByText("today is 14 Harvest 212")).toBeVisible();
  await field(dialog, "Days of month 8").fill("10");
  await button(page, "Save the calendar").click();
  await expectAccessibleWith(page, "there is no 14 Harvest");
  await field(dialog, "Day").fill("9");
  await button(page, "Save the calendar").click();
  await expect(page.getByText("today is 9 Harvest 212")).toBeVisible();

  await page.reload();
  await button(page, /^Edit/).first().click();
  await button(page, "Add a faction").click();
  await field(dialog, "Name").fill("red");
  await button(page, "Add the faction").click();
  await expectAccessibleWith(page, "Red is on the map already");
  await page.reload();
  await button(page, /^Edit/).first().click();
  await page.locator('[data-label][data-region="0"]').getByText("Keep").click();
  await field(page, "INF of Red").selectOption("0");
  await expectAccessibleWith(page, "That would defeat Red");
  expect(app.faction("Red").regions).toMatchObject({ resources: 5, assets: { Field: { mgt: 3 } } });

  await app.visit(page, "domains");
  await page
    .getByRole("button", { name: /^Red\b/ })
    .first()
    .click();
  await button(page, "Raise an army").click();
  const army = page.getByRole("dialog", { name: "A new army" });
  for (const [name, value] of Object.entries({ Name: "levy", Troops: "1", BR: "1" }))
    await field(army, name).fill(value);
  await button(army, "Save").click();
  await expectAccessibleWith(page, "already has an army called");
  await page.reload();

  await app.visit(page, "lairs");
  await button(page, /^KIF1,/).click();
  await dialog.getByRole("switch", { name: "Fallen" }).check();
  await button(dialog, "Save").click();
  await field(page, "Goal").fill("Steal the moon");
  await page.keyboard.press("Enter");
  await button(page, "Reroll what is unlocked").click();
  await expect(page.getByText(/^Reroll (?!what)/).first()).toBeVisible();
  await expect(button(page, "KIF1, fallen")).toBeVisible();
  await expect(field(page, "Goal")).toHaveValue("Steal the moon");
  await button(page, "Templates").click();
  const text = field(page, "The template's text");
  await text.fill((await text.inputValue()).replace(/^name: .*/m, "name: Red Dragon"));
  await button(page, "Save").click();
  await expectAccessibleWith(page, "There is already a template called");
});
