import { readFileSync } from "node:fs";
import { button, expect, field, rewrite, tab, test, upload } from "./app.ts";

const menuItem = (page, name) => page.getByRole("menuitem", { name, exact: true }).click();

test("the demo's Desk shows its lead and the headlines under it in a 1440 by 900 window", async ({ app, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await app.open(page, "desk");
  await expect(field(page, "Headline").nth(3)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("article").first()).toBeInViewport({ ratio: 1 });
});

test("a browser without the link gets nothing", async ({ app, page }) => {
  app.cli("new", "test.meanwhile", "--example", "tallow-coast");
  await page.goto(`${new URL(app.link).origin}/#/test/cards`);
  await expect(page.getByText("This browser has no key")).toBeVisible();
  await expect(page.locator("body")).not.toContainText("Wick");
});

test("changes from the command line and from another tab appear live", async ({ app, page, context }) => {
  await app.open(page, "cards");
  const other = await context.newPage();
  await app.visit(other, "cards");
  await rewrite(other, "Goal of House Verrane", "Mend the roof");
  await expect(field(page, "Goal of House Verrane")).toHaveValue("Mend the roof");
  app.cli("cards", "act", "House Verrane", "Regent Perpetua", "Beg", "--dice", "1");
  await expect(button(page, "Act with Regent Perpetua d6")).toBeVisible();
});

test("a question from the command line survives a reload and is answered here", async ({ app, page }) => {
  await app.open(page, "cards");
  expect(() =>
    app.cli("cards", "act", "House Verrane", "House lances", "Ride", "--against", "Mothgrin Clan", "--dice", "9,1"),
  ).toThrow("Which asset defends");
  await expect(page.getByRole("dialog", { name: "Which asset defends for Mothgrin Clan?" })).toBeVisible();
  await page.reload();
  await button(page, "Moth riders d6").click();
  await expect(button(page, "Act with Moth riders d4")).toBeVisible();
});

test("text still being typed is saved when the page goes", async ({ app, page }) => {
  await app.open(page, "cards");
  await field(page, "Goal of House Verrane").fill("Mend the roof");
  await page.goto("about:blank");
  // It is sent as the page goes, or else by the next one.
  await app.visit(page, "cards");
  await expect.poll(() => app.world().factions[1].cards.goal).toBe("Mend the roof");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("meanwhile edit");
});

test("the keyboard alone finds an asset, rolls it and takes it back", async ({ app, page }) => {
  await app.open(page, "desk");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("roll wick debt");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Debt ledgers d10" })).toBeFocused();
  await page.keyboard.press("r");
  await expect(page.getByText("2 of 6 factions have acted")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  await expect(page.getByText("1 of 6 factions has acted")).toBeVisible();
  await page.keyboard.press("/");
  await page.keyboard.type("advance 4d");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Sabotage House Verrane" })).toBeFocused();
  await page.keyboard.press("r");
  await expect(page.getByText("Save: rolled")).toBeVisible();
});

test("a roll's result takes the focus, and the die that began it gets it back", async ({ app, page }) => {
  await app.open(page, "cards");
  const die = page.getByRole("button", { name: /^Act with Debt ledgers/ });
  // Held for a while, or the three would count as one Enter struck again and again.
  for (const control of [die, button(page, "Use my dice"), button(page, "10")])
    await control.press("Enter", { delay: 400 });
  await expect(page.getByRole("heading", { name: "Success", exact: true })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(die).toBeFocused();
});

test("a menu opens from the keyboard, and gives the focus back", async ({ app, page }) => {
  await app.open(page, "desk");
  const opener = page.locator(".campaign-name");
  await opener.press("Enter");
  await expect(page.getByRole("menu", { name: "The Tallow Coast" }).getByRole("menuitem").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
  await opener.press("ArrowUp");
  await expect(page.getByRole("menuitemradio", { name: "Dark" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(opener).toBeFocused();
});

test("stories, reminders and game nights", async ({ app, page }) => {
  await app.open(page, "desk");
  await button(page, "Mark a game night").click();
  await button(page, "Mark it").click();
  await expect(page.getByText("No news yet")).toBeVisible();

  await button(page, "Write a story").click();
  await field(page, "Headline").fill("A comet over Łódź");
  await field(page, "Day").fill("31");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Reaping has 30 days");
  await field(page, "Day").fill("15");
  await button(page, "Save").click();
  await expect(page.getByRole("article", { name: "A comet over Łódź" })).toContainText("15 Reaping");

  await button(page, "Reminder").click();
  await field(page, "Remind me that").fill("The ransom is due");
  await field(page, "Day").fill("14");
  await button(page, "Save").click();
  await button(page, "Done").click();
  await expect(button(page, "The ransom is due")).toBeHidden();

  await tab(page, "Chronicle");
  await field(page, "Search the chronicle").fill("comet");
  await expect(page.getByRole("article")).toHaveCount(1);
  await field(page, "Search the chronicle").fill("");
  await field(page, "Faction").selectOption("The Quiet Choir");
  await expect(page.getByRole("article")).toContainText(["nine fathoms", "the harbour for the bell"]);
  await expect(page.getByRole("article")).toHaveCount(2);
});

test("the players' side holds no secret, even after a reload, until one is revealed", async ({ app, page }) => {
  await app.open(page, "desk");
  await button(page, "Players").click();
  await page.reload();
  for (const [name, landmark] of [
    ["Cards", "What you know"],
    ["Chronicle", "The Gannet Light goes dark"],
    ["Rumours", "Plans you have uncovered"],
  ]) {
    await tab(page, name);
    await expect(page.getByText(landmark)).toBeVisible();
    expect(await page.content()).not.toMatch(/Mothgrin|great hoist|Divers|Family silver|came out empty|Provost/);
  }
  await button(page, "GM").click();
  const bell = page.getByRole("article").filter({ hasText: "The drowned bell" });
  await button(bell, /^Secret:/).click();
  await page.getByRole("menuitemradio", { name: "Known" }).click();
  await expect(button(bell, /^Known:/)).toBeVisible();
  await button(page, "Players").click();
  await expect(page.getByRole("heading", { name: /Quiet Choir/, level: 2 })).toBeVisible();
  await expect(page.locator("body")).not.toContainText("nine fathoms");
});

test("a campaign is copied, downloaded, trashed and brought back", async ({ app, page }) => {
  await app.open(page, "desk");
  await button(page, "The Tallow Coast").click();
  await menuItem(page, "Make a copy");
  await button(page, "The Tallow Coast (copy)").click();
  const [download] = await Promise.all([page.waitForEvent("download"), menuItem(page, "A backup of everything")]);
  await button(page, "The Tallow Coast (copy)").click();
  await menuItem(page, "Move to the trash");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["The Tallow Coast"]);
  await page.getByText("Trash: 1 campaign").click();
  await button(page, /^Restore/).click();
  await expect(page.getByRole("heading", { level: 3 })).toHaveCount(2);

  const opener = page.getByLabel("Open a world file or backup");
  await upload(opener, "typo.yaml", "name: Fen\nfactoins: []\n");
  await expect(page.getByRole("alert")).toContainText(
    "line 2: “factoins” is not a known key. Did you mean “factions”?",
  );
  await upload(opener, "mine.json", readFileSync(await download.path()));
  await expect(page.getByRole("article", { name: /toll bar/ })).toBeVisible();
});
