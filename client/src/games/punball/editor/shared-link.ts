/** A shared map's id, and the address of its page. */

import { SHARED_PREFIX } from "../../../generated/wire";

export function sharedPath(id: string): string {
  return `m/${id.slice(SHARED_PREFIX.length)}`;
}

/**
 * The id in the last part of a link, as chat apps and mail pass it on: in capitals, or with
 * punctuation, a tracking query or more words stuck to its end.
 */
export function sharedIdIn(part: string): string {
  return SHARED_PREFIX + (/^[a-z0-9]*/.exec(part.toLowerCase())?.[0] ?? "");
}
