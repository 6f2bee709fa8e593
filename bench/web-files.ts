/** Exports and imports through the web app. Each gives the way to get ready, which gives the work to be timed. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { azgaarMap } from "../test/support/azgaar.ts";
import type { App } from "./app.ts";
import type { Size } from "./campaigns.ts";

type Errand = (app: App, folder: string, size: Size) => Promise<() => Promise<unknown>>;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function menuItem({ page, screen }: App, name: string): Promise<Locator> {
  await page.goto(screen("rules"));
  for (const close of await page.getByRole("dialog").getByRole("button", { name: "Close" }).all()) await close.click();
  await page.getByRole("button", { name: /^Benchmark/ }).click();
  return page.getByRole("menuitem", { name });
}

/** Playwright's own click first waits for the page to be still, which is no part of the work. */
async function downloading(page: Page, trigger: Locator, keptAs?: string) {
  const element = await trigger.elementHandle();
  return async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      element?.evaluate((each: HTMLElement) => each.click()),
    ]);
    await (keptAs ? download.saveAs(keptAs) : download.path());
  };
}

const fromDialog =
  (format: string, of?: string): Errand =>
  async (app) => {
    await (await menuItem(app, "Export a handout")).click();
    const choices = { Format: { value: format }, For: { value: "gm" }, ...(of && { Of: { value: of } }) };
    for (const [name, choice] of Object.entries(choices))
      await app.page.getByRole("dialog").getByRole("combobox", { name, exact: true }).selectOption(choice);
    return downloading(app.page, button(app.page, "Download"));
  };

const fromMenu =
  (item: string, file: string): Errand =>
  async (app, folder) =>
    downloading(app.page, await menuItem(app, item), join(folder, file));

/** Until the frame after `selector` is on the page. */
const choosing = (page: Page, input: Locator, path: string, selector: string) => async () => {
  await input.setInputFiles(path);
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { timeout: 0 });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
};

const opened =
  (file: string): Errand =>
  async ({ page, link }, folder) => {
    await page.goto(link);
    await button(page, "Open the demo").waitFor();
    return choosing(page, page.locator("input[type=file]"), join(folder, file), ".shell");
  };

const previewed =
  (file: string, make: (size: Size) => string): Errand =>
  async (app, folder, size) => {
    writeFileSync(join(folder, file), make(size));
    await (await menuItem(app, "Import a map")).click();
    await button(app.page, "Choose a file").waitFor();
    return choosing(
      app.page,
      app.page.getByRole("dialog").locator("input[type=file]"),
      join(folder, file),
      ".import-added",
    );
  };

const sheetOf = ({ factions }: Size) =>
  ["Faction,Asset,Die", ...Array.from({ length: factions * 4 }, (_, at) => `Guild ${at >> 2},Barge ${at},d8`)].join(
    "\n",
  );

const mapOf = ({ places }: Size) =>
  JSON.stringify(azgaarMap({ across: Math.ceil(places / 6), down: 6, side: 8, states: 4, burgsEach: 2 }));

/** In order, for a file is opened after it has been downloaded. */
export const WEB_FILES: Record<string, Errand> = {
  "Export a gazette": fromDialog("gazette"),
  "Export a handout": fromDialog("html"),
  "Export a vault": fromDialog("obsidian"),
  "Export the map": fromDialog("svg"),
  "Export a lair as PNG": fromDialog("png", "Lair 0"),
  "Export a world file": fromMenu("The world file", "world.yaml"),
  "Export a backup": fromMenu("A backup of everything", "backup.json"),
  "Preview a sheet of factions": previewed("factions.csv", sheetOf),
  "Preview a map": previewed("map.json", mapOf),
  "Read that world file": opened("world.yaml"),
  "Restore that backup": opened("backup.json"),
};
