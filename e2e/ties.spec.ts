import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { tiedWorld } from "../test/support/tied-world.ts";
import { button, dragFinger, dragMouse, expect, expectAccessible, field, PHONE, rewrite, test } from "./app.ts";

const TIES = "world?section=ties";
const THREE = `factions:
  - { name: The Wick Guild, id: wick, visibility: known }
  - { name: House Verrane, id: house, visibility: known }
  - { name: Mothgrin Clan, id: clan }
`;

const crest = (page, id) => page.locator(`[data-faction="${id}"] > svg`);
const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });
const panel = (page) => page.locator(".panel");
const marks = (page) => page.locator("[data-pair] title");
const crestBoxes = (page) =>
  page
    .locator("[data-faction] > svg")
    .evaluateAll((all) => all.map((svg) => [svg.x.baseVal.value, svg.y.baseVal.value]));

test("grudges are written one after another, by pressing crests or with the keys alone", async ({ app, page }) => {
  await app.open(page, TIES, "name: Empty");
  await expect(page.getByText("A tie is between two factions")).toBeVisible();
  for (const name of ["The Wick Guild", "House Verrane", "Mothgrin Clan"]) app.cli("faction", "add", name);
  await page.reload();
  await button(page, "New tie").click();
  await button(page, "Add the tie").click();
  await expect(page.getByRole("alert")).toHaveText("Choose both factions.");
  const before = await crestBoxes(page);
  await page.locator("[data-faction] > svg").nth(0).click();
  await page.locator("[data-faction] > svg").nth(1).click();
  await page.keyboard.type("A cut rope\n");
  await expect(field(page, "Who")).toBeFocused();
  for (const key of ["m", "Tab", "w", "Tab", "ArrowLeft", "Tab", "X", "Enter"]) await page.keyboard.press(key);
  await expect(marks(page)).toHaveText(["Rival", /^War/]);
  expect(await crestBoxes(page)).toEqual(before);
  expect(app.world().ties).toMatchObject([
    { from: "The Wick Guild", to: "House Verrane", stance: "rival", because: "A cut rope" },
    { to: "Mothgrin Clan", stance: "war" },
    { from: "Mothgrin Clan", because: "X" },
  ]);
  await expectAccessible(page);
});

for (const [size, options] of [
  ["desktop", {}],
  ["phone", PHONE],
]) {
  test.describe(size, () => {
    test.use(options);
    test("a pair goes to war, makes pacts and peace, and its past is read-only", async ({ app, page }) => {
      await app.open(page, `${TIES}&a=wick&b=house`, THREE);
      await radio(page.getByRole("group", { name: "The Wick Guild toward House Verrane" }), "War").click();
      await expect(
        radio(page.getByRole("group", { name: "House Verrane toward the Wick Guild" }), "War"),
      ).toBeChecked();
      await rewrite(page, "Why: The Wick Guild toward House Verrane", "The toll");
      await button(page, /^Debt/).click();
      await button(page, "Save").click();
      await expect(page.getByRole("alert")).toContainText("Say what is owed");
      await field(page, "Amount, in $").fill("9,000");
      await button(page, "Save").click();
      await expect(page.locator(".tie-pact")).toContainText("The Wick Guild owes $9,000");
      app.cli("advance", "40d");
      await page.reload();
      await button(page, /^Truce/).click();
      await expectAccessible(page);
      await button(page, "Save").click();
      await expect(page.locator(".tie-pact").last()).toContainText("A truce until 11 Reaping");
      await button(page, /^Vassal/).click();
      await button(page, "Save").click();
      await button(page, /^Peace/).click();
      await expect(page.locator(".tie-history")).toContainText(/Rivals\. Peace.*War\..* The toll/);
      await button(page, "Change or end the debt").click();
      await page.getByRole("menuitem", { name: /End the debt/ }).click();
      await expect(marks(page)).toHaveText(["Rival", "Vassal"]);
      await expectAccessible(page);

      const today = await crestBoxes(page);
      await page.getByRole("slider").press("ArrowLeft");
      await expect(marks(page)).toHaveText(["War", "Debt. Owes $9,000"]);
      await expect(panel(page)).toContainText("As it stood on 1 Frost 1");
      await expect(panel(page).getByRole("radio")).toHaveCount(0);
      expect(await crestBoxes(page)).toEqual(today);
      await button(page, /Back to today/).click();
      await expect(panel(page).getByRole("radio")).toHaveCount(10);
    });

    test("a crest that is dragged stays put, and Undo takes it back", async ({ app, page }) => {
      await app.open(page, TIES, THREE);
      const { x, y, width, height } = await crest(page, "wick").boundingBox();
      const before = await crestBoxes(page);
      const [from, to] = [{ x: x + width / 2, y: y + height / 2 }, await page.locator(".ties-frame").boundingBox()];
      const path = [0.5, 1].map((part) => ({
        x: from.x + part * (to.x + to.width * 0.4 - from.x),
        y: from.y + part * (to.y + 130 - from.y),
      }));
      await (size === "phone" ? dragFinger(page, [from, ...path]) : dragMouse(page, [from, ...path], 1));
      await expect(button(page, "Tidy")).toBeVisible();
      const after = await crestBoxes(page);
      expect(after[0]).not.toEqual(before[0]);
      expect(after.slice(1)).toEqual(before.slice(1));
      await page.reload();
      await expect.poll(() => crestBoxes(page)).toEqual(after);
      await button(page, /^Undo/).click();
      await expect.poll(() => crestBoxes(page)).toEqual(before);
    });
  });
}

