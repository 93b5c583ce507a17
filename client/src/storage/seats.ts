/**
 * The seats that this browser holds. Each has its own key, so one tab's write cannot lose
 * another's.
 */

import type { Side } from "../generated/wire";
import { isPersisted, namesAfter, read, remove, write } from "./safe-storage";

/** Much longer than an idle room lasts, since play on another device may keep the room alive. */
const SEAT_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

export interface Seat {
  readonly room: string;
  readonly side: Side;
  readonly token: string;
  readonly invite?: string;
  /** When it was last used, in Unix ms. */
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

/** Store a seat, or update the stored one with these fields. */
export function saveSeat(seat: Omit<Seat, "at">): void {
  write(storageName(seat), { ...read(storageName(seat), isSeat), at: Date.now(), ...seat });
}

export function forgetSeat(seat: SeatKey): void {
  remove(storageName(seat));
}

export function forgetOldSeats(): void {
  for (const seat of seats()) if (Date.now() - seat.at > SEAT_LIFETIME_MS) forgetSeat(seat);
}

/** False if the seat could not be stored, and so will be lost when this tab is closed. */
export function isSeatPersisted(seat: SeatKey): boolean {
  return isPersisted(storageName(seat));
}
