import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { button, expect, expectAccessible, field, PHONE, printedPages, tab, test } from "./app.ts";

async function typeDeed(page, sentence) {
  await field(page, "What the party did").pressSequentially(sentence);
  await page.keyboard.press("Enter");
}

const follows = (page) => page.getByRole("region", { name: "What follows" });

test("a night is typed, survives a reload, is kept with one effect off, and is undone at once", async ({
  app,
  page,
}) => {
  await app.open(page, "party?section=night");
  const before = app.world();
  await typeDeed(page, "captured brack at barley: They locked him in");
  await typeDeed(page, "brokered verrane and wick for 3m");
  await follows(page).getByRole("switch", { name: "Deed 2: The Wick Guild" }).click();
  await field(page, "What the party did").fill("helped orch");
  await page.reload();
  await button(page, "Keep it all").click();
  await expect(page.getByRole("alert")).toContainText("Deed 3 is not finished");
  await page.getByRole("option", { name: /Orchard Widows/ }).click();
  await expect(follows(page).getByRole("switch", { name: "Deed 3: Orchard Widows" })).toBeChecked();
  await expectAccessible(page);
  await button(page, "Keep it all").click();
  await expect(page.getByRole("heading", { name: "Captives" })).toBeVisible();
  await expect(page.getByText("They locked him in").first()).toBeVisible();
  await expectAccessible(page);
  expect(app.world().party.standing["The Wick Guild"]).toBe(-1);
  await button(page, /^Undo: Game night/).click();
  await expect.poll(() => app.world()).toEqual(before);
});

test("jobs get their stakes, and the prep sheet prints on one page", async ({ app, page }) => {
  await app.open(page, "party?section=jobs");
  app.cli("advance", "4m", "--auto");
  await expect(page.getByText(/\d+% (if done|either way)/).nth(2)).toBeVisible({ timeout: 40_000 });
  await expectAccessible(page);
  await tab(page, "Prep sheet");
  await expect(page.getByRole("heading", { name: "Three jobs" })).toBeVisible();
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await printedPages(page, { format })).toBe(1);
  }
});

test("the news is posted to a webhook once", async ({ app, page }) => {
  const arrived = [];
  const discord = createServer(async (request, response) => {
    arrived.push((await json(request)).content);
    response.end("{}");
  });
  await once(discord.listen(0, "127.0.0.1"), "listening");
  try {
    await app.open(page, "party");
    await button(page, "Post the news").click();
    await field(page, "Discord webhook URL").fill("general");
    await button(page, "Post to Discord").click();
    await expect(page.getByRole("alert")).toContainText("That is not a Discord webhook URL");
    await field(page, "Discord webhook URL").fill(`http://127.0.0.1:${discord.address().port}/hook`);
    await button(page, "Post to Discord").click();
    await expect(page.getByText(/^Posted \d message/)).toBeVisible();
    expect(arrived.join()).toContain("Where the Lantern Crew stands");
    expect(app.cli("post", "--yes")).toContain("nothing new to post");
  } finally {
    discord.close().closeAllConnections();
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a party is started, and a deed is recorded by taps alone", async ({ app, page }) => {
    await app.open(page, "party", "factions: [Reeds]");
    await button(page, "Start the party").tap();
    await tab(page, "After the game");
    await page.getByRole("option", { name: "Harmed" }).tap();
    await page.getByRole("option", { name: /Reeds/ }).tap();
    await button(page, "a little").tap();
    await expect(follows(page)).toContainText("A move from Reeds");
    await expectAccessible(page);
    await button(page, "Keep it all").tap();
    await expect(button(page, "They refused")).toBeVisible();
    await expectAccessible(page);
  });

  test("a spectator asks for a job, and accepting that takes it", async ({ app, page, context }) => {
    await app.open(page, "desk");
    app.cli("job", "add", "Orchard Widows", "Guard the carts", "--visibility", "open");
    const seating = await page.evaluate(async () => {
      const asking = { method: "POST", headers: { "Content-Type": "application/json" }, body: '{"kind":"spectator"}' };
      return (await fetch("api/campaigns/test/seats", asking)).json();
    });
    const seat = await context.newPage();
    await seat.goto(seating.seats[0].link);
    await button(seat, "We want this one: Guard the carts").tap();
    await expect(seat.getByText("The GM has been told")).toBeVisible();
    await expectAccessible(seat);
    await button(page.getByRole("article", { name: "From The Lantern Crew" }), "Accept").tap();
    await expect(seat.getByText("Taken", { exact: true })).toBeVisible();
  });
});
