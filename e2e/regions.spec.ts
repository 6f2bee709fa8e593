import { button, expect, expectAccessible, field, PHONE, tab, test } from "./app.ts";
import { takeSeat } from "./seats.ts";

const label = (page, region) => page.locator(`[data-label][data-region="${region}"]`);
const token = (page, region, faction, type) =>
  label(page, region).locator(`[data-faction="${faction}"] [data-type="${type}"]`);
const turnOf = (page, name) => expect(page.getByRole("heading", { level: 1, name })).toBeVisible();
const side = (app, name) => app.faction(name).regions;

async function submit(page, opener, name, action, fill = async () => {}) {
  await button(page, opener).click();
  await field(page.getByRole("dialog"), "Name").fill(name);
  await fill(page.getByRole("dialog"));
  await button(page, action).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a three-faction war is set up from nothing and played to a defeat", async ({ app, page }) => {
  await app.open(page, "regions", "name: Empty");
  await submit(page, "Add the first region", "Ash", "Add the region", (form) =>
    form.getByRole("radio", { name: "3" }).check(),
  );
  await submit(page, "Add a region", "Birch", "Add the region", (form) =>
    expect(form.getByRole("switch", { name: "Borders Ash" })).toBeChecked(),
  );
  await submit(page, "Add a region", "Cedar", "Add the region", async (form) => {
    await form.getByRole("switch", { name: "Borders Birch" }).uncheck();
    await form.getByRole("switch", { name: "Borders Ash" }).check();
  });
  await submit(page, "Add a faction", "Red", "Add the faction", (form) => field(form, "Resources").fill("6"));
  for (const name of ["Blue", "Green"]) await submit(page, "Add a faction", name, "Add the faction");
  await button(page, "Play").click();
  await button(page, "Play by hand").click();

  await button(page, "Collect 3").click();
  await button(page, "Use my dice for Allocation in Ash").click();
  await button(page, "15").click();
  await expect(page.getByRole("log")).toContainText("Ash paid double");
  await button(page, "On to Buy").click();
  for (const type of ["Might", "Intelligence"]) for (let n = 0; n < 3; n++) await button(page, `More ${type}`).click();
  await button(page, "Buy for 12").click();
  await expect(button(page, "Step 4: Move")).toHaveAttribute("aria-current", "step");

  for (let n = 0; n < 3; n++) await token(page, 0, 0, 1).click();
  await expect(page.locator("[data-lit]")).toHaveCount(0);
  await label(page, 1).getByText("Birch").click();
  await expect(page.getByRole("alert")).toContainText("last INF in the home");
  await button(page, /^Cancel 3 INF/).click();
  for (let n = 0; n < 3; n++) await token(page, 0, 0, 0).click();
  await expect(page.locator("[data-lit]")).toHaveCount(2);
  await label(page, 1).getByText("Birch").click();
  await token(page, 0, 0, 2).dragTo(label(page, 2).getByText("Cedar"));
  await button(page, "Make 2 moves").click();
  await expect(page.getByText("15 v 15")).toBeVisible();

  await page.reload();
  await expect(button(page, "Step 5: Attack")).toHaveAttribute("aria-current", "step");
  for (const score of ["15 v 15", "15 v 5"]) {
    await expect(page.getByText(score)).toBeVisible();
    await button(page, /^Use my dice for 3 INT/).click();
    await button(page.getByRole("group", { name: "Attacker d20" }), "4").click();
    await button(page.getByRole("group", { name: "Defender d20" }), "19").click();
  }
  await expect(page.getByRole("log")).toContainText("Defeated: all their tokens leave the map");
  await button(page, "End turn").click();
  await turnOf(page, "Green");
  expect(side(app, "Blue")).toMatchObject({ defeated: true, assets: {} });
  expect(side(app, "Red").assets.Cedar.mgt).toBe(1);

  await button(page, "Replay the rounds").click();
  await expect(field(page, "Round to show")).toHaveAttribute("min", "-1");
  await field(page, "Round to show").fill("-1");
  await expect(token(page, 1, 1, 1)).toHaveText("3INF");
});

test("a realm is generated, dragged, laid over a picture and changed by the PCs", async ({ app, page }) => {
  await app.open(page, "regions", "name: Empty");
  await button(page, "Generate a realm").click();
  await button(page, "Make the realm").click();
  await expect(page.locator("[data-label]")).toHaveCount(12);
  await button(page, "The PCs step in").click();
  await button(page, "More Might").click();
  await button(page, "Make it so").click();
  await expect(page.getByRole("log")).toContainText("+1 MGT");

  await button(page, "Edit the realm").click();
  const before = app.world().places[0].regions.at;
  await label(page, 0).locator("text").first().hover();
  const { x, y } = await label(page, 0).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y + 40, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => app.world().places[0].regions.at).not.toBe(before);
  await page.locator("input[type=file]").setInputFiles("content/examples/tallow-coast/picture.svg");
  await expect(page.locator(".regions-map image")).toBeVisible();

  const saving = page.waitForEvent("download");
  await button(page, "More for the map").click();
  await page.getByRole("menuitem", { name: /SVG/ }).click();
  expect((await saving).suggestedFilename()).toBe("Empty.svg");
});

test("a player sends a whole turn from a seat, and the GM accepts it", async ({ app, page, browser }) => {
  await app.open(page, "desk");
  const player = await takeSeat(page, await browser.newContext(PHONE), "House Verrane");
  await tab(player, "Orders");
  await player.getByRole("radio", { name: "Regions" }).check();
  await button(player, "More Intelligence").click();
  for (let n = 0; n < 2; n++) await button(player, "Pick up MGT in Verrane Downs").click();
  await button(player, "Barleycross").click();
  await player.getByRole("switch", { name: /^MGT against the MGT/ }).check();
  await expectAccessible(player);
  await button(player, "Send to the GM").click();
  await app.visit(page, "desk");
  await button(page.getByRole("article", { name: "From House Verrane" }), "Accept").click();
  await expect(player.getByText("Accepted")).toBeVisible();
  expect(app.cli("log")).toMatch(/House Verrane’s MGT 15 rolled \d+; the Unpaid Company’s MGT 10/);
  expect(side(app, "House Verrane").assets["Verrane Downs"]).toEqual({ int: 2, inf: 3, mgt: 0 });
});

for (const [name, settings] of Object.entries({
  desktop: { colorScheme: "light" },
  phone: { ...PHONE, colorScheme: "dark" },
})) {
  test.describe(name, () => {
    test.use(settings);

    test("axe finds nothing in any step, the editor or a faction's fogged map", async ({ app, page }) => {
      test.slow();
      await app.open(page, "regions");
      await turnOf(page, "House Verrane");
      for (const opener of [/^Step 1/, /^Step 2/, /^Step 3/, /^Step 4/, /^Step 5/]) {
        await button(page, opener).click();
        await expectAccessible(page);
      }
      const tool = async (label) => {
        if (name === "phone") await button(page, "More for the map").click();
        await page.getByRole(name === "phone" ? "menuitem" : "button", { name: label }).click();
      };
      await tool("The PCs step in");
      await expect(page.getByRole("dialog", { name: /PCs/ })).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await tool("Edit the realm");
      await field(page, "Region").selectOption("Barleycross");
      await expectAccessible(page);
      await app.visit(page, "regions?as=wicks");
      await expect(label(page, 4)).toContainText("As of 14 Haysel");
      await expect(label(page, 0).locator("[data-faction]")).toHaveCount(0);
      await expectAccessible(page);
    });
  });
}
