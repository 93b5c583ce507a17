/** Every game that the page can show. */

import type { State } from "../generated/wire";
import type { GameModule } from "../match/game-module";
import paperballs from "./paperballs";
import punball from "./punball";

export type Game = GameModule<State>;

/** A room's state always goes to the game that it names, which the types cannot say. */
export const GAMES = new Map(
  Object.entries({ punball, paperballs }) as unknown as [string, Game][],
);

export function gameOf(state: State): Game | undefined {
  return GAMES.get((state as State & { game: string }).game);
}
