import { m } from "../messages";

/** The server makes names up in English: "Brave Otter". Any other name is returned as it is. */
export function translateMadeUp(name: string): string {
  const [, adjective = "", animal = ""] = /^([A-Z][a-z]+) ([A-Z][a-z]+)$/.exec(name) ?? [];
  const { names, animals, gender } = m.madeUpNames;
  const [whole, noun] = [entryFor(adjective, names), entryFor(animal, animals)];
  if (!whole || !noun) return name;
  return whole({ animal: noun(), gender: gender({ animal: animal.toLowerCase() }) });
}

function entryFor<Entry>(word: string, group: Readonly<Record<string, Entry>>): Entry | undefined {
  return Object.hasOwn(group, word.toLowerCase()) ? group[word.toLowerCase()] : undefined;
}
