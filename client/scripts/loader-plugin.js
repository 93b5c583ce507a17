/** Builds the page for src/loader/loader.ts, which says why the HTML names no file of its own. */

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "vite";

/** How the bundler writes `import()` in CommonJS. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)\.then\(\(\) => require\(("[^"]+")\)\)/g;

export function loaderPlugin(catalogues) {
  return {
    name: "loader",
    apply: "build",
    config: () => ({
      experimental: {
        // In a script, an address is relative to the page's <base>.
        renderBuiltUrl: (file, { hostType }) =>
          hostType === "js" ? { runtime: JSON.stringify(file) } : { relative: true },
      },
      build: {
        modulePreload: false,
        cssCodeSplit: true,
        rolldownOptions: {
          // Vite passes `import.meta.url` to its helper for `import()`, which does not use it here.
          checks: { emptyImportMeta: false },
          output: {
            format: "cjs",
            strict: true,
            generatedCode: { symbols: false },
            postBanner: "defineChunk(function(exports,require,loadChunk){",
            postFooter: "})",
          },
        },
      },
    }),
    renderChunk(code) {
      const rendered = code.replace(DYNAMIC_IMPORT, "loadChunk($1)");
      if (/=>[^;\n]*\brequire\(/.test(rendered)) this.error("An import() has an unknown form");
      return rendered;
    },
    transformIndexHtml: {
      order: "post",
      async handler(html, { bundle, chunk }) {
        const scripts = [
          (await readFile("src/loader/check-browser.js", "utf8")).replace(/^\/\/.*\n/gm, ""),
          await buildLoader({
            NEEDS: needsOf(chunk, bundle, catalogues),
            LANGUAGES: catalogues.table,
          }),
        ];
        return {
          html: html.replace(/ *<(script|link)\b.*"\.\/assets\/.*\n/g, ""),
          tags: scripts.map((children) => ({ tag: "script", children, injectTo: "body" })),
        };
      },
    },
  };
}

function needsOf(entry, bundle, catalogues) {
  const chunks = [entry, ...Object.values(bundle).filter((file) => file.type === "chunk")];
  return Object.fromEntries(
    chunks.map((chunk) => {
      const [englishWords] = catalogues.filesFor(chunk);
      const needs = [...chunk.imports, ...chunk.viteMetadata.importedCss, englishWords?.fileName]
        .filter((file) => file && file !== entry.fileName)
        .map((file) => basename(file));
      return [basename(chunk.fileName), needs];
    }),
  );
}

async function buildLoader(constants) {
  const declared = Object.entries(constants).map(
    ([name, value]) => `const ${name}=${JSON.stringify(value)};`,
  );
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      lib: { entry: "src/loader/loader.ts", formats: ["iife"], name: "loader" },
      rolldownOptions: {
        output: { postBanner: `{${declared.join("")}`, postFooter: "}" },
      },
    },
  });
  return output[0].code;
}
