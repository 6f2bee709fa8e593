import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  campaignMenu,
  downloaded,
  dragFinger,
  dragMouse,
  expect,
  expectAccessible,
  expectAccessibleWith,
  field,
  PHONE,
  printedPages,
  tab,
  test,
} from "./app.ts";

const sheetOf = (app, name = "Mothgrin Clan") => app.faction(name).lairs;
const areaOf = (app, name) => sheetOf(app).areas.find((area) => area.name === name);
const room = (page, name) => button(page, `${name} on the map`);

async function drag(page, from, to) {
  const [start, end] = [await from.boundingBox(), await to.boundingBox()];
  await dragMouse(page, [
    { x: start.x + start.width / 2, y: start.y + start.height / 4 },
    { x: end.x + end.width / 2, y: end.y + end.height / 2 },
  ]);
}

test("the worked example, step by step, with a reload on the way", async ({ app, page }) => {
  const choose = (label, value) => field(page, label).selectOption(value);
  await app.open(page, "lairs", "name: Caves");
  await button(page, "New faction").click();
  await choose("Theme", "Beast Master");
  await choose("Party level (Faction Rating)", "4");
  await field(page, "Name").fill("The Gnaw Pack");
  await page.getByRole("radio", { name: "Step by step" }).check();
  await button(page, "Begin").click();

  await choose("Support pick 1", "WRF");
  await choose("Support pick 2", "RTF");
  await field(page, "Use my dice").fill("5");
  await button(page, "Roll the formations").click();
  await expect(page.getByRole("alert")).toContainText("A d4 cannot show 5");
  await field(page, "Use my dice").fill("3");
  await button(page, "Roll the formations").click();
  await expect(page.getByText("15 formations, 171 creatures")).toBeVisible();
  await button(page, "Roll the treasure").click();
  await expect(page.getByText("2 hoards, 5 items")).toBeVisible();
  await page.reload();
  await button(page, "List the areas").click();
  for (const [at, letter] of [..."AABBCDEF"].entries()) await choose(`Pick ${at + 1}`, letter);
  await choose("In Beast Pens", "H");
  await expectAccessible(page);
  await button(page, "Roll the features").click();
  for (const [step, face] of [
    ["history", "9"],
    ["goal", "2"],
  ]) {
    await expect(button(page, `Roll the ${step}`)).toBeVisible();
    await field(page, "Use my dice").fill(face);
    await button(page, `Roll the ${step}`).click();
  }
  await field(page, "Wave 1: 4d6").fill("6, 4, 2, 1");
  await field(page, "Wave 2: 4d6").fill("5 4 3 2");
  await button(page, "Drop the dice").click();
  await expect(page.getByRole("alert")).toContainText("more dice than you have typed");
  await page.getByRole("switch", { name: "Roll the rest for me" }).check();
  await button(page, "Drop the dice").click();

  await expect(button(page, /on the map$/)).toHaveCount(15);
  await expect(field(page, "History")).toHaveValue(/^Victorious/);
  const lair = sheetOf(app, "The Gnaw Pack");
  expect(lair.features.map(({ letter }) => letter).join("")).toBe("AABBCDEFHJ");
  expect(lair.areas.slice(0, 4).map(({ die }) => die)).toEqual([6, 4, 2, 1]);
  expect(lair.areas.filter(({ formations }) => formations.length > 0)).toHaveLength(7);
});

