import { useEffect, useMemo } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import { expectUpdate, hasInputSince, useUpdates } from "../connection/updates";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { isOnTwoDevices, isTurnOf } from "../match/state";
import { turnsOf } from "../match/turns";

/**
 * Lets the tab take up new code between turns. `shown` is the state on the screen, or undefined
 * while the screen holds something that a reload would lose.
 */
export function useRoomUpdates(
  room: RoomConnection,
  match: Match<State>,
  shown: State | undefined,
): void {
  const status = room.status.value;
  useEffect(() => {
    if (status === "reconnecting") return expectUpdate;
  }, [status]);

  const shownAt = useMemo(() => performance.now(), [shown]);
  useUpdates(() => {
    const state = match.state.peek();
    if (status !== "live" || shown !== state || match.waiting.peek().length) return false;
    if (state.status !== "playing") return true;
    const isBegun = match.aiming.peek() || turnsOf(match.steps.peek()).at(-1)?.side === state.turn;
    if (isBegun || !match.hasHistory.peek()) return false;
    if (!isTurnOf(match.sides.peek(), state)) return true;
    // Against the bot or on one screen there is no wait for another's turn, so the moment is before
    // the player's first touch of their own.
    return !isOnTwoDevices(state) && !hasInputSince(shownAt);
  });
}
