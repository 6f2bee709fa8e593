import { createRequire } from "node:module";
import react from "@vitejs/plugin-react";
import { load } from "js-yaml";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Content reaches the rules as parsed data, so no YAML parser is loaded to read a table. */
export const yamlAsData = (): Plugin => ({
  name: "yaml-as-data",
  transform(text, id) {
    // As JSON in a string, which costs nothing until it is parsed.
    if (id.endsWith(".yaml?packed"))
      return { code: `export default ${JSON.stringify(JSON.stringify(load(text)))};`, map: null };
    return id.endsWith(".yaml") ? { code: `export default ${JSON.stringify(load(text))};`, map: null } : undefined;
  },
});

/** Markdown's decoder of entities has a build for pages, which needs a `document`, and one for workers beside it. */
const noDocument = (): Plugin => ({
  name: "no-document",
  enforce: "pre",
  resolveId: (id) => (id === "decode-named-character-reference" ? createRequire(import.meta.url).resolve(id) : null),
});

const commonJsFolder = (): Plugin => ({
  name: "commonjs-folder",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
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

/** All that the first screen imports, then all that the shell does, and so on, so that a page fetches a few files and not sixty. */
const WEB_CHUNKS = [
  { name: "start", tags: ["$initial" as const], priority: 5, includeDependenciesRecursively: false },
  // React Aria's dialogs import its menus without using them, which would bring those into the shell.
  { name: "menus", test: /node_modules[\\/]react-(aria|stately)/, priority: 4, includeDependenciesRecursively: false },
  { name: "shell", test: /web[\\/]shell[\\/]shell\.tsx$/, priority: 3 },
  { name: "icons", test: /node_modules[\\/]lucide-react/, priority: 2 },
  { name: "world", test: /(web[\\/]world[\\/]world|kit[\\/]print[\\/][\w-]+)\.tsx$/, priority: 1 },
  { name: "party", test: /web[\\/]party[\\/]party\.tsx$/, priority: 0 },
];

/** By mode. */
const NODE_BUNDLES = {
  // The browser tests call `program.js` and `serve.js`, so as to load them only once.
  command: {
    outDir: "dist/node",
    input: ["src/cli/meanwhile.ts", "src/cli/program.ts", "src/server/serve.ts", "src/server/long-work/worker.ts"],
  },
  library: { outDir: "dist/library", input: ["src/index.ts"] },
  forecast: { outDir: "dist/forecast", input: ["src/library/forecast-worker.ts"] },
  // Bundled as the library is, so that they time the code that users run.
  bench: { outDir: "node_modules/.bench", input: ["bench/main.ts", "bench/planner.ts"] },
};

export default defineConfig(({ isSsrBuild, mode }): UserConfig => {
  const plugins = [yamlAsData(), react()];
  const license = { fileName: "LICENSES.md" };
  if (!isSsrBuild) {
    // Fonts stay files, for the page's content security policy allows none inline.
    const build = {
      outDir: "../../dist/web",
      emptyOutDir: true,
      assetsInlineLimit: 0,
      // One sheet, so that no page's look depends on which were opened before it, or on a fetch that failed.
      cssCodeSplit: false,
      license,
      rolldownOptions: { output: { codeSplitting: { groups: WEB_CHUNKS } } },
    };
    const worker = {
      format: "es" as const,
      plugins: () => [yamlAsData(), noDocument()],
      // The forecast's worker has the rules already, which other code loads on demand.
      rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
    };
    const web = { root: "src/web", base: "./", plugins, build, worker };
    if (mode !== "static") return web;
    return {
      ...web,
      plugins: [...plugins, offline()],
      resolve: { alias: [{ find: /\/transport\.ts$/, replacement: "/transport-static.ts" }] },
      build: { ...build, outDir: "../../dist/static" },
    };
  }
  const { outDir, input } = NODE_BUNDLES[mode as keyof typeof NODE_BUNDLES];
  // Node 20 starts a command a fifth sooner from CommonJS than from modules.
  const command = mode === "command";
  return {
    plugins: [...plugins, command && commonJsFolder()],
    // Bundled, because finding hundreds of small modules is most of a command's start-up time.
    ssr: { noExternal: true, external: ["@photostructure/sqlite", "open", "@playwright/test"] },
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir,
      target: "node20",
      license,
      rolldownOptions: {
        input,
        // The host loads the rules lazily for the command line; the library has them already.
        checks: { ineffectiveDynamicImport: mode !== "library" && mode !== "forecast" },
        // Every chunk in one folder, so that each is the same distance from the web app.
        output: {
          format: command ? "cjs" : "es",
          topLevelVar: false,
          // In one file, because calls and constants that cross modules slow a forecast by a fifth.
          ...(mode === "forecast" && {
            codeSplitting: { groups: [{ name: "rules", test: /src[\\/](?!library)|node_modules/ }] },
          }),
          entryFileNames: "[name].js",
          chunkFileNames: "[name]-[hash].js",
        },
      },
    },
  };
});
