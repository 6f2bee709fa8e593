import type { Locator, Page } from "@playwright/test";
import { type App, withApp } from "../app.ts";
import { LARGE, USUAL } from "../campaigns.ts";
import { type Group, underMs, withinTimes } from "../row.ts";
import { percentile } from "../timing.ts";

const ROUNDS = 60;

/** From the mouse button's release until the frame that shows the saved revision has been painted. */
export async function timeClick(page: Page, button: Locator): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const revision = () => document.querySelector("[data-revision]")?.getAttribute("data-revision");
    const before = revision();
    let released = Number.NaN;
    addEventListener("pointerup", (event) => (released = event.timeStamp), { capture: true, once: true });
    const drawn = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error("The click saved nothing")), 20_000);
      const observer = new MutationObserver(() => {
        if (revision() === before) return;
        observer.disconnect();
        // A task queued from a frame's callback runs once that frame is painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - released)));
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ["data-revision"] });
    });
    return { drawn };
  });
  // By the mouse alone, so that none of Playwright's own checks runs in the page while it is timed.
  await button.hover();
  await page.mouse.down();
  await page.mouse.up();
  return watch.evaluate(({ drawn }) => drawn);
}

async function rollAndUndo({ page, link, screen }: App) {
  await page.goto(link);
  await page.goto(screen("cards"));
  const rolls: number[] = [];
  const undos: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page
      .getByRole("button", { name: /^Act with / })
      .nth(round % (USUAL.factions * 3))
      .click();
    rolls.push(await timeClick(page, page.getByRole("button", { name: "Roll", exact: true })));
    await page.getByRole("button", { name: "Done", exact: true }).click();
    undos.push(await timeClick(page, page.locator("header").getByRole("button", { name: /^Undo/ })));
  }
  return { roll: percentile(rolls, 95), undo: percentile(undos, 95) };
}

export const clicks: Group = async (workshop) => {
  const usual = await withApp(workshop, USUAL, rollAndUndo);
  const large = await withApp(workshop, LARGE, rollAndUndo);
  return [
    underMs("A roll, click to saved and drawn, p95, usual", usual.roll, 50),
    withinTimes("A roll, click to saved and drawn, p95, large", large.roll, usual.roll, 2),
    underMs("An undo, click to saved and drawn, p95, usual", usual.undo, 50),
    withinTimes("An undo, click to saved and drawn, p95, large", large.undo, usual.undo, 2),
  ];
};
