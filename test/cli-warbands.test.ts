import { expect, test } from "vitest";
import { fen } from "./support/cli.ts";

test("a Henchman type is listed and chosen with --henchman", async () => {
  const { json } = await fen();
  await json(`warbands list chaos --henchman "Torchbearers, 15" --henchman "Geese, 20"`);
  await json("warbands setup --player Ada --player Bo --chaos Revel --henchman Geese --auto");
  expect((await json("show Revel")).warbands.henchman).toBe("Geese");
});
