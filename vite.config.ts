import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { parse } from "yaml";

/** Content reaches the rules as parsed data, so no YAML parser is loaded to read a table. */
export const yamlAsData = (): Plugin => ({
  name: "yaml-as-data",
  transform(text, id) {
    return id.endsWith(".yaml") ? { code: `export default ${JSON.stringify(parse(text))};`, map: null } : undefined;
  },
});

export default defineConfig(({ isSsrBuild, mode }) => {
  const plugins = [yamlAsData(), react()];
  const license = { fileName: "LICENSES.md" };
  if (!isSsrBuild) {
    // Fonts stay files, for the page's content security policy allows none inline.
    const build = { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, license };
    return { root: "src/web", base: "./", plugins, build };
  }
  // The benchmarks are bundled as the library is, so they time the code that users run.
  const bench = mode === "bench";
  const input = bench ? ["bench/main.ts"] : ["src/cli/meanwhile.ts", "src/index.ts"];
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
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  };
});
