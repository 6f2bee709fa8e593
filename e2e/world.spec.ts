import { button, expect, expectAccessible, field, link, PHONE, rewrite, search, tab, test } from "./app.ts";

const TOWN = `
name: Saltmarket
factions:
  - { name: The Netters, visibility: open }
  - { name: The Ash Hand }
places:
  - { name: Gull Quay, visibility: open }
`;

const part = (page, name) => page.getByRole("region", { name, exact: true });
const item = (page, name) => page.getByRole("menuitem", { name, exact: true });

async function enter(page, ...lines) {
  for (const line of lines) {
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
  }
}

test("enters factions, people and a grudge from nothing, and loses no name that is refused", async ({ app, page }) => {
  await app.open(page, "world", "name: Saltmarket");
  await expect(field(page, "A new faction")).toBeFocused();
  await enter(page, "The Netters", "The Ash Hand", "The Watch", "the watch");
  await expect(page.getByRole("alert")).toContainText("There is already a faction");
  await expect(field(page, "A new faction")).toHaveValue("the watch");

  await link(page, "The Netters").click();
  await button(page, "Person").click();
  await enter(page, "Old Marl", "Tessa Vane", "Brin");
  await expect(link(page, "Brin")).toBeVisible();
  await button(page, "Make Old Marl leader").click();
  await expect(part(page, "People").getByRole("listitem").first()).toContainText("Leader");
  await button(page, "More for Brin").click();
  await item(page, "Make heir").click();
  await expect(part(page, "People").getByRole("listitem").nth(1)).toContainText(/Brin.*Heir/);
  await button(page, "Add a secret for Brin").click();
  await enter(page, "Sells the tide tables");

  await button(page, "Tie").click();
  await rewrite(page, "Because", "They cut our nets");
  await expect(part(page, "Ties").getByRole("listitem")).toContainText(/The Ash Hand.*Rival.*They cut our nets/);
  await expect(field(page, "Toward")).toBeFocused();
  await expectAccessible(page);
  expect(app.cli("export", "--format", "world")).toContain("Sells the tide tables");
  await link(page, /^Rival/).click();
  await expect(page.getByRole("heading", { name: "The Netters and the Ash Hand" })).toBeVisible();
});

test("offers a goal the target that it names, and holds a new aim until it has one", async ({ app, page }) => {
  await app.open(page, "world?faction=The Netters", TOWN);
  await button(page, "Goal").click();
  await enter(page, "Win back Gull Quay", "Build a fleet");
  await expect(field(page, "Goal 2")).toHaveValue("Build a fleet");
  await button(page, "Take Gull Quay").click();
  await button(page, "Aim: Take").click();
  await page.getByRole("menuitemradio", { name: "Remove" }).click();
  await button(page, "Target: Choose a person").click();
  await field(page, "Find or add a person").last().pressSequentially("The Reeve");
  await item(page, "Add “The Reeve”").click();
  await link(part(page, "Goal"), "The Reeve").click();
  await expect(part(page, "The target of")).toContainText(/The Netters.*Remove.*Win back Gull Quay/);
});

test("tags, filters and groups factions", async ({ app, page }) => {
  await app.open(page, "world", TOWN);
  await button(page, "Tags of The Ash Hand: none").click();
  await rewrite(page, "A new tag", "Cults");
  await expect(page.getByRole("switch", { name: "Cults" })).toBeChecked();
  await page.keyboard.press("Escape");
  await field(page, "Group").selectOption("By tag");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Cults", "No tag"]);
  await field(page, "Filter the factions").fill("cult");
  await link(page, "The Ash Hand").click();
  await page.goBack();
  await expect(page.locator(".roll-name a")).toHaveText(["The Ash Hand"]);
});

test("notes take Markdown and links, and run nothing", async ({ app, page }) => {
  await app.open(page, "world?faction=The Netters", TOWN);
  await button(page, "Write").click();
  await page.keyboard.insertText(
    "**Sworn** at [[Gull Quay|the quay]], not [[Nowhere]]. <b>Raw</b> [bad](javascript:void)",
  );
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("- `[[Gull Quay]]` ![plan](plan.png)");
  await page.keyboard.press("Control+Enter");
  const notes = page.locator(".markdown");
  await expect(notes.locator("strong")).toHaveText("Sworn");
  await expect(notes).toContainText("<b>Raw</b>");
  await expect(notes.locator("li code")).toHaveText("[[Gull Quay]]");
  await expect(notes.locator("a, b, img")).toHaveText(["the quay"]);
  await link(notes, "the quay").click();
  await expect(field(page, "Name")).toHaveValue("Gull Quay");
});

test("a name in a story, a decision or the search box leads to its page", async ({ app, page }) => {
  await app.open(page, "desk", TOWN);
  app.cli("person", "add", "Old Marl", "--faction", "The Netters", "--leads");
  app.cli("story", "add", "Old Marl buys a boat");
  app.cli("person", "fate", "Old Marl", "missing");
  await link(page.getByRole("article", { name: "Old Marl buys a boat" }), "Old Marl").click();
  await expect(part(page, "Stories").getByRole("listitem")).toHaveCount(2);
  await tab(page, "Desk");
  await link(page.locator(".decision"), "Netters").first().click();
  await expect(part(page, "People")).toContainText("No leader");
  await search(page, "marl");
  await page.keyboard.press("Enter");
  await expect(button(page, "Fate: Missing")).toBeVisible();
});

test("players get pages of what they know, and no tab while they know nothing", async ({ app, page }) => {
  await app.open(
    page,
    "world?as=players",
    "name: Saltmarket\nfactions: [{ name: The Ash Hand }, { name: The Netters }]",
  );
  await expect(page.getByText("No word has reached you yet.")).toBeVisible();
  await expect(link(page, "World")).toHaveCount(0);
  app.cli("faction", "edit", "The Netters", "--visibility", "open", "--notes", "Hush notes");
  app.cli("person", "add", "Brin", "--faction", "The Netters", "--visibility", "known", "--wants", "Hush want");
  app.cli("person", "add", "Hush Vane", "--faction", "The Netters");
  app.cli("tie", "set", "The Netters", "The Ash Hand", "rival", "--visibility", "open");
  app.cli("story", "add", "Brin sees the Ash Hand", "--visibility", "open");
  await link(page, "The Netters").click();
  await expect(link(page, "Brin")).toBeVisible();
  expect(await page.locator("main").innerHTML()).not.toMatch(/Hush|Ash/);
  await link(page, "Brin").click();
  await expect(part(page, "What you have heard").getByRole("link")).toHaveText(["Brin"]);
  await app.visit(page, "world?as=players&faction=The Ash Hand");
  await expect(page.getByText("You have heard of nothing by that name.")).toBeVisible();
});

for (const [size, options] of [
  ["desktop, light", {}],
  ["phone, dark", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(size, () => {
    test.use(options);
    test("every World page is accessible", async ({ app, page }) => {
      test.slow();
      await app.open(page, "world");
      for (const viewer of ["", "&as=players"])
        for (const section of ["factions", "people", "places"]) {
          await app.visit(page, `world?section=${section}${viewer}`);
          await expect(page.locator(".roll-name").first()).toBeVisible();
          await expectAccessible(page);
          await page.locator(".roll-name a").first().click();
          await expect(page.getByRole("article")).toBeFocused();
          await expectAccessible(page);
        }
    });
  });
}