test("the map is edited by dragging, and play is marked in the key", async ({ app, page }) => {
  await app.open(page, "lairs");
  const before = areaOf(app, "Bone Chute");
  await drag(page, page.locator('[data-badge="formation GF2"]'), room(page, "Drip Pool"));
  await expect(room(page, "Drip Pool").locator('[data-badge="formation GF2"]')).toBeAttached();
  await drag(page, page.locator('[data-badge="hoard II"]'), room(page, "Wax Hall"));
  await expect(room(page, "Wax Hall").locator('[data-badge="hoard II"]')).toBeAttached();
  await drag(page, room(page, "Bone Chute"), room(page, "Smugglers' Crack"));
  await expect.poll(() => areaOf(app, "Bone Chute").y).toBeLessThan(before.y);

  await room(page, "Drip Pool").click();
  await page.getByRole("switch", { name: "Explored" }).click();
  await button(page, "GF2 has fallen").click();
  await field(page, "Add a passage to").selectOption("Lamp Shrine");
  await button(page, "Cut the way to Lamp Shrine").click();
  await expect(button(page, "Cut the way to Lamp Shrine")).toBeHidden();
  expect(sheetOf(app).formations[0].fallen).toEqual([1, 2]);
  await button(page, "Players' map").click();
  await expect(page.locator("main svg text")).toHaveCount(3);
  await expect(page.locator("main")).not.toContainText(/Mothgrin|Guttering|Queen|GF/);
});

test("the map is saved as SVG and PNG, and prints with its sheet and key", async ({ app, page }) => {
  await app.open(page, "lairs");
  const save = async (name) => {
    await button(page, "More for this sheet").click();
    const file = await downloaded(page, page.getByRole("menuitem", { name }));
    return [file.suggestedFilename(), readFileSync(await file.path(), "latin1")];
  };
  expect(await save("GM's map as PNG")).toEqual(["The Guttering.png", expect.stringMatching(/^.PNG/)]);
  expect(await save("Players' map as SVG")).toEqual([
    "An unknown lair.players.svg",
    expect.not.stringContaining("Lamp Shrine"),
  ]);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  for (const name of ["The Guttering", "Formations", "Lamp Shrine"])
    await expect(page.getByRole("heading", { name })).toBeVisible();
  await expect(page.getByRole("navigation")).toBeHidden();
});

test("the editor names a fault as it is typed, keeps it over a reload, and saves a template that can be used", async ({
  app,
  page,
}) => {
  await app.open(page, "lairs?template=kobold");
  const text = field(page, "The template's text");
  await expect(page.getByText("The template is sound.")).toBeVisible();
  const mine = (await text.inputValue()).replace("name: Kobold", "name: Urd");
  await text.fill(mine.replace("core: KIF", "core: KIX"));
  await page.reload();
  await expect(button(page, /^line \d+: There is no formation “KIX”/)).toBeVisible();
  await expect(button(page, "Save")).toBeDisabled();
  writeFileSync(join(app.folder, "urd.yaml"), mine);
  await page.locator("input[type=file]").setInputFiles(join(app.folder, "urd.yaml"));
  await expect(page.getByRole("img", { name: "A lair made from this template" })).toBeVisible();
  await button(page, "Save").click();
  await expect(field(page, "Template")).toHaveValue("urd");
  expect(app.cli("lairs", "template", "export", "urd")).toBe(mine);
  expect(app.cli("lairs", "create", "Wings", "--template", "urd")).toContain("Make Wings");
});

