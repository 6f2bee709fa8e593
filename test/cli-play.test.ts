import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { built, fen } from "./support/cli.ts";

const ATTACK = `cards act "Salt League" Barges "Runs the weir" --against "Reed Kings"`;

test("three factions play a turn, with a clock, an opposed roll and a counter-attack", async () => {
  const { ok, json } = await fen();
  expect(await ok(`cards act "salt league" barges Digs --strength --clock dredge --dice 2,7`)).toContain("Ferry d6");
  const raid = await json(`cards act "Night Herons" Spies Raid --against "Reed Kings" --defender Archers --dice 3,9`);
  expect(raid).toMatchObject({ verdict: "defender", attack: { total: 3 }, defence: { total: 9 }, question: null });
  expect(await ok("show")).toContain(`meanwhile decide ${raid.decisions[0].id} pass`);
  expect(await ok(`decide 1 counter "Burn the nests" --dice 6`)).toContain("counter-attack rolled 6, succeeded");
  expect(await ok(`--dice 1 cards act "Reed Kings" Elders Pray`)).toContain("Every faction has acted in turn 1");

  const assets = (await json("show")).factions.map(({ cards }) =>
    cards.assets.map(({ name, die }) => `${name} ${die}`),
  );
  expect(assets).toEqual([["Barges d8", "Assassins d6", "Ferry d6"], ["Archers d10"], ["Spies d4"]]);
  expect(await ok("log")).toContain("Barges d8 rolled 2 and 7, kept the higher");
  expect(await json(`log --faction "Night Herons"`)).toHaveLength(2);
  expect(await json("log --search nests")).toHaveLength(1);
  expect(await json("log -n 1")).toMatchObject([{ date: { year: 1, month: "Frost", day: 1 } }]);
  expect(await ok("log --journal")).toContain("d6: 3 by hand, d10: 9 by hand");
  expect(await json("log --settled")).toMatchObject([{ choice: "Counter-attack" }]);
});

test("a question waits between two runs, and keeps the dice that were given", async () => {
  const { run, ok, json } = await fen(built());
  const asked = await run(`-c fen ${ATTACK} --dice 8,2`);
  expect(asked.code).toBe(3);
  expect(asked.out).toContain("meanwhile -c fen answer Archers");
  expect(await ok("show")).toContain("Which asset defends for Reed Kings?");
  expect(await run("answer Eldrs")).toMatchObject({ code: 1, err: expect.stringContaining("Did you mean “Elders”?") });
  expect(await json("answer 2")).toMatchObject({ verdict: "attacker", rolls: [{ face: 8 }, { sides: 4, face: 2 }] });
  expect((await run("answer 2")).code).toBe(1);
});

test("a question is one JSON value, and can be cancelled, replaced or left to --auto", async () => {
  const { run, ok, json } = await fen();
  const asked = await run(`${ATTACK} --json`);
  expect([asked.code, JSON.parse(asked.out).question.suggested]).toEqual([3, "Archers"]);
  await ok("cancel");
  expect((await json("show")).question).toBeNull();
  await run(ATTACK);
  expect(await ok("played")).toContain("Dropped the question");
  expect((await json(`${ATTACK} --auto`)).rolls).toMatchObject([{ sides: 8 }, { sides: 10 }]);
});

test("undo, redo and reroll work across runs", async () => {
  const { ok, json } = await fen();
  const before = await ok("export");
  const { rolls } = await json(`cards act "Reed Kings" Archers`);
  const after = await ok("export");
  await ok("undo");
  expect(await ok("export")).toBe(before);
  await ok("redo");
  expect(await ok("export")).toBe(after);
  expect(await ok("reroll --dice 10")).toContain(`Rerolled from ${rolls[0].face}`);
});

test("advance stops for a turn; --preview saves nothing; --auto goes the whole way and says what it did", async () => {
  const { ok, json, path } = await fen();
  await ok(`reminder add "The eel fair" --in 10d`);
  await ok(`cards reach "Salt League"`);
  const file = readFileSync(path("fen.meanwhile"));
  expect(await ok("advance 3m --preview")).toContain("The eel fair");
  expect(readFileSync(path("fen.meanwhile")).equals(file)).toBe(true);
  expect(await json("advance 3m")).toMatchObject({ stopped: "Turn 2 begins", reminders: [{ text: "The eel fair" }] });
  const said = await ok("advance 2m --auto");
  expect(said).toContain("Advance to 1 Lambing 1");
  expect(said).toContain("What next for Salt League? →");
  expect(said).toContain("Every faction has acted in turn 4");
});

test("flags come from a command's definition: lists, switches, choices and pictures", async () => {
  const { ok, json, path } = await fen();
  await ok(`cards add "Łódź 🐉" --asset "Looms d8" --asset Clerks --colour TEAL`);
  await ok(`cards asset add "łódź 🐉" Mills --die 10 --tag wool --tag water`);
  await ok(`cards asset edit "Łódź 🐉" Looms --tag cloth`);
  await ok(`cards asset edit "Łódź 🐉" Looms --no-tag`);
  const { crest, cards } = await json(`show "Łódź 🐉"`);
  expect([crest.colour, ...cards.assets.map(({ die, tags }) => [die, tags])]).toEqual([
    "teal",
    ["d8", undefined],
    ["d6", undefined],
    ["d10", ["wool", "water"]],
  ]);
  await ok(`cards clock edit "Salt League" Dredge --goal`);
  expect(await ok(`show "Salt League"`)).toContain("the goal is reached");
  await ok(`cards clock edit "Salt League" Dredge --no-goal`);
  expect(await ok(`show "Salt League"`)).not.toContain("the goal is reached");
  await ok(`calendar months "Wet 100" "Dry 200"`);
  expect((await json("show")).today.month).toBe("Wet");
  writeFileSync(path("map.SVG"), "<svg/>");
  await ok("campaign picture map.SVG");
  expect(await ok("export --format backup")).toContain(`data:image/svg+xml;base64,${btoa("<svg/>")}`);
  expect(await ok("cards act --help")).toMatch(/--stance <choice> +For the Stances option \(overextend, cautious\)/);
});

test("odds are exact, and follow the house rules", async () => {
  const { ok, json } = await fen();
  const odds = `${ATTACK.replace("act", "odds")} --defender Archers`;
  expect(await json(odds)).toEqual({ total: 80, counts: { attacker: 22, defender: 38, stalemate: 4, bothFail: 16 } });
  expect(await ok(`cards odds "Salt League" Barges --strength`)).toMatch(/Succeeds +75% .* 48\/64/);
  await ok("rules set cards tie defender");
  expect((await json(odds)).counts).toMatchObject({ defender: 42, stalemate: 0 });
  expect(await ok("rules cards")).toMatch(/tie = defender .* changed from stalemate/);
  expect(await json("rules cards")).toMatchObject({ house: { tie: { value: "defender" } } });
});
