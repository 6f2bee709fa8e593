import { button, expect, expectAccessible, field, link, openRules, PHONE, tab, test, title } from "./app.ts";

async function recordFirstGame(page) {
  await link(page, "Result").first().click();
  await page.locator(".wb-winners button").first().click();
  await button(page, "Record the game").click();
  await link(page, "Done").click();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("five players go from set-up to the finale, with no calendar in sight", async ({ app, page }) => {
    test.slow();
    await app.open(page, "warbands", "name: The Club");
    await field(page, "Players, one a line").fill("Ada, Gutter Saints, law\nBo, law\nCy, law\nDi, chaos\nEd");
    await field(page, "Everyone plays everyone").selectOption("1");
    await expectAccessible(page);
    await button(page, "Next").click();
    await expect(page.getByText("1 player must switch, out of Ada, Bo and Cy.")).toBeVisible();
    await page.getByRole("switch", { name: "Volunteers" }).nth(2).click();
    await expectAccessible(page);
    await button(page, "Roll for the rest").click();
    const law = page.getByRole("region", { name: "Law" });
    await field(law, "Faction").fill("The Watch");
    await field(law, "Agents").selectOption("Sister Tansy");
    await expectAccessible(page);
    await button(page, "Begin the league").click();
    await expect(page.getByText(/^Cy switches to/)).toBeVisible();
    await button(page, "Dismiss").click();
    await expect(page.getByRole("article", { name: "The Watch" })).toContainText("Sister Tansy");

    for (let game = 0; game < 10; game++) await recordFirstGame(page);
    await button(page, "Pair by standings").click();
    await button(page, "Dismiss").click();
    await link(page, "Support").first().click();
    const sheet = page.getByRole("region", { name: /^Support for/ }).first();
    await sheet.locator(".wb-offer").first().click();
    await button(sheet, /hire$/i).click();
    await expect(sheet.getByText("Hired")).toBeVisible();
    await link(page, "Back to the league").click();
    for (let game = 0; game < 2; game++) await recordFirstGame(page);
    await expect(title(page)).toHaveText("The league is over");
    await expect(page.getByText(/won the finale and achieved their goals/)).toBeVisible();
    await expectAccessible(page);
    expect(app.world().warbands.players.filter(({ achieved }) => achieved)).toHaveLength(2);

    const { today } = app.world();
    const calendar = new RegExp(`${today.month}|Advance|Reminder|calendar|Cards|Regions|Domains|Lairs`, "i");
    for (const name of ["Desk", "Chronicle", "Rules"]) {
      await (name === "Rules" ? openRules(page) : tab(page, name));
      await expect(page.locator("main")).toContainText(name === "Rules" ? "Faction Support" : "The league is over");
      await expect(page.locator("body")).not.toContainText(calendar);
    }
    await app.visit(page, "desk?as=players");
    await expect(page.getByRole("table", { name: "Standings" })).toBeVisible();
    await expect(page.locator("body")).not.toContainText(calendar);
    for (const words of ["show", "log", "log --journal", "show --as players", "log --as players", "rules"]) {
      expect(app.cli(...words.split(" "))).not.toMatch(calendar);
    }
  });

  test("without factions, set-up is one step and most wins takes it", async ({ app, page }) => {
    await app.open(page, "warbands", "name: The Club");
    await field(page, "Players, one a line").fill("Ada\nada");
    await page.getByRole("switch", { name: "Play with factions" }).click();
    await button(page, "Begin the league").click();
    await expect(page.getByRole("alert")).toHaveText("ada is listed twice.");
    await field(page, "Players, one a line").fill("Ada\nBo");
    await button(page, "Begin the league").click();
    await recordFirstGame(page);
    await expect(page.getByText("30g Support")).toBeVisible();
    await expect(button(page, "Event")).toHaveCount(0);
    await recordFirstGame(page);
    await expect(page.getByText("Ada took the campaign with 2 wins.")).toBeVisible();
  });
});

for (const [size, use] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(use);

    test("a hire, an Event and a death are one form and one undo, and every page is accessible", async ({
      app,
      page,
    }) => {
      test.slow();
      await app.open(page, "warbands");
      const game = page.getByRole("article", { name: "Cleo v Dev" });
      await expect(game).toContainText("30g Support");
      await expectAccessible(page);
      await link(game, "Support").click();
      await button(page, /^Powder Annie/).click();
      await expect(page.getByText("The warband pays 20g of its own.")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Top up and hire").click();
      await expect(page.getByText("Hired")).toBeVisible();
      await button(page, "Event").click();
      await expect(page.getByText(/^Event: /)).toBeVisible();
      const before = app.world();

      await link(page, "After the game").click();
      await button(page, "Record the game").click();
      await expect(page.getByRole("alert")).toHaveText("Say who won, or that it was a draw.");
      await button(page, /^Low Tide Choir/).click();
      const annie = page.getByRole("region", { name: "Powder Annie" });
      await annie.getByRole("switch", { name: "Incapacitated" }).click();
      await expect(page.getByText("rolls for a scar, with a 30% chance of death")).toBeVisible();
      await field(annie, "Scar").selectOption("4");
      await expectAccessible(page);
      await button(page, "Record the game").click();
      await expect(page.getByText(/takes the place of Powder Annie/)).toBeVisible();
      await expectAccessible(page);
      await button(page.locator("main"), "Undo").click();
      await expect(title(page)).toHaveText("After the game");
      expect(app.world()).toEqual(before);

      await link(page, "Back to the league").click();
      await page.getByRole("link", { name: /^The Rook Post/ }).click();
      await button(page, "Edit Ferryman Sloe").click();
      await field(page, "Add a scar").selectOption("lame");
      await expectAccessible(page);
      await button(page, "Save").click();
      await expect(page.getByRole("listitem").filter({ hasText: "Ferryman Sloe" }).first()).toContainText("Cannot run");
      await button(page, "Lists").click();
      await field(page, "Agents: name, cost, goal").fill("Mouse\t40\tHide, then bite");
      await button(page, "Save").click();
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expectAccessible(page);
      expect(app.world().warbands.lists.underworld.agents).toEqual([
        { name: "Mouse", cost: 40, goal: "Hide, then bite" },
      ]);

      await app.visit(page, "warbands?as=players");
      await expect(page.getByRole("article", { name: "The Rook Post" })).toContainText("The Dead Letter");
      await expect(link(page, "Result")).toHaveCount(0);
      await expectAccessible(page);
    });
  });
}
