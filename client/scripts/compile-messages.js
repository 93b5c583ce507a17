/**
 * Compiles the catalogue, `messages/LANGUAGE/*.yaml`, into `src/generated/messages/`: a module of
 * functions for each language, and their types. A file's name is the first part of its keys.
 */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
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

mkdirSync(TARGET, { recursive: true });
for (const language of readdirSync(SOURCE)) {
  const catalogue = readCatalogue(language);
  const types = `declare const messages: ${typeOf(catalogue)};\nexport default messages;\n`;
  const code = compileModule(new MessageFormat(language), catalogue);
  writeFileSync(new URL(`${language}.js`, TARGET), code);
  writeFileSync(new URL(`${language}.d.ts`, TARGET), types);
}
