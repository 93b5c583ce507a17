import type { Mode } from "../generated/wire";
import type { Game, RoomOptions } from "../match/game-module";
import { startGame } from "../room/start-game";

/** The modes that every game has. */
export type Way = Exclude<Mode, "solo" | "paired">;

/** The ways to play, in the order in which they are offered. */
export const MODES: readonly Way[] = ["bot", "local", "friend"];

/** Start a match with options as the game's own controls hold them. */
export async function startChosen(
  name: string,
  game: Game,
  mode: Mode,
  chosen: RoomOptions,
  clock?: number,
): Promise<void> {
  const options = game.optionsForMode?.(chosen, mode) ?? chosen;
  await startGame(name, mode, { ...options, clock });
  game.onStarted?.(options);
}
