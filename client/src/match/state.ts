/** Questions about a state that hold for every game. */

import { BOT_SIDE, type Side, type State } from "../generated/wire";
import { deepEqual } from "../lib/deep-equal";

export function otherSide(side: Side): Side {
  return side ? 0 : 1;
}

/** The name of the state's game. Each game's state has it, but the shared type does not say so. */
export function gameNameOf(state: State): string {
  return (state as State & { game: string }).game;
}

export function isBot({ mode }: Pick<State, "mode">, side: Side | undefined): boolean {
  return mode === "bot" && side === BOT_SIDE;
}

export function isOnTwoDevices({ mode }: State): boolean {
  return mode === "friend" || mode === "paired";
}

/** Whether two people are in the match, and so may send each other doodles. */
export function hasReactions(state: State): boolean {
  return isOnTwoDevices(state) && state.status !== "waiting" && !state.unjoined;
}

/** Whether the round is over. In status `between`, another round may follow. */
export function hasEnded({ status }: State): boolean {
  return status === "between" || status === "over";
}

/** Whether one of `sides` is to move in a round under way. */
export function isTurnOf(sides: readonly Side[], { status, turn }: State): boolean {
  return status === "playing" && sides.includes(turn);
}

/** The side that the page calls "you". There is none when it plays both sides, or neither. */
export function ownSide(sides: readonly Side[]): Side | undefined {
  return sides.length === 1 ? sides[0] : undefined;
}

/** Whether this side's opponent has asked for a rematch. */
export function isRematchOffered({ rematch }: State, side: Side): boolean {
  return !!rematch?.[otherSide(side)];
}

/** Whether two states differ in nothing but the players' names, and a restarted clock. */
export function isSameInPlay(a: State, b: State): boolean {
  return deepEqual({ ...a, names: b.names, deadline: 0 }, { ...b, deadline: 0 });
}
