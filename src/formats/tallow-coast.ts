/** The demo world is kept in one file for each ruleset. They are joined into one world file here. */

import domains from "../../content/examples/tallow-coast/domains.yaml";
import lairs from "../../content/examples/tallow-coast/lairs.yaml";
import regions from "../../content/examples/tallow-coast/regions.yaml";
import warbands from "../../content/examples/tallow-coast/warbands.yaml";
import world from "../../content/examples/tallow-coast/world.yaml";

export { default as picture } from "../../content/examples/tallow-coast/picture.svg?raw";

type Part = Record<string, unknown>;

/** Items of the same name are one item, with the keys of both. */
function join(first: unknown, second: unknown): unknown {
  if (Array.isArray(first) && Array.isArray(second)) {
    const twin = (item: Part, among: Part[]) => among.find(({ name }) => name !== undefined && name === item.name);
    return [...first.map((item) => join(item, twin(item, second))), ...second.filter((item) => !twin(item, first))];
  }
  if (typeof first !== "object" || typeof second !== "object") return second ?? first;
  const joined = Object.entries(second as Part).map(([key, value]) => [key, join((first as Part)[key], value)]);
  return { ...first, ...Object.fromEntries(joined) };
}

export const text = JSON.stringify([world, regions, domains, warbands, lairs].reduce(join), null, 1);
