/** Where a new user could be left with nothing to type next. */
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fen, inTurn, terminal } from "./support/cli.ts";

test("a world with nothing to forecast has a prep sheet and jobs", async () => {
  const { ok, json } = terminal();
  for (const line of ["new a", "faction add Eels", `goal set Eels "Dig a weir"`, "party set Gulls"]) await ok(line);
  expect(await ok("prep")).toContain("Help with the plan to dig a weir");
  expect(await json("job list --stakes")).toMatchObject([{ stake: null }]);
});

test("an advance that stops, and each suggestion, gives a command that works", async () => {
  const { ok } = await fen();
  const offered = (text: string) => [...text.matchAll(/\$ meanwhile ([^#\n]+)/g)].map(([, line]) => line.trim());
  const [suggest] = offered(await ok("advance 2m"));
  const orders = offered(await ok(suggest));
  expect(orders).toHaveLength(3);
  expect((await inTurn(orders, ok)).at(-1)).toContain("Every faction has acted");
});

test("a wrong verb lists the right ones, and a list that comes twice points to --update", async () => {
  const { run, ok, path } = await fen();
  expect((await run("faction remove Eels")).err).toMatch(/^Unknown command 'remove'\n“faction” has list, add, edit/);
  writeFileSync(path("list.csv"), "Faction,Assets\nEels,Nets\n");
  expect(await ok("import list.csv")).not.toContain("--update");
  expect(await ok("import list.csv --preview")).toContain("--update");
});

test("the forecast gives a faction's survival once where the rulesets agree", async () => {
  const { ok } = await fen();
  expect((await ok("forecast --months 1 --trials 20")).match(/% {2}survives/g)).toHaveLength(3);
});

test("an export into a folder that is not there names the folder", async () => {
  const { run } = await fen();
  expect((await run("export --format html --out handouts/fen.html")).err).toMatch(/^There is no folder handouts\./);
});
