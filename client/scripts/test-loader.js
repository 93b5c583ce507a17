/** For unit tests, in the loader's place: it has every language's words at hand. */

import { readFileSync } from "node:fs";

const compiled = new URL("../src/generated/messages/catalogues.json", import.meta.url);
const words = JSON.parse(readFileSync(compiled, "utf8"));

globalThis.languages = {
  offered: Object.fromEntries(Object.keys(words).map((name) => [name, { name }])),
  current: "en",
  words,
  async choose(language) {
    languages.current = language;
    languages.onSwitch();
  },
};
// Node 20 has no navigator, and later ones take its languages from the machine's settings.
Object.defineProperty(globalThis, "navigator", { value: { languages: [] }, configurable: true });
