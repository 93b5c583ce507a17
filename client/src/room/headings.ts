/** What the banner's heading says: of the live match, of a turn shown again, or of a replay. */

import type { Side, State } from "../generated/wire";
import { shownNames } from "../match/names";
import type { Turn } from "../match/turns";
import { m } from "../messages";
import { headline, naming, plain, type Sentence } from "./words";

export interface Heading extends Sentence {
  /** The side in whose colour it is shaded. */
  readonly side: Side | undefined;
}

export function liveHeading(state: State, sides: readonly Side[], isInvited: boolean): Heading {
  if (isInvited && state.status === "waiting") {
    return { ...plain(m.room.headline.invited()), side: undefined };
  }
  const side = state.status === "playing" ? state.turn : state.result?.winner;
  return { ...headline(state, sides), side };
}

export function recapHeading(
  turn: Turn<State>,
  turns: readonly Turn<State>[],
  now: State,
): Heading {
  const { number, side } = turn;
  const playedSince = turns.some((later) => later.side === side && later.number > number);
  if (playedSince) return numberedHeading(number, turns);
  return { ...naming(m.room.headline.lastTurn, shownNames(now)[side]), side };
}

export function numberedHeading(number: number, turns: readonly Turn<State>[]): Heading {
  const text = m.room.headline.turnNumber({ number, total: turns.length });
  return { ...plain(text), side: turns[number - 1]?.side };
}
