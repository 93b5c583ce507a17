import { useEffect } from "preact/hooks";
import type { State } from "../generated/wire";
import { whenVisible } from "../lib/when-visible";
import type { RoomConnection } from "./room-connection";

/** Marks the room's latest position as seen, once it is `shown` in a tab that is visible. */
export function useSeen(room: RoomConnection, shown: State): void {
  const isLatest = shown === room.match.value?.state.value;
  const { seq } = room;
  useEffect(() => {
    if (isLatest) return whenVisible(() => room.markSeen(seq));
  }, [room, isLatest, seq]);
}
