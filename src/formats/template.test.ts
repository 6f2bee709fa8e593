import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtIn } from "../rulesets/lairs/template/built-in.ts";
import { readTemplate } from "./template.ts";

const folder = new URL("../../content/templates/", import.meta.url);
const textOf = (file) => readFileSync(new URL(file, folder), "utf8");
const kobold = textOf("kobold.yaml");

test.each(readdirSync(folder))("%s reads the same when a GM imports it", (file) => {
  expect(readTemplate(textOf(file), file)).toEqual(builtIn(file.replace(".yaml", "")));
});

test.each([
  ["an unknown formation", "support: [3 KSF]", "support: [3 KSX]", "There is no formation “KSX”. Did you mean “KSF”?"],
  ["a cycle", "includes: [KSF, WRF]", "includes: [KSF, KDF]", "KDF includes itself, in a cycle: KDF → KDF."],
  ["a missing rating", "rating: 6", "rating: 7", "FR 6 is missing"],
  ["bad dice", "core: 1d4+6", "core: 1d+6", "“core”: “1d+6” is not a dice roll"],
  ["dice that can go below nothing", "core: 1d4+6", "core: 1d4-6", "“core” can roll -5 to -2"],
  ["an unknown creature", "10 giant rats", "10 giant rots", "There is no creature “giant rots”"],
  ["a feature that is not there", "holds: [J]", "holds: [Z]", "There is no feature Z."],
  [
    "a master of itself",
    "features: 8",
    "subfactions: [{ template: kobold, rating: 4 }]\n    features: 8",
    "The sub-factions form a cycle",
  ],
])("%s is refused with its line and cause", (_, sound, broken, cause) => {
  const line = kobold.slice(0, kobold.indexOf(sound)).split("\n").length;
  expect(() => readTemplate(kobold.replace(sound, broken), "mine.yaml")).toThrow(`line ${line}: ${cause}`);
});
