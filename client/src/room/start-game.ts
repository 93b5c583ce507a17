import { createRoom } from "../api/routes";
import type { Mode } from "../generated/wire";
import type { RoomOptions } from "../match/game-module";
import { currentVisit, navigate } from "../router";
import { saveSeat } from "../storage/seats";
import { withPlayerName } from "./player-name";

interface Navigation {
  /** The room takes this page's place in the history, so that Back skips the page. */
  readonly replace?: boolean;
}

/** Make a room, and go to it unless the player has gone elsewhere meanwhile. The seat is kept. */
export async function startGame(
  game: string,
  mode: Mode,
  options: RoomOptions,
  { replace }: Navigation = {},
): Promise<void> {
  const from = currentVisit.peek();
  const create = (name: string) => createRoom({ game, mode, options, name });
  const { room, token, invite } = await (mode === "local" ? create("") : withPlayerName(create));
  saveSeat({ room, side: 0, token, invite });
  if (currentVisit.peek() === from) navigate(`r/${room}`, { replace });
}
