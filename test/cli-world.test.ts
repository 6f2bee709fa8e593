import { expect, test } from "vitest";
import { fen, inTurn } from "./support/cli.ts";

async function peopled() {
  const shell = await fen();
  await shell.ok(
    'person add Odo --faction "Salt League" --leads --place Harrow --wants Quiet --secret XBRIBE --visibility open',
  );
  await shell.ok('person add XSPY --faction "Salt League" --field "Voice: Low"');
  await shell.ok('tie set "Salt League" "Reed Kings" war --because XROPES --visibility known');
  await shell.ok('tie truce "Salt League" "Reed Kings" --for 6m');
  await shell.ok('goal set "Salt League" XLATER --aim take --target Harrow --then "Tolls rise" --next');
  return shell;
}

test("the lists and show give the whole world to the GM, and to players only what they know", async () => {
  const { ok, run, json } = await peopled();
  expect(await ok('show "salt league"')).toMatch(
    /XLATER · to take Harrow.*PEOPLE\n {2}Odo · leader.*TIES.*: war · XROPES.*: truce/s,
  );
  expect(await ok("show xspy")).toMatch(/Voice +Low/);
  expect(await json('show "Salt League"')).toMatchObject({
    people: [{ name: "Odo" }, { name: "XSPY" }],
    pacts: [{ kind: "truce" }],
  });
  expect((await json("goal list")).at(-1)).toMatchObject({ text: "XLATER", aim: "take", target: "Harrow", next: true });
  expect(await json("person list --place harrow")).toMatchObject([{ name: "Odo", secret: "XBRIBE" }]);

  const lines = [
    'show "Salt League"',
    "show Odo",
    "show Harrow",
    "person list",
    "tie list",
    "goal list",
    "faction list",
  ];
  const seen = (
    await inTurn(
      lines.flatMap((line) => [`${line} --as players`, `${line} --as players --json`]),
      ok,
    )
  ).join("");
  expect(seen).toMatch(/Quiet.*Salt League and Reed Kings: war/s);
  expect(seen).not.toMatch(/X[A-Z]{3}|truce|Herons/);
  for (const line of ["show XSP", 'person list "Night Heron"']) {
    const { code, err } = await run(`${line} --as players`);
    expect([code, /XSPY|Herons/.test(err)]).toEqual([1, false]);
  }
});

test("a GM's own words for a fate are read, and a displaced leader is named", async () => {
  const { ok, json } = await peopled();
  expect(await ok("person edit XSPY --leads")).toContain("who leads in place of Odo");
  expect(await ok('person fate Odo killed --by "Reed Kings"')).toContain("Odo is dead");
  await ok("person edit XSPY --no-field");
  expect((await json("show XSPY")).fields).toBeUndefined();
  expect(await ok("rules world")).toMatch(/R {2}A lost leader is succeeded after \d+ days/);
});

test("an advance reports a recurring reminder once, with how often it came", async () => {
  const { ok } = await fen();
  await ok("reminder add Rent --in 10d --every 1m");
  expect(await ok("advance 3m --auto")).toMatch(/REMINDERS\n {2}11 Sowing {2}Rent {2}the latest of 3 times/);
  expect(await ok("reminder done Rent")).toContain("until 11 Lambing 1");
  expect(await ok("show")).toContain("Rent  reminder every month, in 10 days");
});
