import { button, expect, expectAccessible, field, PHONE, tab, test, upload } from "./app.ts";

const lead = (page) => page.getByRole("article").first();
const gazette = (app, ...more: string[]) => JSON.parse(app.cli("gazette", "--json", ...more));

test("an item is asked why, typed over, and read as a thread", async ({ app, page }) => {
  await app.open(page, "desk");
  await expect(lead(page)).toContainText("The back pay");
  await button(lead(page), /^Why\?/).click();
  await expect(page.getByRole("list", { name: "What led to it" })).toContainText("$11,000");
  await expectAccessible(page);

  await field(lead(page), "Headline").fill("Pay or go round");
  await page.keyboard.press("Enter");
  await expect.poll(() => gazette(app).items[0].headline).toBe("Pay or go round");
  await button(page, "More: Pay or go round").click();
  await page.getByRole("menuitem", { name: "Read the whole thread" }).click();
  await expect(page.getByRole("article")).toHaveCount(2);

  await page.getByRole("radio", { name: "Threads" }).check();
  await button(page, "Edit the thread: The back pay").click();
  await page.getByRole("switch", { name: /^Muted/ }).check();
  await button(page, "Save").click();
  await expectAccessible(page);
  await tab(page, "Desk");
  await expect(lead(page)).toContainText("The dark Light");
});

test("the players get the false rumour that was shown, and then the truth", async ({ app, page }) => {
  await app.open(page, "desk");
  await button(page, "Reveal news").click();
  const row = page.getByRole("dialog").getByRole("listitem").filter({ hasText: "Choir" }).first();
  const truth = await row.locator("span.caption").textContent();
  await row.getByRole("radio", { name: "False" }).check();
  const lie = await row.locator("span.caption").textContent();
  expect(lie).not.toBe(truth);
  await button(page, "Reveal 1 story").click();
  await expect(page.getByText("The players heard a false rumour.")).toBeVisible();
  expect(app.cli("gazette", "--as", "players")).toContain(lie);

  await button(page.getByRole("article").filter({ hasText: "false rumour" }), /^More:/).click();
  await page.getByRole("menuitem", { name: "Put the rumour right" }).click();
  await expect.poll(() => gazette(app, "--as", "players").items[0].text).toBe(truth.match(/“(.*)”/)[1]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a wording is tried out and added, and a voice file with a mistake changes nothing", async ({ app, page }) => {
    await app.open(page, "desk");
    await expectAccessible(page);
    await button(page, "Voice").click();
    await field(page, "A wording of your own").fill("{who} ate {lunch}.");
    await expect(page.locator("output")).toContainText("has no {lunch}");
    await field(page, "A wording of your own").fill("{who:does grins}.");
    await expect(page.locator("output")).toHaveText("Speaker Marl grins.");
    await button(page, "Add").click();
    await expect(page.getByText("Yours", { exact: true })).toBeVisible();
    await expectAccessible(page);

    const buffer = Buffer.from("voice: city\nadd:\n  cards.won/told: ['{who']\n");
    await upload(page.getByLabel("Load a voice file"), "bad.yaml", buffer, "text/yaml");
    await expect(page.getByRole("alert")).toContainText("line 3");
    expect(JSON.parse(app.cli("voice", "--json"))).toMatchObject({
      voice: "country",
      added: [{ text: "{who:does grins}." }],
    });
  });
});
