/** The last known position of each held room, so that the inbox is drawn without the network. */

import type { RoomPosition, State } from "../generated/wire";
import { deepEqual } from "../lib/deep-equal";
import { Collection } from "./collection";
import { seats, updateSeat } from "./seats";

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
  carrySeenForward(room, { seq, state });
  positionRecords.update(room, (stored) => {
    const knownSince = stored?.seq === seq ? stored.changedAt : Date.now();
    return { room, seq, state, changedAt: changedAt ?? knownSince };
  });
  positionRecords.trim(MOST_POSITIONS, (known) => known.changedAt);
}

/** A result that has been seen is not news again because of a new name or a withdrawn offer. */
function carrySeenForward(room: string, { seq, state }: RoomPosition): void {
  const known = knownPosition(room);
  if (!known || !isSameResult(known.state, state)) return;
  for (const seat of seats(room)) {
    if (seat.seenSeq === known.seq) updateSeat(seat, { seenSeq: seq });
  }
}

function isSameResult(a: State, b: State): boolean {
  const incidentals = { names: undefined, rematch: undefined };
  return a.status === "over" && deepEqual({ ...a, ...incidentals }, { ...b, ...incidentals });
}
