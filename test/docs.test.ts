import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../src/index.ts";
import { HOUSE_RULES } from "../src/rulesets/cards/rules/house.ts";
import { BACKUPS } from "../src/server/folder/backups.ts";
import { initialValue } from "../src/world/house.ts";

const page = (name: string) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), "utf8");

test("the docs give the house rules, limits and backup figures that the code has", () => {
  for (const [key, rule] of Object.entries(HOUSE_RULES))
    expect(page("cards")).toContain(`| \`${key}\` | \`${initialValue(rule)}\` |`);
  const stated = [...page("data").matchAll(/\| ([\d,]+)( MB)?[ a-z]* \|$/gm)].map(
    ([, figure, mega]) => figure.replaceAll(",", "") * (mega ? 1e6 : 1),
  );
  expect(stated.sort()).toEqual(Object.values(LIMITS).sort());
  const { everyMinutes, newest, days, months } = BACKUPS;
  expect(page("data")).toMatch(
    new RegExp(`every ${everyMinutes} minutes.*newest ${newest},.* ${days} days and ${months} months`, "s"),
  );
});

test("every file and folder that the architecture page names is there", () => {
  const paths = [
    ...page("architecture").matchAll(
      /`((?:engine|world|narrator|campaign|store|kit|formats|rulesets|server|test)\/[a-z./-]+)`/g,
    ),
  ];
  const isMissing = (path: string) =>
    !existsSync(new URL(path.startsWith("test/") ? `../${path}` : `../src/${path}`, import.meta.url));
  expect(paths.length).toBeGreaterThan(15);
  expect(paths.map(([, path]) => path).filter(isMissing)).toEqual([]);
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  const root = new URL("../", import.meta.url);
  const pages = ["README.md", "CHANGELOG.md", ...readdirSync(new URL("docs", root)).map((name) => `docs/${name}`)];
  const anchorsIn = (url: URL) =>
    [...readFileSync(url, "utf8").matchAll(/^#+ (.*)$/gm)].map(
      ([, title]) =>
        `#${title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-")}`,
    );
  const links = pages
    .filter((name) => name.endsWith(".md"))
    .map((name) => new URL(name, root))
    .flatMap((from) =>
      [...readFileSync(from, "utf8").matchAll(/\]\((?!http)([^)\s]+)\)/g)].map(([, to]) => new URL(to, from)),
    );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((to) => !existsSync(to) || (to.hash && !anchorsIn(to).includes(to.hash))).map(String)).toEqual(
    [],
  );
});
