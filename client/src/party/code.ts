/** Reads a party's code as people type it, and its link as chat apps and mail pass it on. */

import { PARTY_CODE_LENGTH } from "../generated/wire";

const IN_LINK = new RegExp(`(?:^|/)p/([a-z0-9]{${PARTY_CODE_LENGTH}})(?![a-z0-9])`, "gi");
const WHOLE = new RegExp(`^[a-z0-9]{${PARTY_CODE_LENGTH}}$`, "i");
/** Spaces, punctuation, and the invisible marks that come with pasted text. */
const FILLER = /[\s\p{P}\p{Cf}]/gu;

/** The code in capitals, or undefined if the text holds none. Only the server knows if it is right. */
export function readCode(text: string): string | undefined {
  // NFKC turns the full-width letters of East Asian keyboards into plain ones.
  const plain = decode(text).normalize("NFKC");
  if (!plain.includes("/")) return WHOLE.exec(plain.replace(FILLER, ""))?.[0].toUpperCase();
  // The last match, since the site's own sub-path may look like a link.
  return [...plain.matchAll(IN_LINK)].at(-1)?.[1]?.toUpperCase();
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