for (const [name, settings] of Object.entries({ desktop: {}, "phone, dark": { ...PHONE, colorScheme: "dark" } })) {
  test.describe(name, () => {
    test.use(settings);

    test("axe finds nothing on the lairs", async ({ app, page }) => {
      await app.open(page, "lairs");
      await expectAccessibleWith(page, "Formations");
      await page.getByRole("radio", { name: "Key" }).check();
      await expectAccessibleWith(page, "CC-BY-4.0");
      await room(page, "Lamp Shrine").click();
      await expectAccessibleWith(page, "Ways on");
      await button(page, "Mother moth").click();
      await expectAccessibleWith(page, "Feature E");
      await page.keyboard.press("Escape");
      await button(page, "New faction").click();
      await expectAccessibleWith(page, "Step by step");
      await page.keyboard.press("Escape");
      await button(page, "Templates").click();
      await expectAccessibleWith(page, "The template is sound");
      await app.visit(page, "lairs?as=players");
      await expectAccessibleWith(page, "An unknown lair");
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

  test("a finger drags a badge out of the chosen area", async ({ app, page }) => {
    await app.open(page, "lairs");
    const badge = page.locator('[data-badge="hoard II"]');
    await badge.tap();
    await expect(page.locator(".lair-handle.chosen")).toBeAttached();
    // Choosing an area scrolls to its key, which can take the top of the map out of sight.
    await expect(button(page, "The whole sheet")).toBeInViewport();
    await page.locator(".lair-window").evaluate((map) => map.scrollIntoView({ block: "center" }));
    await badge.tap({ trial: true });
    const middle = async (shape) => {
      const { x, y, width, height } = await shape.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const [from, to] = [await middle(badge), await middle(room(page, "Wax Hall"))];
    await dragFinger(page, [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]);
    await expect(room(page, "Wax Hall").locator('[data-badge="hoard II"]')).toBeAttached();
  });
});

test("a fallen leader is dead on the sheet, and a successor is suggested only when asked for", async ({
  app,
  page,
}) => {
  await app.open(page, "lairs");
  await button(page, /^QF1, /).click();
  await page.getByRole("switch", { name: "Fallen" }).click();
  await button(page, "Save").click();
  await expect(page.getByText(/ is dead\.$/)).toBeVisible();
  await button(page, "Suggest one").click();
  await expect(button(page, "Name one")).toHaveCount(0);
});

test("at the table one tap marks each thing, and the key shows what is new on the next visit", async ({
  app,
  page,
}) => {
  await app.open(page, "lairs");
  await page.getByRole("radio", { name: "At the table" }).check();
  await expect(button(page, /Reroll|Drop again|^Lock /)).toHaveCount(0);
  await room(page, "Queen's Hollow").click({ position: { x: 90, y: 20 } });
  await expect(page.getByText(/^AC 15, 65 hp/)).toBeVisible();
  for (const name of ["Queen's Hollow is explored", "One falls: goblin of QF1", "+1 scimitar is taken"])
    await button(page, name).click();
  await expect(page.getByText("Goblin: 3 of 4")).toBeVisible();
  await expect(page.getByText("1 area explored · 1 fallen, 50 XP · 1 taken")).toBeVisible();
  await expectAccessible(page);
  await button(page, "The party leaves").click();
  await button(page, "Save").click();
  await expect(page.getByText("nothing marked yet")).toBeVisible();
  app.cli("advance", "10d", "--auto");
  await expect(page.getByRole("heading", { name: /^New since the visit of/ })).toBeVisible();
  await expect(page.getByText(/^Guarding the way that the party came in: \w+ \(Gull Mouth\)/)).toBeVisible();
  await expectAccessible(page);
});

test("the chosen lair outlasts other tabs, and is the one that is exported and printed for players", async ({
  app,
  page,
}) => {
  await app.open(page, "lairs");
  app.cli("lairs", "create", "Second", "--template", "orc", "--lair-name", "Grudge");
  app.cli("lairs", "area", "edit", "Second", "Shield Gate", "--explored");
  await field(page, "Faction").selectOption({ label: "Second" });
  await button(page, "Players' map").click();
  await expect(
    page
      .locator("main svg")
      .getByText(/Shield|Gull/)
      .first(),
  ).toContainText("Shield");
  await button(page, "GM").click();
  await tab(page, "Chronicle");
  await tab(page, "Lairs");
  await expect(page.getByRole("heading", { name: "Grudge" })).toBeVisible();

  await campaignMenu(page, /^Export/);
  await field(page, "Format").selectOption("png");
  await expect(field(page, "Of")).toHaveValue("Second");
  await page.keyboard.press("Escape");

  // A whole map is taller than a landscape page.
  await page.getByRole("radio", { name: "At the table" }).check();
  const unexplored = page.getByRole("button", { name: /is explored$/, pressed: false });
  for (let left = await unexplored.count(); left > 0; left--) {
    await unexplored.first().click();
    await expect(unexplored).toHaveCount(left - 1);
  }
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await button(page, "Print").click();
  await page.getByRole("menuitem", { name: "As the players know it" }).click();
  await expect(page.locator(".paper-lair")).toHaveCount(1);
  await expect(page.locator(".paper-lair")).toContainText("Shield");
  expect(await printedPages(page, { landscape: true })).toBe(1);
});
