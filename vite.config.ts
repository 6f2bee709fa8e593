import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { parse } from "yaml";

/** Content reaches the rules as parsed data, so no YAML parser is loaded to read a table. */
export const yamlAsData = (): Plugin => ({
  name: "yaml-as-data",
  transform(text, id) {
    // As JSON in a string, which costs nothing until it is parsed.
    if (id.endsWith(".yaml?packed"))
      return { code: `export default ${JSON.stringify(JSON.stringify(parse(text)))};`, map: null };
    return id.endsWith(".yaml") ? { code: `export default ${JSON.stringify(parse(text))};`, map: null } : undefined;
  },
});

const offline = () =>
  VitePWA({
    // A new version waits until every tab of the old one has closed, so an update never interrupts play.
    registerType: "prompt",
    injectRegister: "script-defer",
    workbox: { globPatterns: ["**/*.{js,css,html,svg,png,woff2}"], clientsClaim: true },
    manifest: {
      name: "Meanwhile",
      short_name: "Meanwhile",
      description: "Runs the factions of a tabletop campaign",
      theme_color: "#211D18",
      background_color: "#EFE8D8",
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    },
  });

export default defineConfig(({ isSsrBuild, mode }): UserConfig => {
  const plugins = [yamlAsData(), react()];
  const license = { fileName: "LICENSES.md" };
  if (!isSsrBuild) {
    // Fonts stay files, for the page's content security policy allows none inline.
    const build = { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, license };
    const worker = { format: "es" as const, plugins: () => [yamlAsData()] };
    const web = { root: "src/web", base: "./", plugins, build, worker };
    if (mode !== "static") return web;
    return {
      ...web,
      plugins: [...plugins, offline()],
      resolve: { alias: [{ find: /\/transport\.ts$/, replacement: "/transport-static.ts" }] },
      build: { ...build, outDir: "../../dist/static" },
    };
  }
  // The benchmarks are bundled as the library is, so they time the code that users run.
  const bench = mode === "bench";
  const input = bench
    ? ["bench/main.ts", "bench/planner.ts"]
    : ["src/cli/meanwhile.ts", "src/index.ts", "src/library/forecast-worker.ts"];
  return {
    plugins,
    // Bundled, because finding hundreds of small modules is most of a command's start-up time.
    ssr: { noExternal: true, external: ["libsql", "open", "@playwright/test"] },
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: bench ? "node_modules/.bench" : "dist/node",
      target: "node20",
      license,
      rolldownOptions: {
        input,
        // Every chunk in one folder, so that each is the same distance from the web app.
        output: { topLevelVar: false, entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  };
});
