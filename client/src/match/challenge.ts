/** The stars for winning a room in mode `solo`. */

import type { Game } from "./game-module";

/** A game that has the mode `solo`. */
export type SoloGame = Game & Required<Pick<Game, "challenge">>;

export function hasSolo(game: Game): game is SoloGame {
  return !!game.challenge;
}

export const MOST_STARS = 3;
/** A win that is this many turns over par still earns two stars. */
export const TWO_STAR_MARGIN = 2;

/** The stars for a win in so many turns. */
export function starsFor(turns: number, par: number): number {
  if (turns <= par) return MOST_STARS;
  return turns <= par + TWO_STAR_MARGIN ? 2 : 1;
}
