/**
 * English that is 40% longer, and has an accent on every vowel: "Ýööûûr tûûrn". Text without accents
 * is then seen to come from outside the catalogue. Only `vite build --mode pseudo` has it.
 */

import { isGroup, mapMessages } from "./catalogue.js";

/** One of the codes that ISO 639 keeps for private use. */
export const PSEUDO = "qps";

const GROWTH = 0.4;
const [PLAIN, ACCENTED] = ["aeiouyAEIOUY", "àéïöûýÀÉÏÖÛÝ"];
/** The games' names, which no language changes, are passed over. */
const VOWEL = /Punball|Paperballs|([aeiouy])/gi;

export function pseudoCatalogue(english) {
  return mapMessages(english, pseudoMessage);
}

function pseudoMessage(message) {
  if (typeof message === "string") return stretch(message);
  return message.map((part) =>
    typeof part === "string"
      ? stretch(part)
      : part.map((field) => (isGroup(field) ? mapMessages(field, pseudoMessage) : field)),
  );
}

/** The added letters are shared among the vowels, so words grow, and gain no place to break. */
function stretch(text) {
  let vowels = [...text.matchAll(VOWEL)].filter(([, vowel]) => vowel).length;
  let toAdd = Math.round(GROWTH * text.length);
  return text.replace(VOWEL, (whole, vowel) => {
    if (!vowel) return whole;
    const share = Math.round(toAdd / vowels--);
    const letter = ACCENTED[PLAIN.indexOf(vowel)];
    toAdd -= share;
    return letter + letter.toLowerCase().repeat(share);
  });
}
