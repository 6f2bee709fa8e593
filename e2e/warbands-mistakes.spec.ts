import { button, expect, expectAccessible, field, link, PHONE, test, title } from "./app.ts";

for (const [size, use] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(use);

    test("an old result is corrected, a scarred one is struck, and a joiner gets no old byes", async ({
      app,
      page,
    }) => {
      test.slow();
      await app.open(page, "warbands");
      await button(page, "Ada beat Cleo").click();
      const dialog = page.getByRole("dialog");
      await button(dialog, /^The Lamp Guard/).click();
      await field(dialog, "Mission").fill("The ford");
      await field(dialog, "Date").fill("4 May");
      await expectAccessible(page);
      await button(dialog, "Correct").click();
      await expect(button(page, /^Cleo beat Ada/)).toContainText("The ford · 4 May");
      await expect(page.getByRole("article", { name: "Cleo v Dev" })).toContainText("45g Support");

      await link(page.getByRole("article", { name: "Ada v Bram" }), "Result").click();
      await page.getByRole("switch", { name: "More than one winner" }).click();
      for (const name of [/^Gutter Saints/, /^Brine Dogs/]) await button(page, name).click();
      await page.getByRole("switch", { name: "Incapacitated" }).click();
      await field(page, "Scar").selectOption("15");
      await page.reload();
      await expect(field(page, "Scar")).toHaveValue("15");
      await button(page, "Record the game").click();
      await expect(title(page)).toHaveText("Gutter Saints and Brine Dogs won together");
      await page.reload();
      await expect(button(page, "Correct the result")).toBeVisible();
      await link(page, "Back to the league").click();
      await link(page, "Result").click();
      await page.locator(".wb-winners button").first().click();
      await button(page, "Record the game").click();
      await expect(button(page.locator("main"), "Undo")).toBeVisible();
      app.cli("warbands", "result", "Cleo", "Dev", "--extra");
      await expect(button(page.locator("main"), "Undo")).toHaveCount(0);
      await link(page, "Done").click();
      await expect(page.getByText("Misses round 6").first()).toBeVisible();

      await button(page, "Ada and Bram won together").click();
      await button(dialog, "Strike out").click();
      await expect(page.getByText("Does what befell The Dead Letter stand?")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Take it back").click();
      await expect(page.getByText("Misses round 6")).toHaveCount(0);

      app.cli("warbands", "player", "add", "Fay", "--auto");
      app.cli("warbands", "player", "drop", "Cleo");
      await expect(page.getByRole("table", { name: "Standings" })).toContainText("Fay");
      await expect(page.locator(".wb-round").first()).toContainText(/Bye: Cleo$/);
    });

    test("a drop-out in the finale is a walkover, and the league can be reopened", async ({ app, page }) => {
      test.slow();
      const games = [1, 2, 3].map((round) => ({ cycle: 1, round, players: ["Ada", "Bo"], winner: "Ada" }));
      const finale = { cycle: 1, kind: "finale" };
      const players = ["Ada, law", "Bo, chaos", "Cy, law", "Di, underworld"];
      games.push({ ...finale, players: ["Ada", "Bo"], draw: true }, { ...finale, players: ["Cy", "Di"] });
      await app.open(page, "warbands", JSON.stringify({ warbands: { cycles: 1, players, games } }));
      await button(page, /^Edit Di/).click();
      await button(page, "Drop out").click();
      await expect(page.getByRole("article", { name: "Cy v Di" })).toContainText("has left");
      await expectAccessible(page);
      await button(page, "Give a walkover").click();
      await expect(page.getByText("Cy won the finale and achieved their goal.")).toBeVisible();
      expect(app.cli("log")).toContain("The league is over");
      await button(page, "Reopen the league").click();
      await expect(title(page)).toHaveText("The league is open again");
    });
  });
}
