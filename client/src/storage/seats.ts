/**
 * The seats that this browser holds. A seat is stored only once the server has given it, and is
 * forgotten only when the server says that it is gone. So there are at most two for each room that
 * the server keeps, of about 200 bytes each.
 */

import type { Side } from "../generated/wire";
import { Collection } from "./collection";

export interface Seat {
  readonly room: string;
  readonly side: Side;
  readonly token: string;
  /** The room's invite: the host's to give, or the one by which the guest came. */
  readonly invite?: string;
  /** When it was last opened, in Unix ms by the device's clock. It only puts seats in order. */
  readonly at: number;
  /** The newest position that the player has had on the screen. */
  readonly seenSeq?: number;
  /** The position at which the player hid the seat from the inbox. */
  readonly dismissedSeq?: number;
  /** The player has turned on turn notices for it in this browser. */
  readonly notices?: boolean;
  /** Only the first release writes these two: the room's name on the home page, and its end. */
  readonly caption?: string;
  readonly over?: boolean;
}

export type SeatKey = Pick<Seat, "room" | "side">;

function isSeat(value: unknown): value is Seat {
  const seat = value as Partial<Seat> | null | undefined;
  return (
    typeof seat?.room === "string" &&
    typeof seat.token === "string" &&
    typeof seat.at === "number" &&
    (seat.side === 0 || seat.side === 1)
  );
}

export const seatRecords = new Collection("seat", isSeat);

function keyOf({ room, side }: SeatKey): string {
  return `${room}/${side}`;
}

/** Every seat, or those in one room, the last opened first. Reads a signal. */
export function seats(room?: string): Seat[] {
  return seatRecords
    .all()
    .filter((seat) => room === undefined || seat.room === room)
    .sort((a, b) => b.at - a.at);
}

/** Reads a signal. */
export function heldSeat(key: SeatKey): Seat | undefined {
  return seatRecords.get(keyOf(key));
}

/** Store a seat that the server has given or accepted, and note that it has just been opened. */
export function saveSeat(seat: Pick<Seat, "room" | "side" | "token" | "invite">): void {
  seatRecords.update(keyOf(seat), (stored) => {
    const invite = stored?.invite ?? seat.invite;
    return { ...stored, ...seat, ...(invite && { invite }), at: Date.now() };
  });
}

/** Does nothing if the seat is not held. */
export function updateSeat(
  key: SeatKey,
  fields: Pick<Seat, "seenSeq" | "dismissedSeq" | "notices" | "over">,
): void {
  seatRecords.update(keyOf(key), (stored) => stored && { ...stored, ...fields });
}

/** False if the seat could not be stored, and so will be lost when this tab is closed. */
export function isSeatPersisted(key: SeatKey): boolean {
  return seatRecords.isPersisted(keyOf(key));
}
