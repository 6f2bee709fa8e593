import { button, expect, expectAccessible, field, PHONE, tab, test } from "./app.ts";
import { takeSeat } from "./seats.ts";

const letterFrom = (page, who) => page.getByRole("article", { name: `From ${who}` });

test("a league player reports a game from a phone, and the organiser returns, edits and accepts it", async ({
  app,
  page,
  browser,
}) => {
  test.slow();
  await app.open(page, "desk");
  const ada = await takeSeat(page, await browser.newContext(PHONE), "Ada (league)");
  await tab(ada, "Report");
  await expect(field(ada, "Game").locator("option:checked")).toHaveText("Round 5: Ada v Bram");
  await button(ada, "Send to the GM").click();
  await expect(ada.getByRole("alert")).toHaveText("Say who won, or that it was a draw.");
  await ada.getByRole("switch", { name: "Incapacitated" }).check();
  await field(ada, "Scar").selectOption("13");
  await ada.reload();
  await expect(field(ada, "Scar")).toHaveValue("13");
  await button(ada, /^Gutter Saints/).click();
  await expectAccessible(ada);
  await button(ada, "Send to the GM").click();

  const letter = letterFrom(page, "Ada");
  await expect(letter).toContainText(
    "Round 5: Ada beat Bram. The Dead Letter was Incapacitated and rolled 13 for a scar (Cannot run).",
  );
  await button(letter, "Return").click();
  await button(letter, "Send it back").click();
  await button(ada, "Rework").click();
  await expect(field(ada, "Scar")).toHaveValue("13");
  await button(ada, /^Brine Dogs/).click();
  await button(ada, "Send to the GM").click();

  await button(letter, "Edit").click();
  await field(letter, "Scar").selectOption("17");
  await button(letter, "Accept").click();
  await expect(ada.getByText("Changed by the GM")).toBeVisible();
  expect(app.cli("log")).toMatch(/Brine Dogs beat Gutter Saints.*Berserk/s);
});

test("a GM and two seats play a round of regions together", async ({ app, page, browser }) => {
  test.slow();
  await app.open(page, "desk");
  const before = app.world().state.regions.round;
  const seats = [];
  for (const who of ["The Wick Guild", "House Verrane"]) {
    const seat = await takeSeat(page, await browser.newContext(PHONE), who);
    await tab(seat, "Orders");
    await seat.getByRole("radio", { name: "Regions" }).check();
    await button(seat, "More Intelligence").click();
    seats.push(seat);
  }
  const [wick, verrane] = seats;
  for (let n = 0; n < 2; n++) await button(verrane, "Pick up MGT in Verrane Downs").click();
  await button(verrane, "Barleycross").click();
  await verrane.reload();
  for (const seat of seats) await button(seat, "Send to the GM").click();

  // It is not the Guild's turn yet, so its orders are refused whole and go on waiting.
  const early = letterFrom(page, "The Wick Guild");
  await button(early, "Accept").click();
  await expect(early.getByRole("alert")).toContainText("House Verrane");
  // An edit that changes nothing is no edit.
  await button(letterFrom(page, "House Verrane"), "Edit").click();
  await expect(button(letterFrom(page, "House Verrane"), "More Intelligence")).toBeVisible();
  await button(letterFrom(page, "House Verrane"), "Accept").click();
  await expect(verrane.getByText("Accepted")).toBeVisible();
  await expect(wick.getByText("With the GM")).toBeVisible();
  await button(early, "Accept").click();
  await expect(wick.getByText("Accepted")).toBeVisible();

  await tab(page, "Regions");
  for (const who of ["The Unpaid Company", "The Eel Parliament"]) {
    await expect(page.getByRole("heading", { name: who, exact: true })).toBeVisible();
    app.cli("regions", "end", "--for", who);
  }
  await expect(page.getByText(`Round ${before + 1} · Turn 1`)).toBeVisible();

  const { state, factions } = app.world();
  expect(state.regions.round).toBe(before + 1);
  const assets = (who) => factions.find(({ name }) => name === who).regions.assets;
  expect(assets("House Verrane").Barleycross.mgt).toBe(3);
  expect(assets("The Wick Guild").Tallowmouth.int).toBe(3);
  // Each phone has followed along, and shows its own purse and not the other's.
  for (const [seat, own] of [
    [wick, "The Wick Guild"],
    [verrane, "House Verrane"],
  ]) {
    await tab(seat, "Map");
    await expect(seat.locator(".row", { hasText: /\d Resource/ })).toHaveText([new RegExp(`^${own}`)]);
  }
});

test("a seat starts a clock in tracks, and the GM gives its roll an advantage", async ({ app, page, browser }) => {
  await app.open(
    page,
    "desk",
    "name: Row\nfactions: [{ name: Tally, tracks: { stats: { tier: 1 }, clocks: [Hide] } }]",
  );
  const tally = await takeSeat(page, await browser.newContext(PHONE), "Tally");
  await tab(tally, "Orders");
  await field(tally, "Roll for").selectOption({ label: "A new clock" });
  await field(tally, "What are you working toward?").fill("Buy the quay");
  await expectAccessible(tally);
  await button(tally, "Send to the GM").click();

  const letter = letterFrom(page, "Tally");
  await expect(letter).toContainText("Roll for “Buy the quay”");
  await button(letter, "Edit").click();
  await letter.getByRole("radio", { name: "+2" }).check();
  await button(letter, "Accept").click();
  await expect(tally.getByText("Changed by the GM")).toBeVisible();
  expect(app.cli("log")).toContain("3d6");
});
