import { describe, expect, test } from "vitest";
import { format } from "../src/messages/format.ts";
import { flatten, LANGUAGES, parse, placeholdersOf, readCatalogue } from "./catalogue.js";
import { pseudoCatalogue } from "./pseudo-language.js";
import { COUNTS, faultsOf, withFallback } from "./translations.js";

const ENGLISH = readCatalogue("en");

/** Values for a message, which between them reach every case of every choice in it. */
function* valuesFor(message) {
  const choices = new Map();
  for (const { name, kind, numeric, cases = {} } of placeholdersOf(message)) {
    const exact = Object.keys(cases).flatMap((key) => (key[0] === "=" ? [+key.slice(1)] : []));
    const own = numeric ? [...COUNTS.slice(0, 5), 1.5, 1e6, ...exact] : Object.keys(cases);
    choices.set(name, [...(choices.get(name) ?? []), ...(kind ? own : [])]);
  }
  function* combine([first, ...rest]) {
    if (!first) return yield {};
    const [name, values] = first;
    for (const others of combine(rest)) {
      for (const value of new Set(values.length ? values : ["x"]))
        yield { ...others, [name]: value };
    }
  }
  yield* combine([...choices]);
}

describe.each(LANGUAGES)("%s", (language) => {
  const catalogue = readCatalogue(language);

  test("has just the English messages, with their placeholders and its own plural forms", () => {
    expect(faultsOf(catalogue, ENGLISH, language)).toEqual([]);
  });

  test("every form of every message gives words", () => {
    const broken = [...flatten(catalogue)].flatMap(([key, text]) => {
      const message = parse(text);
      const forms = [...valuesFor(message)].map((values) => format(message, values, language));
      const bad = forms.filter((form) => !form.trim() || /undefined|NaN|Invalid|[{}#]/.test(form));
      return forms.length ? bad.map((form) => `${key}: ${form}`) : [`${key} was not run`];
    });
    expect(broken).toEqual([]);
  });
});

describe("a faulty translation", () => {
  const original = "{name} has {count, plural, one {# ball} other {# balls}}.";
  const faults = (text, language = "es", english = original) =>
    faultsOf({ file: { key: text } }, { file: { key: english } }, language);

  test.each([
    [undefined, "missing"],
    ["", "missing"],
    ["Tiene {count, plural, one {# bola} other {# bolas}}.", "{name} is missing"],
    ["{name} {size} {count, number}", "English has no {size}"],
    ["{name, number} {count, number}", "{name} is not a number"],
    ["{name} {count, plural, other {# bolas}}", '{count} lacks the form "one"'],
    ["{name} {count, plural, one {# bola}}", '{count} lacks the form "other"'],
    ["<b>{name} {count, number}", "<b> would be shown as text"],
    ["{name} {count, time}", '{count} may be "number", "number, percent" or "date"'],
    ["{name} {count", expect.stringContaining("message")],
  ])("%j is found: %s", (text, fault) => {
    expect(faults(text).map((each) => each.replace("file.key: ", ""))).toEqual([fault]);
  });

  test("needs the plural forms of its own language", () => {
    const text = "{name} {count, plural, =1 {a} other {b}}";
    expect(faults(text, "de")).toEqual([]);
    expect(faults(text, "fr")).toEqual(['file.key: {count} lacks the form "one"']);
    expect(faults(text, "pl")).toHaveLength(2);
  });

  test("may not lose a case or a number's format, nor add a message", () => {
    expect(faults("{on, select, other {b}}", "es", "{on, select, true {a} other {b}}")).toEqual([
      'file.key: {on} lacks the case "true"',
    ]);
    expect(faults("{n}", "es", "{n, number}")).toEqual(["file.key: {n} must be shown as a number"]);
    expect(faultsOf({ extra: "Hola" }, {}, "es")).toEqual(["extra: English has no such message"]);
  });

  test("is shown in English where it is faulty, and only there", () => {
    const english = { a: "One", b: "Two", c: "Three" };
    expect(withFallback({ a: "Uno", c: "{tres}", d: "Cuatro" }, english, "es")).toEqual({
      ...english,
      a: "Uno",
    });
  });
});

test.each([
  ["de", "{n, number}", 1234.5, "1.234,5"],
  ["es-MX", "{n, number}", 1234.5, "1,234.5"],
  ["fr", "{n, number, percent}", 0.4, "40\u00a0%"],
  ["fr", "{n, plural, one {# tour} other {# tours}}", 0, "0 tour"],
  ["de", "{n, plural, one {# Zug} other {# Züge}}", 0, "0 Züge"],
  ["en", "{n, plural, offset:1 =1 {none} one {# more} other {# others}}", 2, "1 more"],
  ["en", "{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", 22, "22nd"],
  ["en", "{n, select, a {A} other {B}}", "constructor", "B"],
])("in %s, %s of %s is %s", (locale, text, n, words) => {
  expect(format(parse(text), { n }, locale).replace("\u202f", "\u00a0")).toBe(words);
});

test("the pseudo-language is 40% longer, and keeps placeholders and the games' names", () => {
  const { a, b } = pseudoCatalogue({ a: "Play the bot at once", b: parse("Punball by {name}") });
  expect([a.length, /[aeiouy]/.test(a)]).toEqual([28, false]);
  expect(format(b, { name: "Ann" }, "en")).toBe("Punball býýýýý Ann");
});
