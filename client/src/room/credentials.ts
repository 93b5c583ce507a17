/** Which token or invite a tab uses in a room: its link's, its history's, or a stored seat's. */

import { readEntry, writeEntry } from "../router";
import { seats } from "../storage/seats";

export interface Credentials {
  readonly token?: string;
  /** An invite that has not been used yet. */
  readonly invite?: string;
}

export function credentialsFor(room: string): Credentials {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [linkedToken, invite] = [fragment.get("seat"), fragment.get("invite")];
  const held = seats(room);
  if (linkedToken) return keepInHistory(linkedToken);
  if (invite) {
    const guest = held.find(({ side }) => side === 1);
    return guest ? keepInHistory(guest.token) : { invite };
  }
  return keepInHistory(readEntry<string>("token") ?? held[0]?.token);
}

/**
 * Remove the fragment from the address, and put the token in the tab's history entry. A reload then
 * finds the same seat, even if storage is blocked or the browser holds both seats.
 */
export function keepInHistory(token: string | undefined): Credentials {
  writeEntry({ token }, location.pathname + location.search);
  return { token };
}
