import { defineConfig } from "vite";
import messages from "./src/generated/messages/en.js";

export default defineConfig({
  // Relative, with the <base> that the server writes, so that the page works under any sub-path.
  base: "./",
  // tsconfig.json says the same, but leaves out the tests.
  oxc: { jsx: { importSource: "preact" } },
  plugins: [
    {
      name: "messages in index.html",
      transformIndexHtml: {
        order: "pre",
        handler: (html) => html.replace(/%site\.(\w+)%/g, (_, key) => messages.site[key]()),
      },
    },
  ],
  build: { outDir: "../server/static", emptyOutDir: true, assetsInlineLimit: 0 },
});
