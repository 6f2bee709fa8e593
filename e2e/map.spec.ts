import { button, dragFinger, dragMouse, expect, expectAccessible, field, PHONE, tab, test, upload } from "./app.ts";
import { takeSeat } from "./seats.ts";

const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="800" viewBox="0 0 120 80">
  <path d="M0 0h120v80H0z" fill="#9bc"/><path d="M8 20Q30 0 60 8T112 22 104 66 56 72 12 58Z" fill="#cd9"/></svg>`;

const WORLD = `
factions: [{ name: Salt, visibility: known }]
places: [{ name: Harrow, visibility: open, holder: Salt }, { name: Fen, regions: { value: 2 } }]`;

/** By shares of the picture's width and height. */
async function spot(page, [x, y]) {
  const box = await page.locator(".place-map image").boundingBox();
  return { x: box.x + box.width * x, y: box.y + box.height * y };
}

const mouse = { tap: (page, { x, y }) => page.mouse.click(x, y), drag: dragMouse };
const finger = { tap: (page, { x, y }) => page.touchscreen.tap(x, y), drag: dragFinger };

for (const [size, options, pointer] of [
  ["desktop", {}, mouse],
  ["phone", PHONE, finger],
]) {
  test.describe(size, () => {
    test.use(options);

    test("a picture is pinned, traced and shared, and the regions lie over it", async ({ app, page, browser }) => {
      await app.open(page, "world?section=map", WORLD);
      const tap = async (at) => pointer.tap(page, await spot(page, at));
      const drag = async (...line) => pointer.drag(page, await Promise.all(line.map((at) => spot(page, at))));
      const pinOf = (name) => app.world().places.find((place) => place.name === name)?.map;
      const tool = (name) => page.getByRole("radio", { name }).check();
      await expect(page.getByText("Your own map")).toBeVisible();
      await upload(page.getByLabel("Choose a picture"), "a.svg", PICTURE, "image/svg+xml");
      await button(page, "Dismiss").click();

      await tool("Pin");
      await tap([0.8, 0.7]);
      await field(page, "Place").fill("The Cave");
      await button(page, "Put it on the map").click();
      await expect.poll(() => pinOf("The Cave")?.x).toBeCloseTo(1600, -2);
      await field(page, "Find a place").selectOption("Harrow");
      await tap([0.2, 0.3]);
      await expect(button(page, "Trace it")).toBeVisible();
      await expect(page.locator(".press-shield")).toHaveCount(0);
      await drag([0.2, 0.3], [0.25, 0.35], [0.3, 0.4]);
      await expect.poll(() => pinOf("Harrow").x).toBeCloseTo(600, -2);

      await button(page, "Trace it").click();
      for (const corner of [
        [0.1, 0.25],
        [0.5, 0.12],
        [0.5, 0.6],
        [0.12, 0.7],
      ])
        await tap(corner);
      await button(page, "Keep the outline").click();
      await expect.poll(() => pinOf("Harrow").outline?.split(" ").length).toBe(4);
      await tool("Border");
      await drag([0.6, 0.1], [0.66, 0.3], [0.62, 0.5], [0.68, 0.9]);
      await button(page, "Keep the border").click();
      await expect.poll(() => app.world().map?.borders.length).toBe(1);
      await button(page, "Done").click();
      await tap([0.3, 0.4]);
      await expect(button(page, "Trace it again")).toBeVisible();
      await expectAccessible(page);

      const seat = await takeSeat(page, await browser.newContext(options), "Salt");
      await tab(seat, "World");
      const link = seat.getByRole("navigation", { name: "World" }).getByRole("link", { name: "Map" });
      await expect(seat.getByRole("navigation", { name: "World" })).toBeVisible();
      await expect(link).toHaveCount(0);
      await page.getByRole("switch", { name: "Share with the players" }).click();
      await link.click();
      await expect(seat.locator(".place-map image")).toHaveAttribute("href", /^data:image\/svg/);
      await expect(seat.locator("[data-pin] > title")).toHaveText(["Harrow, held by Salt"]);
      await expectAccessible(seat);

      app.cli("map", "pin", "Fen", "1500", "400");
      await seat.goto(seat.url().replace(/world.*/, "regions"));
      await expect(seat.locator(".regions-map image")).toBeVisible();
      app.cli("map", "share", "false");
      await expect(seat.locator(".regions-map [data-label]")).toBeVisible();
      await expect(seat.locator("image")).toHaveCount(0);
    });
  });
}
