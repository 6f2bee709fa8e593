import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function faultsOnPage() {
  // Every rule runs. Only the report on what passes is cut, which is much of the time.
  const { violations } = await axe.run({ resultTypes: ["violations"], selectors: false });
  return {
    violations: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`)),
    overflowing: [...document.querySelectorAll("html, .bar, .page, .panel-body, .dialog")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.className || box.tagName),
    // The inner one would take taps that are meant for the outer.
    nestedLinks: [...document.querySelectorAll("a a, button a")].map((link) => link.textContent),
  };
}

/** Fails on anything that axe finds, and on a page that is wider than its window. */
export async function expectAccessible(page) {
  // On a phone a dialog stays clear until the keyboard has had time to come up.
  await page.waitForFunction(() =>
    [...document.querySelectorAll("[role=dialog]")].every((dialog) =>
      dialog.checkVisibility({ opacityProperty: true }),
    ),
  );
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  expect(await page.evaluate(faultsOnPage)).toEqual({ violations: [], overflowing: [], nestedLinks: [] });
}

/** The same, once `text` is on the page. */
export async function expectAccessibleWith(page, text) {
  await expect(page.getByText(text).first()).toBeVisible();
  await expectAccessible(page);
}
