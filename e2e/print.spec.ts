import { button, expect, PHONE, printedPages, test } from "./app.ts";

/** Presses Print, and leaves the page as the printer gets it. */
async function printed(page, choice?, group?) {
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => {
    window.asked = false;
    window.print = () => Object.assign(window, { asked: true });
  });
  await button(page, "Print").click();
  const menu = group ? page.getByRole("group", { name: group }) : page;
  if (choice) await menu.getByRole("menuitem", { name: choice }).click();
  await page.waitForFunction(() => window.asked);
  await page.emulateMedia({ media: "print" });
  return page.locator(".paper");
}

const words = (count: number) => "the long and winding siege of everything ".repeat(count).trim();

const LONG_CARDS = JSON.stringify({
  name: "Long",
  factions: Array.from({ length: 12 }, (_, at) => ({
    name: `The Most Ancient and Honourable Company of Lamplighters, Lodge ${at}`,
    tagline: words(2),
    cards: {
      goal: words(at === 5 ? 25 : 3),
      strength: words(2),
      weakness: "W".repeat(70),
      assets: [1, 2, 3, 4].map((n) => ({ name: `A rather long asset name ${n}`, die: "d8" })),
      clocks: [1, 2].map((n) => ({ name: `${words(1)} ${n}`, segments: 8, reward: "the town is theirs" })),
    },
  })),
});

test.use({ ...PHONE, colorScheme: "dark" });

test("twelve long cards, from a phone-sized window, are neither clipped nor split", async ({ app, page }, info) => {
  await app.open(page, "cards", LONG_CARDS);
  for (const [group, width, height] of [
    ["3 × 5 inch cards", 480, 288],
    ["A7 cards", 397, 280],
  ]) {
    const paper = await printed(page, "The GM’s copy", group);
    const cards = await paper.locator("article").evaluateAll((all) =>
      all.map((card) => {
        const box = card.getBoundingClientRect();
        const text = document.createRange();
        text.selectNodeContents(card);
        const spills = [...text.getClientRects()].some(({ right, bottom }) => right > box.right || bottom > box.bottom);
        return { width: Math.round(box.width), height: Math.round(box.height), spills };
      }),
    );
    const folded = expect.closeTo(2 * height, -0.5);
    expect(cards).toEqual(
      Array.from({ length: 12 }, (_, at) => ({ width, height: at === 5 ? folded : height, spills: false })),
    );
    await expect(paper.getByRole("heading").first()).toHaveCSS("color", "rgb(33, 29, 24)");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");

    // Six rows of two, the third of double height. A page holds two rows, or the double one.
    expect(await printedPages(page, { format: "A4", path: info.outputPath(`${group}.pdf`) })).toBe(4);
  }
});

test("the players' copy of each layout leaves out what the GM's has", async ({ app, page }) => {
  test.slow();
  await app.open(page, "cards");
  for (const [name, shared, secret, group] of [
    ["cards", "Lamplighters", "Rig the great hoist", "A7 cards"],
    ["regions", "Barleycross", "The GM’s copy"],
    ["domains", "Drill the levies", "Sabotage House Verrane"],
    ["lairs", "Gull Mouth", "Lamp Shrine"],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await app.visit(page, name);
    await expect(await printed(page, "The GM’s copy", group)).toContainText(secret);
    const paper = await printed(page, "As the players know it", group);
    await expect(paper).toContainText(shared);
    // A phone lays the page out afresh for each change in its print dialog.
    await page.evaluate(() => ["afterprint", "beforeprint"].map((event) => dispatchEvent(new Event(event))));
    expect(await paper.innerHTML()).not.toContain(secret);
    if (name === "regions") await expect(paper).toContainText("No word yet");
    await expect(page.getByRole("navigation")).toBeHidden();
  }
  await page.emulateMedia({ media: "screen" });
  await app.visit(page, "warbands");
  await expect(await printed(page)).toContainText(/Gutter Saints.*Bailiff Crake.*Round 12/);
});

test("the World tab prints people, ties and goals, and the players' copy only what they know", async ({
  app,
  page,
}) => {
  await app.open(page, "world");
  const whole = await printed(page, "The GM’s copy");
  await expect(whole).toContainText(/Winter in Barleycross.*Captain Oake · leader.*debt of \$11,000.*Mothgrin Clan/);
  const known = await printed(page, "As the players know it");
  await expect(known).toContainText(/As known to the players.*Captain Oake/);
  await expect(known).not.toContainText(/Mothgrin|Winter in Barleycross|Fathom|Motto/);
});
