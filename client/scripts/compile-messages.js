/**
 * Compiles the catalogue into `src/generated/messages/`. Each English file becomes a module of typed
 * functions, which holds no words. The words of every language go in `catalogues.json`, for
 * language-plugin.js to share out.
 */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { isGroup, LANGUAGES, parse, placeholdersOf, readCatalogue } from "./catalogue.js";
import { faultsOf, withFallback } from "./translations.js";

const TARGET = new URL("../src/generated/messages/", import.meta.url);

function write(name, text) {
  writeFileSync(new URL(name, TARGET), text);
}

function typeOf(entry) {
  if (isGroup(entry)) {
    const fields = Object.entries(entry).map(
      ([key, each]) => `readonly "${key}": ${typeOf(each)};`,
    );
    return `{\n${fields.join("\n")}\n}`;
  }
  const types = placeholdersOf(parse(entry)).map(({ name, numeric }) => [
    name,
    numeric ? "number" : "string | number",
  ]);
  const fields = [...new Map(types)].map((field) => field.join(": "));
  return fields.length ? `(values: { ${fields.join("; ")} }) => string` : "() => string";
}

const english = readCatalogue("en");
const catalogues = {};
for (const language of LANGUAGES) {
  const catalogue = readCatalogue(language);
  for (const fault of faultsOf(catalogue, english, language)) console.warn(`${language}: ${fault}`);
  catalogues[language] = withFallback(catalogue, english, language);
}

rmSync(TARGET, { recursive: true, force: true });
mkdirSync(TARGET, { recursive: true });
write("catalogues.json", JSON.stringify(catalogues));
for (const [name, messages] of Object.entries(english)) {
  write(
    `${name}.ts`,
    `import { messagesIn } from "../../messages/language";\n` +
      `export default /* @__PURE__ */ messagesIn("${name}") as ${typeOf(messages)};\n`,
  );
}
const exports = Object.keys(english).map(
  (name) => `export { default as ${name} } from "./${name}";\n`,
);
write("index.ts", exports.join(""));
// So that each module goes in the chunk that uses it, and not in the first.
write("package.json", JSON.stringify({ sideEffects: false }));
// The service worker has no loader, so it carries its few words in every language.
const notices = LANGUAGES.map((language) => [language, catalogues[language].notification]);
write("for-worker.ts", `export default ${JSON.stringify(Object.fromEntries(notices))} as const;\n`);
