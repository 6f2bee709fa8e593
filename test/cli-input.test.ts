import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fen, terminal } from "./support/cli.ts";

async function expectFailures(code: number, cases: Record<string, string>) {
  const { run, path } = await fen();
  const before = readFileSync(path("fen.meanwhile"));
  for (const [line, cause] of Object.entries(cases)) {
    expect({ line, ...(await run(line)) }).toEqual({ line, code, out: "", err: expect.stringContaining(cause) });
  }
  expect(readFileSync(path("fen.meanwhile")).equals(before)).toBe(true);
}

test("bad input is refused with its cause, and changes nothing", async () => {
  await expectFailures(1, {
    'cards act "Salt Leage" Barges': "Did you mean “Salt League”?",
    'cards act "Salt League" Barges --dice 9': "A d8 cannot show 9",
    'cards act "Salt League" Barges --dice 0': "No die can show 0",
    'cards act "Salt League" Barges --dice six': "No die can show “six”",
    'cards act "Salt League" Barges --dice 5,6': "6 went unused",
    'cards asset add "Salt League" Nets d7': "d4, d6, d8, d10 or d12",
    'cards odds "Salt League" Barges --against "Reed Kings"': "--defender ASSET or --declined",
    "campaign picture world.yaml": "is not a PNG",
    "show Harow": "Did you mean “Harrow”?",
    "rules card": "Did you mean “cards”?",
    "advance soon": "not a span of time",
    "advance 101y": "limit of 100 years",
    "export --format wrld": "Did you mean “world”?",
    undo: "nothing to undo",
    "new fen": "will not be overwritten",
    "copy fen.meanwhile": "will not be overwritten",
    "-c world.yaml show": "is not a Meanwhile campaign",
    "-c gone.meanwhile show": "no such file",
  });
});

test("wrong usage exits 2, and so does an option that would be ignored", async () => {
  await expectFailures(2, {
    "": "Usage: meanwhile",
    cards: "Usage: meanwhile cards",
    shwo: "Did you mean show?",
    "cards act Barges": "Missing required argument 'asset'",
    'cards act "Salt League" Barges Digs deep': "Too many arguments",
    'cards act "Salt League" Barges --strenght': "Did you mean --strength?",
    'cards act "Salt League" Barges --reward a --reward b': "--reward is given twice",
    'cards act "Salt League" Barges --as players': "--as does not apply",
    "--dice 4 show": "--dice does not apply",
    "undo --auto": "--auto does not apply",
    "-c fen new other": "--campaign does not apply",
    "log --journal --as players": "GM's alone",
    "log --journal --search x": "cannot be used with",
    "serve --port high": "whole number",
  });
});

test("under --json a failure is one JSON value too", async () => {
  const { code, out, err } = await (await fen()).run("show Nobody --json");
  expect([code, JSON.parse(out)]).toEqual([1, { error: err.trim() }]);
});

test("a broken world file gives the line and the nearest match, and makes nothing", async () => {
  const { run, path } = terminal();
  writeFileSync(path("broken.yaml"), "factions:\n  - name: Salt League\n    cards:\n      gaol: Buy the ferry\n");
  const { code, err } = await run("new fen --from broken.yaml");
  expect([code, existsSync(path("fen.meanwhile"))]).toEqual([1, false]);
  expect(err).toMatch(/line 4.*“goal”/i);
});

test("a campaign of a newer format is refused untouched", async () => {
  const { run, path } = await fen();
  const file = readFileSync(path("fen.meanwhile"));
  // SQLite keeps `user_version` at this offset.
  file.writeUInt32BE(999, 60);
  writeFileSync(path("fen.meanwhile"), file);
  expect(await run("played")).toMatchObject({ code: 1, err: expect.stringContaining("newer format") });
  expect(readFileSync(path("fen.meanwhile")).equals(file)).toBe(true);
});

test("the campaign is the one named, else the setting's, else the only one here", async () => {
  const { run, ok } = terminal();
  expect(await run("show")).toMatchObject({ code: 1, err: expect.stringContaining("no campaign in this folder") });
  expect(await ok("rules")).toContain("Mindstorm");
  await ok("new one --example tallow-coast --name First");
  expect(await ok("show")).toMatch(/^First/);
  await ok("copy two --name Second");
  expect((await run("show")).err).toContain("one.meanwhile and two.meanwhile");
  expect(await ok("show", { MEANWHILE_CAMPAIGN: "two.meanwhile" })).toMatch(/^Second/);
  expect(await ok("show -c one.meanwhile", { MEANWHILE_CAMPAIGN: "two.meanwhile" })).toMatch(/^First/);
});
