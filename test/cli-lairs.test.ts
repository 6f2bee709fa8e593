import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { built, fen } from "./support/cli.ts";

test("the worked example from the command line, as a sheet and as pictures", async () => {
  const { ok, run, path } = await fen(built());
  await ok(
    "lairs create Gnaw --template kobold --theme beast-master --rating 4 --support WRF,RTF --features A,A,B,B,C,D,E,F --dice 3",
  );
  const { formations, hoards, features, areas, passages } = JSON.parse((await run("export --json")).out).factions.at(
    -1,
  ).lairs;
  expect(formations.map(({ prefix, count }) => `${count} ${prefix}`)).toEqual([
    "9 KIF",
    "3 KSF",
    "1 WRF",
    "1 RTF",
    "1 KDF",
  ]);
  expect([hoards.length, features.length, areas.length]).toEqual([2, 10, 15]);
  expect(areas.every(({ depth, formations }) => depth && Array.isArray(formations))).toBe(true);
  expect(passages.filter(({ secret }) => secret === false).length).toBeGreaterThanOrEqual(15);
  expect((await run("show gnaw")).out).toContain("171 creatures");

  expect((await run("export --format svg --of gnaw")).out).toMatch(/^<svg .*Midden/);
  expect(await run("export --format svg --of gnow")).toMatchObject({ code: 1, err: expect.stringContaining("“Gnaw”") });
  await ok("lairs area edit Gnaw Midden --explored");
  await ok("export --format png --of Gnaw --as players --out .");
  expect(readFileSync(path("An unknown lair.players.png"), "latin1")).toMatch(/^.PNG/);
});

test("a template is copied, checked and imported", async () => {
  const { ok, run, path } = await fen();
  const urd = (await run("lairs template export kobold")).out.replace("name: Kobold", "name: Urd");
  writeFileSync(path("urd.yaml"), urd.replace("1d4+6", "1d+6"));
  expect(await run("lairs template import urd.yaml")).toMatchObject({
    code: 1,
    err: expect.stringMatching(/line \d+: .*not a dice roll/),
  });
  writeFileSync(path("urd.yaml"), `\ufeff${urd.replaceAll("\n", "\r\n")}`);
  await ok("lairs template import urd.yaml");
  await ok("lairs create Wings --template urd --no-lair");
  expect((await run("lairs template delete urd")).err).toContain("Wings is made from");
});
