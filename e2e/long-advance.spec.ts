import { button, expect, field, test } from "./app.ts";

test.use({ ownProcess: true });

async function advanceACentury(page) {
  await button(page, "Advance").click();
  await page.getByRole("switch", { name: "Go the whole way" }).check();
  await field(page, "How far").fill("99y");
  await page.keyboard.press("Enter");
}

const progress = (page) => page.getByRole("region", { name: "Advancing" });

test("a long advance holds up no other tab, and Cancel or Ctrl+C stops it with nothing changed", async ({
  app,
  page,
  context,
}) => {
  await app.open(page, "desk");
  const before = app.world();
  await advanceACentury(page);
  await expect(progress(page)).toBeVisible();

  const other = await context.newPage();
  await app.visit(other, "chronicle");
  await expect(other.getByRole("article").first()).toBeVisible();
  await button(progress(other), "Cancel").click();
  await expect(page.getByText("Cancelled, with nothing changed.")).toBeVisible();
  await expect(progress(other)).toBeHidden();
  await other.close();

  await advanceACentury(page);
  await button(progress(page), "Cancel").click();
  await expect(progress(page)).toBeHidden();

  await advanceACentury(page);
  await expect(progress(page)).toBeVisible();
  await app.stop("SIGINT");
  await expect(progress(page)).toBeHidden();
  expect(app.world()).toEqual(before);
});
