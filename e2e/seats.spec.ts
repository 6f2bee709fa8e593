import { button, expect, expectAccessible, field, PHONE, tab, test } from "./app.ts";
import { takeSeat } from "./seats.ts";

test("a player's orders wait on the Desk, are returned, reworked, edited and accepted", async ({
  app,
  page,
  browser,
}) => {
  await app.open(page, "desk");
  const player = await takeSeat(page, await browser.newContext(PHONE), "The Wick Guild");
  await expect(player.getByRole("heading", { name: "The Gannet Light goes dark" })).toBeVisible();
  expect(await player.content()).not.toMatch(/Mothgrin|great hoist|Provost Tarrow would/);

  await page.goto("about:blank");
  await tab(player, "Orders");
  await field(player, "What it does").fill("<b>Relight</b> the lamp");
  await field(player, "Reward").selectOption("A segment of “Buy out the keepers”");
  await button(player, "Send to the GM").click();
  await expect(player.getByText("With the GM")).toBeVisible();
  await expectAccessible(player);

  await app.visit(page, "desk");
  const letter = page.getByRole("article", { name: "From The Wick Guild" });
  await expect(letter).toContainText("Act with Lamplighters to mark “Buy out the keepers”: <b>Relight</b> the lamp");
  await button(letter, "Return").click();
  await field(letter, "What to tell them").fill("With what oil?");
  await button(letter, "Send it back").click();
  await expect(player.getByText("With what oil?")).toBeVisible();

  await button(player, "Rework").click();
  await field(player, "Act with").selectOption("Oil barges d6");
  await button(player, "Send to the GM").click();
  await button(letter, "Edit").click();
  await letter.getByRole("switch", { name: "Strength" }).click();
  await button(letter, "Accept").click();
  await expect(player.getByText("Changed by the GM")).toBeVisible();
  expect(app.cli("log")).toMatch(/Oil barges d6 rolled \d and \d, kept the higher/);
});

test("a seat reconnects by itself, and goes dark when it is revoked", async ({ app, page, browser }) => {
  await app.open(page, "desk");
  const spectator = await takeSeat(page, await browser.newContext(), "A spectator");
  await expect(spectator.getByRole("status")).toHaveText("Watching");
  await expect(spectator.getByText("The land as you know it")).toBeVisible();
  await app.stop();
  await expect(spectator.getByRole("status")).toHaveText("Reconnecting…");
  app.cli("story", "add", "A comet", "--visibility", "known");
  await app.start();
  await expect(spectator.getByRole("heading", { name: "A comet" })).toBeVisible();

  await button(page, "The Tallow Coast").click();
  await page.getByRole("menuitem", { name: "Seats for the players" }).click();
  await button(page, "Link").click();
  await expectAccessible(page);
  await button(page, "Revoke the seat of A spectator").click();
  await expect(spectator.getByRole("heading", { name: "No seat here" })).toBeVisible();
  await expect(spectator.locator("body")).not.toContainText("comet");
});

test("one tap on a card hides a thing from a seat, and another puts it back as it was", async ({
  app,
  page,
  browser,
}) => {
  await app.open(page, "cards");
  const spectator = await takeSeat(page, await browser.newContext(PHONE), "A spectator");
  await tab(spectator, "Cards");
  const cards = spectator.getByRole("main");
  await expect(cards).toContainText("Punt flotilla");
  const before = await cards.innerHTML();
  for (const name of ["Punt flotilla", "Move the boundary stones", "Speaker Marl"]) {
    await button(page, `Revealed: hide ${name}`).click();
    await expect(cards).not.toContainText(name);
    await button(page, `Secret: reveal ${name}`).click();
    await expect(cards).toContainText(name);
  }
  expect(await cards.innerHTML()).toBe(before);
  await button(page, "Secret: reveal Mothgrin Clan").click();
  await expect(cards).toContainText("Mothgrin Clan");
  await expectAccessible(page);
  await expectAccessible(spectator);
});

test("a player's order for their domain replaces the one in hand once it is accepted", async ({
  app,
  page,
  browser,
}) => {
  await app.open(page, "desk");
  const player = await takeSeat(page, await browser.newContext(PHONE), "The Rook Post");
  await tab(player, "Orders");
  await field(player, "Action").selectOption("Sabotage");
  await field(player, "Target").selectOption("House Verrane");
  await field(player, "By what means").fill("Lose their letters");
  await player.reload();
  await expect(field(player, "By what means")).toHaveValue("Lose their letters");
  await button(player, "Send to the GM").click();
  await expect(player.getByText(/You are busy/)).toBeVisible();
  await player.getByRole("switch", { name: /^Drop/ }).click();
  await button(player, "Send to the GM").click();
  await button(page.getByRole("article", { name: "From The Rook Post" }), "Accept").click();
  await expect(player.getByText("Accepted")).toBeVisible();
  expect(app.cli("log")).toContain("The Rook Post: Sabotage House Verrane");
});

