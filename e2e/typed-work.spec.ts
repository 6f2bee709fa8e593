import { button, expect, expectAccessible, field, PHONE, rewrite, search, tab, test } from "./app.ts";

const GOAL = "Goal of House Verrane";
const verrane = (app) => app.faction("House Verrane");
const status = (page) => page.locator(".saved");
const held = (page, label) => page.getByRole("region", { name: `Not saved: ${label}` });
const elsewhere = (app, goal) => app.cli("cards", "edit", "House Verrane", "--goal", goal);

async function find(page, words) {
  await search(page, words);
  await page.getByRole("option").first().click();
}

test("an edit made with the server down is sent again, from another tab or after a reload", async ({ app, page }) => {
  await app.open(page, "cards");
  await expect(field(page, GOAL)).toBeVisible();
  await app.stop();
  await rewrite(page, GOAL, "Mend the roof");
  await expect(status(page)).toHaveText("Not saved");
  await expect(page.locator(".unsaved textarea")).toHaveValue("Mend the roof");
  await tab(page, "Desk");
  await app.start();
  await expect(status(page)).toHaveText("Saved");
  expect(verrane(app).cards.goal).toBe("Mend the roof");

  await tab(page, "Cards");
  await app.stop();
  await rewrite(page, GOAL, "Drain the cellar");
  await expect(status(page)).toHaveText("Not saved");
  await page.goto("about:blank");
  await app.start();
  await app.visit(page, "desk");
  await expect.poll(() => verrane(app).cards.goal).toBe("Drain the cellar");

  await tab(page, "Cards");
  await expect(field(page, GOAL)).toBeVisible();
  await app.stop();
  await rewrite(page, GOAL, "Mine");
  await expect(status(page)).toHaveText("Not saved");
  elsewhere(app, "Theirs");
  await app.start();
  await expect(held(page, GOAL)).toContainText("to “Theirs”");
  await rewrite(page, "Tagline of House Verrane", "Old money");
  await expect.poll(() => verrane(app).tagline).toBe("Old money");
  await expect(status(page)).toHaveText("Not saved");
  await button(page, "Discard mine").click();
  await expect(status(page)).toHaveText("Saved");
  await expect(field(page, GOAL)).toHaveValue("Theirs");
});

test("another writer's change is shown before it is written over, and their other fields are left", async ({
  app,
  page,
}) => {
  await app.open(page, "cards");
  await field(page, GOAL).fill("Mine");
  elsewhere(app, "Theirs");
  await expect(page.locator(".shell")).toHaveAttribute("data-revision", "1");
  await page.keyboard.press("Enter");
  await expect(held(page, GOAL)).toContainText("to “Theirs”");
  await expect(field(page, GOAL)).toHaveValue("Theirs");
  await expectAccessible(page);
  await button(page, "Use mine").click();
  await expect.poll(() => verrane(app).cards.goal).toBe("Mine");

  const other = await page.context().newPage();
  await app.visit(other, "desk");
  app.cli("reminder", "add", "Pay the ransom", "--in", "1d");
  for (const [words, label, second] of [
    ["Pay the ransom", "Remind me that", "Day"],
    ["Gannet Light goes dark", "Headline", "What happened"],
  ]) {
    for (const each of [page, other]) await find(each, words);
    const [mine, theirs] = [page.getByRole("dialog"), other.getByRole("dialog")];
    await field(mine, label).fill(`${words}, say I`);
    await field(theirs, label).fill(`${words}, say they`);
    await field(theirs, second).fill("20");
    await button(theirs, "Save").click();
    await expect(theirs).toBeHidden();
    await expect(page.locator(".shell")).toHaveAttribute(
      "data-revision",
      await other.locator(".shell").getAttribute("data-revision"),
    );
    await button(mine, "Save").click();
    await expect(mine.getByRole("alert")).toContainText(`to “${words}, say they”`);
    await button(mine, "Save").click();
    await expect(mine).toBeHidden();
    await find(page, `${words} say I`);
    await expect(field(mine, label)).toHaveValue(`${words}, say I`);
    await expect(field(mine, second)).toHaveValue("20");
    await button(mine, "Cancel").click();
  }
});