test("among forty, no two names touch, and choosing one brings out its ties", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(page, TIES, JSON.stringify(tiedWorld(40)));
  await expect(page.locator("[data-faction]")).toHaveCount(40);
  await page.evaluate(() => document.fonts.ready);
  const touching = await page.locator("[data-faction] > text").evaluateAll((names) => {
    const boxes = names.map((name) => name.getBBox());
    const touch = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    return boxes.filter((box, at) => boxes.slice(0, at).some((other) => touch(box, other))).length;
  });
  expect(touching).toBe(0);
  await field(page, "Whose ties").selectOption("Quiet Choir");
  const lit = await page.locator("[data-faction]:not([opacity])").count();
  await radio(page, "List").click();
  await expect(page.locator(".tie-list a")).toHaveCount(lit - 1);
  await page.locator(".tie-list a").first().press("Enter");
  await expect(panel(page).getByRole("heading", { level: 2 })).toContainText("The Quiet Choir and");
  await expectAccessible(page);
});

test("players get what is known and no more: on screen, on paper and in files", async ({ app, page }) => {
  const ties = `ties:
  - { from: wick, to: house, stance: rival, because: A cut rope, visibility: known }
  - { from: clan, to: wick, stance: war, visibility: open }`;
  await app.open(page, TIES, THREE + ties);
  await expect(marks(page)).toHaveCount(2);
  await page.getByRole("switch", { name: "Secrets" }).click();
  await expect(marks(page)).toHaveText(["Rival"]);
  await page.evaluate(() => (window.print = () => {}));
  await button(page, "Print").click();
  await page.getByRole("menuitem", { name: "As the players know it" }).click();
  await expect(page.locator(".paper")).toContainText("House Verrane");
  await expect(page.locator(".paper")).not.toContainText("Mothgrin");

  await app.visit(page, `${TIES}&as=players`);
  await page.locator("[data-pair] circle").click();
  await expect(panel(page)).toContainText("Not known");
  await expect(page.locator("main")).not.toContainText(/Mothgrin|cut rope/);
  await expectAccessible(page);

  expect(app.cli("export", "--format", "html", "--as", "players")).toContain("A diagram of 2 factions and 1 tie");
  app.cli("export", "--format", "obsidian", "--as", "players", "--out", "vault.zip");
  const { nodes, edges } = JSON.parse(strFromU8(unzipSync(readFileSync(join(app.folder, "vault.zip")))["Ties.canvas"]));
  expect(nodes.map(({ text }) => text)).toEqual([
    "**[[./Factions/The Wick Guild|The Wick Guild]]**",
    "**[[./Factions/House Verrane|House Verrane]]**",
  ]);
  expect(edges).toMatchObject([{ label: "Rival", toEnd: "arrow" }]);
});

test("the GM is shown what the players last knew of a stance, and tells them the new one", async ({ app, page }) => {
  const known = `ties: [{ from: wick, to: house, stance: rival }]
lastKnownTies: [{ from: wick, to: house, stance: ally }]`;
  await app.open(page, TIES, THREE + known);
  await page.locator("[data-pair] circle").last().click();
  await expect(panel(page)).toContainText("Players still see what they last knew: ally.");
  await button(page, "Tell them").click();
  await expect(panel(page)).not.toContainText("last knew");
  await app.visit(page, `${TIES}&as=players`);
  await expect(marks(page)).toHaveText(["Rival"]);
});
