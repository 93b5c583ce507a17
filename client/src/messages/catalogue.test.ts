import { parseAst } from "vite";
import { expect, test } from "vitest";
import { m } from ".";

const SOURCES: Record<string, string> = import.meta.glob(
  ["../**/*.{ts,tsx}", "!**/*.test.*", "!../generated/**", "../../index.html"],
  { eager: true, query: "?raw", import: "default" },
);
const SPOKEN_ATTRIBUTES =
  /^(aria-(label|valuetext|description)|title|label|legend|alt|placeholder)$/;
/** A capitalised word and then another, or three words in a row, or a word and a full stop. */
const PROSE = /\b[A-Z][a-z]+,? [a-z]{2}|\b[a-z]{2,} [a-z]+ [a-z]{2,}[ .,]|[a-z]{2}[.?!…]$/;

/** The literal text in a syntax tree that a player could read. Programmers' errors are not that. */
function wordsIn(node, spoken = false): string[] {
  if (!node || typeof node !== "object") return [];
  if (node.type === "NewExpression" && /^(Type|Range)Error$/.test(node.callee.name)) return [];
  if (node.type === "JSXText") return /\p{L}/u.test(node.value) ? [node.value.trim()] : [];
  const text = node.type === "TemplateElement" ? node.value.cooked : node.value;
  if (typeof text === "string") return (spoken ? /\p{L}/u : PROSE).test(text) ? [text] : [];
  if (node.type === "JSXAttribute") {
    return node.name.name === "class"
      ? []
      : wordsIn(node.value, SPOKEN_ATTRIBUTES.test(node.name.name));
  }
  const shown = spoken && !/Call|Binary|Member/.test(node.type);
  return Object.values(node).flatMap((child) => wordsIn(child, shown));
}

const scan = (source: string) => wordsIn(parseAst(source, { lang: "tsx" }));

test("the scan finds text between tags, in labels and in strings", () => {
  const source = `<p class="a big red box" title={on ? "Mute" : t("key")}>Hi {say("Your turn")}</p>`;
  expect(scan(source)).toEqual(["Mute", "Hi", "Your turn"]);
});

test("no sentence stands outside the catalogue", () => {
  const code = Object.entries(SOURCES).filter(
    ([path]) => path.endsWith("x") || path.endsWith("ts"),
  );
  const found = code.flatMap(([path, source]) =>
    wordsIn(parseAst(source, { lang: path.endsWith("x") ? "tsx" : "ts" })).map(
      (text) => `${path}: ${text}`,
    ),
  );
  expect(code.length).toBeGreaterThan(100);
  expect(found).toEqual([]);
});

test("every message is used", () => {
  // The service worker takes its file whole, and by another road.
  const everything = [...Object.values(SOURCES), "m.notification"].join("\n");
  // A group counts as used as a whole when the source takes it without naming one of its keys.
  const unused = (path: string, entry: object): string[] => {
    if (new RegExp(`(m\\.|%)${path}(?![\\w.])`).test(everything)) return [];
    if (typeof entry === "function") return [path];
    return Object.entries(entry).flatMap(([key, inner]) => unused(`${path}.${key}`, inner));
  };
  expect(Object.entries(m).flatMap(([name, file]) => unused(name, file))).toEqual([]);
});
