/** The last known position of each held room, so that the inbox is drawn without the network. */

import type { RoomPosition } from "../generated/wire";
import { Collection } from "./collection";

/** Beyond this many, the position that changed longest ago is dropped. It can be fetched again. */
export const MOST_POSITIONS = 60;

export interface KnownPosition extends RoomPosition {
  readonly room: string;
  /** When the room reached it, in Unix ms by the device's clock. */
  readonly changedAt: number;
}

function isKnownPosition(value: unknown): value is KnownPosition {
  const known = value as Partial<KnownPosition> | null | undefined;
  return (
    typeof known?.room === "string" &&
    typeof known.seq === "number" &&
    typeof known.changedAt === "number" &&
    Array.isArray(known.state?.names)
  );
}

export const positionRecords = new Collection("position", isKnownPosition);

/** Reads a signal. */
export function knownPosition(room: string): KnownPosition | undefined {
  return positionRecords.get(room);
}

/** Without `changedAt`, a position that is new is taken to have been reached just now. */
export function savePosition(room: string, { seq, state }: RoomPosition, changedAt?: number): void {
  positionRecords.update(room, (stored) => {
    const knownSince = stored?.seq === seq ? stored.changedAt : Date.now();
    return { room, seq, state, changedAt: changedAt ?? knownSince };
  });
  positionRecords.trim(MOST_POSITIONS, (known) => known.changedAt);
}
