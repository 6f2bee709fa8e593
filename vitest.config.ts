import { readdirSync, readFileSync } from "node:fs";
import { normalizePath } from "vite";
import { defineConfig } from "vitest/config";
import { bundledSource } from "./scripts/bundled-source.ts";
import { yamlAsData } from "./vite.config.ts";

const TESTS = ["src", "test"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => normalizePath(`${folder}/${name}`)))
  .filter((file) => file.endsWith(".test.ts"));

/** A module cannot be replaced inside a bundle, and a bundle is made only once. */
const needsModules = (file: string) => !process.argv.includes("run") || readFileSync(file, "utf8").includes("vi.mock(");

const shared = {
  // Generous, so that a slow machine fails no test: speed is the benchmarks' business.
  testTimeout: 600_000,
  hookTimeout: 600_000,
  // Random play makes much short-lived garbage.
  execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=32"],
  restoreMocks: true,
  unstubEnvs: true,
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        plugins: [bundledSource()],
        // A worker runs many files, so that the source is loaded and optimised once.
        test: { ...shared, name: "bundled", include: TESTS.filter((file) => !needsModules(file)), isolate: false },
      },
      {
        plugins: [yamlAsData()],
        test: {
          ...shared,
          name: "modules",
          include: TESTS.filter(needsModules),
          experimental: { fsModuleCache: true },
        },
      },
    ],
  },
});
