import type { Locator, Page } from "@playwright/test";
import type { App } from "./app.ts";
import type { Size } from "./campaigns.ts";

/** Gets ready for something in the web app, and gives the work that is timed. */
export type Errand = (app: App, folder: string, size: Size) => Promise<() => Promise<unknown>>;

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

/** By way of another screen, so that nothing is left from the heat before. */
export async function visit({ page, screen }: App, name: string): Promise<Page> {
  await page.goto(screen("rules"));
  for (const close of await page.getByRole("dialog").getByRole("button", { name: "Close" }).all()) await close.click();
  await page.goto(screen(name));
  return page;
}

/** Playwright's own click first waits for the page to be still, which is no part of the work. */
export async function clicker(trigger: Locator): Promise<() => Promise<unknown>> {
  const element = await trigger.elementHandle();
  return async () => element?.evaluate((each: HTMLElement) => each.click());
}

/** Resolves in the frame after something that matches `selector`, and says `text`, is on the page. */
export async function drawn(page: Page, selector: string, text = ""): Promise<void> {
  await page.waitForFunction(
    (wanted) => [...document.querySelectorAll(wanted.selector)].some((each) => each.textContent.includes(wanted.text)),
    { selector, text },
    { timeout: 0 },
  );
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}
