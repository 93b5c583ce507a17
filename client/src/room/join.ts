/** Turning a stored invite into a seat. */

import { batch } from "@preact/signals";
import type { ApiError } from "../api/http";
import { getRoomChanges, joinRoom } from "../api/routes";
import { backoffMs, sleep } from "../lib/delays";
import { currentVisit } from "../router";
import { forgetRoom } from "../storage/forget";
import { forgetInvite, inviteRecords, markAsked } from "../storage/invites";
import { saveSeat } from "../storage/seats";
import { withPlayerName } from "./player-name";

/**
 * Ask for the guest's seat, and store it. It is harmless to repeat, in any tab. An invite that is
 * wrong or used is forgotten. If this rejects, as when the network fails, the invite is still held.
 */
export async function join(room: string): Promise<void> {
  const held = markAsked(room);
  if (!held) return;
  const { token } = held;
  for (const invite of held.codes) {
    try {
      await withPlayerName((name) => joinRoom(room, { invite, token, name }));
      batch(() => {
        saveSeat({ room, side: 1, token, invite });
        forgetInvite(room);
      });
      return;
    } catch (error) {
      const { code } = error as ApiError;
      if (code !== "seat_taken" && code !== "wrong_invite") throw error;
    }
  }
  forgetInvite(room);
}

/**
 * Find the seats that were given by a join whose answer was lost, so that the inbox lists them. A
 * room that is still waiting is left alone, and so is the open room, whose page does this itself.
 * It retries until the server has answered, or the player goes to another page.
 */
export async function settleJoins(): Promise<void> {
  const visit = currentVisit.peek();
  for (let failures = 1; currentVisit.peek() === visit; failures++) {
    const open = inviteRecords
      .all()
      .filter(({ room, asked }) => asked && visit.path !== `r/${room}`);
    if (!open.length) return;
    try {
      const { rooms, gone } = await getRoomChanges(
        Object.fromEntries(open.map(({ room }) => [room, -1])),
      );
      for (const room of gone) forgetRoom(room);
      for (const [room, { state }] of Object.entries(rooms)) {
        if (state && state.status !== "waiting") await join(room);
      }
      return;
    } catch {
      await sleep(backoffMs(failures));
    }
  }
}
