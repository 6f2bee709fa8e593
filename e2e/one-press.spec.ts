import { button, campaignMenu, expect, field, PHONE, search, tab, test } from "./app.ts";
import { takeSeat } from "./seats.ts";

const GAP_MS = 250;
const entries = (app) => JSON.parse(app.cli("log", "--journal", "--json", "--limit", "500")).length;

/** The page's clock is held meanwhile, so that the two are `GAP_MS` apart however slow the machine is. */
async function twice(page, press, between) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
  await press(0);
  await between();
  await page.clock.runFor(GAP_MS);
  await press(1);
  await page.clock.runFor(GAP_MS * 2);
  await page.clock.resume();
}

/** `between` waits for the first press to take effect, which is when something else slides under the pointer. */
async function doublePress(control, between = async () => {}) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const [across, down] = [x + width / 2, y + height / 2];
  const press = (nth) =>
    touch ? page.touchscreen.tap(across + nth * 8, down + nth * 5) : page.mouse.click(across + nth * 2, down);
  await twice(page, press, between);
}

/** The double press makes one change to the campaign. */
async function once(app, gm, control, change = 1) {
  const before = entries(app);
  const revision = await gm.locator(".shell").getAttribute("data-revision");
  await doublePress(control, () => expect(gm.locator(".shell")).not.toHaveAttribute("data-revision", revision));
  await expect(gm.locator(".shell")).toHaveAttribute("data-revision", String(Number(revision) + 1));
  expect(entries(app)).toBe(before + change);
}

test.beforeEach(({ context }) => context.clock.install());

for (const [hand, device] of Object.entries({ "a double click": {}, "a double tap": PHONE })) {
  test.describe(hand, () => {
    test.use(device);

    test("does one thing in play, and steppers still count each press", async ({ app, page }) => {
      await app.open(page, "desk");
      const { today } = app.world();
      for (const text of ["Pay the ransom", "Feed the geese"])
        app.cli("reminder", "add", text, "--date", `${today.day} ${today.month} ${today.year}`);
      await expect(button(page, "Done")).toHaveCount(2);
      await once(app, page, button(page, "Done").first());
      await once(app, page, page.locator(".decision .button.quiet").first());
      await once(app, page, page.getByRole("banner").getByRole("button", { name: /^Undo/ }), -1);

      await app.visit(page, "cards");
      await once(app, page, button(page, "Next turn"));

      await app.visit(page, "regions?hand=1");
      await once(app, page, button(page, "End turn"));
      await button(page, "Step 3: Buy").click();
      const roomForTwo = page.locator(".regions-order", { hasText: /has [01] in/ }).first();
      await doublePress(button(roomForTwo, /^More/));
      await expect(roomForTwo.locator("output")).toHaveText("2");

      await app.visit(page, "warbands");
      await page.getByRole("link", { name: "Result", exact: true }).first().click();
      await page.locator(".wb-winners button").first().click();
      await once(app, page, button(page, "Record the game"));
      await once(app, page, button(page.getByRole("main"), "Undo"), -1);
    });

    test("sends, accepts, revokes and trashes one", async ({ app, page, context }) => {
      await app.open(page, "desk");
      const player = await takeSeat(page, context, "The Wick Guild");
      await tab(player, "Orders");
      for (const words of ["Relight the lamp", "Bribe the keeper"]) {
        await field(player, "What it does").fill(words);
        await once(app, page, button(player, "Send to the GM"), 0);
      }
      const letters = page.getByRole("article", { name: "From The Wick Guild" });
      await expect(letters).toHaveCount(2);
      await once(app, page, button(letters, "Accept").first());
      await expect(letters).toHaveCount(1);

      await doublePress(page.locator(".campaign-name"), () => expect(page.getByRole("menu")).toBeVisible());
      await page.getByRole("menuitem", { name: "Seats for the players" }).click();
      const revoke = button(page, /^Revoke the seat/);
      for (const seats of [2, 3])
        await doublePress(button(page, "Add a seat"), () => expect(revoke).toHaveCount(seats));
      await doublePress(revoke.first(), () => expect(revoke).toHaveCount(2));
      await button(page, "Close").click();
      await campaignMenu(page, "Seats for the players");
      await expect(revoke).toHaveCount(2);

      for (const name of ["second", "third"]) app.cli("new", `${name}.meanwhile`);
      await page.goto(`${app.link}#/`);
      const trash = button(page, /to the trash$/);
      await expect(trash).toHaveCount(3);
      await doublePress(trash.first(), () => expect(trash).toHaveCount(2));
      await page.reload();
      await expect(trash).toHaveCount(2);
    });
  });
}

test("a held or doubled Enter presses once, while words and other controls take a quick second press", async ({
  app,
  page,
}) => {
  await app.open(page, "regions?hand=1");
  const before = entries(app);
  const turn = page.locator(".regions-panel h1");
  const moved = async () => expect(turn).not.toHaveText(first);
  let first = await turn.textContent();
  await button(page, "End turn").focus();
  await twice(page, () => page.keyboard.press("Enter"), moved);
  first = await turn.textContent();
  await page.keyboard.down("Enter");
  await moved();
  await page.clock.runFor(1_000);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  const controls = [button(page, "Step 3: Buy"), button(page, "Step 4: Move")];
  await twice(
    page,
    (nth) => controls[nth].click({ force: true }),
    async () => {},
  );
  await expect(controls[1]).toHaveAttribute("aria-current", "step");
  expect(entries(app)).toBe(before + 2);

  await page.getByText("Drag a token over a border").dblclick({ position: { x: 10, y: 8 } });
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe("Drag");
});

test("a search changes nothing unless the command is typed in full or picked", async ({ app, page }) => {
  await app.open(page, "desk");
  app.cli("faction", "add", "Zebras");
  await expect(button(page, /^Undo: .*Zebras/)).toBeVisible();
  const before = entries(app);
  for (const words of ["Adventurers", "advice 3m", "adv", "und", "Move to the tr", "Make a cop"]) {
    await search(page, words);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await search(page, "Zebras");
  await expect(page.getByRole("option")).toHaveText([/^Zebras/, /^Autopilot for Zebras/]);
  await page.keyboard.press("Escape");
  expect(entries(app)).toBe(before);

  await search(page, "und");
  await page.getByRole("option", { name: /^Undo/ }).click();
  await expect(button(page, /^Redo: .*Zebras/)).toBeVisible();
  await search(page, "redo");
  await page.keyboard.press("Enter");
  await expect(button(page, /^Undo: .*Zebras/)).toBeVisible();
});
