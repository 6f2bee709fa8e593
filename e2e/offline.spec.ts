import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import {
  test as base,
  button,
  downloaded,
  expect,
  expectAccessible,
  field,
  PHONE,
  rewrite,
  tab,
  upload,
} from "./app.ts";

const ROOT = fileURLToPath(new URL("../dist/static", import.meta.url));
const PATH = "/games/meanwhile";

const test = base.extend({
  /** The static build on a plain file server, under a sub-path. Setting `release` publishes a new version. */
  site: async ({ context: _context }, use) => {
    const site = { release: "" };
    const files = new Hono()
      .get(`${PATH}/sw.js`, (c) =>
        c.body(`${readFileSync(`${ROOT}/sw.js`)}\n// ${site.release}`, 200, { "content-type": "text/javascript" }),
      )
      .use(`${PATH}/*`, serveStatic({ root: ROOT, rewriteRequestPath: (path) => path.slice(PATH.length) }));
    const server = serve({ fetch: files.fetch, port: 0, hostname: "127.0.0.1" });
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    await use(Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PATH}/`, stop }));
    stop();
  },
});

async function openDemo(page, site) {
  await page.goto(site.url);
  await button(page, "Open the demo").click();
  await expect(button(page, "Advance")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
}

async function editDemo(page, site) {
  await openDemo(page, site);
  await tab(page, "Cards");
  await rewrite(page, "Goal of House Verrane", "Mend the roof");
  await expect(button(page, /^Undo: Edit House Verrane/)).toBeVisible();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a turn is played offline after a reload, and is still there after another", async ({ page, context, site }) => {
    await openDemo(page, site);
    site.stop();
    await context.setOffline(true);
    await page.reload();
    await expect(page.getByText("it was never backed up")).toBeVisible();
    await expectAccessible(page);
    await tab(page, "Cards");
    await button(page, "Act with Lamplighters d8").tap();
    await button(page, "7").tap();
    await button(page, "Done").tap();
    await page.reload();
    await expect(button(page, "Act with Harbour tolls d6")).toBeVisible();
    expect(await page.evaluate(() => document.fonts.check("16px 'Newsreader Variable'"))).toBe(true);
  });
});

test("two tabs follow each other, and a new version waits for them", async ({ page, context, site }) => {
  await openDemo(page, site);
  await tab(page, "Cards");
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([
    rewrite(page, "Goal of House Verrane", "Mend the roof"),
    rewrite(other, "Goal of The Wick Guild", "Sell candles"),
  ]);
  for (const each of [page, other]) {
    await expect(field(each, "Goal of House Verrane")).toHaveValue("Mend the roof");
    await expect(field(each, "Goal of The Wick Guild")).toHaveValue("Sell candles");
  }

  await button(page, "Act with Lamplighters d8").click();
  await field(page, "What it does").fill("Half typed");
  site.release = "next";
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await expect(field(page, "What it does")).toHaveValue("Half typed");
});

test("a backup moves a campaign to the desktop and back, with its undo history", async ({ page, site, app }) => {
  await editDemo(page, site);
  const download = await downloaded(page, button(page, "Back up"));
  app.cli("new", "moved.meanwhile", "--from", await download.path());
  expect(app.world().factions[1].cards.goal).toBe("Mend the roof");

  await page.goto(site.url);
  await expect(page.getByText(/last backed up/)).toBeVisible();
  const buffer = Buffer.from(app.cli("export", "--format", "backup"));
  await upload(page.getByLabel("Open a world file or backup"), "back.json", buffer);
  await button(page, /^Undo: Edit House Verrane/).click();
  await tab(page, "Cards");
  await expect(field(page, "Goal of House Verrane")).toHaveValue("Crown the boy before winter");
});

test("a spreadsheet is imported, a forecast runs and a vault is exported, with no server", async ({ page, site }) => {
  await page.goto(site.url);
  const buffer = Buffer.from("Faction;Asset;Die\nThe Salt League;Barges;d8\n");
  await upload(page.locator("input[type=file]"), "factions.csv", buffer, "text/csv");
  await button(page, /^Keep/).click();
  await tab(page, "Cards");
  await expect(button(page, "Act with Barges d8")).toBeVisible();
  await button(page, "Advance").click();
  await page.getByRole("link", { name: "Forecast" }).click();
  await expect(page.getByRole("heading", { name: "Still standing: Cards" })).toBeVisible();
  await button(page, "factions").click();
  await page.getByRole("menuitem", { name: /^Export/ }).click();
  await field(page, "Format").selectOption("obsidian");
  expect((await downloaded(page, button(page, "Download"))).suggestedFilename()).toBe("factions.players.zip");
});

test("the backup notice waits until there is something to lose", async ({ page, site }) => {
  await page.goto(site.url);
  await field(page, "Campaign name").fill("Fen");
  await button(page, "Start a campaign").click();
  await page.getByRole("link", { name: /^Index cards/ }).click();
  await button(page, "Roll me a faction").click();
  await expect(page.locator(".backup-notice")).toHaveCount(0);
  await button(page, "Add the card").click();
  await expect(page.locator(".backup-notice")).toContainText("never backed up");
});

async function backUp(page) {
  const download = await downloaded(page, button(page, "Back up"));
  return readFileSync(await download.path());
}

test("a browser that is full says so at once, keeps the last save, and still gives a backup", async ({
  page,
  site,
}) => {
  await editDemo(page, site);
  // The refusal is made in the worker that holds the store, so that it falls on this one save.
  const [worker] = page.workers();
  await worker.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await rewrite(page, "Goal of The Wick Guild", "Sell candles");
  await expect(page.getByText("This browser has no room left").first()).toBeVisible();
  const backup = String(await backUp(page));
  expect(backup).toContain("Mend the roof");
  expect(backup).not.toContain("Sell candles");
});

test("a browser that promises nothing prompts for a backup, which brings back all that it then clears", async ({
  page,
  site,
}) => {
  await editDemo(page, site);
  await expect(page.getByText("This browser may clear the campaign away")).toBeVisible();
  const buffer = await backUp(page);

  await page.goto("about:blank");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(site.url).origin, storageTypes: "indexeddb" });
  await page.goto(site.url);
  await expect(button(page, "Open the demo")).toBeVisible();
  await expect(page.getByText(/backed up/)).toHaveCount(0);
  await upload(page.getByLabel("Open a world file or backup"), "back.json", buffer);
  await expect(button(page, /^Undo: Edit House Verrane/)).toBeVisible();
  const contents = (bytes) => ({ ...JSON.parse(String(bytes)), head: null });
  expect(contents(await backUp(page))).toEqual(contents(buffer));
});
