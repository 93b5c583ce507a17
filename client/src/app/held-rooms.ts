/** The rooms whose seats this browser holds, each with its newest known position. */

import { batch, signal } from "@preact/signals";
import { getRoomChanges } from "../api/routes";
import type { RoomStatus } from "../generated/wire";
import { serverClock } from "../lib/server-clock";
import { undeliveredActions, waitingActions } from "../storage/actions";
import { forgetRoom } from "../storage/forget";
import {
  type KnownPosition,
  knownPosition,
  MOST_POSITIONS,
  savePosition,
} from "../storage/positions";
import { seats, updateSeat } from "../storage/seats";
import type { HeldRoom } from "./inbox-entries";

/** The `seq` of a room whose position is not known. */
export const NO_SEQ = -1;

/** A room's age is corrected only if it is this far out, so that a poll seldom writes anything. */
const DRIFT_MS = 20_000;

/** What the server has said since the page was loaded. Storage keeps only the newest of these. */
const polled = signal<ReadonlyMap<string, KnownPosition>>(new Map());

function positionOf(room: string): KnownPosition | undefined {
  return knownPosition(room) ?? polled.value.get(room);
}

/** One for each room, under the seat that opening the room takes. Reads signals. */
export function heldRooms(): HeldRoom[] {
  const lastOpened = new Map(
    seats()
      .toReversed()
      .map((seat) => [seat.room, seat]),
  );
  return [...lastOpened.values()].map((seat) => ({
    seat,
    position: positionOf(seat.room),
    waiting: waitingActions(seat).map(({ action }) => action),
    undelivered: undeliveredActions(seat).length > 0,
  }));
}

/** Whether the server has answered for this room since the page was loaded. Reads a signal. */
export function isConfirmed(room: string): boolean {
  return polled.value.has(room);
}

/** Ask the server what has changed in these rooms, at most `MOST_ROOMS_POLLED` of them. */
export async function refreshRooms(rooms: readonly string[]): Promise<void> {
  const before = new Map(rooms.map((room) => [room, positionOf(room)]));
  const seqs = [...before].map(([room, known]) => [room, known?.seq ?? NO_SEQ]);
  const askedAt = performance.now();
  const answer = await getRoomChanges(Object.fromEntries(seqs));
  // A node of the first release sends no time.
  if (answer.now) serverClock.note(answer.now, askedAt);

  const positions = new Map(polled.peek());
  const news: KnownPosition[] = [];
  for (const [room, status] of Object.entries(answer.rooms)) {
    const known = positionOf(room);
    // Another tab, or the courier, may have stored a later position while the answer was coming.
    const overtaken = known && known.seq !== before.get(room)?.seq && known.seq > status.seq;
    const latest = overtaken ? known : updated(room, known, status);
    if (!latest) continue;
    positions.set(room, latest);
    if (latest !== known) news.push(latest);
  }
  batch(() => {
    for (const room of answer.gone) {
      positions.delete(room);
      forgetRoom(room);
    }
    for (const position of news) noticeRematch(position);
    store(news, [...positions.values()]);
    polled.value = positions;
  });
}

/** The age comes from the server, so it is right whatever the device's clock says. */
function updated(room: string, known: KnownPosition | undefined, status: RoomStatus) {
  const { seq, idle_ms, state } = status;
  const changedAt = Date.now() - idle_ms;
  if (state) return { room, seq, state, changedAt };
  return known && Math.abs(known.changedAt - changedAt) > DRIFT_MS
    ? { ...known, changedAt }
    : known;
}

/** Leaves out positions so old that storage would drop them at once. */
function store(news: readonly KnownPosition[], all: readonly KnownPosition[]): void {
  const newest = all.toSorted((a, b) => b.changedAt - a.changedAt).slice(0, MOST_POSITIONS);
  for (const position of news) {
    const { room, changedAt } = position;
    if (newest.includes(position) || knownPosition(room)) savePosition(room, position, changedAt);
  }
}

/** The first release's note that a match's end was seen does not hold for its rematch. */
function noticeRematch({ room, state }: KnownPosition): void {
  for (const seat of seats(room)) {
    if (seat.over && state.status !== "over") updateSeat(seat, { over: false });
  }
}
