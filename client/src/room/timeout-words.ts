/** What the room says about turns that ran out. */

import type { Side, State } from "../generated/wire";
import { isLastChance, timedOutSide } from "../match/clock";
import type { Step } from "../match/match";
import { shownNames } from "../match/names";
import { isTurnOf } from "../match/state";
import { turnsOf } from "../match/turns";
import { m } from "../messages";
import { naming, plain, type Sentence } from "./words";

/** That the player must move in time or lose, or else that the last turn ran out. */
export function timeoutNotice(
  state: State,
  steps: readonly Step<State>[],
  sides: readonly Side[],
): Sentence | undefined {
  if (state.deadline === undefined) return undefined;
  const words = m.room.timeout;
  if (isTurnOf(sides, state) && isLastChance(state)) {
    return plain(hasTimedOut(state.turn, state, steps) ? words.missedOne() : words.lastChance());
  }
  const last = turnsOf(steps).at(-1)?.last;
  const side = timedOutSide(last);
  if (!last || side === undefined) return undefined;
  if (!sides.includes(side)) return naming(m.room.ending.time, shownNames(state)[side]);
  return plain(last.events.length > 1 ? words.playedForYou() : words.yours());
}

/** The rule by which a match was lost on time. Undefined for any other ending. */
export function lossOnTimeRule(state: State, steps: readonly Step<State>[]): string | undefined {
  if (state.result?.reason !== "time") return undefined;
  const losing = steps.findLastIndex((step) => timedOutSide(step) !== undefined);
  const loser = timedOutSide(steps[losing]) ?? state.turn;
  const twice = hasTimedOut(loser, state, steps.slice(0, Math.max(losing, 0)));
  return twice ? m.room.timeout.lostTwice() : m.room.timeout.lostAtOnce();
}

/** For a side that is on its last chance. Only in a paired room can it be there without a timeout. */
function hasTimedOut(side: Side, { mode }: State, steps: readonly Step<State>[]): boolean {
  return mode !== "paired" || steps.some((step) => timedOutSide(step) === side);
}
