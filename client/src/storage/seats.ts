/** The seats that this browser holds. Each has a key of its own, so tabs cannot overwrite others'. */

import type { Side } from "../generated/wire";
import { isPersisted, namesAfter, read, remove, write } from "./safe-storage";

/** Well past a room's life, in case it was kept going from another device. */
const SEAT_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

export interface Seat {
  readonly room: string;
  readonly side: Side;
  readonly token: string;
  readonly invite?: string;
  /** When it was last sat in, in Unix ms. */
  readonly at: number;
  readonly caption?: string;
  readonly over?: boolean;
}

type SeatKey = Pick<Seat, "room" | "side">;

function isSeat(value: unknown): value is Seat {
  const seat = value as Partial<Seat> | null | undefined;
  return (
    typeof seat?.room === "string" &&
    typeof seat.token === "string" &&
    typeof seat.at === "number" &&
    (seat.side === 0 || seat.side === 1)
  );
}

function storageName({ room, side }: SeatKey): string {
  return `seat/${room}/${side}`;
}

/** Every seat, or those in one room, the last used first. */
export function seats(room?: string): Seat[] {
  return namesAfter("seat/")
    .flatMap((key) => read(`seat/${key}`, isSeat) ?? [])
    .filter((seat) => room === undefined || seat.room === room)
    .sort((a, b) => b.at - a.at);
}

/** Keep a seat, or add to what is known of it. */
export function saveSeat(seat: Omit<Seat, "at">): void {
  write(storageName(seat), { ...read(storageName(seat), isSeat), at: Date.now(), ...seat });
}

export function forgetSeat(seat: SeatKey): void {
  remove(storageName(seat));
}

export function forgetOldSeats(): void {
  for (const seat of seats()) if (Date.now() - seat.at > SEAT_LIFETIME_MS) forgetSeat(seat);
}

/** False in a browser that will have forgotten the seat once this tab is closed. */
export function isSeatPersisted(seat: SeatKey): boolean {
  return isPersisted(storageName(seat));
}
