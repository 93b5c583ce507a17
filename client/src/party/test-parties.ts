/** Parties for tests. */

import type { Party, PartyMatch } from "../generated/wire";

/** Its entrants are the letters of `ids`, best first. */
export function party(ids: string, fields: Partial<Party> = {}): Party {
  const entrants = [...ids].map((id) => ({ id, name: id, points: 0, games: 0 }));
  const usual = { status: "playing", game: "punball", minutes: 15, made_up_names: false } as const;
  return { ...usual, now: 1000, ends_at: 61_000, entrants, matches: [], ...fields };
}

/** A room is named after its two entrants. */
export function match(room: string, fields: Partial<PartyMatch> = {}): PartyMatch {
  return { room, entrants: [room.charAt(0), room.charAt(1)], ...fields };
}
