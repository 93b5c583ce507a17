/** The page's language. Whatever calls a message while it renders is rendered again at a switch. */

import { computed, signal } from "@preact/signals";
import { type Languages, localeFor } from "../lib/languages";
import { format, type Message, type Values } from "./format";

declare const languages: Languages;

const browserTags = navigator.languages;
const current = signal(languages.current);
languages.onSwitch = () => {
  current.value = languages.current;
};

export const { offered: OFFERED_LANGUAGES, choose: chooseLanguage } = languages;

export const language = computed(() => current.value);

/** For `Intl`: the language, and the browser's region for it. */
export const locale = computed(() => localeFor(current.value, browserTags));

/** A function for each message under this path of keys. Every language has the same keys. */
export function messagesIn(...path: string[]): unknown {
  const lookUp = (language: string) =>
    path.reduce((group: object, key) => Reflect.get(group, key), languages.words[language] ?? {});
  const entry: unknown = lookUp(languages.current);
  if (typeof entry === "string" || Array.isArray(entry)) {
    return (values: Values) => format(lookUp(current.value) as Message, values, locale.value);
  }
  const keys = Object.keys(entry as object);
  return Object.fromEntries(keys.map((key) => [key, messagesIn(...path, key)]));
}
