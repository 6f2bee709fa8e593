import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadGame } from "../src/campaign/game.ts";
import { memoryCampaign } from "../src/library/create.ts";
import { RULESETS } from "../src/rulesets/index.ts";
import { spell } from "../src/world/wording.ts";
import { check, GAMES, runs, tryTo, WHOLE_GAME } from "./support/runs.ts";
import { everything, exported, unwind, worldOf } from "./support/scene.ts";

const game = await loadGame(RULESETS);

test("every command has a random move", () => {
  expect(Object.keys(WHOLE_GAME.moves).sort()).toEqual([...game.commands.keys()].sort());
});

const WORDINGS = ["cause", "what", "sign"];

describe.each(GAMES)("%s", (_, { proves, startingWorld, requestFor, played, reopened, danglingIn }) => {
  test("a refused request changes nothing, and any other leaves sound records; every command is seen to work", async () => {
    const worked = new Map();
    const property = fc.asyncProperty(runs, async (run) => {
      const campaign = await startingWorld();
      const saved = async () =>
        JSON.stringify([await campaign.host.store.load(), (await campaign.snapshot()).state.toRecords()]);
      let before: string | undefined;
      for (const seed of run) {
        const request = await requestFor(campaign, seed);
        before ??= await saved();
        const { revision } = await campaign.snapshot();
        const refused = typeof (await tryTo(campaign, request)) === "string";
        if (refused) expect(await saved()).toBe(before);
        else {
          before = undefined;
          // Every story can still be spelt.
          await campaign.chronicle();
        }
        const name = refused ? "refused" : (request.command ?? request.kind);
        if (refused || (await campaign.snapshot()).revision > revision) worked.set(name, (worked.get(name) ?? 0) + 1);
        expect(await danglingIn(campaign)).toEqual([]);
      }
      // The journal holds every value that any record has had.
      for (const { changes } of (await campaign.host.store.contents()).journal) {
        for (const { kind, after } of changes) if (after) game.records.get(kind).parse(after);
      }
    });
    const unproven = () => proves.filter((name) => (worked.get(name) ?? 0) < 5);
    await check(property, 120);
    // The rarest commands need a long run-up, which some seeds seldom give.
    for (let seed = 1; seed <= 8 && unproven().length > 0; seed++) await check(property, 30, seed);
    expect(unproven()).toEqual([]);
  });

  test("export, import, export is byte-identical in YAML and JSON, and both campaigns play on alike", async () => {
    const property = fc.asyncProperty(runs, runs, fc.boolean(), async (run, more, json) => {
      const campaign = await played(run);
      const text = await exported(campaign, "world", json);
      const twin = await memoryCampaign({ text });
      expect(await exported(twin, "world", json)).toBe(text);
      for (const seed of more) {
        const request = await requestFor(campaign, seed);
        // A world file holds neither the journal nor the chronicle.
        const readsStory = /^(story\.(edit|reveal|delete|rumour|correct)|warbands\.(correct|strike))/.test(
          request.command,
        );
        if (!["command", "advance"].includes(request.kind) || readsStory) continue;
        const seen = async (each) => {
          const outcome = await tryTo(each, { ...request, auto: true });
          if (typeof outcome === "string") return outcome;
          // Day numbers are each campaign's own, so dates are compared as they are spelt. Causes lie in the chronicle.
          const { state } = await each.snapshot();
          const stories = outcome.stories.map(
            ({ day: _day, values: _values, causes: _causes, follows: _follows, rumour, ...story }) => ({
              ...story,
              rumour: rumour && [spell(state, rumour.headline), spell(state, rumour.text)],
            }),
          );
          return [outcome.summary, outcome.rolls, stories];
        };
        expect(await seen(twin)).toEqual(await seen(campaign));
      }
      // A world file holds the narrator's wordings as plain words, which follow no later rename.
      const later = async (each) =>
        JSON.stringify(await worldOf(each), (key, value) => (WORDINGS.includes(key) ? "" : value));
      expect(await later(twin)).toBe(await later(campaign));
    });
    await check(property, 60);
  });

  test("undoing any run restores the state and the chronicle, and redoing brings it back", async () => {
    const start = await everything(await startingWorld());
    const property = fc.asyncProperty(runs, async (run) => {
      const campaign = await reopened(run);
      const end = await everything(campaign);
      let undone = await unwind(campaign);
      expect(await everything(campaign)).toEqual(start);
      while (undone-- > 0) await campaign.redo();
      expect(await everything(campaign)).toEqual(end);
    });
    await check(property, 60);
  });

  test("a backup restores everything, the undo history and an open question included", async () => {
    const start = await everything(await startingWorld());
    const property = fc.asyncProperty(runs, async (run) => {
      const campaign = await reopened(run);
      const text = await exported(campaign, "backup");
      const twin = await memoryCampaign({ text });
      expect(await twin.host.store.contents()).toEqual(await campaign.host.store.contents());
      expect(await exported(twin, "backup")).toBe(text);
      await unwind(twin);
      expect(await everything(twin)).toEqual(start);
    });
    await check(property, 40);
  });
});