test("a dialog that is closed keeps what was entered, until it is saved or cancelled", async ({ app, page }) => {
  await app.open(page, "desk");
  const dialog = page.getByRole("dialog");
  await button(page, "Write a story").click();
  await field(dialog, "Headline").fill("A comet");
  await page.mouse.click(5, 500);
  await field(dialog, "Headline").press("Escape");
  await button(page, "Reopen").click();
  await expect(field(dialog, "Headline")).toHaveValue("A comet");
  await button(dialog, "Close").click();
  await find(page, "Gannet Light goes dark");
  await expect(field(dialog, "Headline")).toHaveValue("The Gannet Light goes dark");
  await page.evaluate(() => {
    location.hash = "#/";
  });
  await expect(button(page, /to the trash$/)).toBeVisible();
  await page.goBack();
  await button(page, "Write a story").click();
  await expect(field(dialog, "Headline")).toHaveValue("A comet");
  await expectAccessible(page);
  await button(dialog, "Cancel").click();
  await button(page, "Write a story").click();
  await expect(field(dialog, "Headline")).toHaveValue("");
  await page.keyboard.press("Escape");

  await find(page, "Calendar");
  await field(dialog, "Day").fill("3");
  await field(dialog, "Name of month 1").fill("Slush");
  await page.keyboard.press("Escape");
  await find(page, "Calendar");
  await expect(field(dialog, "Name of month 1")).toHaveValue("Slush");
  await button(dialog, "Save the calendar").click();
  await expect.poll(() => Number(app.world().today.day)).toBe(3);
  await field(dialog, "Day").fill("9");
  await button(dialog, "Start afresh").click();
  await expect(field(dialog, "Day")).toHaveValue("3");
  await page.keyboard.press("Escape");

  await tab(page, "Domains");
  await page.locator(".dom-give").first().click();
  const words = page.locator(".panel").getByRole("textbox").first();
  await words.fill("A new sluice");
  await button(page, "Close the panel").click();
  await expect(words).toBeHidden();
  await page.locator(".dom-give").first().click();
  await expect(words).toHaveValue("A new sluice");
});

test("what is entered in a dialog outlasts a reload and a closed tab, until it is saved", async ({ app, page }) => {
  await app.open(page, "desk");
  await button(page, "Write a story").click();
  await field(page.getByRole("dialog"), "Headline").fill("A comet");
  await page.reload();
  await expect(page.getByText("What you entered in “Write a story” is kept")).toBeVisible();
  await button(page, "Reminder").click();
  await expect(page.getByRole("dialog")).not.toContainText("As you left it");
  const next = await page.context().newPage();
  await page.close();

  await app.visit(next, "desk");
  const dialog = next.getByRole("dialog");
  await button(next, "Write a story").click();
  await expect(field(dialog, "Headline")).toHaveValue("A comet");
  await button(dialog, "Save").click();
  await expect(dialog).toBeHidden();
  await next.reload();
  await button(next, "Write a story").click();
  await expect(field(dialog, "Headline")).toHaveValue("");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("End turn makes the purchase and the move that are staged", async ({ app, page }) => {
    await app.open(page, "regions?hand=1");
    await button(page, "Step 4: Move").click();
    await button(page, /^Pick up MGT/)
      .first()
      .click();
    await page.locator(".regions-lit").first().click();
    await button(page, "Step 5: Attack").click();
    await expect(page.getByText("First finish Move")).toBeVisible();
    await button(page, "Dismiss").click();
    await button(page, "Step 3: Buy").click();
    await button(page, "More Intelligence").click();
    await tab(page, "Desk");
    await page.goBack();
    await button(page, "Buy, move, end turn").click();
    const latest = () => JSON.parse(app.cli("log", "--journal", "--json", "-n", "3")).map(({ command }) => command);
    await expect.poll(latest).toEqual(["regions.end", "regions.move", "regions.buy"]);
  });
});
