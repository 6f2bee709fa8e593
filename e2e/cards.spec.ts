import { button, card, expect, field, PHONE, rewrite, tab, test, upload } from "./app.ts";

const HARBOUR = `
name: Harbour
factions:
  - name: The Salt League
    cards: { goal: Buy the ferry, strength: Deep purses, weakness: Hated inland, assets: [Barges d8, Clerks d4] }
  - name: The Reed Witches
    cards: { goal: Flood the road, assets: [Fog d10] }
  - name: The Night Watch
    cards: { assets: [Pikes d12, Lanterns d6] }
  - name: The Ferry Folk
    cards: { assets: [Oars d6] }
`;

const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();

async function myDice(page, ...faces) {
  await button(page, "Use my dice").click();
  for (const [at, face] of faces.entries()) await button(page.locator(".faces").nth(at), String(face)).click();
}

test.describe(() => {
  test.use({ ownProcess: true });

  test("four factions play a turn, and it is all there after a restart", async ({ app, page }) => {
    await page.goto(app.link);
    await upload(page.getByLabel("Open a world file or backup"), "harbour.yaml", HARBOUR, "text/yaml");
    await tab(page, "Cards");

    await button(card(page, "The Salt League"), "Start a clock").click();
    await field(page, "The project").fill("Bribe the reeve");
    await field(page, "Segments").selectOption("2");
    await field(page, "Marked").selectOption("1");
    await field(page, "Reward").selectOption("A new asset");
    await field(page, "The new asset’s name").fill("The ferry");
    await button(page, "Save").click();
    await button(page, "Act with Barges d8").click();
    await page.getByRole("switch", { name: "Strength" }).click();
    await expect(page.getByRole("region", { name: "Exact odds" })).toContainText("48 in 64");
    await myDice(page, 2, 7);
    await heading(page, "Success");
    await expect(button(page, "Act with The ferry d6")).toBeVisible();

    await button(page, "Next: The Reed Witches").click();
    await page.getByRole("radio", { name: "Against a faction" }).click();
    await field(page, "Against").selectOption("The Night Watch");
    await field(page, "What it does").fill("Smother the lamps");
    await myDice(page, 3, 9);
    await heading(page, "Blocked");
    await expect(button(page, "Act with Fog d8")).toBeVisible();
    await button(page, "Counter-attack").click();
    await field(page, "Reward").selectOption("Step up Pikes d12");
    await expect(page.getByRole("alert")).toContainText("cannot step up");
    await expect(button(page, "Roll")).toBeDisabled();
    await field(page, "Reward").selectOption("Step up Lanterns d6");
    await myDice(page, 11);
    await expect(button(page, "Act with Lanterns d8")).toBeVisible();

    for (const next of ["The Night Watch", "The Ferry Folk"]) {
      await button(page, `Next: ${next}`).click();
      await button(page, "Roll").click();
    }
    await expect(page.getByText("4 of 4 factions have acted")).toBeVisible();
    await button(page, "Advance").click();
    await button(page, /^To 1 Thaw/).click();
    await heading(page, "Turn 2");

    await app.stop("SIGKILL");
    await app.start();
    await page.reload();
    await heading(page, "Turn 2");
    await tab(page, "Chronicle");
    await expect(page.getByRole("article")).toHaveCount(5);
    await button(page, /^Undo: Advance/).click();
    await expect(button(page, "1 Frost 1")).toBeVisible();
  });
});

test("undoing and rolling again gives the same faces; a reroll is recorded", async ({ app, page }) => {
  await app.open(page, "cards", HARBOUR);
  await button(page, "Act with Pikes d12").click();
  await page.keyboard.press("r");
  const faces = page.getByRole("img", { name: /^Rolled/ });
  const first = await faces.getAttribute("aria-label");
  await button(page, "Take it back").click();
  await expect(button(page, "Roll")).toBeVisible();
  await page.reload();
  await button(page, "Roll").click();
  await expect(faces).toHaveAccessibleName(first);
  await button(page, "Reroll").click();
  await expect(page.getByText(/Rerolled from \d+/)).toBeVisible();
});