test("an old story leaves an open Chronicle when it is hidden, and a revoked GM's page goes dark", async ({
  app,
  page,
  browser,
}) => {
  await app.open(page, "desk");
  const tablet = await takeSeat(page, await browser.newContext(), "Me, on another device");
  await tablet.getByRole("link", { name: /The Tallow Coast/ }).click();
  await expect(tablet.getByRole("main")).toContainText("Mothgrin");
  const firstScreen = await tablet.context().newPage();
  await firstScreen.goto(new URL(app.link).origin);
  await expect(firstScreen.getByRole("main")).toContainText("Your campaigns");
  const { outcome } = await app.send(page, "story.add", { headline: "A comet", visibility: "known" });
  for (let n = 0; n < 10; n++) await app.send(page, "story.add", { headline: `News ${n}`, visibility: "known" });
  const spectator = await takeSeat(page, await browser.newContext(), "A spectator");
  await tab(spectator, "Chronicle");
  await expect(spectator.getByRole("main")).toContainText("A comet");
  await app.send(page, "story.edit", { story: outcome.stories[0].id, visibility: "secret" });
  await expect(spectator.getByRole("main")).not.toContainText("A comet");

  await button(page, "The Tallow Coast").click();
  await page.getByRole("menuitem", { name: "Seats for the players" }).click();
  await button(page, "Revoke the seat of The GM").click();
  for (const each of [tablet, firstScreen])
    await expect(each.getByRole("heading", { name: "No seat here" })).toBeVisible();
  await expect(tablet.locator("body")).not.toContainText("Mothgrin");
});

test("in Viewing as, neither Back nor an error shows the GM's side", async ({ app, page }) => {
  await app.open(page, "desk");
  await tab(page, "Cards");
  await tab(page, "Chronicle");
  await button(page, "Players").click();
  for (const step of ["goBack", "reload", "goBack", "goForward"]) {
    await page[step]();
    await expect(button(page, "Players")).toHaveAttribute("aria-pressed", "true");
    await expect(page).toHaveURL(/as=players/);
  }
  await button(page, "GM").click();
  await tab(page, "Cards");
  await expect(page.getByRole("main")).toContainText("Mothgrin");

  await app.visit(page, "desk?as=zzz");
  await expect(page.getByRole("heading", { name: "Meanwhile, you hear" })).toBeVisible();
  await expect(page.locator("body")).not.toContainText("Mothgrin");
});

test("what a player enters outlasts a change of tab, a reload, a lost reply and a rename", async ({
  app,
  page,
  browser,
}) => {
  await app.open(page, "desk");
  const player = await takeSeat(page, await browser.newContext(PHONE), "The Wick Guild");
  await tab(player, "Orders");
  await field(player, "What it does").fill("Sail north");
  await field(player, "A word to the GM").fill("By night");
  await player.getByRole("radio", { name: "Regions" }).check();
  await tab(player, "Rumours");
  await tab(player, "Orders");
  await player.reload();
  await player.getByRole("radio", { name: "Cards" }).check();
  await expect(field(player, "What it does")).toHaveValue("Sail north");
  await expect(field(player, "A word to the GM")).toHaveValue("By night");

  await player.route("**/seat/letters", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(player, "Send to the GM").click();
  await expect(player.getByRole("alert")).toContainText("not answering");
  await field(player, "What it does").fill("Sail south");
  await button(player, "Send to the GM").click();
  await expect(player.locator(".sent-letter")).toHaveText([/^With the GM.*Sail south/, /^Replaced.*Sail north/]);
  await expect(field(player, "What it does")).toHaveValue("");

  app.cli("faction", "edit", "The Wick Guild", "--name", "The Wicks");
  const letter = page.getByRole("article", { name: "From The Wicks" });
  await button(letter, "Edit").click();
  await expect(field(letter, "What it does")).toHaveValue("Sail south");
  await button(letter, "Accept").click();
  await expect(player.getByText("Accepted")).toBeVisible();
});
