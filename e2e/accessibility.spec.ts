import { button, expect, expectAccessible, expectAccessibleWith, PHONE, tab, test } from "./app.ts";

const SETTINGS = {
  "desktop, light": { colorScheme: "light" },
  "desktop, dark": { colorScheme: "dark" },
  "phone, light": { ...PHONE, colorScheme: "light" },
  "phone, dark": { ...PHONE, colorScheme: "dark" },
};

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(settings);

    test("axe finds nothing on the shared pages or on the cards", async ({ app, page }) => {
      const checkDialog = async (opener) => {
        await button(page, opener).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      };
      await app.open(page, "desk");
      await expectAccessibleWith(page, "Oil barges stepped down");
      for (const opener of ["Write a story", "Advance", /^Find anything/, "The Tallow Coast"])
        await checkDialog(opener);
      await app.visit(page, "chronicle");
      await expectAccessibleWith(page, "25 Haysel");
      await app.visit(page, "rules");
      await expectAccessibleWith(page, "The marks");
      await tab(page, "Cards");
      for (const opener of ["New card", "Edit the clock Gather the oaths", "Crest and notes of House Verrane"])
        await checkDialog(opener);
      await button(page, "Act with Lamplighters d8").click();
      await expectAccessibleWith(page, "12.5%");
      await button(page, /^Roll/).click();
      await expectAccessibleWith(page, "Take it back");
      await app.visit(page, "desk?as=players");
      await expectAccessibleWith(page, "Plans you have uncovered");
      await tab(page, "Cards");
      await expectAccessibleWith(page, "What you know");
      await page.goto(app.link);
      await expectAccessibleWith(page, "Your campaigns");
    });
  });
}

test("the check itself finds faint text, a missing label, a page that is too wide and a link in a button", async ({
  page,
}) => {
  await page.setContent(`<p style="color: #eee; width: 200vw">Faint</p><input><button><a href="#">Inner</a></button>`);
  const { message } = await expectAccessible(page).catch((error) => error);
  for (const fault of ["color-contrast: ", "label: ", '"HTML"', '"Inner"']) expect(message).toContain(fault);
});
