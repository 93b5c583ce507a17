/** Holds a translation to the English original. */

import { flatten, mapMessages, parse, placeholdersOf } from "./catalogue.js";

/** A language needs a plural form for each of these. French has one more, for whole millions. */
export const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** All that is wrong with a catalogue, each as "key: fault". */
export function faultsOf(catalogue, english, language) {
  const [own, originals] = [flatten(catalogue), flatten(english)];
  return [...new Set([...originals.keys(), ...own.keys()])].flatMap((key) =>
    messageFaults(own.get(key), originals.get(key), language).map((fault) => `${key}: ${fault}`),
  );
}

/** A parsed catalogue with just the English one's keys. English stands in for a faulty message. */
export function withFallback(catalogue, english, language) {
  const own = flatten(catalogue);
  return mapMessages(english, (original, key) =>
    parse(messageFaults(own.get(key), original, language).length ? original : own.get(key)),
  );
}

function messageFaults(text, original, language) {
  if (original === undefined) return ["English has no such message"];
  if (typeof text !== "string" || !text.trim()) return ["missing"];
  let own;
  try {
    own = placeholdersOf(parse(text));
  } catch (error) {
    return [error.message.split("\n")[0]];
  }
  const given = placeholdersOf(parse(original));
  const tags = text.match(/<\/?\w+>/g) ?? [];
  const faults = [
    ...tags.map((tag) => `${tag} would be shown as text`),
    ...given.flatMap((placeholder) => omissions(placeholder, own)),
    ...own.flatMap((placeholder) => misuses(placeholder, given, language)),
  ];
  return [...new Set(faults)];
}

/** What the translation leaves out of one of the original's placeholders. */
function omissions({ name, kind, cases }, own) {
  // A select with no choice only offers its value, such as a gender, to languages that need it.
  if (kind === "select" && Object.keys(cases).length === 1) return [];
  const uses = own.filter((each) => each.name === name);
  if (!uses.length) return [`{${name}} is missing`];
  if (kind && !cases && !uses.some((use) => use.kind === kind || use.cases)) {
    return [`{${name}} must be shown as a ${kind}`];
  }
  if (kind !== "select") return [];
  return Object.keys(cases)
    .filter((key) => !uses.some((use) => use.cases?.[key] !== undefined))
    .map((key) => `{${name}} lacks the case "${key}"`);
}

/** What is wrong with one of the translation's own placeholders. */
function misuses({ name, kind, numeric, cases }, given, language) {
  const originals = given.filter((each) => each.name === name);
  if (!originals.length) return [`English has no {${name}}`];
  if (numeric && !originals.some((each) => each.numeric)) return [`{${name}} is not a number`];
  if (!cases) return [];
  const needed = kind === "select" ? [] : pluralForms(kind, cases, language);
  return [...needed, "other"]
    .filter((form) => !(form in cases))
    .map((form) => `{${name}} lacks the form "${form}"`);
}

/** Those that the counts take which have no case of their own, such as `=1`. */
function pluralForms(kind, cases, language) {
  const rules = new Intl.PluralRules(language, {
    type: kind === "plural" ? "cardinal" : "ordinal",
  });
  return COUNTS.filter((count) => !(`=${count}` in cases)).map((count) => rules.select(count));
}
