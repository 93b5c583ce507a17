import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "../api/http";
import { getRoomChanges } from "../api/routes";
import type { RoomPosition } from "../generated/wire";
import { repeat } from "../lib/repeat";
import { retryPauseMs } from "./pace";

/** Follows several rooms with one request every `pollMs`, and no socket. */
export function usePositions(
  rooms: readonly string[],
  pollMs: number,
): ReadonlyMap<string, RoomPosition> {
  const [positions, setPositions] = useState<ReadonlyMap<string, RoomPosition>>(new Map());
  const latest = useRef({ rooms, positions });
  latest.current = { rooms, positions };
  useEffect(() => {
    let failures = 0;
    return repeat(async () => {
      const { rooms, positions } = latest.current;
      if (document.hidden || !rooms.length) return pollMs / 4;
      try {
        const seqs = rooms.map((room) => [room, positions.get(room)?.seq ?? -1]);
        const changes = await getRoomChanges(Object.fromEntries(seqs));
        const current = new Map([...positions].filter(([room]) => rooms.includes(room)));
        for (const [room, { seq, state }] of Object.entries(changes.rooms)) {
          if (state) current.set(room, { seq, state });
        }
        setPositions(current);
        failures = 0;
        return pollMs;
      } catch (error) {
        return retryPauseMs(++failures, (error as ApiError).status);
      }
    }).stop;
  }, [pollMs]);
  return positions;
}
