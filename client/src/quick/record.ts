/** The browser's one search for a stranger, as it is stored for every tab. */

import type { Side } from "../generated/wire";
import { Collection } from "../storage/collection";

/** A place in the queue. It is used once: a ticket that was handed back is never asked with again. */
export interface Ticket {
  readonly game: string;
  readonly token: string;
  /** When the server last had it, in Unix ms by the device's clock. Absent if it was never sent. */
  readonly askedAt?: number;
}

export interface Found {
  readonly game: string;
  readonly room: string;
  readonly side: Side;
  /** Why the match is not opened unasked: the search had been stopped, or the news is old. */
  readonly late?: "cancelled" | "away";
}

export interface Search {
  /** Present while the player wants a match. */
  readonly ticket?: Ticket;
  /** A ticket that is being handed back. `ticket` is not sent until the server has answered. */
  readonly leaving?: Ticket;
  /** A match whose seat is stored, and which has yet to be opened. */
  readonly found?: Found;
  /** The one tab that talks to the server, and opens the match. */
  readonly tab?: string;
  /** When the search was last known to be running, or the match was found. As `askedAt`. */
  readonly at: number;
}

export const SEARCH_KEY = "current";

function isSearch(value: unknown): value is Search {
  const { ticket, leaving, found, at } = (value ?? {}) as Partial<Search>;
  const texts = [ticket, leaving].flatMap((each) => (each ? [each.game, each.token] : []));
  if (found) texts.push(found.game, found.room);
  return typeof at === "number" && texts.every((text) => typeof text === "string");
}

export const searchRecords = new Collection("search", isSearch);

/** Reads a signal. */
export function currentSearch(): Search | undefined {
  return searchRecords.get(SEARCH_KEY);
}
