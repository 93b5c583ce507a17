/** What a room in mode `solo` asks of its player, and the stars for doing it. */

import type { State } from "../generated/wire";
import type { Game } from "./game-module";

export interface Challenge {
  readonly name: string;
  /** A sentence on how to win. */
  readonly goal: string;
  /** The turns finished so far. */
  readonly turns: number;
  /** The try is lost once this many turns have not won it. */
  readonly limit?: number;
  /** The turns of a known solution. Without it there are no stars. */
  readonly par?: number;
}

export type SoloGame = Game & { challenge(state: State, map: unknown): Challenge };

export function hasSolo(game: Game): game is SoloGame {
  return "challenge" in game;
}

export const MOST_STARS = 3;
/** A win that is this many turns over par still earns two stars. */
export const TWO_STAR_MARGIN = 2;

/** The stars for a win in so many turns. */
export function starsFor(turns: number, par: number): number {
  if (turns <= par) return MOST_STARS;
  return turns <= par + TWO_STAR_MARGIN ? 2 : 1;
}
