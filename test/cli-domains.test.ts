import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { terminal } from "./support/cli.ts";
import { sheetsIn } from "./support/domain-sheets.ts";
import { FIVE_DOMAINS } from "./support/five-domains.ts";

test("a year of orders for five factions, with all seven actions", async () => {
  const { run, ok, path } = terminal();
  const sheets = async () => sheetsIn(JSON.parse(await ok("export --format world --json")));
  writeFileSync(path("five.yaml"), FIVE_DOMAINS);
  await ok("new five.meanwhile --from five.yaml --seed year");
  await ok("domains plunder League Reed --army Levy --also Ford");
  await ok('domains grow Guild "free candles" --switching low --power +1 --opposition -1');
  await ok('domains sabotage Crown Guild "false weights"');
  await ok('domains make Abbey "a bell" --value 1,000 --cash 200');
  await ok("domains relocate Drovers Harrow --travel-days 5 --miles 120 --hostile Crown");
  expect(await ok("show Crown")).toMatch(/Pass +38.9% · They lose 120/);
  expect((await run('domains activity Crown "a hunt" --days 3')).code).toBe(1);
  await ok("advance 60d --dice 1,2,3,5,5,4,5,4,5,4,5");
  expect(await sheets()).toMatchObject({
    League: { treasury: 4_700 },
    Guild: { families: 420 },
    Drovers: { capital: "Harrow" },
  });
  await ok("domains subfaction League Ward --leader Ida --role Tolls --capital Reed");
  await ok('domains activity Crown "a hunt" --days 300');
  expect(await ok("advance 300d --before-rolls")).toMatch(/Stopped on 1 Frost 2 .*Crown: A hunt/);
  expect(await ok("domains resolve Crown --knowledge 1 --dice 3,4")).toMatch(/Total 8: Pass/);
  expect((await sheets()).Ward).toMatchObject({ families: 50, level: 5, liege: "League" });
});
