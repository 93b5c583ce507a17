import { type MapFile, type Mode, STRENGTHS } from "../../../generated/wire";
import { startGame } from "../../../room/start-game";
import { lastOptions } from "../../../storage/player";

/** Starts a room on this map, with the timing that the player last chose. `id` names a shared map. */
export function playMap(map: MapFile, mode: Mode, id?: string): Promise<void> {
  // With a limit there is one round only, so the bot does not begin at its weakest.
  const round = mode === "bot" && map.turn_limit ? STRENGTHS.regular : undefined;
  const timing = lastOptions.value.punball?.timing;
  return startGame("punball", mode, { map: id ?? map, timing, round });
}
