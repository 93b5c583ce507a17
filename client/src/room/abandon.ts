/** Putting a game away: the action `abandon`, which ends it with no winner. */

import type { Side, State } from "../generated/wire";
import { randomId } from "../lib/ids";
import { saveAction, waitingActions } from "../storage/actions";
import type { SeatKey } from "../storage/seats";

/** Whether `side` may abandon, now if no guest has come, or else once the game has stalled. */
export function mayAbandon({ mode, status, turn, options }: State, side: Side | undefined) {
  if (mode !== "friend" || side === undefined) return false;
  return status === "waiting" || (status === "playing" && !options.clock && turn !== side);
}

/** Leaves the action to the courier, for a room that is not open. `seq` is its last known one. */
export function abandonLater(seat: SeatKey, seq: number): void {
  const waiting = waitingActions(seat);
  const order = (waiting.at(-1)?.order ?? 0) + 1;
  saveAction(seat, {
    id: randomId(8),
    seq,
    action: { do: "abandon" },
    order,
    ahead: waiting.length,
  });
}
