import { expect, test } from "vitest";
import { fen, inTurn } from "./support/cli.ts";

const ASKED = [
  "show",
  "show --json",
  'show "Salt League"',
  'show "Night Herons"',
  'show "Night Heron" --json',
  'show "Smugglers Cove"',
  "log",
  "log --json",
  "log --search Assassins",
  'log --faction "Night Herons"',
  'log --faction "Reed Kings"',
  "export",
].map((line) => `${line} --as players`);

test("what players read, errors included, is the same with the secrets as without them", async () => {
  const { run, ok, json } = await fen();
  const { stories } = await json(`cards act "Salt League" Assassins "Kill the reeve" --dice 6`);
  await ok(`story edit ${stories[0].id} --visibility open`);
  const read = () => inTurn([...ASKED, 'show --as "Night Heron"'], run);
  const withSecrets = await read();
  expect(withSecrets[0].out).toContain("Barges d8");
  expect(await ok("log --as players --json")).not.toMatch(/"(type|roles|values|causes)"/);
  expect(withSecrets[3]).toMatchObject({ code: 1, err: expect.stringContaining("Salt League, Reed Kings or Harrow") });

  await ok(`faction delete "Night Herons"`);
  await ok(`place delete "Smugglers Cove"`);
  await ok(`cards asset delete "Salt League" Assassins`);
  await ok(`story edit ${stories[0].id} --faction "Reed Kings"`);
  await ok(`story add "A secret pact" --faction "Reed Kings"`);
  expect(await read()).toEqual(withSecrets);

  await ok(`cards clock edit "Salt League" Dredge --visibility known`);
  expect(await ok("show --as players")).toContain("Dredge");
});

test("a faction's player reads its own card, but never the GM's notes or a backup", async () => {
  const { run, ok } = await fen();
  const own = await ok(`show "Salt League" --as "salt league"`);
  expect(own).toContain("Assassins d6");
  expect(own).not.toContain("Bribed");
  expect(await run("export --format backup --as players")).toMatchObject({ code: 1, out: "" });
});
