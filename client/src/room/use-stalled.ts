import { useEffect, useState } from "preact/hooks";
import { getRoomChanges } from "../api/routes";
import type { RoomConnection } from "../connection/room-connection";
import { STALLED_MS, type State } from "../generated/wire";
import type { Match } from "../match/match";
import { ownSide } from "../match/state";
import { mayAbandon } from "./abandon";

/** Whether the player's friend has sat on their turn for so long that the game may be put away. */
export function useStalled({ id, seq }: RoomConnection, match: Match<State>): boolean {
  const state = match.state.value;
  const waits = state.status === "playing" && mayAbandon(state, ownSide(match.sides.value));
  const [stalledAt, setStalledAt] = useState<number>();
  useEffect(() => {
    if (!waits) return;
    let timeout: ReturnType<typeof setTimeout> | undefined;
    const wait = (idleMs = 0) => {
      timeout = setTimeout(setStalledAt, STALLED_MS - idleMs, seq);
    };
    // Only the server knows the age of a turn whose start this page did not see.
    if (match.steps.peek().at(-1)?.fresh) wait();
    else {
      getRoomChanges({ [id]: seq }).then(
        ({ rooms }) => wait(rooms[id]?.idle_ms),
        () => wait(),
      );
    }
    return () => clearTimeout(timeout);
  }, [waits, seq]);
  return waits && stalledAt === seq;
}
