/** Play through the web app. What these change is not undone, so they run last. */
import type { Locator, Page } from "@playwright/test";
import { button, clicker, drawn, type Errand, visit } from "./errand.ts";

/** Until the revision that it saves is drawn, with `selector`. */
async function saving(page: Page, trigger: Locator, selector = "main") {
  const click = await clicker(trigger);
  const before = await page.locator("[data-revision]").getAttribute("data-revision");
  return () => click().then(() => drawn(page, `[data-revision]:not([data-revision="${before}"]) ${selector}`));
}

/** Each heat looks for somebody else, for the page keeps the answers that it has had. */
let searches = 0;

export const WEB_PLAY: Record<string, Errand> = {
  async "Search the chronicle"(app) {
    const page = await visit(app, "chronicle");
    await drawn(page, ".story");
    return async () => {
      const words = `Leader ${searches++ % 4}`;
      await Promise.all([page.waitForResponse(/rows$/), page.getByLabel("Search the chronicle").fill(words)]);
      await drawn(page, "main");
    };
  },
  async "A forecast's first answer"(app) {
    const page = await visit(app, "rules");
    return () => page.goto(app.screen("forecast")).then(() => drawn(page, ".forecast-status", "trials"));
  },
  async "A league result"(app) {
    const page = await visit(app, "warbands");
    await page.getByRole("link", { name: "Result", exact: true }).first().click();
    await page.locator(".wb-winners button").first().click();
    return saving(page, button(page, "Record the game"));
  },
  async "A new lair"(app) {
    const page = await visit(app, "lairs?new=1");
    await page.getByRole("dialog").getByLabel("Template").selectOption("kobold");
    return saving(page, button(page, "Make it"), ".lair-rock");
  },
  async "Advance a month"(app) {
    const page = await visit(app, "desk");
    await button(page, "Advance").click();
    await page.getByRole("switch", { name: "Go the whole way" }).click();
    return saving(page, button(page, "A month"));
  },
};
