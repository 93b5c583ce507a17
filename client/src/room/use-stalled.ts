import { useEffect, useRef, useState } from "preact/hooks";
import { getRoomChanges } from "../api/routes";
import type { RoomConnection } from "../connection/room-connection";
import { STALLED_MS, type State } from "../generated/wire";
import type { Match } from "../match/match";
import { ownSide } from "../match/state";
import { mayAbandon } from "./abandon";

/** Whether the player's friend has sat on their turn for so long that the game may be put away. */
export function useStalled({ id, seq, status }: RoomConnection, match: Match<State>): boolean {
  const state = match.state.value;
  const waits = state.status === "playing" && mayAbandon(state, ownSide(match.sides.value));
  const [stalledAt, setStalledAt] = useState<number>();
  const timedSeq = useRef<number>(undefined);
  // A timer may stand still while the device sleeps, so each return to the server starts afresh.
  const live = status.value === "live";
  useEffect(() => {
    if (!waits || !live) return;
    // Only the server knows the age of a turn that this page has not watched from its start.
    const justBegun = timedSeq.current !== seq && match.steps.peek().at(-1)?.fresh;
    timedSeq.current = seq;
    let timeout: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const wait = (idleMs = 0) => {
      if (wanted) timeout = setTimeout(setStalledAt, STALLED_MS - idleMs, seq);
    };
    if (justBegun) wait();
    else {
      getRoomChanges({ [id]: seq }).then(
        ({ rooms }) => wait(rooms[id]?.idle_ms),
        () => wait(),
      );
    }
    return () => {
      wanted = false;
      clearTimeout(timeout);
    };
  }, [waits, seq, live]);
  return waits && stalledAt === seq;
}
