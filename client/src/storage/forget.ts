/** Forgetting what belongs to a room. A seat goes only on the server's own word, not a bare 404. */

import { batch } from "@preact/signals";
import { actionRecords, MOST_WAITING, type StoredAction } from "./actions";
import { forgetInvite, keepInvite } from "./invites";
import { positionRecords } from "./positions";
import { seatRecords, seats } from "./seats";

/** The server has said that there is no such room. */
export function forgetRoom(room: string): void {
  batch(() => {
    seatRecords.deleteWhere((seat) => seat.room === room);
    actionRecords.deleteWhere((action) => action.room === room);
    positionRecords.delete(room);
    forgetInvite(room);
  });
}

/**
 * The server has said that this token holds no seat. If a guest's join was lost in a failover, the
 * seat is free again, so the guest gets the invite back.
 */
export function forgetToken(room: string, token: string): void {
  const seat = seats(room).find((held) => held.token === token);
  if (!seat) return;
  batch(() => {
    seatRecords.deleteWhere((held) => held.room === room && held.token === token);
    actionRecords.deleteWhere((action) => action.room === room && action.side === seat.side);
    if (seat.side === 1 && seat.invite) keepInvite(room, seat.invite);
  });
}

/**
 * A room that has no stored seat, such as a mission's, may never be opened again. So its waiting
 * actions go, once a seat's worth of such actions has piled up outside the room that is `open`.
 */
export function trimSeatlessActions(open: string): void {
  const isLeftOver = ({ room }: StoredAction) => room !== open && !seats(room).length;
  if (actionRecords.all().filter(isLeftOver).length > MOST_WAITING) {
    actionRecords.deleteWhere(isLeftOver);
  }
}
