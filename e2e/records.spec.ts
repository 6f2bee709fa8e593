import { button, expect, field, search, test } from "./app.ts";

test("the search box finds a clock and a place, and a place's page and a faction's dialog save", async ({
  app,
  page,
}) => {
  await app.open(
    page,
    "desk",
    "name: Fen\nplaces: [{ name: Saltmarsh }]\nfactions:\n  - { name: Eels, cards: { clocks: [Flood the weir] } }\n",
  );
  const find = async (words) => {
    await search(page, words);
    await page.keyboard.press("Enter");
  };
  const dialog = page.getByRole("dialog");

  await find("saltmarsh");
  await button(page, "Write").click();
  await field(page, "Your notes").fill("Smugglers");
  await page.keyboard.press("Control+Enter");

  await find("new faction");
  await field(dialog, "Name").fill("Herons");
  await field(dialog, "Tagline").fill("They wait");
  await dialog.getByRole("radio", { name: "Known" }).check();
  await button(dialog, "Save").click();
  await expect(dialog).toBeHidden();

  await find("flood the weir");
  await expect(page).toHaveURL(/cards\?faction=/);
  const { places, factions } = app.world();
  expect(places).toMatchObject([{ name: "Saltmarsh", notes: "Smugglers" }]);
  expect(factions[1]).toMatchObject({ name: "Herons", tagline: "They wait", visibility: "known" });
});
