/** The first sight of each screen, by a browser that has not loaded its script before. */
import type { Page } from "@playwright/test";
import { FACTIONS, openCampaign } from "../src/index.ts";
import type { App } from "./app.ts";

export interface Screen {
  address: string;
  /** It counts as drawn once all of these are on the page. With none, once the page has stopped changing. */
  shows?: string[];
}

/** The name that is given to a faction which is still in play, for its page to be opened by. */
const SHOWN = "The Reeves";

/** A job's stake and a goal's chance come from a forecast, and may follow. */
export const SCREENS: Record<string, Screen> = {
  "the Desk": { address: "desk", shows: [".front-page .story", ".glance", ".desk-side .numbered"] },
  "a faction's page": {
    address: `world?faction=${SHOWN}`,
    shows: [".record .stories li", ".record svg[aria-label^=Share]", ".record .markdown p"],
  },
  "the ties": {
    address: "world?section=ties",
    shows: [".ties-frame svg path", ".ties-frame [data-faction]", ".tie-slider"],
  },
  "the prep sheet": { address: "party?section=prep", shows: [".prep-page .prep-jobs"] },
  People: { address: "world?section=people" },
  Cards: { address: "cards" },
  Regions: { address: "regions" },
  Domains: { address: "domains" },
  Warbands: { address: "warbands" },
  Lairs: { address: "lairs" },
  "the Chronicle": { address: "chronicle" },
  Rules: { address: "rules" },
  "the players' Desk": { address: "desk?as=players" },
};

const STANCES = ["rival", "ally", "friendly", "war"] as const;

/** Gives the screens all that they can show: people, notes, ties with a past, and a party with jobs and enemies. */
export async function furnish(path: string): Promise<void> {
  const campaign = await openCampaign(path);
  const factions = (await campaign.snapshot()).state.all(FACTIONS).filter(({ fortune }) => fortune !== "gone");
  for (const [at, { id }] of factions.entries()) {
    await campaign.dispatch("person.suggest", { faction: id, count: 3 });
    for (const step of [1, 3]) {
      const to = factions[(at + step) % factions.length]?.id as string;
      await campaign.dispatch("tie.set", { from: id, to, stance: STANCES[(at + step) % STANCES.length] ?? "rival" });
    }
  }
  await campaign.dispatch("faction.edit", {
    faction: factions[0]?.id as string,
    name: SHOWN,
    notes: "They meet **by night** at [[Place 1]].",
  });
  const deeds = factions.slice(0, 3).map(({ id }) => ({ verb: "harmed" as const, faction: id, greatly: true }));
  await campaign.dispatch("party.night", { deeds });
  await campaign.advance("2m", { auto: true });
  await campaign.close();
}

/** In the page, from the change of address until the frame that shows the screen has been painted. */
function timeScreen(page: Page, to: string, shows: string[] | undefined): Promise<number> {
  return page.evaluate(
    ({ to, shows }) =>
      new Promise<number>((resolve, reject) => {
        const began = performance.now();
        const old = document.querySelector("main > *");
        let quiet = 0;
        setTimeout(() => reject(new Error(`${to} never showed ${shows ?? "anything"}`)), 30_000);
        const painted = () => {
          const took = performance.now() - began;
          clearTimeout(quiet);
          quiet = window.setTimeout(() => resolve(took), shows ? 0 : 1_000);
        };
        const observer = new MutationObserver(() => {
          if (old?.isConnected || document.querySelector(".loading")) return clearTimeout(quiet);
          if (shows?.some((selector) => !document.querySelector(selector))) return;
          if (shows) observer.disconnect();
          // A task queued from a frame's callback runs once that frame is painted.
          requestAnimationFrame(() => setTimeout(painted));
        });
        observer.observe(document.body, { subtree: true, childList: true });
        location.href = to;
      }),
    { to, shows },
  );
}

/** As long as a quick GM takes to choose what to press. */
const GLANCE_MS = 300;

/** The Desk is opened from the first screen, and any other screen from the Desk. */
export async function firstSight({ page, link, screen }: App, wanted: Screen): Promise<number> {
  await page.goto(link);
  await page.locator(".campaign-row").waitFor();
  let took = 0;
  for (const { address, shows } of new Set([SCREENS["the Desk"] as Screen, wanted])) {
    await page.waitForTimeout(GLANCE_MS);
    took = await timeScreen(page, screen(address), shows);
  }
  return took;
}
