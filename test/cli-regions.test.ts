import { expect, test } from "vitest";
import { terminal } from "./support/cli.ts";

test("a three-faction war is set up from nothing and played to a defeat", async () => {
  const { ok, json, run } = terminal();
  await ok("new war.meanwhile");
  await ok("regions add Ash --value 3");
  await ok(`regions add "Birch Wood" --border ash`);
  await ok("regions add Cedar --border Ash");
  await ok("regions join Red --home Ash --resources 3");
  await ok(`regions join Blue --home "birch wood"`);
  await ok("regions join Green --home Cedar");

  expect(await json("regions allocate Ash --dice 15")).toMatchObject({ faction: "Red", resources: 9, success: true });
  expect(await ok("regions buy --mgt 3")).toContain("Buy 3 MGT for Red");
  expect(await run("regions move 3 inf Ash Cedar")).toMatchObject({
    code: 1,
    err: expect.stringContaining("last INF"),
  });
  expect((await run("regions move 3 mgt Ash")).code).toBe(2);
  expect(await ok(`regions move 3 MGT Ash "Birch Wood" 2 inf Ash Cedar`)).toMatch(/The fall of Blue|Blue falls/);
  expect(await json("regions odds Cedar inf Green inf")).toMatchObject({ total: 400, counts: { defender2: 50 } });
  expect((await json("regions attack Cedar inf Green inf --dice 9,8")).defenderLost).toBe(1);
  expect((await json("regions end")).turn).toBe("Green");
  expect((await json("show")).factions.map(({ regions }) => regions.defeated)).toEqual([undefined, true, undefined]);
  expect(await ok("show Cedar --as Green")).toContain("The unnamed power of Ash: some INF");
});
