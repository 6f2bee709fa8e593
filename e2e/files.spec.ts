import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, expectAccessible, test } from "./app.ts";

test.use({ ownProcess: true });

test("a replaced, deleted or damaged file is told of, and what it held comes back", async ({ app, page }) => {
  await app.open(page, "desk", "name: Fen\nfactions: [Eels]");
  const path = join(app.folder, "test.meanwhile");
  const factionsIn = (file) => JSON.parse(app.cli("-c", file, "export", "--format", "world", "--json")).factions.length;
  const add = (name) => app.send(page, "faction.add", { name });

  const older = readFileSync(path);
  await add("Herons");
  writeFileSync(path, older);
  await expect(page.getByRole("alert").filter({ hasText: "An older or different copy" })).toBeVisible();
  await expectAccessible(page);

  await add("Otters");
  await add("Pike");
  rmSync(path);
  await expect(page.getByRole("alert").filter({ hasText: "moved, renamed or deleted" })).toBeVisible();
  await page.getByRole("link", { name: "See its backups" }).click();
  await expect(button(page, "Backups of Fen")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Backups of Fen").click();
  await button(page, /^Restore the backup/)
    .first()
    .click();
  await expect(page).toHaveURL(/#\/test/);
  expect(factionsIn("test.meanwhile")).toBe(3);
  await button(page, "Open the kept version").click();
  await expect(page).toHaveURL(/rescued/);
  expect(factionsIn("Fen (rescued).meanwhile")).toBe(2);

  await app.stop("SIGHUP");
  expect(readdirSync(join(app.folder, "backups")).join()).toContain("Fen (rescued)");
  writeFileSync(path, readFileSync(path, "latin1").replaceAll("Eels", "\xffels"), "latin1");
  await app.start();
  await page.goto(app.link);
  await expect(page.getByText("“test.meanwhile” is damaged")).toBeVisible();
  await button(page, "Backups of Fen").click();
  await button(page, /^Restore the backup/)
    .first()
    .click();
  await expect(page).toHaveURL(/restored/);
});
