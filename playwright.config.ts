import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // More than the cores, as a test spends much of its time waiting.
  workers: "150%",
  forbidOnly: true,
  // A test that passes only the second time is still listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  // Generous, so that a slow machine fails no test: speed is the benchmarks' business.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: chromiumPath({ shell: true }), args: ["--disable-gpu"] },
  },
});
