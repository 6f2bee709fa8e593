import { gzipSync } from "node:zlib";
import { withApp } from "../app.ts";
import { USUAL } from "../campaigns.ts";
import type { Group, Row, Workshop } from "../row.ts";

const MOST_KB = 200;

/** All the script that a browser with an empty cache fetches until the network is quiet, gzipped. */
const scriptFor = (workshop: Workshop, name?: string) =>
  withApp(workshop, USUAL, async ({ page, link, screen }) => {
    // This takes the cookie, and loads no page.
    await page.request.get(link);
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      if (response.headers()["content-type"]?.includes("javascript")) bodies.push(response.body());
    });
    await page.goto(name ? screen(name) : link);
    await page.locator(name ? "[data-revision]" : "h1").waitFor({ state: "attached" });
    // Playwright's “networkidle” never comes while the stream of changes is open.
    for (let seen = 0; seen < bodies.length; await page.waitForTimeout(1_000)) seen = bodies.length;
    return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1_000;
  });

const row = (work: string, kB: number): Row => ({
  work,
  figure: `${kB.toFixed(1)} kB`,
  target: { text: `at most ${MOST_KB} kB`, met: kB <= MOST_KB },
});

export const script: Group = async (workshop) => [
  row("Gzipped script, the first screen", await scriptFor(workshop)),
  row("Gzipped script, the Desk", await scriptFor(workshop, "desk")),
];
