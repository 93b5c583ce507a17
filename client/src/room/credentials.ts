/** Which seat a tab takes in a room, from its link, its own past and the browser's memory. */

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
  return keepInHistory(history.state?.token ?? held[0]?.token);
}

/**
 * Take the fragment out of the address. The tab's history keeps the token, so that a reload finds
 * the same seat even where storage is blocked, or the browser holds both.
 */
export function keepInHistory(token: string | undefined): Credentials {
  history.replaceState({ token }, "", location.pathname + location.search);
  return { token };
}
