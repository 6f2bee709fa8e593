import { button, expect, PHONE, test } from "./app.ts";

const step = (page, name) => button(page, new RegExp(`^Step \\d: ${name}`));

const CROWDED = JSON.stringify({
  places: ["0, 0", "30, 10", "260, 0", "300, 40", "0, 260", "260, 260"].map((at, nth) => ({
    name: `Wymondham Moor ${nth}`,
    regions: { at },
  })),
  factions: [0, 1, 2, 3, 4].map((nth) => ({ name: `Clan ${nth}`, regions: { home: `Wymondham Moor ${nth}` } })),
});

const overlapping = (page) =>
  page.locator("[data-label]").evaluateAll((labels) => {
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return labels
      .filter((_, at) => boxes.slice(0, at).some((box) => meet(box, boxes[at])))
      .map((each) => each.textContent);
  });

test("labels keep their size and stay apart as the map zooms, and the key has every faction", async ({ app, page }) => {
  await app.open(page, "regions", CROWDED);
  const name = page.locator("[data-label] > text").first();
  await expect(page.locator(".regions-key")).toContainText("Clan 4");
  const { height } = await name.boundingBox();
  for (const way of ["out", "in", "in"]) {
    await button(page, `Zoom ${way}`).click();
    await expect.poll(async () => (await name.boundingBox()).height / height).toBeCloseTo(1, 1);
    expect(await overlapping(page)).toEqual([]);
  }
});

test("the step bar's words fit at any width", async ({ app, page }) => {
  await app.open(page, "regions");
  await expect(step(page, "Rolls")).toBeVisible();
  for (const width of [1440, 1366, 1280, 1241, 1200, 1024, 900, 390]) {
    await page.setViewportSize({ width, height: 800 });
    const parts = page.locator(".regions-steps :is(button, small)");
    await expect(parts).not.toHaveCount(0);
    const cut = await parts.evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );
    expect(cut, `${width} px`).toEqual([]);
  }
});

for (const [size, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(settings);

    test("a turn by hand shows what a Briefing learned, the treasury and each token's type, and takes back a purchase", async ({
      app,
      page,
    }) => {
      await app.open(page, "regions");
      await button(page, "Play by hand").click();
      await button(page, /^Collect/).click();
      await page.getByLabel("Where the spies in Verrane Downs look").selectOption("On Gannet Head");
      await button(page, "Use my dice for Briefing from Verrane Downs").click();
      const foot = await page.locator(".regions-panel .panel-foot").boundingBox();
      const pad = await page.locator(".my-dice").boundingBox();
      expect(pad.y + pad.height).toBeLessThanOrEqual(foot.y + 1);
      await button(page, "1").click();
      await expect(page.getByRole("log")).toContainText("Wick Guild with 2 INT, 2 INF");

      await step(page, "Buy").click();
      await button(page, "More Intelligence").click();
      await expect(page.getByText("4 Resources in the treasury, 3 left after this")).toBeInViewport();
      await button(page, "Buy for 1").click();
      await expect(step(page, "Move")).toHaveAttribute("aria-current", "step");
      await expect(button(page, "End turn")).toBeVisible();
      await expect(button(page, "Pick up MGT in Verrane Downs")).toContainText("MGT");
      await button(page.getByRole("banner"), /^Undo/).click();
      await expect(step(page, "Buy")).toHaveAttribute("aria-current", "step");
      await expect(button(page, "Buy for 1")).toBeVisible();
    });

    test("an attack on a truce partner is shown as a breach, with its dice in reach", async ({ app, page }) => {
      await app.open(page, "desk");
      app.cli("tie", "truce", "House Verrane", "The Unpaid Company");
      await app.visit(page, "regions");
      await step(page, "Attack").click();
      await expect(page.getByText(/is a breach: it ends their truce/)).toBeVisible();
      await button(page, /^Use my dice/).click();
      const foot = await page.locator(".regions-panel .panel-foot").boundingBox();
      const pad = await page.locator(".my-dice").boundingBox();
      expect(pad.y + pad.height).toBeLessThanOrEqual(foot.y + 1);
      for (const side of ["Attacker", "Defender"])
        await button(page.getByRole("group", { name: `${side} d20` }), "20").click();
      await expect(page.getByText(/is a breach/)).toBeHidden();
    });
  });
}
