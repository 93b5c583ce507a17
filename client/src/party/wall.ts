/** Which matches the big screen shows in miniature, and in what grid. */

import type { Party, PartyMatch } from "../generated/wire";
import { topMatches } from "./standings";

/** How long a finished match stays, so that its result is seen. */
const RESULT_MS = 3000;

export interface Tile {
  readonly match: PartyMatch;
  /** The party's time when the match was first seen to have ended. */
  readonly endedAt?: number;
}

/** Columns and rows for this many matches. More than ten would be too small to follow. */
export function gridFor(matches: number): readonly [number, number] {
  return matches <= 3 ? [Math.max(2, matches), 1] : [matches <= 8 ? 4 : 5, 2];
}

/**
 * A match keeps its position among the `shown`, so that a picture does not jump while people watch
 * it. Gaps go to the best placed.
 */
export function nextTiles(party: Party, shown: readonly Tile[], most: number): Tile[] {
  const underWay = topMatches(party);
  const waiting = underWay
    .filter(({ room }) => !shown.some(({ match }) => match.room === room))
    .map((match) => ({ match }));
  const kept = shown.flatMap<Tile>(({ match, endedAt = party.now }) => {
    if (underWay.some(({ room }) => room === match.room)) return { match };
    return party.now - endedAt < RESULT_MS ? { match, endedAt } : (waiting.shift() ?? []);
  });
  return [...kept, ...waiting].slice(0, most);
}
