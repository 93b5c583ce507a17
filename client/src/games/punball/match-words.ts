/** The sentences that describe a match of Punball as a whole. */

import { type PunballState, QUIET_TURNS } from "../../generated/wire";
import type { OwnReason } from "../../match/game-module";
import { m } from "../../messages";
import { isBattlefield, isSkirmishSheet, mapName } from "./map-names";
import { isSkirmish, leadOf, turnsLeft } from "./rules/limit";
import { strengthAt, strengthName } from "./skirmish/strengths";

/** With this many turns left in a quiet round, the caption counts down to its end. */
const QUIET_WARNING = 15;

export function caption(state: PunballState): string {
  const { mode, round, run, options, quiet, status } = state;
  const words = m.punball.caption;
  const map = mapName(options.map, mode === "solo" ? m.punball.mapKind.mission() : undefined);
  const left = turnsLeft(state);
  if (status === "playing") {
    // The rules count both sides' turns, and a player counts their own.
    const turns = Math.ceil((QUIET_TURNS - quiet) / (mode === "solo" ? 1 : 2));
    if (turns <= QUIET_WARNING && turns < (left ?? Infinity)) return words.turnsLeft({ turns });
    if (left) return words.turnsLeftOn({ turns: words.turnsLeft({ turns: left }), map });
  }
  if (mode !== "bot") return map;
  if (!isSkirmish(state)) return run ? words.round({ round }) : words.practiceRound({ round });
  const strength = strengthAt(options.round);
  return strength ? words.against({ map, bot: strengthName(strength) }) : map;
}

/** Only the game's own maps have a known length. */
export function describeMatch({ options, turn_limit }: PunballState): string {
  const [map, { length }] = [mapName(options.map), m.punball];
  if (isBattlefield(options.map)) return length.on({ length: length.battle(), map });
  if (isSkirmishSheet(options.map)) return length.on({ length: length.skirmish(), map });
  return turn_limit ? length.limited({ turns: Math.ceil(turn_limit / 2) }) : length.unlimited();
}

export function explain(reason: OwnReason<PunballState>, loser: string, state: PunballState) {
  const words = m.punball.end;
  if (reason === "base" || reason === "army") return words[reason]({ loser });
  if (state.mode === "solo") return words.outOfTurns();
  if (reason === "quiet") return words.quiet({ turns: QUIET_TURNS / 2 });
  const lead = leadOf(state);
  return lead ? words.length[lead.by]({ loser }) : words.length.level();
}
