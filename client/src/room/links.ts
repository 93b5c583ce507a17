/**
 * Reads a room's link as chat apps and mail pass it on: in capitals, followed by punctuation or a
 * tracking query, or with its `#`, `=` and `&` percent-encoded.
 */

import { LONGEST_TOKEN } from "../generated/wire";

/** Room ids are in lower case, so capitals can be undone. */
const ROOM_ADDRESS = /^r\/([a-z0-9]{20})(?![a-z0-9])(.*)$/i;
/** What the server and this page make for tokens and invites. Another client's token may differ. */
const USUAL_SECRET = /^[0-9a-f]{32}/i;
const FIELD_START = "(?:[#?&]|%23|%26)";
const EQUALS = "(?:=|%3D)";

export interface LinkSecrets {
  /** What the link's `seat` may be, likeliest first. Only the server can tell. */
  readonly tokens: readonly string[];
  readonly invite?: string;
}

/** An address, relative to the site's root, as it was before it was passed on. */
export function mendAddress(address: string): string {
  const [, id, rest = ""] = ROOM_ADDRESS.exec(address) ?? [];
  if (!id) return address;
  const fields = ["seat", "invite"].flatMap((name) => {
    const value = fieldOf(rest, name);
    return value ? `${name}=${value}` : [];
  });
  return `r/${id.toLowerCase()}${fields.length ? "#" : ""}${fields.join("&")}`;
}

export function readSecrets(fragment: string): LinkSecrets {
  const [seat, invite] = ["seat", "invite"].map((name) => decode(fieldOf(fragment, name)));
  const tokens = seat ? [mendSecret(seat), seat].map((each) => each.slice(0, LONGEST_TOKEN)) : [];
  // A host who took a cut-off invite from a private link would pass it on without knowing.
  const usable = invite && (!seat || USUAL_SECRET.test(invite));
  return { tokens: [...new Set(tokens)], invite: usable ? mendSecret(invite) : undefined };
}

function fieldOf(text: string, name: string): string {
  return new RegExp(`${FIELD_START}${name}${EQUALS}([^#?&]*)`, "i").exec(text)?.[1] ?? "";
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function mendSecret(text: string): string {
  return USUAL_SECRET.exec(text)?.[0].toLowerCase() ?? (text.replace(/\W+$/, "") || text);
}
