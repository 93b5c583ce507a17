/** Putting a game away: the action `abandon`, which ends it with no winner. */

import type { Side, State } from "../generated/wire";

/** Whether `side` may abandon, now if no guest has come, or else once the game has stalled. */
export function mayAbandon({ mode, status, turn, options }: State, side: Side | undefined) {
  if (mode !== "friend" || side === undefined) return false;
  return status === "waiting" || (status === "playing" && !options.clock && turn !== side);
}
