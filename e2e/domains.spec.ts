import { sheetsIn } from "../test/support/domain-sheets.ts";
import { FIVE_DOMAINS } from "../test/support/five-domains.ts";
import { button, expect, expectAccessible, expectAccessibleWith, field, PHONE, tab, test } from "./app.ts";
import { takeSeat } from "./seats.ts";

const BOUND = `
factions:
  - { name: Crown, domains: { leader: Rex, families: 900 } }
  - name: Ward
    id: ward
    domains:
      { leader: Ida, families: 50, treasury: 1000, liege: Crown, debts: [{ to: Crown, amount: 100 }, { to: Crown, amount: 250 }] }
`;

const panelOf = (page) => page.locator(".panel");

async function give(page, faction, kind, choices, typed, shown) {
  const panel = panelOf(page);
  await button(page, `Give an order to ${faction}`).click();
  await field(panel, "Action").selectOption({ label: kind });
  for (const [label, value] of Object.entries(choices)) await field(panel, label).selectOption({ label: value });
  for (const [label, value] of Object.entries(typed)) await field(panel, label).fill(value);
  await expect(panel).toContainText(shown);
  await button(panel, "Give the order").click();
  await expect(panel).toBeHidden();
}

async function advance(page) {
  await button(page, "Advance").click();
  await page.locator(".advance-next").click();
}

async function roll(page, title, faces, verdict) {
  const panel = panelOf(page);
  await expect(panel.getByRole("heading", { name: title })).toBeVisible();
  await button(panel, "Use my dice").click();
  for (const [at, face] of faces.entries())
    await button(panel.locator(".my-dice fieldset").nth(at), String(face)).click();
  await expect(panel.getByRole("heading", { name: verdict, exact: true })).toBeVisible();
}

test("a year of orders for five factions, with all seven actions", async ({ app, page }) => {
  test.slow();
  const panel = panelOf(page);
  await app.open(page, "domains", FIVE_DOMAINS);
  await give(page, "League", "Plunder", { Settlement: "Reed" }, {}, "400 troops ÷ 100 Families = 4 days");
  await give(page, "Guild", "Grow", {}, { "How they are won over": "Candles" }, "Gains 200 (50%)");
  await give(page, "Crown", "Sabotage", { Target: "Guild" }, { "By what means": "Lies" }, "They lose 120 (30%)");
  await give(page, "Abbey", "Make", {}, { "What is built": "a bell", "Value in $": "1,000" }, "Due 21 Thaw 1");
  await give(page, "Drovers", "Relocate", {}, { "Days of travel": "5" }, "10 days, $100 now");

  await advance(page);
  await roll(page, "Plunder Reed", [1, 2, 3], "Done");
  await give(
    page,
    "League",
    "Subfaction",
    { Capital: "Reed" },
    { Name: "Ward", Role: "Tolls", Leader: "Ida" },
    "Level 5",
  );
  await advance(page);
  await expect(button(page, "Give an order to Ward")).toBeVisible();
  await advance(page);
  await roll(page, "Relocate to Harrow", [3, 4], "Seven");
  await expect(page.getByText("−1 to Saves until 11 Thaw")).toBeVisible();
  await advance(page);
  await panel.getByRole("group", { name: "Power" }).getByLabel("+1").click();
  await expect(panel).toContainText("2d6 + 1");
  await roll(page, "Sabotage Guild", [3, 4], "Pass");
  await give(page, "Crown", "Activity", {}, { "What it does": "Hunt", Days: "330" }, "Due 1 Frost 2");
  await advance(page);
  await roll(page, "Make a bell", [3, 4], "Seven");
  await button(panel, "League").click();
  await advance(page);
  await roll(page, "Grow Followers in Harrow", [4, 5], "Pass");
  await advance(page);
  await roll(page, "Hunt", [6, 6], "Crit");

  const world = app.world();
  expect(world.today).toEqual({ year: 2, month: "Frost", day: 1 });
  expect(sheetsIn(world)).toMatchObject({
    League: { treasury: 3_400 },
    Guild: { families: 420, hostile: ["Crown"] },
    Abbey: { debts: [{ to: "League", amount: 100 }] },
    Ward: { families: 50, liege: "League" },
  });
});

test("the calendar editor adds a leap day", async ({ app, page }) => {
  await app.open(page, "domains", FIVE_DOMAINS);
  await page.getByTitle("Change the calendar").click();
  await button(page, "Add a leap day").click();
  await field(page, "Month of leap day 1").selectOption("Thaw");
  await field(page, "Leap rule of leap day 1").fill("4");
  await field(page, "Offset of leap day 1").fill("1");
  await button(page, "Save the calendar").click();
  await expect(page.getByText("The year 1 has 361 days")).toBeVisible();
  await expectAccessible(page);
});

test("a refusal at the end of a long form is in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await app.open(page, "domains", FIVE_DOMAINS);
  await page.getByTitle("Change the calendar").click();
  await field(page, "Days of month 1").fill("none");
  await button(page, "Save the calendar").click();
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

for (const [name, settings] of Object.entries({
  desktop: { colorScheme: "light" },
  phone: { ...PHONE, colorScheme: "dark" },
})) {
  test.describe(name, () => {
    test.use(settings);

    test("axe finds nothing on the domains", async ({ app, page }) => {
      test.slow();
      await app.open(page, "domains");
      await expectAccessibleWith(page, "2d6 + 1");
      await button(page, "Roll").click();
      await expectAccessibleWith(page, "Save: rolled");
      await app.visit(page, "domains?give=sabotage&by=widows");
      await field(page, "By what means").fill("Sour the casks");
      await expectAccessibleWith(page, "Always 30 days");
      await app.visit(page, "domains?faction=wicks");
      await expectAccessibleWith(page, "Attitudes");
      await app.visit(page, "domains?as=players");
      await expectAccessibleWith(page, "Powers you know of");
    });

    test("Repay pays the debt that it stands beside, and a strike at a liege is called a breach", async ({
      app,
      page,
    }) => {
      await app.open(page, "domains?faction=ward", BOUND);
      const panel = panelOf(page);
      await button(panel.getByRole("listitem").filter({ hasText: "$250" }), "Repay").click();
      await button(page.getByRole("dialog"), "Repay").click();
      await expect(button(panel, "Repay")).toHaveCount(1);
      expect(sheetsIn(app.world()).Ward).toMatchObject({ treasury: 750, debts: [{ amount: 100 }] });
      await app.visit(page, "domains?give=sabotage&by=ward");
      await field(panel, "By what means").fill("Lies");
      await expect(panel.getByRole("note")).toContainText("a breach of their bond of vassalage with Crown");
    });

    test("a player who agreed to drop one order has not agreed to drop its namesake", async ({
      app,
      page,
      browser,
    }) => {
      await app.open(page, "desk", BOUND);
      const feast = () => app.cli("domains", "activity", "Ward", "Feast", "--days", "9", "--replace");
      feast();
      const player = await takeSeat(page, await browser.newContext(settings), "Ward");
      await tab(player, "Orders");
      const drop = player.getByRole("switch", { name: "Drop “Feast” for this" });
      await drop.check();
      feast();
      await expect(drop).not.toBeChecked();
    });
  });
}

test("a Save's result closes when the calendar moves on", async ({ app, page }) => {
  await app.open(page, "domains", FIVE_DOMAINS);
  await give(page, "League", "Plunder", { Settlement: "Reed" }, {}, "4 days");
  await advance(page);
  await roll(page, "Plunder Reed", [1, 2, 3], "Done");
  app.cli("advance", "1d", "--auto");
  await expect(panelOf(page)).toBeHidden();
});
