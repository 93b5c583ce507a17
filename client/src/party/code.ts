/** Reads a party's code as people type it, and its link as chat apps and mail pass it on. */

import { PARTY_CODE_ALPHABET, PARTY_CODE_LENGTH } from "../generated/wire";

const IN_LINK = new RegExp(`(?:^|/)p(?:arty)?/([a-z0-9]{${PARTY_CODE_LENGTH}})(?![a-z0-9])`, "gi");
const WHOLE = new RegExp(`^[a-z0-9]{${PARTY_CODE_LENGTH}}$`, "i");
/** A code has no vowels, so it can be told from the words around it. */
const AMONG_WORDS = new RegExp(
  `(?:^|\\s)\\p{P}*([${PARTY_CODE_ALPHABET}]{${PARTY_CODE_LENGTH}})(?![\\p{L}\\p{N}])`,
  "iu",
);
/** Spaces, punctuation, and the invisible marks that come with pasted text. */
const FILLER = /[\s\p{P}\p{Cf}]/gu;

/** The code in capitals, or undefined if the text holds none. Only the server knows if it is right. */
export function readCode(text: string): string | undefined {
  // NFKC turns the full-width letters of East Asian keyboards into plain ones.
  const plain = decode(text).normalize("NFKC");
  const alone = plain.includes("/") ? undefined : WHOLE.exec(plain.replace(FILLER, ""))?.[0];
  // The last match, since the site's own sub-path may look like a link.
  const linked = [...plain.matchAll(IN_LINK)].at(-1)?.[1];
  return (alone ?? linked ?? AMONG_WORDS.exec(plain)?.[1])?.toUpperCase();
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
