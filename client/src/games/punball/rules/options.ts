/** The options of a new room, as Home and the set-up page hold them. */

import {
  CUSTOM_MAP,
  type MapFile,
  type Mode,
  type PunballState,
  STRENGTHS,
  type Timing,
} from "../../../generated/wire";
import type { RoomOptions } from "../../../match/game-module";
import type { Match } from "../../../match/match";
import { listed, m } from "../../../messages";
import { isBattlefield, isSkirmishSheet, mapName, USUAL_MAP } from "../map-names";
import { nextSkirmish } from "../skirmish/rotation";
import { isStrength, type Strength, WEAKEST_FIRST } from "../skirmish/strengths";

export type Length = "skirmish" | "battle";

/** The id of one of the server's maps, or the player's own map. */
export type ChosenMap = string | MapFile;

/** Each length has its own map and its own bot, so going from one to the other forgets nothing. */
export interface ChosenOptions {
  readonly length?: Length;
  readonly timing?: Timing;
  /** A battle's map. */
  readonly map?: ChosenMap;
  /** The round at which a battle against the bot starts. */
  readonly round?: number;
  /** A skirmish's map. Without it, each skirmish is on the next sheet. */
  readonly sheet?: ChosenMap;
  readonly strength?: Strength;
}

/** The options, with the defaults for those not chosen. A battle's are the server's. */
export function withDefaults(options: ChosenOptions) {
  const { map = USUAL_MAP, timing = "classic", round = 1, sheet } = options;
  const length: Length = options.length === "skirmish" ? "skirmish" : "battle";
  const strength = isStrength(options.strength) ? options.strength : WEAKEST_FIRST[0];
  return { length, timing, map, round, sheet, strength };
}

/** The length that a map is played at. A puzzle counts as short, even without a turn limit. */
export function lengthOf(map: ChosenMap): Length {
  const short = typeof map === "string" ? isSkirmishSheet(map) : map.turn_limit || map.still;
  return short ? "skirmish" : "battle";
}

/** The options that choose this map. */
export function choosing(map: ChosenMap): ChosenOptions {
  const length = lengthOf(map);
  return length === "skirmish" ? { length, sheet: map } : { length, map };
}

/** Whether the chosen map is a puzzle, which can only be played alone. */
export function isSolo({ length, sheet }: ChosenOptions): boolean {
  return length === "skirmish" && typeof sheet === "object" && !!sheet.still;
}

/** Whether a run against the bot with these options counts for the leaderboard. */
export function isRanked(options: ChosenOptions): boolean {
  const { length, map, timing, round } = withDefaults(options);
  const onBattlefield = length === "battle" && typeof map === "string" && isBattlefield(map);
  return onBattlefield && round === 1 && timing === "classic";
}

/** The starting round is for one game only, and Home's buttons cannot start a puzzle. */
export function optionsToRemember(options: ChosenOptions): RoomOptions {
  const { length, timing, map, sheet, strength } = options;
  const isPuzzle = typeof sheet === "object" && sheet.still;
  return { length, timing, map, sheet: isPuzzle ? undefined : sheet, strength };
}

/** Home shows these two choices itself, so going back to the usual game leaves them. */
export function usualOptions({ length, strength }: ChosenOptions): RoomOptions {
  return { length, strength };
}

/** The options as the server takes them. It refuses a round except against the bot. */
export function optionsForMode(options: ChosenOptions, mode: Mode): RoomOptions {
  const { length, sheet, strength } = withDefaults(options);
  const [map, round] =
    length === "skirmish"
      ? [sheet ?? nextSkirmish(), STRENGTHS[strength]]
      : [options.map, options.round];
  return { map, timing: options.timing, round: mode === "bot" ? round : undefined };
}

/** What a button starts, unless that is the usual battle: "Old Town, no timing". */
export function describeOptions(options: ChosenOptions, mode: Mode): string {
  const { length, map, sheet, timing } = withDefaults(options);
  const words = m.punball.summary;
  const nameOf = (map: ChosenMap) => (typeof map === "string" ? mapName(map) : map.name);
  const timed = timing !== "classic" && words[timing]();
  if (length === "skirmish") {
    const place = sheet
      ? words.always({ map: nameOf(sheet) })
      : words.skirmish({ map: nameOf(nextSkirmish()) });
    return listed([place, timed]);
  }
  const unranked = mode === "bot" && !isRanked(options) && words.unranked();
  return listed([map !== USUAL_MAP && nameOf(map), timed, unranked]);
}

/** A player's own map is not in the state, so it is sent again. */
export function optionsOf({ state, map }: Match<PunballState>): RoomOptions {
  const { options } = state.value;
  return { map: options.map === CUSTOM_MAP ? map : options.map, timing: options.timing };
}
