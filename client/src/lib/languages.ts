/** Which of the page's languages a browser gets. The loader and the page's code share this. */

/** What the loader offers the page's code, as the global `languages`. */
export interface Languages {
  /** By code, each with its name in itself. */
  readonly offered: Readonly<Record<string, { readonly name: string }>>;
  current: string;
  onSwitch?: () => void;
  /** The files of messages that have been fetched, by language and then by name. */
  readonly words: Readonly<Record<string, Readonly<Record<string, object>>>>;
  /** Switch to a language, and remember it. Rejects, and changes nothing, if it cannot be fetched. */
  choose(language: string): Promise<void>;
}

/** The first of the tags, such as `pt-BR`, whose language is offered. Otherwise English. */
export function bestLanguage(tags: readonly string[], offered: readonly string[]): string {
  return tags.map(languageOf).find((language) => offered.includes(language)) ?? "en";
}

/** The language, with the region that the browser gives it: Mexico and Spain write 1.5 differently. */
export function localeFor(language: string, tags: readonly string[]): string {
  const tag = tags.find((each) => languageOf(each) === language);
  return tag?.match(/^[a-z]+-([a-z]{2}|\d{3})\b/i)?.[0] ?? language;
}

function languageOf(tag: string): string {
  return tag.toLowerCase().replace(/[^a-z].*/, "");
}
