/** For unit tests, in the loader's place: it has every language's words at hand. */

import words from "../generated/messages/catalogues.json";

globalThis.languages = {
  offered: Object.fromEntries(Object.keys(words).map((name) => [name, { name }])),
  current: "en",
  words,
  async switchTo(language) {
    this.current = language;
  },
};
// Node takes these from the machine's settings.
Object.defineProperty(navigator, "languages", { value: [] });
