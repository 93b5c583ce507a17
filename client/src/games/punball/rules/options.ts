/** The options of a new room, as the set-up page holds them. */

import type { MapFile, Mode, Timing } from "../../../generated/wire";
import type { RoomOptions } from "../../../match/game-module";

export interface ChosenOptions {
  /** The id of one of the server's maps, or the player's own map. */
  readonly map?: string | MapFile;
  readonly timing?: Timing;
  readonly round?: number;
}

/** The options, with the server's defaults for those not chosen. Its default map is its first. */
export function withDefaults({ map, timing = "classic", round = 1 }: ChosenOptions) {
  return { map, timing, round };
}

/** Whether a run against the bot with these options counts for the leaderboard. */
export function isRanked(options: ChosenOptions): boolean {
  const { map, timing, round } = withDefaults(options);
  return round === 1 && timing === "classic" && typeof map !== "object";
}

/** The starting round and a player's own map are for one game only. */
export function optionsToRemember({ map, timing }: ChosenOptions): RoomOptions {
  return { map: typeof map === "string" ? map : undefined, timing };
}

/** The server refuses a starting round except against the bot. */
export function optionsForMode(options: RoomOptions, mode: Mode): RoomOptions {
  return mode === "bot" ? options : { ...options, round: undefined };
}
