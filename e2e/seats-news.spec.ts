import { button, campaignMenu, expect, expectAccessible, field, PHONE, tab, test } from "./app.ts";
import { takeSeat } from "./seats.ts";

const stories = Array.from({ length: 32 }, (_, at) => ({ headline: `Report ${at + 1}`, visibility: "known" }));

for (const [size, options] of [
  ["desktop", {}],
  ["phone", PHONE],
]) {
  test.describe(size, () => {
    test.use(options);

    test("an accepted letter shows the GM and its sender what came of it", async ({ app, page, browser }) => {
      await app.open(page, "desk");
      const player = await takeSeat(page, await browser.newContext(options), "The Wick Guild");
      await tab(player, "Orders");
      await field(player, "What it does").fill("Relight the lamp");
      await button(player, "Send to the GM").click();
      await button(page.getByRole("article", { name: "From The Wick Guild" }), "Accept").click();
      const result = page.getByRole("region", { name: "What came of it" });
      await expect(result).toContainText(/Lamplighters d\d+ rolled/);
      await expect(result).toContainText(`reads: ${await player.locator(".letter-result > b").first().textContent()}`);
      await expectAccessible(page);
      await page.keyboard.press("Control+z");
      await expect(result).toBeHidden();
      await expect(player.locator(".letter-result")).toHaveCount(0);
    });

    test("spectators are told apart, read all the old news, and a ninth page says why it waits", async ({
      app,
      page,
      browser,
    }) => {
      await app.open(page, "desk", JSON.stringify({ name: "Fen", stories }));
      const context = await browser.newContext(options);
      const spectator = await takeSeat(page, context, "A spectator");
      for (const count of [5, 25]) {
        await expect(spectator.locator(".heard")).toHaveCount(count);
        await button(spectator, "Older news").click();
      }
      await expect(spectator.locator(".heard")).toHaveCount(32);
      await expect(button(spectator, "Older news")).toBeHidden();

      const link = new URL(spectator.url());
      await spectator.goto("about:blank");
      const headers = { Authorization: `Bearer ${/seat(?::|%3A)([\w-]+)/.exec(link.hash)[1]}` };
      const others = [];
      await expect(async () => {
        while (others.length < 8) {
          const stream = await fetch(`${link.origin}/seat/events`, { headers });
          expect(stream.ok).toBe(true);
          // Node cancels a body with no reader once its response is collected.
          others.push(stream.body.getReader());
        }
      }).toPass();
      await spectator.goto(link.href);
      await expect(spectator.getByRole("alert")).toContainText("already open on 8 pages");
      await others.pop().cancel();
      await expect(spectator.locator(".heard")).toHaveCount(5);
      await Promise.all(others.map((body) => body.cancel()));

      await campaignMenu(page, "Seats for the players");
      await button(page, "Add a seat").click();
      await expect(page.locator(".seat h3")).toHaveText(["A spectator", "Spectator 2"]);
      await field(page, "Its name, for you alone").fill("The big screen");
      await button(page, "Rename").click();
      await expect(page.locator(".seat h3")).toHaveText(["A spectator", "The big screen"]);
      await expectAccessible(page);
    });
  });
}