test("a war marks the winner's clock, and the options change the roll", async ({ app, page }) => {
  await app.open(page, "rules", HARBOUR);
  for (const name of ["War attrition", "Stances"]) {
    await page.getByRole("switch", { name }).click();
    await expect(page.getByRole("switch", { name })).toBeChecked();
  }
  await tab(page, "Cards");
  await button(page, "More for The Salt League").click();
  await page.getByRole("menuitem", { name: "Start a war" }).click();
  await button(page, "Start the war").click();
  await button(page, "Act with Barges d8").click();
  await field(page, "Reward").selectOption("A segment of “Win the war”");
  await page.getByRole("radio", { name: "Overextend" }).click();
  await myDice(page, 8, 5);
  await expect(card(page, "The Salt League")).toContainText("2 of 4 · war with The Reed Witches");
  await expect(button(page, "Act with Barges d6")).toBeVisible();
  await expect(button(page, "Act with Fog d8")).toBeVisible();
});

test("a campaign is begun, written on and tidied with no file", async ({ app, page }) => {
  await page.goto(app.link);
  await field(page, "Campaign name").fill("Łódź: A/B #1");
  await button(page, "Start a campaign").click();
  await page.getByRole("link", { name: "Index cards" }).click();
  await button(page, "Write the first card").click();
  const name = '<img src=x onerror="alert(1)"> 龍門';
  await field(page, "Name").fill(name);
  await button(page, "Add the card").click();
  await expect(page.getByRole("alert")).toContainText("at least one asset");
  await button(page.getByRole("dialog"), "Roll me a faction").click();
  await expect(field(page, "Name")).toHaveValue(name);
  await button(page, "Add the card").click();

  await rewrite(page, `Goal of ${name}`, "Win the regatta");
  await button(page, `More for ${name}`).click();
  await page.getByRole("menuitem", { name: "Add an asset" }).click();
  await field(page, "Name").fill("Skiffs");
  await page.getByRole("radio", { name: "d10" }).click();
  await button(page, "Save").click();
  await rewrite(page, "Name of Skiffs", "Racing skiffs");
  await expect(button(page, "Act with Racing skiffs d10")).toBeVisible();
  expect(app.world()).toMatchObject({ name: "Łódź: A/B #1", factions: [{ name, cards: { goal: "Win the regatta" } }] });

  await button(page, `More for ${name}`).click();
  await page.getByRole("menuitem", { name: "Delete the faction" }).click();
  await expect(button(page, "Write the first card")).toBeVisible();
  await button(page, "Undo").click();
  await expect(field(page, `Goal of ${name}`)).toHaveValue("Win the regatta");
});

test("a refused edit says why and is kept aside; Escape drops it", async ({ app, page }) => {
  await app.open(page, "cards", HARBOUR);
  await rewrite(page, "Name of The Ferry Folk", "the salt league");
  await expect(page.getByRole("alert")).toContainText("already a faction called “The Salt League”");
  await expect(field(page, "Name of The Ferry Folk")).toHaveValue("The Ferry Folk");
  await button(page, "Edit it again").click();
  await expect(field(page, "Name of The Ferry Folk")).toHaveValue("the salt league");
  await field(page, "Name of The Ferry Folk").press("Escape");
  await expect(field(page, "Name of The Ferry Folk")).toHaveValue("The Ferry Folk");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a roll takes three taps", async ({ app, page }) => {
    await app.open(page, "cards", HARBOUR);
    await button(page, "Act with Barges d8").tap();
    await page.getByRole("switch", { name: "Prep +1" }).tap();
    await button(page, "4").tap();
    await expect(card(page, "The Salt League")).toContainText("Acted: rolled 5, succeeded");
  });
});
