/**
 * Vitest rewrites each use of an import as a call, which is slow to load and slow to run. So the source that a run's tests
 * import is bundled first, as it is for users, and Node loads the bundle by itself.
 */
import { readFileSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, normalizePath, type Plugin } from "vite";
import type { TestProject } from "vitest/node";
import { yamlAsData } from "../vite.config.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** One for each run, and as deep as `dist/library`, for the source finds other builds from where it is. */
const FOLDER = join(ROOT, "node_modules", `.tested-${process.pid}`);

const RELATIVE_IMPORT = /(?:from |import\()"(\.[^"]+)"/g;

const fromRoot = (file: string) => normalizePath(relative(ROOT, file));

const isSource = (file: string) => /^(src|content)\/(?!.*\.test\.)/.test(fromRoot(file));

const bundledName = (file: string) => fromRoot(file).replaceAll("/", "~");

/** The source files that some tests import, by themselves or through their support code. */
function sourcesOf(tests: string[]): string[] {
  const reached = new Set(tests);
  for (const file of reached) {
    if (isSource(file)) continue;
    for (const [, path = ""] of readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT))
      reached.add(resolve(dirname(file), path));
  }
  return [...reached].filter(isSource);
}

export async function setup({ vitest }: TestProject): Promise<void> {
  const sources = sourcesOf(vitest.state.getPaths());
  if (sources.length === 0) return;
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "error",
    plugins: [yamlAsData()],
    build: {
      ssr: true,
      outDir: FOLDER,
      sourcemap: true,
      rolldownOptions: {
        input: Object.fromEntries(sources.map((file) => [bundledName(file), file])),
        output: { entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs", sourcemapExcludeSources: true },
      },
    },
  });
}

export function teardown(): void {
  rmSync(FOLDER, { recursive: true, force: true });
}

/** Points each test's imports of the source at the bundle. */
export const bundledSource = (): Plugin => ({
  name: "bundled-source",
  enforce: "pre",
  config: () => ({ test: { globalSetup: join(ROOT, "scripts/bundled-source.ts") } }),
  resolveId(path, importer) {
    const file = importer && path.startsWith(".") && resolve(dirname(importer), path);
    return file && isSource(file) ? normalizePath(join(FOLDER, `${bundledName(file)}.mjs`)) : null;
  },
});
