import { defineConfig } from "vite";

export default defineConfig({
  // Relative, with the <base> that the server writes, so that the page works under any sub-path.
  base: "./",
  // tsconfig.json says the same, but leaves out the tests.
  oxc: { jsx: { importSource: "preact" } },
  build: { outDir: "../server/static", emptyOutDir: true, assetsInlineLimit: 0 },
});
