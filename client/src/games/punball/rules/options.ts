/** The options of a new room, as the set-up page holds them. */

import type { MapFile, Mode, Timing } from "../../../generated/wire";
import type { RoomOptions } from "../../../match/game-module";
import { listed, m } from "../../../messages";
import { mapName, USUAL_MAP } from "../map-names";

export interface ChosenOptions {
  /** The id of one of the server's maps, or the player's own map. */
  readonly map?: string | MapFile;
  readonly timing?: Timing;
  readonly round?: number;
}

/** The options, with the server's defaults for those not chosen. */
export function withDefaults({ map = USUAL_MAP, timing = "classic", round = 1 }: ChosenOptions) {
  return { map, timing, round };
}

/** Whether a run against the bot with these options counts for the leaderboard. */
export function isRanked(options: ChosenOptions): boolean {
  const { map, timing, round } = withDefaults(options);
  return round === 1 && timing === "classic" && typeof map !== "object";
}

/** The starting round is for one game only. */
export function optionsToRemember({ map, timing }: ChosenOptions): RoomOptions {
  return { map, timing };
}

/** The server refuses a starting round except against the bot. */
export function optionsForMode(options: RoomOptions, mode: Mode): RoomOptions {
  return mode === "bot" ? options : { ...options, round: undefined };
}

/** How a match with the remembered options differs from the usual one: "Old Town, no timing". */
export function describeOptions(options: ChosenOptions, mode: Mode): string {
  const { map, timing } = withDefaults(options);
  const words = m.punballSetUp.summary;
  return listed([
    map !== USUAL_MAP && (typeof map === "string" ? mapName(map) : map.name),
    timing !== "classic" && words[timing](),
    mode === "bot" && !isRanked(options) && words.unranked(),
  ]);
}
