/** Reads `messages/LANGUAGE/*.yaml`, and parses each message to the form of src/messages/format.ts. */

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse as parseIcu } from "@messageformat/parser";
import { parse as parseYaml } from "yaml";

const SOURCE = new URL("../messages/", import.meta.url);
const STYLES = { number: "number", "number percent": "percent", date: "date" };

/** English, which is the original, comes first. */
export const LANGUAGES = [...new Set(["en", ...visibleIn(SOURCE)])];

function visibleIn(folder) {
  return readdirSync(folder).filter((name) => !name.startsWith("."));
}

/** A language's messages as they are written. A file's name is the first part of its keys. */
export function readCatalogue(language) {
  const read = (file) => {
    const text = readFileSync(new URL(`${language}/${file}`, SOURCE), "utf8");
    try {
      // The failsafe schema reads every value as text, even `off` or `1.0`.
      return parseYaml(text, { schema: "failsafe" });
    } catch (error) {
      throw new Error(`messages/${language}/${file}: ${error.message}`);
    }
  };
  const files = visibleIn(new URL(`${language}/`, SOURCE));
  return Object.fromEntries(files.map((file) => [basename(file, ".yaml"), read(file)]));
}

export function isGroup(entry) {
  return typeof entry === "object" && entry !== null && !Array.isArray(entry);
}

/** A group's messages by their whole keys, such as `room.resign.question`. */
export function flatten(group, prefix = "") {
  return new Map(
    Object.entries(group).flatMap(([key, entry]) =>
      isGroup(entry) ? [...flatten(entry, `${prefix}${key}.`)] : [[prefix + key, entry]],
    ),
  );
}

/** The same group, with `change(message, wholeKey)` in place of each message. */
export function mapMessages(group, change, prefix = "") {
  return Object.fromEntries(
    Object.entries(group).map(([key, entry]) => [
      key,
      isGroup(entry) ? mapMessages(entry, change, `${prefix}${key}.`) : change(entry, prefix + key),
    ]),
  );
}

/** Throws if the text is not ICU MessageFormat, or uses a part of it that the page lacks. */
export function parse(text) {
  return fromTokens(parseIcu(text));
}

/** `count` is what `#` stands for. */
function fromTokens(tokens, count) {
  const parts = tokens.map((token) => {
    const { type, arg, key, pluralOffset } = token;
    if (type === "content") return token.value;
    if (type === "argument") return [arg];
    if (type === "octothorpe") return count;
    if (type === "function") {
      const style = `${key} ${token.param?.[0].value.trim() ?? ""}`.trim();
      if (style in STYLES) return [arg, STYLES[style]];
      throw new Error(`{${arg}} may be "number", "number, percent" or "date"`);
    }
    const offset = pluralOffset ? [pluralOffset] : [];
    const inner = type === "select" ? count : [arg, "number", ...offset];
    const cases = token.cases.map((each) => [each.key, fromTokens(each.tokens, inner)]);
    return [arg, type, Object.fromEntries(cases), ...offset];
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

/** Every placeholder of a parsed message, those inside others too. */
export function placeholdersOf(message) {
  if (typeof message === "string") return [];
  return message
    .filter((part) => typeof part !== "string")
    .flatMap(([name, kind, forms]) => {
      const cases = isGroup(forms) ? forms : undefined;
      const numeric = !!kind && kind !== "select";
      const inner = Object.values(cases ?? {}).flatMap(placeholdersOf);
      return [{ name, kind, numeric, cases }, ...inner];
    });
}
