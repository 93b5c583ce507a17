/**
 * Compiles the catalogue, `messages/LANGUAGE/*.yaml`, into typed functions in
 * `src/generated/messages/LANGUAGE/`. A file's name is the first part of its keys. Each file becomes a
 * module of its own, so that the bundler can load it with the code that uses it.
 */

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import { parse as parseMessage } from "@messageformat/parser";
import { parse as parseYaml } from "yaml";

const SOURCE = new URL("../messages/", import.meta.url);
const TARGET = new URL("../src/generated/messages/", import.meta.url);

function readCatalogue(language) {
  const folder = new URL(`${language}/`, SOURCE);
  // The failsafe schema reads every value as text, even `off` or `1.0`.
  const read = (file) =>
    parseYaml(readFileSync(new URL(file, folder), "utf8"), { schema: "failsafe" });
  return Object.fromEntries(
    readdirSync(folder).map((file) => [basename(file, ".yaml"), read(file)]),
  );
}

/** Each placeholder of a parsed message, as a field of a TypeScript type. */
function placeholders(tokens) {
  return tokens.flatMap(({ type, arg, key, cases = [] }) => {
    const numeric = type === "plural" || type === "selectordinal" || key === "number";
    const own = arg ? [[arg, numeric ? "number" : "string | number"]] : [];
    return [...own, ...cases.flatMap((branch) => placeholders(branch.tokens))];
  });
}

function typeOf(entry) {
  if (typeof entry !== "string") {
    const fields = Object.entries(entry).map(
      ([key, value]) => `readonly "${key}": ${typeOf(value)};`,
    );
    return `{\n${fields.join("\n")}\n}`;
  }
  const fields = [...new Map(placeholders(parseMessage(entry)))].map((field) => field.join(": "));
  return fields.length ? `(values: { ${fields.join("; ")} }) => string` : "() => string";
}

rmSync(TARGET, { recursive: true, force: true });
for (const language of readdirSync(SOURCE)) {
  const folder = new URL(`${language}/`, TARGET);
  const write = (name, text) => writeFileSync(new URL(name, folder), text);
  const files = Object.entries(readCatalogue(language));
  mkdirSync(folder, { recursive: true });
  for (const [name, messages] of files) {
    write(`${name}.js`, compileModule(new MessageFormat(language), messages));
    write(`${name}.d.ts`, `declare const words: ${typeOf(messages)};\nexport default words;\n`);
  }
  const exports = files.map(([name]) => `export { default as ${name} } from "./${name}.js";\n`);
  write("index.ts", exports.join(""));
}
