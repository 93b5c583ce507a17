import { entryIn, m } from "../messages";

/** The server makes names up in English: "Brave Otter". Any other name is returned as it is. */
export function translateMadeUp(name: string): string {
  if (!/^[A-Z][a-z]+ [A-Z][a-z]+$/.test(name)) return name;
  const [adjective = "", animal = ""] = name.toLowerCase().split(" ");
  const { names, animals, gender } = m.madeUpNames;
  const [whole, noun] = [entryIn(names, adjective), entryIn(animals, animal)];
  if (!whole || !noun) return name;
  return whole({ animal: noun(), gender: gender({ animal }) });
}
