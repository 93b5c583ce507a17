import { readdir, readFile, writeFile } from "node:fs/promises";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { defineConfig } from "vite";
import { Catalogues, languagePlugin } from "./scripts/language-plugin.js";
import { loaderPlugin } from "./scripts/loader-plugin.js";

export default defineConfig(({ mode }) =>
  configWith(new Catalogues({ withPseudo: mode === "pseudo" })),
);

const configWith = (catalogues) => ({
  // Relative, with the <base> that the server writes, so that the page works under any sub-path.
  base: "./",
  // tsconfig.json says the same, but leaves out the tests.
  oxc: { jsx: { importSource: "preact" } },
  plugins: [
    loaderPlugin(catalogues),
    languagePlugin(catalogues),
    {
      name: "the release's files",
      async writeBundle({ dir }) {
        for (const name of (await readdir("released")).filter((each) => each.endsWith(".br"))) {
          const [packed, file] = [await readFile(`released/${name}`), `${dir}/assets/${name}`];
          await writeFile(file, packed);
          await writeFile(file.replace(/\.br$/, ""), brotliDecompressSync(packed));
        }
      },
    },
    {
      // The server gzips what it serves, but Python's standard library has no Brotli.
      name: "Brotli copies",
      async writeBundle({ dir }, bundle) {
        for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
          const file = `${dir}/${name}`;
          await writeFile(`${file}.br`, brotliCompressSync(await readFile(file)));
        }
      },
    },
  ],
  // The timeout is for a test that hangs: these run at a low priority, beside a browser.
  test: { testTimeout: 60_000, setupFiles: "scripts/test-loader.js" },
  // The one worker is the service worker. Its folder is its scope, and browsers look for its next
  // version at the same address, so it lies at the site's root with no hash in its name.
  worker: { rolldownOptions: { output: { entryFileNames: "[name].js" } } },
  build: {
    outDir: "../server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Brotli takes most of the build's few seconds, and the bundler would warn of that.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
