/** Chooses the language, and fetches each chunk's words beside the chunk, in that language alone. */

import { bestLanguage, type Languages } from "../lib/languages";
import { read, watch, write } from "../storage/safe-storage";
import { fetchOnce } from "./files";

declare const LANGUAGES: Readonly<Record<string, { name: string; notLoaded: string }>>;

/** In the name of a file of words. The loader is told only the English names. */
const ENGLISH = ".en-";

const words: Record<string, Record<string, object>> = {};
const filesInUse = new Set<string>();

export const languages: Languages = {
  offered: LANGUAGES,
  current: preferred(),
  words,
  async choose(language) {
    if (await switchTo(language)) write("language", language);
  },
};
let wanted = languages.current;

function preferred(): string {
  const chosen = read("language", (value) => typeof value === "string") ?? "";
  return bestLanguage([chosen, ...navigator.languages], Object.keys(LANGUAGES));
}

/** False if a later switch has overtaken this one. */
async function switchTo(language: string): Promise<boolean> {
  wanted = language;
  // A chunk may arrive meanwhile, and bring more words into use.
  for (let fetched = 0; fetched < filesInUse.size; ) {
    fetched = filesInUse.size;
    await fetchAll([...filesInUse], language);
  }
  if (wanted !== language) return false;
  languages.current = language;
  document.documentElement.lang = language;
  languages.onSwitch?.();
  return true;
}

// A choice in another tab holds for this one too.
watch("language", () => {
  if (preferred() !== languages.current) switchTo(preferred()).catch(() => {});
});

/** Each file of words is a call of this. */
export function defineWords(language: string, files: Record<string, object>): void {
  words[language] = { ...words[language], ...files };
}

/** Fetch these files, with those that are words in the current language. */
export async function fetchInLanguage(names: readonly string[]): Promise<void> {
  // The language may be switched meanwhile.
  for (let fetched = ""; fetched !== languages.current; ) {
    fetched = languages.current;
    await fetchAll(names, fetched);
  }
  for (const name of names) if (name.includes(ENGLISH)) filesInUse.add(name);
}

function fetchAll(names: readonly string[], language: string): Promise<unknown> {
  return Promise.all(names.map((name) => fetchOnce(name.replace(ENGLISH, `.${language}-`))));
}

export function sayNotLoaded(): void {
  const notice = document.getElementById("not-loaded");
  notice?.append(LANGUAGES[languages.current]?.notLoaded ?? "");
  notice?.removeAttribute("hidden");
}
