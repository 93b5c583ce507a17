import { type MadeRoom, request } from "../api/http";
import type { Mode } from "../generated/wire";
import type { RoomOptions } from "../match/game-module";
import { navigate } from "../router";
import { playerName } from "../storage/player";
import { saveSeat } from "../storage/seats";

/** Make a room and go to it. */
export async function startGame(game: string, mode: Mode, options: RoomOptions): Promise<void> {
  const name = mode === "local" ? "" : playerName.value;
  const made = await request<MadeRoom>("rooms", { game, mode, options, name });
  saveSeat({ ...made, side: 0 });
  navigate(`r/${made.room}`);
}
