import { button, dragMouse, expect, test } from "./app.ts";

test("on a big map each turn brings its faction's home into sight, and the map pans on from there", async ({
  app,
  page,
}) => {
  await app.open(page, "desk", "name: Wide");
  app.cli("regions", "generate", "--regions", "200", "--factions", "4");
  const homes = Object.fromEntries(app.world().factions.map(({ name, regions }) => [name, regions.home]));
  await app.visit(page, "regions");
  await button(page, "Play by hand").click();
  const home = async () => {
    const acting = await page.getByRole("heading", { level: 1 }).textContent();
    return page.locator("[data-label]").getByText(homes[acting], { exact: true });
  };
  for (let turn = 1; turn <= 3; turn++) {
    await button(page, "End turn").click();
    await expect(page.getByText(`turn ${turn + 1} of 4`)).toBeVisible();
    await expect(await home()).toBeInViewport();
  }

  const last = await home();
  const before = await last.boundingBox();
  await dragMouse(page, [
    { x: 200, y: 300 },
    { x: 260, y: 330 },
  ]);
  await expect.poll(async () => Math.round((await last.boundingBox()).x - before.x)).toBe(60);
});
