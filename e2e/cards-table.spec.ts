import { button, card, expect, expectAccessible, field, openRules, PHONE, rewrite, test } from "./app.ts";

const FEN = `
name: Fen
calendar: { months: [{ name: Uktar (The Rotting), days: 30 }] }
today: 25 Uktar (The Rotting) 1492
people: [{ name: Mara Voss, faction: Guild }, { name: Jenks, faction: Eels, fate: captive }]
pacts: [{ kind: truce, between: [Guild, Eels], until: 25 Uktar (The Rotting) 1499 }]
ties: [{ from: Guild, to: Eels, stance: war }]
factions:
  - name: Guild
    cards: { assets: [Barges d12], clocks: [{ name: Refit, segments: 24, filled: 23, stepUp: Barges }] }
  - name: Eels
    cards: { assets: [Punts d8, { person: Jenks }], clocks: [{ name: Dig, segments: 16, filled: 7 }] }
  - name: Moths
    cards: { assets: [Raiders d4, Spies d6] }
  - name: Sleepers
    cards: { assets: [] }
`;

const focusIn = (page, name) => expect(card(page, name).and(page.locator(":focus-within"))).toBeVisible();

/** With a key in between, two Enters are not taken for a doubled one. */
async function enter(control) {
  await control.press("Shift");
  await control.press("Enter");
}

for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`at ${size} size`, () => {
    test.use(options);

    test("a stuck clock has a way on, a breach is named, and people come and go", async ({ app, page }) => {
      await app.open(page, "cards", FEN);
      await expect(page.getByText("0 of 3 factions have acted.")).toBeVisible();
      await expect(page.locator(".today-year")).toBeInViewport({ ratio: 1 });
      await expect(card(page, "Guild")).toContainText("paused by a truce");
      await expect(card(page, "Eels")).toContainText("captive: out of play");
      await expect(button(page, "Act with Jenks d6")).toBeDisabled();

      await button(page, "Act with Barges d12").click();
      await expect(button(page, "Change the reward")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Go on without it").click();
      await expect(button(page, /^Roll( for me)?$/)).toBeEnabled();
      if (size === "phone") await page.locator(".unfold").click();
      await page.getByText("Against a faction").click();
      await expect(page.getByText("This is a breach of their truce with Eels.")).toBeVisible();
      await button(page, "Close the panel").click();

      await button(card(page, "Guild"), "Add asset").click();
      await field(page, "Person").selectOption({ label: "Mara Voss" });
      await button(page, "Save").click();
      await expect(button(page, "Act with Mara Voss d6")).toBeVisible();

      await openRules(page);
      await rewrite(page, "Days between turns", "0");
      await expect(page.getByText(/“Days between turns” must be/).first()).toBeVisible();
    });

    test("the keyboard reaches any card, and keeps its place when a control goes", async ({ app, page }) => {
      await app.open(page, "cards", FEN);
      await expect(card(page, "Moths")).toBeVisible();
      for (const key of ["2", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
      await expect(page.getByRole("heading", { name: "Raiders d4" })).toBeFocused();
      if (size === "desktop") await enter(button(page, "Use my dice"));
      await enter(button(page.locator(".faces"), "1"));
      await enter(button(page, "Done"));
      await expect(button(page, "Act with Raiders d4")).toBeHidden();
      await focusIn(page, "Moths");

      await enter(button(card(page, "Moths"), "Start a clock"));
      await rewrite(page, "The project", "Burrow");
      await expect(card(page, "Moths")).toContainText("0 of 4");
      await focusIn(page, "Moths");

      await enter(button(page, "Edit Spies"));
      await enter(button(page, "Delete"));
      await expect(card(page, "Moths")).toContainText("Dormant");
      await focusIn(page, "Moths");
    });
  });
}

test("the action panel goes on when what it has chosen is deleted", async ({ app, page }) => {
  await app.open(page, "cards", FEN);
  await button(page, "Act with Punts d8").click();
  await page.getByRole("radio", { name: "Against a faction" }).check();
  await field(page, "Against").selectOption({ label: "Moths" });
  app.cli("cards", "asset", "delete", "Moths", "Spies");
  app.cli("cards", "clock", "delete", "Eels", "Dig");
  await expect(card(page, "Eels")).not.toContainText("Dig");
  await expect(page.getByText("One d8 against one d4")).toBeVisible();
  app.cli("cards", "delete", "Moths");
  await expect(page.getByRole("radio", { name: "Against the world" })).toBeChecked();
  await expect(button(page, "Roll")).toBeEnabled();
});
