/** Playing a map from the editor, or from its shared page. */

import { type MapFile, type Mode, STRENGTHS } from "../../../generated/wire";
import { startGame } from "../../../room/start-game";
import { lastOptions } from "../../../storage/player";
import { heldSeat, type SeatKey, seats, updateSeat } from "../../../storage/seats";

/** Starts a room on this map, with the timing that the player last chose. `id` names a shared map. */
export function playMap(map: MapFile, mode: Mode, id?: string): Promise<void> {
  // With a limit there is one round only, so the bot does not begin at its weakest.
  const round = mode === "bot" && map.turn_limit ? STRENGTHS.regular : undefined;
  const timing = lastOptions.value.punball?.timing;
  return startGame("punball", mode, { map: id ?? map, timing, round });
}

let lastTrial: SeatKey | undefined;

/** Against the bot, or alone if the map is a puzzle. */
export async function startTrial(map: MapFile): Promise<void> {
  await playMap(map, map.still ? "solo" : "bot");
  [lastTrial] = seats();
}

/** Hides the last trial from the home page, where a map's many trials would bury real games. */
export function putTrialAway(): void {
  const seat = lastTrial && heldSeat(lastTrial);
  if (seat) updateSeat(seat, { dismissedSeq: seat.seenSeq ?? 0 });
}
