import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "./support/scene.ts";

const LAYERS = "engine world rulesets campaign store drawing formats library server cli web".split(" ");
const PURE = LAYERS.slice(0, 4);
const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

test("the linter refuses exactly the imports that point down the layers, and the impure in the first four", () => {
  const folder = tempFolder();
  const expected: string[] = [];
  const plant = (path: string, code: string, rule: string | false) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `${code}\n`);
    if (rule) expected.push(`${path} ${rule}`);
  };
  const importing = (from: string) => `import { a } from "${from}";\nexport const b = a;`;
  for (const [at, layer] of LAYERS.entries()) {
    for (const [other, to] of LAYERS.entries()) {
      const barred = other > at || (layer === "web" && ["library", "server", "cli"].includes(to));
      if (other !== at) plant(`src/${layer}/${to}.ts`, importing(`../${to}/a.ts`), barred && "noRestrictedImports");
    }
    const pure = PURE.includes(layer);
    plant(`src/${layer}/clock.ts`, "export const b = Date.now();", pure && "noRestrictedGlobals");
    plant(`src/${layer}/luck.ts`, "export const b = Math.random();", pure && "noJsRestrictedProperties");
    plant(`src/${layer}/disk.ts`, importing("node:fs"), pure && "noNodejsModules");
  }
  plant("src/rulesets/regions/other.ts", importing("../cards/a.ts"), "noRestrictedImports");
  plant("src/rulesets/cards/commands/own.ts", importing("../a.ts"), false);
  plant("src/world/hen.ts", importing("./egg.ts"), "noImportCycles");
  plant("src/world/egg.ts", importing("./hen.ts"), "noImportCycles");
  copyFileSync(new URL("../biome.json", import.meta.url), join(folder, "biome.json"));

  const args = [BIOME, "lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none", "src"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const found = [...stdout.matchAll(/^::error title=\S*\/(\w+),file=[^,]*?(src\/[^,]+)/gm)];
  expect(found.map(([, rule, path]) => `${path} ${rule}`).sort()).toEqual(expected.sort());
});
