import { expect, test } from "vitest";
import { LONGEST_NAME, NAME_ADJECTIVES, NAME_ANIMALS } from "../generated/wire";
import { chooseLanguage, OFFERED_LANGUAGES } from "../messages/language";
import { translateMadeUp } from "./made-up-names";
import { shownNames } from "./names";

const ALL = NAME_ADJECTIVES.flatMap((first) => NAME_ANIMALS.map((second) => `${first} ${second}`));

test.each(Object.keys(OFFERED_LANGUAGES))("in %s, each has a name of its own", async (language) => {
  await chooseLanguage(language);
  const names = ALL.map(translateMadeUp);
  expect(new Set(names).size).toBe(ALL.length);
  expect(names.filter((name) => name.length > LONGEST_NAME)).toEqual([]);
  const unchanged = names.filter((name, at) => name === ALL[at]);
  if (language === "en") expect(unchanged).toEqual(ALL);
  // The French say "Noble Panda" too.
  else expect(unchanged.length).toBeLessThan(NAME_ANIMALS.length / 2);
});

test.each([
  ["es", "Nutria Dorada", "Zorro Dorado"],
  ["pt", "Lontra Dourada", "Raposa Dourada"],
  ["fr", "Loutre Dorée", "Renard Doré"],
  ["de", "Goldener Otter", "Goldener Fuchs"],
])("in %s, the adjective agrees with the animal", async (language, ...names) => {
  await chooseLanguage(language);
  expect(["Golden Otter", "Golden Fox"].map(translateMadeUp)).toEqual(names);
});

test("a name that somebody typed is left as it is", async () => {
  await chooseLanguage("de");
  const typed = ["Ann", "brave owl", "Brave Ann", "Constructor Owl", "Brave Owl II"];
  expect(typed.map(translateMadeUp)).toEqual(typed);
  const names = ["Brave Owl", "Tapfere Eule"];
  expect(shownNames({ names, mode: "friend" })).toEqual(names);
  expect(shownNames({ names, mode: "paired" })).toEqual([
    "Tapfere Eule (Blau)",
    "Tapfere Eule (Rot)",
  ]);
});
