import { expect, test } from "vitest";
import { bestLanguage, localeFor } from "./languages";

test.each([
  [["pt-BR"], "pt"],
  [["DE-ch", "fr"], "de"],
  [["nl", "fr", "en"], "fr"],
  [["en-GB", "fr"], "en"],
  [["fry", "ja"], "en"],
  [[], "en"],
])("%j gets %s", (tags, language) => {
  expect(bestLanguage(tags, ["en", "de", "fr", "pt"])).toBe(language);
});

test.each([
  ["es", ["en-US", "es-419"], "es-419"],
  ["de", ["de-CH-1996"], "de-CH"],
  ["en", ["en-US@posix"], "en-US"],
  ["fr", ["de-CH"], "fr"],
])("%s in a browser of %j is written as %s", (language, tags, locale) => {
  expect(localeFor(language, tags)).toBe(locale);
});
