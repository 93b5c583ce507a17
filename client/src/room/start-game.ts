import { createRoom } from "../api/routes";
import type { Mode } from "../generated/wire";
import type { RoomOptions } from "../match/game-module";
import { navigate } from "../router";
import { playerName } from "../storage/player";
import { saveSeat } from "../storage/seats";

/** Make a room and go to it. */
export async function startGame(game: string, mode: Mode, options: RoomOptions): Promise<void> {
  const name = mode === "local" ? "" : playerName.value;
  const created = await createRoom({ game, mode, options, name });
  saveSeat({ ...created, side: 0 });
  navigate(`r/${created.room}`);
}
