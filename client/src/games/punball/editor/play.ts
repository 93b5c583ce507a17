/** Playing a map from the editor, or from its shared page. */

import { type MapFile, type Mode, STRENGTHS } from "../../../generated/wire";
import { startGame } from "../../../room/start-game";
import { lastOptions } from "../../../storage/player";
import { heldSeat, type SeatKey, seats, updateSeat } from "../../../storage/seats";
import { withDefaults } from "../rules/options";
import type { Strength } from "../skirmish/strengths";

/** The timing and the bot's strength that the player last chose. Reads a signal. */
export function usualChoices() {
  return withDefaults(lastOptions.value.punball ?? {});
}

export function chooseStrength(strength: Strength): void {
  lastOptions.value = { ...lastOptions.value, punball: { ...lastOptions.value.punball, strength } };
}

/** Starts a room on this map, with the player's usual choices. `id` names a shared map. */
export function playMap(map: MapFile, mode: Mode, id?: string): Promise<void> {
  const { timing, strength } = usualChoices();
  // Without a turn limit, the bot is played in a run, which begins at its first round.
  const round = mode === "bot" && map.turn_limit ? STRENGTHS[strength] : undefined;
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
