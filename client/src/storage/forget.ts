/** The only two ways to lose a seat. Call them on the server's own word, never on a bare 404. */

import { batch } from "@preact/signals";
import { actionRecords } from "./actions";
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
