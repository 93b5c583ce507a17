/** The best result at each mission. */

import { starsFor } from "../../../match/challenge";
import { Collection } from "../../../storage/collection";

/** Far more than the book has. Beyond it, the record with the fewest stars is dropped. */
export const MOST_MISSIONS = 500;

export interface Best {
  readonly turns: number;
  /** Kept beside the turns, so that Home can count stars without asking the server for each par. */
  readonly stars: number;
}

function isBest(value: unknown): value is Best {
  const { turns, stars } = (value ?? {}) as Partial<Best>;
  return Number.isInteger(turns) && [1, 2, 3].includes(stars ?? 0);
}

export const bests = new Collection("mission", isBest);

/** A worse result takes nothing away, even if the mission's par has changed. */
export function noteWin(id: string, turns: number, par: number): void {
  const stars = starsFor(turns, par);
  bests.update(id, (best = { turns, stars }) => ({
    turns: Math.min(best.turns, turns),
    stars: Math.max(best.stars, stars),
  }));
  bests.trim(MOST_MISSIONS, (best) => best.stars);
}

/** Reads a signal. */
export function starsOf(id: string): number {
  return bests.get(id)?.stars ?? 0;
}

/** Reads a signal. */
export function starsEarned(): number {
  return bests.all().reduce((sum, { stars }) => sum + stars, 0);
}
