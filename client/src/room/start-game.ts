import { ask, type MadeRoom } from "../api/http";
import type { Mode } from "../generated/wire";
import type { RoomOptions } from "../match/game-module";
import { navigate } from "../router";
import { playerName } from "../storage/player";
import { keepSeat } from "../storage/seats";

/** Make a room and go to it. */
export async function start(game: string, mode: Mode, options: RoomOptions): Promise<void> {
  const name = mode === "local" ? "" : playerName.value;
  const made = await ask<MadeRoom>("rooms", { game, mode, options, name });
  keepSeat({ ...made, side: 0 });
  navigate(`r/${made.room}`);
}
